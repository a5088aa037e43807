//! The drawing that shows how many lives are lost.

use crate::named::Named;
use crate::setup::Picture as Kind;
use crate::text::labels;
use yew::prelude::*;

/// Every drawing has this many stages, which is the most lives there can be.
const STAGES: usize = crate::game::limits::LIVES;

/// The drawings, in the order of [`Kind::NAMES`]. Each part names the stage at which it comes or
/// goes, and `styles/picture.css` does the rest.
const DRAWINGS: [&str; 3] = [
    include_str!("../../assets/pictures/gallows.svg"),
    include_str!("../../assets/pictures/balloons.svg"),
    include_str!("../../assets/pictures/snowman.svg"),
];

/// The picture's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// Which drawing.
    pub kind: Kind,
    /// The lives that the round began with.
    pub lives: usize,
    /// How many are lost.
    pub misses: usize,
    /// Whether the word was found.
    pub won: bool,
}

/// The picture. Each miss moves it on by at least one stage, and only the last reaches the end.
pub struct Picture;

impl Component for Picture {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props {
            kind,
            lives,
            misses,
            won,
        } = *context.props();
        let stage = |misses: usize| if won { 0 } else { misses * STAGES / lives };
        let style = format!(
            "--stage:{};--before:{}",
            stage(misses),
            stage(misses.saturating_sub(1))
        );
        let name = labels::picture(labels::PICTURES[kind.place()], misses, lives, won);
        html! {
            <div class={classes!("picture", won.then_some("won"))} role="img" aria-label={name} {style}>
                { Html::from_html_unchecked(DRAWINGS[kind.place()].into()) }
            </div>
        }
    }
}
