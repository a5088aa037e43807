//! Which column has the words, and which the clues.

use std::cmp::Reverse;

use hangman::text::is_han;
use words::reading::{has_kana, lacks_pinyin};

use super::Reader;
use super::content::{Cells, Content, is_playable};
use super::rows::Arrangement;
use crate::blocks::COLUMNS;
use crate::measure::{excerpt, mostly, share};
use crate::names::{self, Role as Named};
use crate::{Assumption, Role, Shape, clean};

/// A column that has something in it.
struct Surveyed<'a> {
    /// Its place among such columns, which the user's choices count by.
    place: usize,
    /// Its place in the file's rows.
    number: usize,
    label: String,
    named: Option<Named>,
    /// Where kanji have a column of kana, these are the kana, since they are what is played.
    cells: Cells<'a>,
    /// The place of the column that has its readings.
    readings: Option<usize>,
}

/// What speaks for a column as the clues, the weightiest first. One is compared only where all before it agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ClueMerits {
    is_named_for_clues: bool,
    is_no_topic: bool,
    is_text: bool,
    keeps_the_secret: bool,
    fullness: usize,
    is_named_for_a_language: bool,
    is_no_remark: bool,
    is_varied: bool,
}

impl Reader<'_> {
    /// The place in the file's rows, and the role, of each column that has something in it.
    pub(super) fn choose_columns(&mut self, arranged: &Arrangement) -> Vec<(usize, Role)> {
        let columns = survey(arranged);
        let first = columns.first().map_or(0, |column| column.number);
        let in_first_table = |number| {
            arranged
                .period
                .map_or(number, |width| first + (number - first) % width)
        };
        let own = &columns[..columns.partition_point(|it| in_first_table(it.number) == it.number)];
        let is_chosen = self.choices.word_column.is_some() || self.choices.clue_column.is_some();
        let is_as_exported = names::is_exported(&arranged.header) && !is_chosen;
        let roles = match self.layout.shape {
            Shape::Columns => vec![Role::Word; own.len()],
            _ if is_as_exported => own.iter().map(Surveyed::exported_role).collect(),
            _ => self.roles(own).unwrap_or_default(),
        };
        let role = |&Surveyed { number, .. }: &Surveyed| {
            let model = own.iter().find(|it| it.number == in_first_table(number));
            (number, model.map_or(Role::Ignore, |it| roles[it.place]))
        };
        columns.iter().map(role).collect()
    }

    fn roles(&mut self, columns: &[Surveyed]) -> Option<Vec<Role>> {
        let (word_column, clue_column) = (self.choices.word_column, self.choices.clue_column);
        let chosen_clues = clue_column.and_then(|place| columns.get(usize::try_from(place).ok()?));
        let is_typed = self.layout.is_typed() || self.layout.shape == Shape::TwoLines;
        let likeliest = || likeliest_words(columns, chosen_clues, is_typed);
        let chosen_words = word_column.and_then(|place| columns.get(place as usize));
        let words = chosen_words.or_else(likeliest).or(chosen_clues)?;
        let merits = |column: &Surveyed| column.merits(words, columns.len());
        let best = |but: Option<usize>| {
            let others = columns.iter().filter(|it| Some(it.place) != but);
            let distance = |it: &Surveyed| (it.place < words.place, it.place.abs_diff(words.place));
            let ranked = others.filter_map(|it| Some((merits(it)?, it)));
            ranked.max_by_key(|&(merits, it)| (merits, Reverse(distance(it))))
        };
        let likeliest = best(None).filter(|_| clue_column.is_none_or(|place| place >= 0));
        let chosen_clues = chosen_clues.filter(|clues| clues.place != words.place);
        let clues = chosen_clues.or(likeliest.map(|(_, clues)| clues.in_kana(columns)));
        self.reading.choices.word_column = Some(words.place as u32);
        self.reading.choices.clue_column = Some(clues.map_or(-1, |clues| clues.place as i32));
        self.doubt_words(columns, words, clues);
        let mut roles = vec![Role::Ignore; columns.len()];
        if let Some(role) = words.readings.and_then(|place| roles.get_mut(place)) {
            *role = Role::Reading;
        }
        roles[words.place] = Role::Word;
        if let Some(clues) = clues {
            roles[clues.place] = Role::Clue;
            if let Some(own) = merits(clues) {
                let rival = best(Some(clues.place)).filter(|(theirs, _)| *theirs >= own);
                self.doubt_clues(words, clues, own, rival.map(|(_, rival)| rival));
            }
        }
        for role in [Role::Note, Role::Topic] {
            let is_spare = |it: &&Surveyed| roles[it.place] == Role::Ignore && it.serves_as(role);
            if let Some(spare) = columns.iter().find(is_spare) {
                roles[spare.place] = role;
            }
        }
        Some(roles)
    }

    /// Offers other words: a second language, or a column that was passed over.
    fn doubt_words(&mut self, columns: &[Surveyed], words: &Surveyed, clues: Option<&Surveyed>) {
        let is_rival = |it: &&Surveyed| {
            let is_varied = !it.cells.is_repetitive() && it.cells.content != Content::Labels;
            let could_be =
                is_varied && it.cells.is_filled() && mostly(it.cells.texts(), is_playable);
            let passed_over =
                it.place < words.place && it.named.is_none() && !words.is(Named::Word);
            let are_languages = it.is_language() && words.is_language();
            it.place != words.place && (passed_over || are_languages) && could_be
        };
        if let Some(rival) = clues.into_iter().chain(columns).find(is_rival) {
            let is_swap = clues.is_some_and(|clues| clues.place == rival.place);
            self.assume(
                [words, rival].map(|it| Assumption::Words(it.label.clone())),
                |other| {
                    (other.word_column, other.language) = (Some(rival.place as u32), None);
                    other.clue_column = is_swap.then_some(words.place as i32);
                },
            );
        }
    }

    /// Offers other clues that have the same merits, or none in place of topics or labels.
    fn doubt_clues(
        &mut self,
        words: &Surveyed,
        clues: &Surveyed,
        merits: ClueMerits,
        rival: Option<&Surveyed>,
    ) {
        let are_labels = matches!(
            clues.cells.content,
            Content::Labels | Content::Pronunciations
        );
        if rival.is_some() || !merits.is_no_topic || are_labels && !merits.is_named_for_clues {
            let side = |it: &Surveyed| Assumption::Clues(it.label.clone());
            self.assume(
                [side(clues), rival.map_or(Assumption::NoClues, side)],
                |other| {
                    other.word_column = Some(words.place as u32);
                    other.clue_column = Some(rival.map_or(-1, |rival| rival.place as i32));
                },
            );
        }
    }
}

fn survey(arranged: &Arrangement) -> Vec<Surveyed<'_>> {
    let mut is_filled = vec![false; 2];
    for row in arranged.entries() {
        is_filled.resize(is_filled.len().max(row.cells.len()), false);
        for (cell, is_filled) in row.cells.iter().zip(&mut is_filled) {
            *is_filled |= !cell.is_empty();
        }
    }
    let named = |number| names::role(arranged.header.cell(number));
    // An empty column that is named for the words stays, lest the clues pass for them.
    let stays = |&number: &usize| is_filled[number] || named(number) == Some(Named::Word);
    let column = |(place, number)| {
        let (name, cells) = (
            arranged.header.cell(number),
            Cells::of(arranged.spread(1), number),
        );
        let first = cells.texts().next().filter(|_| name.is_empty());
        Surveyed {
            place,
            number,
            label: excerpt(first.unwrap_or(name)),
            named: named(number),
            cells,
            readings: None,
        }
    };
    let numbers = (0..is_filled.len()).filter(stays);
    let mut columns = Vec::from_iter(numbers.take(COLUMNS).enumerate().map(column));
    pair_readings(&mut columns);
    columns
}

/// The column that is named for the words, or else the first that looks like them, or else the one
/// with the most that can be played. Short clues before shorter words of their own language give way.
fn likeliest_words<'a>(
    columns: &'a [Surveyed<'a>],
    taken: Option<&Surveyed>,
    is_typed: bool,
) -> Option<&'a Surveyed<'a>> {
    let is_open = |it: &&Surveyed| taken.is_none_or(|taken| taken.place != it.place);
    let open = || columns.iter().filter(is_open);
    if let ([first, _], None) = (columns, taken)
        && first.is_taught_grammar()
    {
        return Some(first);
    }
    let variety = open().map(|it| it.cells.variety()).max()?;
    let is_free = |it: &Surveyed| {
        let is_varied = it.cells.is_filled() && it.cells.variety() * 2 > variety;
        is_varied && (it.named.is_none() || it.is_language())
    };
    let mut wordy = open().filter(|it| it.cells.content == Content::Words && is_free(it));
    let first = wordy.next();
    let is_playable = |cells: &Cells| {
        cells.content != Content::Unplayable && cells.playable() * 2 >= cells.texts().count()
    };
    let named = open().find(|it| it.is(Named::Word) && is_playable(&it.cells));
    // "English phrase" may name a column of examples.
    let has_rival = first.is_some_and(Surveyed::is_language);
    let named = named.filter(|it| it.cells.content != Content::Sentences || !has_rival);
    let defined = || {
        let first = &first
            .filter(|first| !is_typed && first.named.is_none())?
            .cells;
        let is_translated = |it: &Surveyed| first.language().differs_from(&it.cells.language());
        wordy.find(|it| first.length() >= it.cells.length() + 2 && !is_translated(it))
    };
    let merits = |it: &&Surveyed| match (it.cells.content, it.cells.playable()) {
        (Content::Words | Content::Sentences, count) if count * 2 > it.cells.all.len() => {
            (true, usize::from(is_free(it)))
        }
        (_, count) => (false, count),
    };
    let fullest = || open().rev().max_by_key(merits);
    let sayings = || {
        open()
            .next()
            .filter(|it| is_typed && first.is_some_and(|next| it.are_sayings_for(next)))
    };
    named
        .or_else(sayings)
        .or_else(defined)
        .or(first)
        .or_else(fullest)
}

/// Pairs each column in characters with its pinyin or kana, which then serves for nothing else.
/// Kanji without kana cannot be played.
fn pair_readings(columns: &mut [Surveyed]) {
    for place in 0..columns.len() {
        let own = &columns[place];
        if share(own.cells.texts(), |cell| cell.contains(is_han)) <= 0.1 {
            continue;
        }
        let is_free = |at| at != place && columns.iter().all(|it| it.readings != Some(at));
        let readings =
            (0..columns.len()).find(|&at| is_free(at) && columns[at].cells.reads(&own.cells));
        let is_japanese =
            names::language(&own.label) == Some("ja") || own.cells.texts().any(has_kana);
        let is_unread = is_japanese && share(own.cells.texts(), lacks_pinyin) > 0.5;
        if let Some([own, readings]) =
            readings.and_then(|at| columns.get_disjoint_mut([place, at]).ok())
        {
            own.take_readings(readings);
        } else if is_unread {
            columns[place].cells.content = Content::Unplayable;
        }
    }
}

impl Surveyed<'_> {
    fn take_readings(&mut self, readings: &mut Self) {
        let pairs = readings.cells.all.iter().zip(&self.cells.all);
        let played = pairs.map(|(&read, &word)| {
            if has_kana(read) || word.is_empty() {
                read
            } else {
                word
            }
        });
        self.cells = Cells::new(played.collect());
        self.named = readings
            .named
            .filter(|&it| it == Named::Word)
            .or(self.named);
        self.readings = Some(readings.place);
        (readings.named, readings.cells.content) = (Some(Named::Other), Content::Pronunciations);
    }

    fn is(&self, named: Named) -> bool {
        self.named == Some(named)
    }

    fn is_language(&self) -> bool {
        matches!(self.named, Some(Named::Language(_)))
    }

    /// The column that has it in kana, or else itself. Many words have no kanji, so the kana make fuller clues.
    fn in_kana<'a>(&'a self, columns: &'a [Self]) -> &'a Self {
        let readings = self.readings.and_then(|place| columns.get(place));
        let kana = readings.filter(|it| it.cells.texts().any(has_kana));
        kana.unwrap_or(self)
    }

    /// Its role in a list that the game exported, whatever its cells look like.
    fn exported_role(&self) -> Role {
        let roles = [Role::Word, Role::Clue, Role::Note];
        roles.get(self.number).copied().unwrap_or_default()
    }

    /// Whether it has articles or word classes, each once, so that they are what is being learned.
    fn is_taught_grammar(&self) -> bool {
        let cells = &self.cells;
        let are_labels = cells.content == Content::Labels && !cells.texts().any(names::is_section);
        self.named.is_none() && are_labels && cells.variety() == cells.all.len()
    }

    /// Whether it has idioms or the like, with what they mean in a later column. A definition would
    /// lead to one word, perhaps with its article.
    fn are_sayings_for(&self, meanings: &Self) -> bool {
        let is_phrase = |cell: &str| {
            cell.split_once(' ')
                .is_some_and(|(first, _)| !clean::is_article(first))
        };
        self.cells.content == Content::Sentences
            && self.cells.playable() == self.cells.texts().count()
            && meanings.cells.length() > 1
            && mostly(meanings.cells.texts(), is_phrase)
    }

    /// Whether it holds notes, or topics.
    fn serves_as(&self, role: Role) -> bool {
        match role {
            Role::Note => self.is(Named::Note),
            _ => self.is(Named::Group) || mostly(self.cells.texts(), names::is_section),
        }
    }

    /// What speaks for it as the clues to some words, among so many columns, unless it cannot be them.
    fn merits(&self, words: &Self, count: usize) -> Option<ClueMerits> {
        let (cells, is_after) = (&self.cells, self.place > words.place);
        let is_allowed = match self.named {
            _ if cells.all == words.cells.all || cells.content == Content::Links => false,
            Some(Named::Other | Named::Note) => false,
            Some(Named::Group) => cells.is_text() && count == 2,
            Some(Named::Clue) => is_after || cells.content != Content::Codes,
            Some(Named::Language(_)) => true,
            _ if cells.content == Content::Codes && cells.is_repetitive() => false,
            _ => is_after || cells.is_text() && !cells.is_repetitive(),
        };
        let language =
            names::language(&self.label).filter(|_| self.is_language() || self.is(Named::Word));
        is_allowed.then(|| ClueMerits {
            is_named_for_clues: self.is(Named::Clue)
                && cells.texts().count() * 5 >= cells.all.len(),
            is_no_topic: !self.is(Named::Group),
            is_text: cells.is_text(),
            keeps_the_secret: self.is_language() || !cells.echoes(&words.cells),
            fullness: cells.fullness(),
            is_named_for_a_language: language.is_some()
                && language != names::language(&words.label),
            is_no_remark: !self.is(Named::Remark),
            is_varied: !cells.is_repetitive(),
        })
    }
}
