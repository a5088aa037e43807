//! Choosing among a file's parts or sheets. The part with the most entries is the list.

use hangman::text::is_letter;
use itertools::Itertools;
use words::EntryRecord;

use super::content::is_wordlike;
use super::{gather, read_grid};
use crate::blocks::Block;
use crate::language::LanguageFit;
use crate::measure::{excerpt, mostly};
use crate::written::Written;
use crate::{Assumption, Choices, Offer, ReadError, Reading, Role, Row, RowKind, Table};

/// The fewest entries in a part that is not passed over in silence.
const NOTABLE: usize = 2;

/// A part that has been read.
struct Found {
    place: usize,
    table: Table,
    /// How many different words it seems to have.
    count: usize,
    has_clues: bool,
    /// Its first word, and the language of its first words.
    opening: String,
    fit: LanguageFit,
}

pub fn read(blocks: Vec<Block>, choices: &Choices) -> Result<Reading, ReadError> {
    let parts = gather::parts(blocks)?;
    if parts.len() < 2 {
        return parts.first().ok_or(ReadError::Empty)?.read(choices);
    }
    let read = |place: usize| {
        parts[place]
            .read(&choices.for_any_part())
            .unwrap_or_default()
    };
    let found = Vec::from_iter((0..parts.len()).map(|place| Found::new(place, read(place).table)));
    let offered = Vec::from_iter(found.iter().filter(|it| it.count > 0));
    let best = found
        .iter()
        .rev()
        .max_by_key(|it| it.worth())
        .unwrap_or(&found[0]);
    let taken = match choices.block.and_then(|place| found.get(place as usize)) {
        _ if choices.every_block && !offered.is_empty() => offered.clone(),
        Some(chosen) => vec![chosen],
        None => found.iter().filter(|it| it.goes_with(best)).collect(),
    };
    let mut reading = match taken[..] {
        [only] => parts[only.place].read(choices)?,
        _ => stacked(taken.iter().map(|it| (None, it.table.clone())).collect()),
    };
    (reading.choices.block, reading.choices.every_block) = (choices.block, choices.every_block);
    let is_taken = |it: &Found| taken.iter().any(|taken| taken.place == it.place);
    let offer = |it: &Found| Offer {
        what: Assumption::Block(it.opening.clone()),
        choices: Choices {
            block: Some(it.place as u32),
            ..choices.for_any_part()
        },
        is_taken: taken.len() == 1 && is_taken(it),
    };
    let is_notable = |it: &&Found| !is_taken(it) && it.count >= best.count.clamp(1, NOTABLE);
    if let Some(rival) = found
        .iter()
        .filter(is_notable)
        .max_by_key(|it| it.worth())
        .map(offer)
    {
        reading.assume(offer(taken[0]).what, rival.what, rival.choices);
    }
    if offered.len() > 1 {
        reading.blocks = offered.into_iter().map(offer).collect();
        reading.blocks.push(every_block(choices, taken.len() > 1));
    }
    Ok(reading)
}

/// Reads the sheet at some place, or every one, and offers the others.
pub fn read_sheets(
    blocks: Vec<Block>,
    names: &[String],
    place: u32,
    choices: &Choices,
) -> Result<Reading, ReadError> {
    let mut reading = read_each(blocks, choices)?;
    reading.choices.sheet = Some(place);
    if names.len() > 1 {
        let offer = |(sheet, name): (u32, &String)| Offer {
            what: Assumption::Sheet(name.clone()),
            choices: Choices {
                sheet: Some(sheet),
                ..Choices::default()
            },
            is_taken: sheet == place && !choices.every_block,
        };
        let every = every_block(choices, choices.every_block);
        reading.choices.every_block = every.is_taken;
        if !every.is_taken {
            let own = Assumption::Sheet(names[place as usize].clone());
            reading.assume(own, Assumption::EveryBlock, every.choices.clone());
        }
        reading.blocks = (0..).zip(names).map(offer).chain([every]).collect();
    }
    Ok(reading)
}

fn every_block(choices: &Choices, is_taken: bool) -> Offer {
    let mut choices = choices.for_any_part();
    choices.every_block = true;
    Offer {
        what: Assumption::EveryBlock,
        choices,
        is_taken,
    }
}

/// Reads each table by itself. Several give their entries one under another, after any headings.
pub fn read_each(blocks: Vec<Block>, choices: &Choices) -> Result<Reading, ReadError> {
    let (is_alone, mut tables, mut heading) = (blocks.len() == 1, Vec::new(), None);
    ReadError::Empty.unless(!blocks.is_empty())?;
    for block in blocks {
        match block {
            Block::Table(grid) if is_alone => return read_grid(grid, choices),
            Block::Table(grid) => tables.push((
                heading.take(),
                read_grid(grid, &choices.for_any_part())?.table,
            )),
            Block::Heading(text) => heading = Some(text),
            _ => {}
        }
    }
    Ok(stacked(tables))
}

/// One table of the entries of several, each under its own heading or else those that it has.
fn stacked(tables: Vec<(Option<String>, Table)>) -> Reading {
    let mut reading = Reading::default();
    let Table { columns, rows, .. } = &mut reading.table;
    let mut add = |kind, cells: &[&str]| {
        rows.push(Row::new(rows.len() as u32 + 1, cells.to_vec()).marked(kind))
    };
    for (heading, table) in &tables {
        let mut open = None;
        for written in table.written() {
            let topic = heading.as_deref().unwrap_or(written.topic);
            if open.replace(topic) != Some(topic) && !topic.is_empty() {
                add(RowKind::Heading, &[topic]);
            }
            let EntryRecord { word, clue, note } = &written.record;
            add(RowKind::Entry, &[word, clue, note, written.reading]);
        }
    }
    let fullest = tables.into_iter().max_by_key(|(_, table)| table.rows.len());
    let (_, mut fullest) = fullest.unwrap_or_default();
    let readings = rows
        .iter()
        .any(|row| row.cells.len() > 3)
        .then_some(Role::Reading);
    for role in [Role::Word, Role::Clue, Role::Note]
        .into_iter()
        .chain(readings)
    {
        let place = fullest.column_for(role);
        columns.push(fullest.columns[place].clone());
    }
    reading
}

impl Found {
    fn new(place: usize, table: Table) -> Self {
        let played = |mut written: Written| {
            if words::reading::has_kana(written.reading) {
                written.record.word = written.reading.into();
            }
            written.record
        };
        let mut records = Vec::from_iter(table.written().into_iter().map(played));
        let fit = LanguageFit::of(records.iter().take(40).map(|record| &*record.word));
        let opening = excerpt(records.first().map_or("", |record| &record.word));
        records.retain(|record| is_wordlike(&record.word) && !record.word.ends_with('.'));
        Self {
            place,
            table,
            count: records.iter().map(|it| &*it.word).unique().count(),
            has_clues: mostly(&records, |record| record.clue.contains(is_letter)),
            opening,
            fit,
        }
    }

    /// An entry with a clue counts twice, since menus and notes have none.
    fn worth(&self) -> usize {
        self.count * (1 + usize::from(self.has_clues))
    }

    /// Whether it is the best part, or more of the same list: words in the same language, as plain
    /// pairs or under the same names.
    fn goes_with(&self, best: &Self) -> bool {
        let has_pairs = |it: &Self| it.has_clues && it.count > NOTABLE;
        let is_plain = |it: &Self| has_pairs(it) && it.table.first(Role::Ignore).is_none();
        let names = |it: &Self| {
            [Role::Word, Role::Clue].map(|role| it.table.first(role).map(|at| it.table.label(at)))
        };
        let is_alike = is_plain(self) && is_plain(best) || names(self) == names(best);
        self.place == best.place || is_alike && !self.fit.differs_from(&best.fit)
    }
}
