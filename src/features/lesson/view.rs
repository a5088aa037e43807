//! A lesson's words, before it is played.

use play::Game;
use words::{Entry, WordList};
use yew::prelude::*;

use super::Lesson;
use crate::browser::speech;
use crate::t;
use crate::table::view::{ROWS, Slots};
use crate::table::{Effect, Msg, Panel};
use crate::ui::{Button, Icon, IconButton, Quoted, Sender, Sheet, marked};

/// Draws the lesson's parts of the page.
pub fn draw(
    slots: &mut Slots,
    lesson: &Lesson,
    game: &Game,
    panel: Option<&Panel>,
    send: &Sender<Msg>,
) {
    if let (Some(Panel::LookThrough), Some(list)) = (panel, &lesson.words) {
        slots.sheet = Some(Sheet::new(
            t!("words"),
            look_through(list, game, send),
            send.sends(Msg::Close),
        ));
    }
}

/// Each word that may come up, with its clue and its sound.
fn look_through(list: &WordList, game: &Game, send: &Sender<Msg>) -> Html {
    let (all, lang) = (
        game.setup.teaching.in_reach(list).len(),
        list.alphabet().code(),
    );
    let (shown, has_voice) = (all.min(ROWS), speech::has_voice(lang));
    let row = |entry: &Entry| {
        let say = Msg::Run(Effect::Speak {
            text: entry.word.to_string(),
            language: lang.into(),
        });
        html! {
            <tr>
                <th>{ marked(&entry.word.with_reading(), list.pattern(), lang) }<Quoted class="meaning" text={entry.clue.clone()} /></th>
                if has_voice {
                    <td><IconButton icon={Icon::SAY} label={t!("say-word", word = entry.word.as_str())} on_press={send.sends(say)} /></td>
                }
            </tr>
        }
    };
    html! {
        <div class="stack">
            <section class="listing" aria-label={t!("words")} tabindex="0">
                <table><tbody>{ for list.entries()[..shown].iter().map(row) }</tbody></table>
            </section>
            if shown < all {
                <p class="aside">{ t!("first-words", shown = shown, all = all) }</p>
            }
            <div class="actions"><Button label={t!("start")} class="primary" id="first" on_press={send.sends(Msg::Close)} /></div>
        </div>
    }
}
