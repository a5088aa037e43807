//! The games under Continue.

use yew::prelude::*;

use crate::browser::clock;
use crate::message::{names, results};
use crate::play::Game;
use crate::player::Action;
use crate::player::ui::{Page, PageProps};
use crate::t;
use crate::ui::{Button, Quoted};

/// The unfinished games, and then the finished lessons and Parties, which keep their recaps and scores.
#[component]
pub fn OtherGames(PageProps { page }: &PageProps) -> Html {
    let model = page.model();
    let (unfinished, finished): (Vec<&Game>, Vec<&Game>) =
        model.others.iter().partition(|game| game.is_unfinished());
    html! {
        <div class="stack">
            if model.others.is_empty() {
                <p>{ t!("no-other-games") }</p>
            }
            <div class="stack">{ for unfinished.iter().map(|game| card(page, game, t!("resume"))) }</div>
            if !finished.is_empty() {
                <h3 class="ruled">{ t!("finished-games") }</h3>
                <div class="stack">{ for finished.iter().map(|game| card(page, game, t!("open-game"))) }</div>
            }
        </div>
    }
}

/// One game: what it is, its language, when it was played, and how far it got.
fn card(page: &Page, game: &Game, label: String) -> Html {
    let date = clock::date(
        game.setup
            .day()
            .unwrap_or_else(|| clock::day_of(game.history().played)),
    );
    html! {
        <div key={game.id.as_str()} class="game-card" role="group" aria-label={names::game(game)}>
            <div>
                <b><Quoted text={names::game(game)} /></b>{ " " }<span class="aside">{ t!("dated", name = names::language(game.setup.language()), date = date) }</span>
                <p class="aside">{ results::progress(game) }</p>
            </div>
            <div class="row">
                <Button {label} on_press={page.sends(Action::Continue(game.id.clone()))} />
                <Button label={t!("remove")} class="link" on_press={page.sends(Action::Remove(game.id.clone(), true))} />
            </div>
        </div>
    }
}
