//! The printed pages that have no grid, and what every page has.

use hangman::Language;
use words::Clue;
use yew::prelude::*;

use crate::export::worksheet::{Question, Square};
use crate::t;
use crate::teacher::context::Sheet;
use crate::teacher::paper::Printout;
use crate::ui::{QrCode, Quoted, marked};
use crate::wording::{Worded, clues};

/// The most squares that fit in half a page's width, beside a number and a picture.
const HALF_LINE: usize = 8;

/// The most characters of a clue that read well there.
const SHORT_CLUE: usize = 60;

/// How often a word is written from memory.
const TRIES: usize = 3;

/// A pupil's page: a name line, what to do, and the lesson's code if there is room. Or else the page of its answers.
pub fn page(printout: &Printout, task: String, body: Html) -> Html {
    let sheet = printout.sheet();
    if printout.shows_answers() {
        return teachers_page(printout, t!("worksheet-answers"), body);
    }
    html! {
        <section class={classes!("printed", (sheet == Sheet::Crossword).then_some("crossword"))} aria-label={sheet.worded()}>
            <header>
                <div class="stack">
                    <h3><Quoted text={printout.title()} /></h3>
                    <p class="name-line">{ t!("worksheet-name") }</p>
                    <p>{ task }</p>
                </div>
                if let Some(qr) = printout.lesson.qr.as_ref().filter(|_| sheet.has_code()) {
                    <figure style={format!("--modules:{}", qr.side)}>
                        <QrCode qr={qr.clone()} />
                        <figcaption>{ t!("worksheet-scan") }</figcaption>
                    </figure>
                }
            </header>
            { body }
        </section>
    }
}

fn teachers_page(printout: &Printout, heading: String, body: Html) -> Html {
    html! {
        <section class={classes!("printed", (printout.sheet() == Sheet::Crossword).then_some("crossword"))} aria-label={heading.clone()}>
            <h3>{ heading }</h3>
            <p class="subtitle"><Quoted text={printout.title()} /></p>
            { body }
        </section>
    }
}

/// The words to choose from, if the sheet has them.
pub fn bank(printout: &Printout, word: impl Fn(&Question) -> Html) -> Html {
    let words = printout.bank();
    html! {
        if !words.is_empty() {
            <ul class="word-bank" aria-label={t!("worksheet-bank")} dir={printout.worksheet.language.direction()}>
                { for words.into_iter().map(|question| html! { <li>{ word(question) }</li> }) }
            </ul>
        }
    }
}

/// Some text of a word, with the list's pattern marked.
pub fn whole(printout: &Printout, text: &str) -> Html {
    marked(
        text,
        printout.lesson.list.pattern(),
        printout.worksheet.language.code,
    )
}

/// Each clue with its squares.
pub fn questions(printout: &Printout) -> Html {
    let language = printout.worksheet.language;
    let body = html! {
        <>
            { bank(printout, |question| whole(printout, &question.entry.word.with_reading())) }
            <ol class="tasks" dir={language.direction()}>
                { for printout.worksheet.questions.iter().map(|asked| question(asked, language)) }
            </ol>
        </>
    };
    page(printout, t!("worksheet-task"), body)
}

/// Each word under its question's number.
pub fn answers(printout: &Printout) -> Html {
    let body = html! {
        <ol class="answers" dir={printout.worksheet.language.direction()}>
            for Question { entry, .. } in &printout.worksheet.questions {
                <li>{ whole(printout, &entry.word.with_reading()) }</li>
            }
        </ol>
    };
    teachers_page(printout, t!("worksheet-answers"), body)
}

/// Each word beside the lines to write it on, which a fold or a hand parts from it.
pub fn look_cover(printout: &Printout) -> Html {
    let body = html! {
        <table class="look-cover" dir={printout.worksheet.language.direction()}>
            <thead>
                <tr>
                    <th scope="col">{ t!("word") }</th>
                    for number in 1..=TRIES {
                        <th scope="col">{ t!("attempt-number", number = number) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for Question { entry, .. } in &printout.worksheet.questions {
                    <tr>
                        <th scope="row">{ whole(printout, &entry.word.with_reading()) }</th>
                        for _ in 0..TRIES {
                            <td />
                        }
                    </tr>
                }
            </tbody>
        </table>
    };
    page(printout, t!("look-cover-task"), body)
}

/// What the teacher says for each word: the word, any sentence or meaning, and the word again.
pub fn dictation(printout: &Printout) -> Html {
    let line = |question: &Question| {
        let word = question.entry.word.as_str();
        let sentence = with_gaps_filled(Clue::split(&question.entry.clue).text, word);
        html! {
            <li>
                <p>
                    <b>{ whole(printout, &question.entry.word.with_reading()) }</b>
                    if !sentence.is_empty() {
                        { " – " }<Quoted text={sentence} />{ " – " }<b>{ whole(printout, word) }</b>
                    }
                </p>
            </li>
        }
    };
    let body = html! {
        <>
            <p>{ t!("dictation-task") }</p>
            <ol class="tasks" dir={printout.worksheet.language.direction()}>{ for printout.worksheet.questions.iter().map(line) }</ol>
        </>
    };
    teachers_page(printout, t!("dictation-script"), body)
}

/// A clue with its word wherever the teacher left a gap.
fn with_gaps_filled(clue: &str, word: &str) -> String {
    let mut clue = clue.to_owned();
    while clue.contains("___") {
        clue = clue.replace("___", "__");
    }
    clue.replace("__", word)
}

/// A card for each word, and beside it one for its clue, to cut apart and match or to fold back to back.
pub fn cards(printout: &Printout) -> Html {
    html! {
        <section class="printed" aria-label={t!("worksheet-cards")}>
            <ul class="word-cards">
                for question in &printout.worksheet.questions {
                    <li class={question.has_clue().then_some("pair")}>
                        <div>
                            <b class="card-word">{ whole(printout, &question.entry.word.with_reading()) }</b>
                            <Quoted text={question.entry.note.clone()} />
                        </div>
                        if question.has_clue() {
                            <div>{ picture(question) }<Quoted text={question.clue.clone()} /></div>
                        }
                    </li>
                }
            </ul>
        </section>
    }
}

/// One clue, with the squares for its word. Two short ones share a line.
fn question(question: &Question, language: &'static Language) -> Html {
    let is_short = question.runs().all(|run| run.len() <= HALF_LINE)
        && question.clue.chars().count() <= SHORT_CLUE;
    html! {
        <li class={is_short.then_some("half")}>
            { picture(question) }
            <div>
                if !question.clue.is_empty() {
                    <p><Quoted text={question.clue.clone()} /></p>
                }
                <div class={classes!("squares", language.script().has_signs().then_some("signed"))} lang={language.code} translate="no">
                    for run in question.runs() {
                        <span>{ for run.iter().map(square) }</span>
                    }
                </div>
            </div>
        </li>
    }
}

/// A clue's picture, if it has one.
pub fn picture(Question { picture, entry, .. }: &Question) -> Html {
    html! {
        if !picture.is_empty() {
            <span class="paper-picture" role="img" aria-label={clues::picture(entry)}>{ picture }</span>
        }
    }
}

/// The place of one character.
fn square(square: &Square) -> Html {
    match square {
        Square::Blank(given) if given.is_empty() => html! { <span class="square" /> },
        Square::Blank(given) => {
            html! { <span class="square hinted"><small>{ given }</small></span> }
        }
        Square::Letter(letter) => html! { <b class="square">{ letter }</b> },
        Square::Shown(character) => html! { <b>{ character }</b> },
    }
}
