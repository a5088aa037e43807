//! Anki's notes, and any other cells of HTML, as plain text.

use hangman::text::is_letter;

use super::html::plain_text;
use crate::blocks::GridRow;

/// What gives away HTML in a file that does not say that it has any.
const SIGNS: &str = "[sound:,<img ,<div>,<br>,<br />,<span ,&nbsp;,<p>,{{c1::";
/// What does so in a spreadsheet, where no one types tags to be seen.
const TAGS: &str = "</b>,</i>,</u>,</em>,</strong>,</font>,</a>,</span>,<br/>";
/// The most words that are taken from one cloze note.
const CLOZES: usize = 10;

/// Whether text has markup in it. A mere `<b>` may be meant as it is.
pub fn has_html(text: &str) -> bool {
    SIGNS.split(',').any(|sign| text.contains(sign))
}

/// Whether a spreadsheet's cell has markup in it.
pub fn has_tags(cell: &str) -> bool {
    let has_tag = || TAGS.split(',').any(|tag| cell.contains(tag));
    cell.bytes().any(|byte| b"<&[".contains(&byte)) && (has_html(cell) || has_tag())
}

/// A cell as it reads, if it has markup.
pub fn untagged(cell: String) -> String {
    if has_tags(&cell) {
        plain_side(&cell)
    } else {
        cell
    }
}

/// A side of a card as it reads: without sounds, or the copy of the front that Anki rules off above the back.
pub fn plain_side(side: &str) -> String {
    let rules = ["<hr id=answer>", "<hr id=\"answer\">", "<hr id='answer'>"];
    let sides = rules.iter().find_map(|rule| side.split_once(rule));
    without_sounds(&plain_text(sides.map_or(side, |(_, back)| back)))
}

/// A note as it reads on its cards: one row, or one for each cloze deletion.
pub fn rows(note: &GridRow, is_html: bool) -> Vec<GridRow> {
    let plain = note.map(if is_html { plain_side } else { without_sounds });
    let filled = |text: &str| replace_between(text, ["{{c", "}}"], |it| it.split("::").nth(1));
    let (text, blanks) = (
        plain.first(),
        plain.cells.iter().take_while(|it| it.is_empty()).count(),
    );
    let deletion = |(at, _)| {
        let (cloze, after) = text[at..].split_once("}}")?;
        let clue = format!("{}…{}", filled(&text[..at]), filled(after));
        let cells = [vec![""; blanks], vec![cloze.split("::").nth(1)?, &clue]].concat();
        clue.contains(is_letter)
            .then(|| GridRow::of(note.number, cells))
    };
    let mut rows = Vec::from_iter(text.match_indices("{{c").take(CLOZES).filter_map(deletion));
    rows.extend(rows.is_empty().then(|| plain.map(filled)));
    rows
}

fn without_sounds(text: &str) -> String {
    replace_between(text, ["[sound:", "]"], |_| Some(""))
}

/// Replaces each stretch from `open` to `close` by what its inside gives, if that gives anything.
fn replace_between(text: &str, [open, close]: [&str; 2], by: fn(&str) -> Option<&str>) -> String {
    let mut pieces = text.split(open);
    let mut replaced = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let closed = piece.split_once(close);
        let parts = closed.and_then(|(inside, after)| Some([by(inside)?, after]));
        replaced.extend(parts.unwrap_or([open, piece]));
    }
    replaced
}
