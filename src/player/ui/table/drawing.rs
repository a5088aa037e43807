//! The drawing that shows how many lives are lost.

use yew::prelude::*;

use crate::message::Worded;
use crate::play::Picture;
use crate::t;

/// Every drawing has this many stages, which is the most lives there can be.
const STAGES: usize = crate::game::limits::LIVES;

/// The drawing's properties.
#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    /// Which picture.
    pub picture: Picture,
    /// The lives that the round began with.
    pub lives: usize,
    /// How many are lost.
    pub misses: usize,
    /// Whether the word was found.
    pub won: bool,
}

/// The drawing. Each miss moves it on by at least one stage, and only the last reaches the end.
#[component]
pub fn Drawing(
    &DrawingProps {
        picture,
        lives,
        misses,
        won,
    }: &DrawingProps,
) -> Html {
    let stage = |misses: usize| if won { 0 } else { misses * STAGES / lives };
    let style = format!(
        "--stage:{};--before:{}",
        stage(misses),
        stage(misses.saturating_sub(1))
    );
    let name = if won {
        t!("picture-won", picture = picture.worded())
    } else {
        t!(
            "picture-stage",
            picture = picture.worded(),
            misses = misses,
            lives = lives
        )
    };
    html! {
        <div class={classes!("picture", won.then_some("won"))} role="img" aria-label={name} {style}>
            { Html::from_html_unchecked(svg(picture).into()) }
        </div>
    }
}

/// A picture's markup. Each part names the stage at which it comes or goes, and `styles/picture.css` does the rest.
fn svg(picture: Picture) -> &'static str {
    match picture {
        Picture::Gallows => include_str!("../../../../assets/pictures/gallows.svg"),
        Picture::Balloons => include_str!("../../../../assets/pictures/balloons.svg"),
        Picture::Snowman => include_str!("../../../../assets/pictures/snowman.svg"),
    }
}
