//! What to teach again: what pupils wrote, by word and by kind of mistake.

use hangman::Language;
use play::marks::Activity;
use yew::prelude::*;

use crate::t;
use crate::teacher::controls::Dispatch;
use crate::teacher::results::slips::{self, Group, Missed};
use crate::teacher::results::{HardWord, Msg, Table, Term, wording};
use crate::ui::{Button, Quoted};
use crate::wording::{Worded, list};

/// The most words of a term that are shown.
const MOST_WORDS: usize = 12;

/// The most spellings of a word, and the most examples of a mistake.
const MOST_EXAMPLES: usize = 6;

/// An assignment's hardest words and its mistakes, and the button that makes a list of the words.
pub fn of_assignment(table: &Table, to: &Dispatch<Msg>) -> Html {
    let assignment = &table.assigned.assignment;
    let name = t!("revision-list-name", list = wording::name(&assignment.name));
    let item = |hard: &HardWord| {
        let share = match assignment.activity {
            Activity::Practice => t!(
                "hard-not-found",
                count = hard.unsolved,
                pupils = hard.pupils
            ),
            Activity::Test | Activity::Learn => {
                t!("hard-wrong", count = hard.unsolved, pupils = hard.pupils)
            }
        };
        word(
            &table.words[hard.column].written(),
            Language::known_code(&table.language),
            share,
            &slips::by_word(&hard.slips),
        )
    };
    html! {
        <section class="stack ruled">
            <h3>{ t!("reteach") }</h3>
            if table.hardest.is_empty() {
                <p class="aside">{ t!("no-hard-words") }</p>
            } else {
                <ol class="hardest" aria-label={t!("hardest-words")}>{ for table.hardest.iter().map(item) }</ol>
                { groups(t!("reteach-by-kind"), &table.mistakes, MOST_EXAMPLES) }
                <div class="row commands">
                    <Button label={t!("make-revision-list")} on_press={to.sends(Msg::SaveHardest(name))} />
                </div>
            }
        </section>
    }
}

/// The same for the Tests in a mark book, if anything was wrong in them.
pub fn of_term(term: &Term) -> Html {
    let all = term.slips();
    let item = |missed: &Missed| {
        word(
            &missed.word,
            Some(missed.language.code),
            t!("times-wrong", count = missed.count),
            std::slice::from_ref(missed),
        )
    };
    html! {
        if !all.is_empty() {
            <section class="stack ruled">
                <h3>{ t!("reteach") }</h3>
                <ol class="hardest" aria-label={t!("hardest-words")}>{ for slips::by_word(&all).iter().take(MOST_WORDS).map(item) }</ol>
                { groups(t!("reteach-by-kind"), &slips::by_kind(&all), MOST_EXAMPLES) }
            </section>
        }
    }
}

/// Mistakes that are alike, each with so many examples.
pub fn groups(heading: String, groups: &[Group], examples: usize) -> Html {
    let example = |missed: &Missed| match missed.written.first() {
        Some((typed, _)) if !typed.is_empty() => format!("{typed} ({})", missed.word),
        _ => missed.word.clone(),
    };
    let item = |Group {
                    habit,
                    count,
                    words,
                }: &Group| {
        let more = (words.len() > examples).then(|| "…".into());
        html! {
            <li>
                <b>{ habit.worded() }</b>{ " " }<span class="aside">{ format!("×{count}") }</span>
                <Quoted class="meaning" lang={words.first().map(|missed| missed.language.code)} text={list(words.iter().take(examples).map(example).chain(more))} />
            </li>
        }
    };
    html! {
        if !groups.is_empty() {
            <h4>{ &heading }</h4>
            <ul class="hardest" aria-label={heading.clone()}>{ for groups.iter().map(item) }</ul>
        }
    }
}

/// A word, how badly it went, and what was written for it.
fn word(word: &str, lang: Option<&'static str>, share: String, missed: &[Missed]) -> Html {
    let written: Vec<_> = missed
        .iter()
        .flat_map(|missed| &missed.written)
        .filter(|(typed, _)| !typed.is_empty())
        .collect();
    let counted = |(typed, count): &&(String, usize)| {
        if *count > 1 {
            format!("{typed} ×{count}")
        } else {
            typed.clone()
        }
    };
    let more = (written.len() > MOST_EXAMPLES).then(|| "…".into());
    html! {
        <li>
            <b><Quoted {lang} text={word.to_owned()} /></b>
            <span class="meaning">{ share }</span>
            <Quoted {lang} text={list(written.iter().take(MOST_EXAMPLES).map(counted).chain(more))} />
        </li>
    }
}
