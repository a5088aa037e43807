//! The ways to write an entry: with and without each thing that its list marks as optional.

use hangman::text::is_letter;
use hangman::{Language, Word};
use words::Entry;

/// The languages whose lists write a word's other form as an ending, as in `ami(e)` and `alto/a`.
/// Elsewhere, and after an article, an ending is the plural, which is another word.
const WITH_FORMS: [&str; 7] = ["ca", "en", "es", "fr", "gl", "it", "pt"];

/// The most ways to write one word. Each pair of brackets doubles them.
const MOST: usize = 32;

/// Every right way to write an entry, its word first.
pub(super) fn of(entry: &Entry, language: &Language) -> Vec<String> {
    let mut words = vec![entry.word.to_string()];
    if words[0].contains(['(', '[', '/']) {
        let forms = entry
            .word
            .as_str()
            .split(" / ")
            .flat_map(with_and_without_brackets);
        words.extend(
            forms
                .flat_map(|form| with_each_article(&form, language))
                .take(MOST),
        );
    }
    let remarks = entry.note.split(", ").filter(|remark| !remark.is_empty());
    let with_remarks: Vec<_> = remarks
        .flat_map(|remark| {
            words
                .iter()
                .flat_map(move |word| with_remark(word, remark, language))
        })
        .take(MOST * MOST)
        .collect();
    words.extend(with_remarks);
    if entry.word.reading().is_some() {
        words.extend(readings(&entry.word));
        words.push(entry.word.with_reading());
    }
    words
}

/// A word's reading. 一 and 不 change their tone with the next syllable, which some books print and others do not.
fn readings(word: &Word) -> Vec<String> {
    let mut forms = vec![String::new()];
    for (part, reading) in word.parts() {
        let others: &[&str] = match (part, reading) {
            _ if forms.len() > MOST => &[],
            ("一", Some("yī" | "yí" | "yì")) => &["yī", "yí", "yì"],
            ("不", Some("bù" | "bú" | "bu")) => &["bù", "bú"],
            _ => &[],
        };
        let sounds = [reading.unwrap_or(part)]
            .into_iter()
            .chain(others.iter().copied());
        let longer = sounds.flat_map(|sound| forms.iter().map(move |form| [form, sound].concat()));
        forms = longer.collect();
    }
    forms
}

/// `colo(u)r` as `color` and `colour`.
fn with_and_without_brackets(text: &str) -> Vec<String> {
    let (mut forms, mut rest) = (vec![String::new()], text);
    while let Some((before, bracketed)) = rest.split_once(['(', '['])
        && let Some((inside, after)) = bracketed.split_once([')', ']'])
        && forms.len() < MOST
    {
        let both = |form: &String| [[form, before].concat(), [form, before, inside].concat()];
        (forms, rest) = (forms.iter().flat_map(both).collect(), after);
    }
    forms.into_iter().map(|form| form + rest).collect()
}

/// `il/la barista` as `barista`, `il barista` and `la barista`.
fn with_each_article(text: &str, language: &Language) -> Vec<String> {
    match text.split_once(' ') {
        Some((articles, noun)) if articles.contains('/') && are_articles(articles, language) => {
            let each = articles.split('/').map(|article| before(article, noun));
            each.chain([noun.into()]).collect()
        }
        _ => vec![text.into()],
    }
}

/// A word with a part of its note put back. A note does not say which side of the word it came from.
fn with_remark(word: &str, remark: &str, language: &Language) -> Vec<String> {
    if let Some(ending) = remark.strip_prefix('-') {
        return with_ending(word, ending, language);
    }
    let written = [remark.into(), format!("({remark})"), format!("[{remark}]")];
    let choices = remark
        .split('/')
        .filter(|choice| !choice.is_empty())
        .map(String::from);
    let may_follow = !are_articles(remark, language);
    let sides = |part: String| {
        [
            Some(before(&part, word)),
            may_follow.then(|| format!("{word} {part}")),
        ]
    };
    choices.chain(written).flat_map(sides).flatten().collect()
}

fn with_ending(word: &str, ending: &str, language: &Language) -> Vec<String> {
    let mut written = vec![
        format!("{word}, -{ending}"),
        format!("{word} -{ending}"),
        format!("{word}/{ending}"),
        format!("{word}({ending})"),
    ];
    if WITH_FORMS.contains(&language.code)
        && language.split_article(word).0.is_empty()
        && ending.chars().all(is_letter)
    {
        let stem = word.strip_suffix('o').filter(|_| ending.starts_with('a'));
        written.push([stem.unwrap_or(word), ending].concat());
    }
    written
}

/// Whether some text is an article, or a choice of them.
fn are_articles(text: &str, language: &Language) -> bool {
    text.split('/')
        .all(|article| language.split_article(&before(article, "x")).1 == "x")
}

/// A word after something, which an apostrophe joins to it.
fn before(part: &str, word: &str) -> String {
    let space = if part.ends_with(['\'', '’']) {
        ""
    } else {
        " "
    };
    [part, space, word].concat()
}
