//! The players and their scores.

use crate::Player;
use crate::play::Game;
use crate::text::labels;
use gloo::events::EventListener;
use yew::prelude::*;

use super::controls::{quoted, scroller, tag, text, when};
use super::icon::Icon;
use crate::browser::{focus, page};

/// What the roster shows.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The players in turn order, or each with a rank in the standings.
    rows: Vec<(Option<usize>, Player)>,
    /// Whose turn it is, while a round is open.
    turn: Option<usize>,
}

impl Props {
    /// A game's players in turn order.
    pub fn playing(game: &Game) -> Self {
        Self {
            rows: game
                .session
                .players()
                .iter()
                .map(|player| (None, player.clone()))
                .collect(),
            turn: (!game.round().is_over()).then(|| game.session.turn()),
        }
    }

    /// A game's players from the highest score down.
    pub fn standings(game: &Game) -> Self {
        let rows = game
            .standings()
            .into_iter()
            .map(|(rank, player)| (Some(rank), player.clone()));
        Self {
            rows: rows.collect(),
            turn: None,
        }
    }
}

/// The roster, which keeps the player whose turn it is in view.
pub struct Roster {
    _resize: EventListener,
}

impl Component for Roster {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            _resize: page::listen("resize", Box::new(|_| reveal_player())),
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { rows, turn } = context.props();
        let players = rows
            .iter()
            .enumerate()
            .map(|(place, (rank, player))| row(*rank, player, *turn == Some(place)));
        let list = tag("ol", "", players.collect());
        if rows[0].0.is_some() {
            scroller(
                "roster standings",
                labels::STANDINGS,
                vec![text("h2", "", labels::STANDINGS), list],
            )
        } else {
            scroller("roster", labels::PLAYERS, vec![list])
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        reveal_player();
    }
}

/// Scrolls to the player whose turn it is.
fn reveal_player() {
    focus::reveal(".roster [aria-current]");
}

/// One player.
fn row(rank: Option<usize>, player: &Player, to_play: bool) -> Html {
    let mark = rank.map_or_else(
        || when(to_play, Icon::LATER.view()),
        |rank| rank.to_string().into(),
    );
    let parts = [
        tag("span", "rank", vec![mark]),
        quoted("name", None, player.name()),
        text("span", "unseen", if to_play { labels::TURN } else { "" }),
        text("b", "score", &player.score().to_string()),
    ];
    html! {
        <li aria-current={to_play.then_some("true")} class={(rank == Some(1)).then_some("first")}>{ for parts }</li>
    }
}
