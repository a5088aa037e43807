//! The results that are ready to send.

use hangman::Language;
use play::marks::{Activity, Mark};
use play::{Homework, Played, Work, link};
use yew::prelude::*;

use super::{HandedIn, Whose};
use crate::browser::{clock, location};
use crate::qr::Qr;
use crate::t;
use crate::table::view::ROWS;
use crate::table::{Effect, Msg};
use crate::ui::{Button, Checkbox, Entering, QrCode, Quoted, Sender, Sheet, TextField};
use crate::wording::{self, Worded, learning, sentences};

/// The link, its code and its file, and all that they hold.
pub fn sheet(
    handed_in: &HandedIn,
    list: String,
    table: &Sender<Msg>,
    on_choose: Callback<Whose>,
) -> Sheet {
    let &HandedIn {
        ref results,
        ref fragment,
        is_sealed,
        is_everyones,
        is_shown,
        pupils,
    } = handed_in;
    let link = format!("{}#{fragment}", location::lists_address());
    let each = results.chunk_by(|one, next| one.pupil == next.pupil);
    let names = wording::list(each.map(|attempts| attempts[0].pupil.name.clone()));
    let name = if is_everyones {
        t!("device-pupils")
    } else {
        names.clone()
    };
    let download = Effect::Save {
        name: t!("homework-file", name = &name, list = &list) + ".txt",
        text: format!(
            "{}\n{link}\n",
            t!("homework-file-text", name = &name, list = &list)
        ),
    };
    let about = [
        t!("hand-in-about"),
        if is_sealed {
            t!("hand-in-sealed")
        } else {
            String::new()
        },
    ];
    let body = html! {
        <div class="stack handed-in with-small-code">
            <p class="found"><Quoted text={names} /></p>
            if pupils > 1 {
                <Checkbox label={t!("hand-in-everyone", count = pupils)} checked={is_everyones}
                    on_change={on_choose.reform(|is_on| if is_on { Whose::Everyones } else { Whose::Own })} />
            }
            <p>{ sentences(&about) }</p>
            <TextField label={t!("link")} value={link.clone()} entering={Entering::Never} />
            if link.len() > link::LONG {
                <p class="warning">{ t!("hand-in-long") }</p>
            }
            <div class="row">
                <Button label={t!("send-link")} class="primary" id="first" on_press={table.sends(Msg::Run(Effect::Send(link.clone())))} />
                <Button label={t!("download")} on_press={table.sends(Msg::Run(download))} />
            </div>
            if let Some(qr) = Qr::new(&link) {
                <QrCode {qr} />
            }
            if is_shown {
                { contents(&results[0], &list) }
                if results.len() > 1 {
                    <p class="aside">{ t!("hand-in-attempts") }</p>
                }
            }
        </div>
    };
    Sheet::new(t!("your-result"), body, table.sends(Msg::Close))
}

/// What the teacher will see. A Test that is not over shows neither its words nor their marks.
fn contents(homework: &Homework, list: &str) -> Html {
    if homework.activity == Activity::Learn {
        return learnt(homework);
    }
    let (lang, done) = (
        Language::known_code(&homework.language),
        homework.words.len(),
    );
    let is_secret = homework.activity == Activity::Test && done < homework.size;
    let row = |(Played { word, work, .. }, mark): (&Played, Mark)| match work {
        Work::Typed(answer) if is_secret => {
            html! { <tr><td><Quoted {lang} text={answer.typed.clone()} /></td></tr> }
        }
        _ => html! {
            <tr>
                <th><Quoted {lang} text={hangman::Word::unread(word)} /><span class="meaning">{ learning::sent(work, mark) }</span></th>
                <td>{ mark.grade.worded() }</td>
            </tr>
        },
    };
    let date = clock::date(clock::day_of(homework.time * 1000));
    html! {
        <div class="topic ruled">
            <h3>{ t!("what-is-sent") }</h3>
            if done < homework.size {
                <p>{ t!("hand-in-part", done = done, all = homework.size) }</p>
            }
            <p class="aside">{ t!("sent-about", name = &homework.pupil.name, list = list, attempt = homework.attempt, date = date) }</p>
            <section class="listing" aria-label={t!("words")} tabindex="0">
                <table><tbody>{ for homework.words.iter().zip(homework.marks().unwrap_or_default()).take(ROWS).map(row) }</tbody></table>
            </section>
        </div>
    }
}

/// The same for Learn, which names no word: one of them may be waiting to be spelt.
fn learnt(homework: &Homework) -> Html {
    let (score, tries) = (
        homework.score().unwrap_or_default(),
        homework.practice() - homework.days.len(),
    );
    html! {
        <div class="topic ruled">
            <h3>{ t!("what-is-sent") }</h3>
            <p>{ t!("hand-in-learn", score = score.worded()) }</p>
            <p class="aside">{ t!("sent-tries", count = tries, misses = score.misses) }</p>
        </div>
    }
}
