//! Which separator and shape a list has, and which other is worth offering.

use hangman::Script;
use hangman::text::is_han;

use super::evidence::{are_defined, is_no_sentence, is_translated};
use super::{Reader, reshape, shape};
use crate::blocks::{Grid, GridRow, Markup};
use crate::lines::parting::{self, WEAK};
use crate::lines::{Lines, Parting, typed};
use crate::measure::{mostly, said, share, word_count};
use crate::{Assumption, Choices, Reading, Shape, clean};

/// How a list lies in its lines and cells.
#[derive(Clone, PartialEq)]
pub struct Layout {
    /// How its lines are parted, unless its format has cells.
    pub parting: Option<Parting>,
    pub shape: Shape,
}

/// The likeliest layout, and any rival.
type Likeliest = (Layout, Option<Layout>);

impl Layout {
    fn of(parting: Option<&Parting>, shape: Shape) -> Self {
        let parting = parting.cloned();
        Self { parting, shape }
    }

    /// Whether a person typed the separators, and so may have put one in a title.
    pub fn is_typed(&self) -> bool {
        self.parting.as_ref().is_some_and(Parting::is_typed)
    }

    /// What tells it from another.
    fn side(&self, other: &Self) -> Assumption {
        match &self.parting {
            Some(own)
                if self.parting != other.parting
                    && [other.shape, Shape::Rows].contains(&self.shape) =>
            {
                Assumption::Separator(own.separator.clone())
            }
            _ => Assumption::Shape(self.shape),
        }
    }

    /// Makes some choices ask for it.
    fn choose(&self, choices: &mut Choices) {
        let parting = self.parting.clone().map(|it| (it.separator, it.row_break));
        (choices.separator, choices.row_break) = parting.unzip();
        choices.shape = Some(self.shape);
    }
}

impl<'a> Reader<'a> {
    pub(super) fn of_lines(lines: &Lines, choices: &'a Choices) -> Self {
        let chosen = choices.separator.as_ref().map(|separator| {
            let parting = Parting::chosen(&lines.opening, separator, choices.row_break.clone());
            shaped(&lines.part_opening(&parting), Some(&parting)).0
        });
        Self::new(likeliest(lines), chosen, choices)
    }

    pub(super) fn of_grid(grid: &Grid, choices: &'a Choices) -> Self {
        // Rows under the names that their format gives them are entries, whatever they look like.
        let rows = if grid.header.is_some() {
            &[]
        } else {
            &*grid.rows
        };
        Self::new(shaped(rows, None), None, choices)
    }

    /// A reader in the layout that the user chose, or else the likeliest. It offers the next likeliest.
    fn new((usual, rival): Likeliest, chosen: Option<Layout>, choices: &'a Choices) -> Self {
        let chosen = chosen.filter(|chosen| chosen.parting != usual.parting);
        let (mut layout, mut reading) = (chosen.unwrap_or(usual.clone()), Reading::default());
        // To ask for a column is to ask for rows.
        let names_column = choices.word_column > Some(0) || choices.clue_column >= Some(0);
        let rows = (names_column && !layout.shape.has_columns()).then_some(Shape::Rows);
        layout.shape = choices.shape.or(rows).unwrap_or(layout.shape);
        layout.choose(&mut reading.choices);
        if let Some(other) = if layout == usual { rival } else { Some(usual) } {
            let mut choices = choices.unarranged();
            other.choose(&mut choices);
            reading.assume(layout.side(&other), other.side(&layout), choices);
        }
        Self {
            choices,
            reading,
            layout,
        }
    }
}

fn shaped(rows: &[GridRow], parting: Option<&Parting>) -> Likeliest {
    let (usual, rival) = shape::likeliest(rows, parting);
    let layout = |shape| Layout::of(parting, shape);
    (layout(usual), rival.map(layout))
}

/// A separator that parts half of the lines is taken at its word. A line break, a space or a hyphen
/// must show that what it parts are words and clues.
fn likeliest(lines: &Lines) -> Likeliest {
    let shaped = |parting: &Parting| shaped(&lines.part_opening(parting), Some(parting));
    let in_rows = |parting: Parting| Layout::of(Some(&parting), Shape::Rows);
    let (whole, found) = (Parting::default(), parting::likeliest(lines));
    let unparted = shaped(&whole);
    let is_labelled = lines.declared.is_none() && reshape::is_labelled(&lines.part_opening(&whole));
    let (parting, parted) = found.unwrap_or_default();
    let is_clear = parted > 0.6 && !parting.is_spaced || unparted.0.shape == Shape::Rows;
    if parted >= 0.5 && is_clear && !is_labelled {
        let (layout, rival) = shaped(&parting);
        let others = typed::SIGNS.map(|sign| Parting::new("", sign));
        let differs = |other: &_| lines.part_listed(other) != lines.part_listed(&parting);
        let is_rival = |other: &_| {
            parting.is_split_once() && share_parted(lines, other) == 1.0 && differs(other)
        };
        return (
            layout,
            rival.or(others.into_iter().find(is_rival).map(in_rows)),
        );
    }
    if unparted.0.shape == Shape::TwoLines {
        return unparted;
    }
    if parting.is_split_once() && share(&lines.part_listed(&parting), GridRow::is_paired) > 0.6 {
        return shaped(&parting);
    }
    let is_present = |weak: &&&str| match **weak {
        "(" => share(said(&lines.opening), ends_in_a_gloss) > 0.7,
        sign => lines.opening.contains(sign),
    };
    let weak = WEAK.iter().filter(is_present);
    let weak = weak.map(|weak| Parting::new("", weak));
    let proved = |weak: Parting| Some(Layout::of(Some(&weak), weak_shape(lines, &weak)?));
    if let Some(layout) = weak.clone().find_map(proved) {
        return (layout, Some(in_rows(whole)));
    }
    let (layout, rival) = shaped(&parting);
    let evident = weak
        .filter(|_| parted < 0.25)
        .find_map(|weak| possible(lines, weak));
    (layout, evident.or(rival))
}

/// Whether a line ends in brackets that hold more than grammar: "il sedano (celery)".
fn ends_in_a_gloss(line: &str) -> bool {
    let inside = line.strip_suffix(')').and_then(|open| open.split_once('('));
    inside.is_some_and(|(_, gloss)| {
        let is_grammar =
            clean::is_grammar(gloss) || clean::is_ending(gloss) || clean::is_article(gloss);
        !is_grammar && !clean::is_known_ending(gloss) && !gloss.contains(')')
    })
}

/// The layout that a weak separator would give, if it parts nearly every line.
fn possible(lines: &Lines, weak: Parting) -> Option<Layout> {
    let (is_possible, shape) = match &*weak.separator {
        " " => (
            mostly(&lines.part_listed(&weak), |row| is_no_sentence(row, 3)),
            Shape::EveryCell,
        ),
        _ => (share_parted(lines, &weak) > 0.85, Shape::Rows),
    };
    is_possible.then(|| Layout::of(Some(&weak), shape))
}

/// The share of the lines that are parted, if there are several.
fn share_parted(lines: &Lines, parting: &Parting) -> f32 {
    let rows = lines.part_listed(parting);
    let is_parted = |row: &GridRow| rows.len() > 1 && row.is_paired() && row.kind != Markup::Stray;
    share(&rows, is_parted)
}

/// The shape of lines that a space, a hyphen or the like has parted, if that seems to be their separator.
fn weak_shape(lines: &Lines, parting: &Parting) -> Option<Shape> {
    let (mut rows, sign) = (lines.part_listed(parting), &*parting.separator);
    let is_word = |cell: &str| word_count(cell) == 1 && cell.len() > 2;
    let are_words = match sign {
        "." => mostly(&rows, |row| row.filled() > 2 && row.texts().all(is_word)),
        // What is in brackets is a note, until the user says otherwise.
        "(" => return None,
        " " | "/" => mostly(&rows, |row| is_no_sentence(row, 5)) && !is_translated(&rows, 0),
        _ => false,
    };
    reshape::rejoin(&mut rows, parting);
    let has_clue = |row: &GridRow| row.cell(1).starts_with(|c| !"([".contains(c));
    let is_unhyphenated = mostly(&rows, |row| row.first().contains(has_no_hyphens));
    // What follows the first space of any phrase is longer than what comes before it.
    let are_clues =
        || is_translated(&rows, 0) || sign != " " && (are_defined(&rows) || is_unhyphenated);
    let are_pairs = rows.len() > 1 && share(&rows, has_clue) > 0.7 && are_clues();
    let every_cell = are_words.then_some(Shape::EveryCell);
    every_cell.or(are_pairs.then_some(Shape::Rows))
}

/// Whether a letter is Chinese, Japanese or Korean, whose words have no hyphens or other signs in them.
fn has_no_hyphens(letter: char) -> bool {
    is_han(letter) || matches!(Script::of(letter), Some(Script::Kana | Script::Hangul))
}
