//! The XML of teaching programs. Each gives a title and a table.

use super::card;
use super::html::plain_text;
use super::tree::Element;
use crate::ReadError;
use crate::blocks::{Grid, Markup};

/// The most languages read from a file.
const LANGUAGES: usize = 10;

type Titled = Result<(String, Grid), ReadError>;

/// A Moodle glossary.
pub fn moodle(root: &Element) -> Titled {
    let pair = |entry: &Element| ["CONCEPT", "DEFINITION"].map(|name| entry.field(name));
    Ok((root.field("NAME"), pairs(root.all("ENTRY"), pair)?))
}

/// The crosswords, matching, quizzes and gaps of Hot Potatoes.
pub fn hot_potatoes(root: &Element) -> Titled {
    let data = root.named("data").next().ok_or(ReadError::NoList)?;
    let clued = |item: &Element| ["word", "def"].map(|name| item.field(name));
    let side = |pair: &Element, name| pair.named(name).map(|side| side.field("text")).collect();
    let sides = |pair: &Element| ["left-item", "right-item"].map(|name| side(pair, name));
    let mut grid = match root.name.as_str() {
        "hotpot-jcross-file" => pairs(data.all("item"), clued)?,
        "hotpot-jmatch-file" => pairs(data.all("pair"), sides)?,
        _ => pairs(data.all("question-record"), question)?,
    };
    if root.is("hotpot-jmatch-file") {
        // Either side may have the words.
        grid.header = Some(Vec::new());
    }
    Ok((root.field("title"), grid))
}

/// The first right answer to a question or a gap, and what asks for it.
fn question(record: &Element) -> [String; 2] {
    let is_right = |answer: &&Element| answer.field("correct").trim() != "0";
    let right = record.all("answer").into_iter().find(is_right);
    let asked = record
        .all("question,clue")
        .into_iter()
        .find(|it| it.has_text());
    let texts = [
        right.map(|it| it.field("text")),
        asked.map(Element::own_text),
    ];
    texts.map(Option::unwrap_or_default)
}

/// A word and a clue for each of some elements, which hold them as HTML.
fn pairs(
    entries: Vec<&Element>,
    pair: impl Fn(&Element) -> [String; 2],
) -> Result<Grid, ReadError> {
    let mut grid = Grid::default();
    // Hot Potatoes writes even its tags as entities.
    let plain = |html: &str| card::untagged(plain_text(html));
    for [word, clue] in entries.into_iter().map(pair) {
        grid.append_record(vec![("Word", plain(&word)), ("Clue", plain(&clue))])?;
    }
    Ok(grid)
}

/// The vocabulary of KHangMan, Parley and KWordQuiz, with a column for each language. The first has the words.
pub fn kvtml(root: &Element) -> Titled {
    let (mut grid, identifiers) = (Grid::default(), root.all("identifier"));
    let name = |place: usize, locale: &str| {
        let name = if place == 0 { "Word" } else { "Translation" };
        format!("{name} ({locale})").replace(" ()", "")
    };
    // In version 1 an entry has an original and its translations, and the first names the languages.
    for entry in root.named("e") {
        let sides = || entry.named("o,t").take(LANGUAGES);
        let names = (0..)
            .zip(sides())
            .map(|(place, side)| name(place, side.attribute("l").unwrap_or_default()));
        grid.header.get_or_insert_with(|| names.collect());
        grid.append(
            &Vec::from_iter(sides().map(Element::own_text)),
            Markup::Plain,
        )?;
    }
    // In version 2 it has a translation, with a comment, for each identifier of a language.
    let names = (0..LANGUAGES).flat_map(|id| {
        [
            name(id, &with_id(&identifiers, id, "locale")),
            "Hint".into(),
        ]
    });
    grid.header.get_or_insert_with(|| names.collect());
    for entry in root.named("entries").flat_map(|it| it.named("entry")) {
        let sides = entry.all("translation");
        let side = |id| ["text", "comment"].map(|name| with_id(&sides, id, name));
        grid.append(
            &Vec::from_iter((0..LANGUAGES).flat_map(side)),
            Markup::Plain,
        )?;
    }
    Ok((
        root.attribute("title")
            .map_or_else(|| root.field("title"), Into::into),
        grid,
    ))
}

/// A field of the element that is about the language at some place.
fn with_id(elements: &[&Element], id: usize, field: &str) -> String {
    let own_id = |element: &Element| element.attribute("id")?.trim().parse().ok();
    let found = elements.iter().find(|it| own_id(it).unwrap_or(0) == id);
    let field = found.and_then(|element| element.named(field).next());
    field.map_or_else(String::new, Element::own_text)
}
