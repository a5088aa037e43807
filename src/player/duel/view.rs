//! A duel: its score, its next step, and both sides' guesses.

use hangman::{LANGUAGES, Outcome, Round};
use play::{DuelId, DuelTurn, DuelWord, Game, OwnDuel, link};
use records::{Duels, Store};
use words::Secret;
use yew::prelude::*;

use super::{Msg, listed, wording};
use crate::browser::{clock, focus, location};
use crate::t;
use crate::table::view::trail::trail;
use crate::table::{self, Effect};
use crate::ui::{Button, Entering, GameCard, Quoted, SecretForm, Sender, TextField};
use crate::wording::Worded;

/// The score of the duel that a game is a word of, for its caption.
pub fn score(game: &Game, store: &Store) -> Html {
    html! {
        if let Some(own) = game.duel_id().and_then(|id| store.get::<Duels>(&id)) {
            <Quoted class="progress heading" text={wording::brief(&own)} />
        }
    }
}

/// The duels as they are listed under Continue.
pub fn cards(store: &Store, send: &Sender<Msg>) -> Vec<GameCard> {
    let card = |own: OwnDuel| GameCard {
        id: own.duel.id.to_string(),
        name: wording::title(&own),
        when: clock::date(clock::day_of(own.played)),
        progress: wording::standing(&own),
        label: t!("resume"),
        on_open: send.sends(Msg::Resume(own.duel.id.clone())),
        on_remove: send.sends(Msg::Remove(own.duel.id)),
    };
    listed(store).into_iter().map(card).collect()
}

/// The panel. A friend's word is shown only once it has been played.
pub fn panel(id: &DuelId, store: &Store, table: &Sender<table::Msg>, send: &Sender<Msg>) -> Html {
    let Some(own) = store.get::<Duels>(id) else {
        return html! { <p>{ t!("duel-removed") }</p> };
    };
    let step = match own.turn() {
        DuelTurn::Play => html! {
            <div class="actions"><Button label={t!("duel-play")} class="primary" id="first" on_press={send.sends(Msg::Resume(id.clone()))} /></div>
        },
        DuelTurn::Reply => html! { <Reply name={own_name(&own, store)} {send} /> },
        DuelTurn::Wait => html! {
            <Waiting key={own.played} name={own_name(&own, store)} word={own.duel.words.last().cloned().unwrap_or_default()} {send}>{ sending(&own, table) }</Waiting>
        },
    };
    html! {
        <div class="stack">
            { scoreboard(&own) }
            <p class="duel-turn" aria-live="polite">{ own.turn().worded() }</p>
            <div>{ step }</div>
            <h3 class="ruled">{ t!("duel-words") }</h3>
            <ol class="duel-words">{ for own.duel.played().iter().rev().map(|played| played_word(&own, played)) }</ol>
        </div>
    }
}

/// The name that the player goes by in a duel, or else in the latest one that has any.
fn own_name(own: &OwnDuel, store: &Store) -> String {
    let others = listed(store);
    let mut names = [own].into_iter().chain(&others).map(|own| own.names()[0]);
    names
        .find(|name| !name.is_empty())
        .unwrap_or_default()
        .into()
}

/// Both sides' points, the player's own first.
fn scoreboard(own: &OwnDuel) -> Html {
    html! {
        <dl class="figures duel-score">
            for (name, points) in [t!("duel-you"), wording::friend(own)].into_iter().zip(own.score()) {
                <div><dt><Quoted text={name} /></dt><dd>{ points }</dd></div>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
struct WaitingProps {
    name: String,
    word: DuelWord,
    send: Sender<Msg>,
    children: Html,
}

/// The way to send a word, or else the form to correct it. The word shows only there, since the friend may be looking on.
#[component]
fn Waiting(
    WaitingProps {
        name,
        word,
        send,
        children,
    }: &WaitingProps,
) -> Html {
    let is_changing = use_state(|| false);
    use_effect_with(*is_changing, |_| focus::enter_modal());
    let to = |is_on| {
        let state = is_changing.setter();
        Callback::from(move |()| state.set(is_on))
    };
    let draft = Secret {
        word: word.word.clone(),
        clue: word.clue.clone(),
        language: Some(word.language.clone()),
    };
    html! {
        <div class="stack">
            if *is_changing {
                <p class="doubt">{ t!("duel-change-warning") }</p>
                <Reply name={name.clone()} {draft} {send} />
                <div class="row"><Button label={t!("cancel")} class="link" on_press={to(false)} /></div>
            } else {
                { children.clone() }
                <div class="row"><Button label={t!("duel-change")} class="link" on_press={to(true)} /></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ReplyProps {
    name: String,
    #[prop_or_default]
    draft: Option<Secret>,
    send: Sender<Msg>,
}

/// The form for the friend's next word, and the name that goes with it.
#[component]
fn Reply(ReplyProps { name, draft, send }: &ReplyProps) -> Html {
    let typed = use_state(|| name.clone());
    let languages: Vec<_> = std::iter::once("")
        .chain(LANGUAGES.iter().map(|language| language.code))
        .collect();
    let (name, value) = (typed.to_string(), typed.to_string());
    let on_play = send.reform(move |secret| Msg::Reply {
        name: name.clone(),
        secret,
    });
    html! {
        <SecretForm about={t!("duel-about")} {languages} label={t!("duel-make-link")} has_clue=true draft={draft.clone()} {on_play}>
            <TextField label={t!("your-name")} {value} on_type={move |name| typed.set(name)} />
        </SecretForm>
    }
}

/// The reply's link, and the button that sends it.
fn sending(own: &OwnDuel, table: &Sender<table::Msg>) -> Html {
    let link = format!(
        "{}#{}",
        location::address(),
        link::duel::write(&own.duel).unwrap_or_default()
    );
    let send = Effect::Send(format!("{}\n{link}", wording::invitation(own)));
    html! {
        <div class="stack duel-link">
            <TextField label={t!("link")} value={link} entering={Entering::Never} />
            <div class="actions">
                <Button label={t!("send-link")} class="primary" id="first" on_press={table.sends(table::Msg::Run(send))} />
            </div>
        </div>
    }
}

/// One word: who played it, how it went, and their guesses.
fn played_word(own: &OwnDuel, (side, _, round): &(usize, &DuelWord, Round)) -> Html {
    let (is_own, is_won) = (*side == own.side, round.outcome() == Some(Outcome::Won));
    html! {
        <li class={classes!(is_own.then_some("own"), is_won.then_some("scored"))}>
            <p>
                <Quoted class="aside" text={if is_own { t!("duel-you") } else { wording::friend(own) }} />{ " " }
                <b><Quoted lang={round.alphabet().code()} text={round.boards()[0].word().with_reading()} /></b>{ " " }
                <span class="aside outcome">{ if is_won { t!("duel-found") } else { t!("duel-not-found") } }</span>
            </p>
            { trail(round, play::Case::Upper) }
        </li>
    }
}
