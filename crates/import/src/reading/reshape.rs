//! Turning lines and cells of any [`Shape`] into the rows of a table.

use hangman::text::is_han;
use itertools::Itertools;

use super::header::{self, Odds};
use super::layout::Layout;
use crate::blocks::{Grid, GridRow, Markup, listed, sample};
use crate::lines::marker::Markers;
use crate::lines::{Parting, parting, typed};
use crate::measure::{is_among, mostly, quantile, share, word_count};
use crate::names::{self, Role};
use crate::{Doubt, ReadError, Shape, clean};

/// The rows, with a doubt about any that had loose text joined on.
pub fn apply(
    layout: &Layout,
    mut rows: Vec<GridRow>,
    doubts: &mut Vec<Doubt>,
) -> Result<Vec<GridRow>, ReadError> {
    match (layout.shape, &layout.parting) {
        (Shape::TwoLines, _) => rows = two_lines(&rows),
        (Shape::EveryCell, _) => {
            let mut words = Grid::default();
            words.extend(rows.iter().flat_map(every_cell))?;
            rows = words.rows;
        }
        (Shape::Rows, Some(parting)) => {
            let joined = rejoin(&mut rows, parting);
            doubts.extend((!joined.is_empty()).then_some(Doubt::Joined(joined)));
        }
        _ => {}
    }
    Ok(rows)
}

/// The lines in some cells that each have a word and its clue: down one column, or all over a table.
pub fn typed_lines(grid: &Grid) -> Option<String> {
    let cells = || listed(sample(&grid.rows)).flat_map(GridRow::texts);
    let is_defined = |cell: &str| {
        cell.split_once('-')
            .is_some_and(|(_, clue)| word_count(clue) > 2)
    };
    let is_typed = |cell| typed::has_sign(cell) || parting::has_separator(cell) || is_defined(cell);
    let is_column = share(&grid.rows, GridRow::is_paired) < 0.05 && mostly(cells(), is_typed);
    let is_table = share(cells(), typed::has_sign) > 0.9;
    let line = |row: &GridRow| {
        let start = if row.kind == Markup::Heading {
            "# "
        } else {
            ""
        };
        let cells = Vec::from_iter(row.texts().map(|cell| cell.replace(['\n', '\t'], " ")));
        [
            start,
            &cells.join(if is_column { "\t" } else { "\n" }),
            "\n",
        ]
        .concat()
    };
    (grid.header.is_none() && (is_column || is_table)).then(|| grid.rows.iter().map(line).collect())
}

/// Puts back together the clues that a separator or a line break has parted. Gives the numbers of the rows in doubt.
pub fn rejoin(rows: &mut Vec<GridRow>, parting: &Parting) -> Vec<u32> {
    match parting.separator.as_str() {
        "\t" => {
            let header = header::find(rows, Odds::Likely);
            if header.is_none_or(|place| rows[place].filled() <= 2) {
                close_gaps(rows);
            }
            if header.is_none() {
                return rejoin_lines(rows);
            }
        }
        sign @ ("," | ";") => return rejoin_cells(rows, &[sign, " "].concat()),
        typed::DASH => part_at_hyphens(rows),
        sign if parting.is_weak() => {
            for row in rows.iter_mut().filter(|row| row.is_paired()) {
                let is_led = clean::is_article(row.first()) || is_among(row.first(), "to,the");
                if sign == " " && is_led {
                    row.cells.splice(..2, [row.cells[..2].join(" ")]);
                }
                join_from(row, 1, sign);
                if sign == "(" && row.cell(1).ends_with(')') {
                    row.cells[1].pop();
                }
            }
        }
        _ => {}
    }
    Vec::new()
}

/// Joins the last cells of each row that is wider than the header, or than most.
fn rejoin_cells(rows: &mut [GridRow], glue: &str) -> Vec<u32> {
    let widths = rows.iter().map(|row| row.cells.len());
    let width = match header::find(rows, Odds::Likely) {
        Some(place) => rows[place].cells.len(),
        None => quantile(widths.filter(|&width| width > 1).collect(), 0.49),
    };
    let joins =
        |row: &mut GridRow| (width > 1 && join_from(row, width - 1, glue)).then_some(row.number);
    rows.iter_mut().filter_map(joins).collect()
}

/// Makes one cell of those from some column on. Says whether several had something in them.
fn join_from(row: &mut GridRow, column: usize, glue: &str) -> bool {
    let cells = row.cells.iter().skip(column).map(String::as_str);
    let texts = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
    let are_several = texts.len() > 1;
    if are_several {
        row.cells.splice(column.., [texts.join(glue)]);
    }
    are_several
}

/// Parts the lines whose dash was typed with no spaces, where that is plainly a habit: the lines
/// with no clue have a hyphen, and several go on for some words after it.
fn part_at_hyphens(rows: &mut [GridRow]) {
    // An example has more words before any hyphen than an entry would.
    let is_word = |text: &str| word_count(text.split('-').next().unwrap_or(text)) < 4;
    let is_lone = |row: &GridRow| !row.is_paired() && !row.is_apart() && is_word(row.first());
    let lone = || sample(rows).iter().filter(|row| is_lone(row));
    let tails = || lone().filter_map(|row| Some(row.first().split_once('-')?.1));
    let is_habit = tails().count() * 2 > lone().count()
        && tails().filter(|tail| word_count(tail) > 1).count() > 2
        && lone().count() * 3 < sample(rows).len() * 2;
    for row in rows.iter_mut().filter(|row| is_habit && is_lone(row)) {
        *row = GridRow::of(row.number, row.first().splitn(2, '-')).marked(row.kind);
    }
}

/// Takes the empty cells out of pairs, where as many tabs were typed as it took to line the clues up.
fn close_gaps(rows: &mut [GridRow]) {
    let is_pair = |row: &GridRow| row.filled() <= 2 && !row.cell(0).is_empty();
    let pairs = rows.iter().filter(|row| row.filled() == 2);
    let is_ragged = !pairs
        .map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
        .all_equal();
    if share(&*rows, is_pair) >= if is_ragged { 0.95 } else { 1.0 } {
        for row in rows
            .iter_mut()
            .filter(|row| row.is_paired() && !row.cell(0).is_empty())
        {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
}

/// Adds a line with no tab to the card above it, unless it could well be a word. Quizlet writes
/// the line breaks in a card as they are.
fn rejoin_lines(rows: &mut Vec<GridRow>) -> Vec<u32> {
    let mut joined = Vec::new();
    rows.dedup_by(|line, card| {
        let text = line.first();
        let is_loose = word_count(text) > 3 || text.starts_with('(') && text.ends_with(')');
        let is_next = line.number <= joined.last().copied().unwrap_or(0).max(card.number) + 1;
        let is_plain =
            line.cells.len() == 1 && line.kind == Markup::Plain && !names::is_section(text);
        let continues = is_loose && is_next && is_plain && card.is_paired();
        if continues && let Some(clue) = card.cells.iter_mut().rfind(|cell| !cell.is_empty()) {
            clue.extend([" ", text]);
            joined.push(line.number);
        }
        continues
    });
    joined
}

/// How many lines on from the row before it the row at some place is, or 0 if there are no such rows.
pub fn step(rows: &[GridRow], place: usize) -> usize {
    let pair = rows.get(place).zip(rows.get(place.wrapping_sub(1)));
    pair.map_or(0, |(row, above)| row.number.abs_diff(above.number) as usize)
}

/// A row for each entry, with a cell for each of its lines. An entry starts at each item, at each
/// of many headings, after each blank line if those part them, or else at every other line.
pub fn two_lines(rows: &[GridRow]) -> Vec<GridRow> {
    let (first, has_gap) = (sample(rows), |place| step(rows, place) > 1);
    let marked = |kind| {
        first
            .iter()
            .filter(move |row| row.kind == kind)
            .map(GridRow::first)
    };
    let count = |kind| marked(kind).filter(|text| !names::is_section(text)).count();
    let is_headed = count(Markup::Heading) > (first.len() / 6).max(2);
    // Items are entries, unless they only say something of the heading above them.
    let are_details = count(Markup::Item) <= count(Markup::Heading) || is_labelled(first);
    let marker = match count(Markup::Item) {
        2.. if !(is_headed && are_details) => Some(Markup::Item),
        _ => is_headed.then_some(Markup::Heading),
    };
    let gaps = share(1..first.len(), has_gap);
    // Only an entry with sentences under it runs to many lines. Short lines are a list under its heading.
    let fewest_gaps = if share(first, |row| word_count(row.first()) > 5) > 0.4 {
        0.05
    } else {
        0.22
    };
    let is_in_blocks = (fewest_gaps..0.6).contains(&gaps) && gaps * first.len() as f32 > 2.0;
    let has_title = marker.is_none() && has_gap(1) && !has_gap(2);
    let are_sounded = first.get(1).is_some_and(|row| is_sound(row.first()));
    let numbers = Markers::of(marked(Markup::Heading));
    let (mut entries, mut is_open) = (Vec::<GridRow>::new(), false);
    for (place, row) in rows.iter().enumerate() {
        let is_sounded = are_sounded
            && rows
                .get(place + 1)
                .is_some_and(|next| is_sound(next.first()));
        let starts = !is_open
            || is_sounded
            || marker.map_or(is_in_blocks && has_gap(place), |it| row.kind == it);
        let is_bare = rows.get(place + 1).is_none_or(|next| next.kind == row.kind);
        let is_heading = place == 0 && (has_title || names::is_title(row.first()))
            || row.kind == Markup::Heading && (marker != Some(row.kind) || is_bare)
            || starts && names::is_section(row.first());
        let (role, text) = field(row).unzip();
        let text = text.unwrap_or(row.first().trim_start_matches(": "));
        match entries.last_mut() {
            _ if is_heading => {
                entries.push(GridRow::heading(row.number, &row.text()));
                is_open = false;
            }
            Some(GridRow { cells, .. }) if is_sound(text) => cells.push(text.into()),
            Some(GridRow { cells, .. })
                if !starts && (row.kind != Markup::Prose || marker.is_some()) =>
            {
                let is_word = role == Some(Role::Word);
                cells.insert(if is_word { 0 } else { cells.len() }, text.trim().into());
                is_open = is_in_blocks || marker.is_some();
            }
            _ if row.kind == Markup::Prose => entries.push(row.clone()),
            _ => {
                entries.push(GridRow::of(row.number, [numbers.strip(text)]));
                is_open = true;
            }
        }
    }
    entries
}

/// Whether a line is only a pronunciation, which goes with the word above it.
fn is_sound(line: &str) -> bool {
    clean::is_sound(line) && (line.starts_with('/') || line.contains(clean::PHONETIC))
}

/// Whether most lines say what they hold, as "Term: owl" and "Q: a bird" do.
pub fn is_labelled(rows: &[GridRow]) -> bool {
    let labels = || listed(rows).filter_map(|row| Some(row.first().split_once(':')?.0));
    let is_repeated = labels().skip(2).any(|label| Some(label) == labels().next());
    rows.len() > 3 && is_repeated && share(listed(rows), |row| field(row).is_some()) > 0.7
}

fn field(row: &GridRow) -> Option<(Role, &str)> {
    match row.first().split_once(':')? {
        ("Q", rest) => Some((Role::Clue, rest)),
        ("A", rest) => Some((Role::Word, rest)),
        (label, rest) => Some((names::role(label)?, rest)),
    }
}

/// A row for each cell. A label before the first, as in "Week 1: owl, yak", becomes a heading.
fn every_cell(row: &GridRow) -> Vec<GridRow> {
    if !row.is_paired() || row.is_apart() {
        return vec![GridRow::of(row.number, row.texts()).marked(row.kind)];
    }
    // A list in Chinese may mix its own commas with the keyboard's.
    let mut words = Vec::from_iter(row.texts().flat_map(|cell| {
        let pieces = cell.split(move |c| ",，、".contains(c) && cell.starts_with(is_han));
        pieces.filter(|piece| !piece.is_empty())
    }));
    if let Some(two) = last_two(words[words.len() - 1]).filter(|_| words.len() > 2) {
        words.splice(words.len() - 1.., two);
    }
    let (label, first) = parting::label(words[0], words.len()).unzip();
    words[0] = first.unwrap_or(words[0]);
    let heading = label.map(|label| GridRow::heading(row.number, label));
    let words = words.iter().map(|word| GridRow::of(row.number, [word]));
    heading.into_iter().chain(words).collect()
}

/// The two words that end a sentence which lists some: "yak and emu."
fn last_two(cell: &str) -> Option<[&str; 2]> {
    match cell.strip_suffix('.')?.split(' ').collect::<Vec<_>>()[..] {
        [one, and, other] if is_among(and, "and,und,et,y,e,en,i") => Some([one, other]),
        _ => None,
    }
}
