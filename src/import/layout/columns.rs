//! Which column has the words, and which the clues.

use crate::import::Doubt;
use std::collections::BTreeSet;

use crate::game::text::is_letter;
use crate::import::heading::{self, Role};
use crate::import::message::{Choices, Preview};
use crate::import::note;
use crate::import::remarks::excerpt;
use crate::import::table::{Row, SAMPLE, mostly, word_count};

/// The most columns that are offered.
const COLUMNS: usize = 50;
/// The articles that vocabulary lists give a column of their own.
const ARTICLES: &str = "der die das el la los las le les l' l’ un una une il lo";

/// The columns that make an entry, as the file numbers them.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    /// That of the words.
    pub word: u32,
    /// That of the clues.
    pub clue: Option<u32>,
    /// That of the notes.
    pub note: Option<u32>,
}

impl Columns {
    /// Words alone, in the first column.
    pub const FIRST: Self = Self {
        word: 0,
        clue: None,
        note: None,
    };
}

/// What a column's cells look like, the likeliest to be words first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    /// Words and short phrases.
    Words,
    /// Sentences.
    Prose,
    /// A few values, over and over: topics, articles, levels.
    Categories,
    /// Numbers, dates, IDs and links.
    Codes,
}

impl Content {
    /// What these cells look like.
    fn of(cells: &[&str]) -> Self {
        let distinct = cells.iter().collect::<BTreeSet<_>>().len();
        let lettered = ('a'..).zip(cells).all(|(letter, cell)| {
            cell.trim_end_matches(['.', ')'])
                .eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]))
        });
        let repetitive = cells.len() > 2 && distinct * 3 <= cells.len() * 2;
        let articles = cells
            .iter()
            .all(|cell| ARTICLES.split(' ').any(|article| article == *cell));
        if lettered || !mostly(cells, |cell| !is_code(cell)) {
            Self::Codes
        } else if repetitive || articles || mostly(cells, |cell| heading::is_section(cell)) {
            Self::Categories
        } else if mostly(cells, |cell| word_count(&note::split(cell).0) > 4) {
            Self::Prose
        } else {
            Self::Words
        }
    }
}

/// A column that has something in it.
struct Column {
    /// Its number in the file.
    number: u32,
    /// Its name, or else its first cell.
    label: String,
    /// What its name says that it holds.
    role: Option<Role>,
    /// What its cells look like.
    content: Content,
    /// Whether it has under half as many cells as there are rows.
    sparse: bool,
}

impl Column {
    /// Looks a column over.
    fn new(number: u32, rows: &[Row], header: Option<&Row>) -> Self {
        let filled = || {
            rows.iter()
                .map(|row| row.cell(number))
                .filter(|cell| !cell.is_empty())
        };
        let cells: Vec<_> = filled().take(SAMPLE).collect();
        let name = header
            .map(|header| header.cell(number))
            .filter(|name| !name.is_empty());
        Self {
            number,
            label: excerpt(name.or(cells.first().copied()).unwrap_or_default()),
            role: name.and_then(heading::role),
            content: Content::of(&cells),
            sparse: filled().count() * 2 < rows.len(),
        }
    }

    /// Whether neither its name nor its first cell rules out that it has the words.
    fn could_be_words(&self) -> bool {
        self.label.contains(is_letter)
            && matches!(self.role, None | Some(Role::Language(_) | Role::Word))
    }

    /// How it ranks as the column of words: the least is the best.
    fn rank_as_words(&self) -> impl Ord {
        let by_name = match self.role {
            Some(Role::Word) => 0,
            Some(Role::Language(_)) | None => 1,
            Some(_) => 2,
        };
        (
            by_name,
            self.content == Content::Codes,
            self.sparse,
            self.content,
        )
    }

    /// How it ranks as the column of clues for some words, if it may be that.
    fn rank_as_clues(&self, words: &Self) -> Option<impl Ord + use<>> {
        let before = self.number < words.number;
        let by_name = match (self.role, self.content) {
            (Some(Role::Clue), Content::Codes) if before => return None,
            (Some(Role::Clue), _) => 0,
            (Some(Role::Language(_)), _) => 1,
            (Some(Role::Other | Role::Note), _) => return None,
            (_, Content::Codes | Content::Categories) if before => return None,
            (_, Content::Words | Content::Prose) if self.role != Some(Role::Remark) => 2,
            _ => 3,
        };
        Some((by_name, self.sparse, before))
    }
}

/// The columns that have something in them. The user's choices count among these alone.
pub struct Survey(Vec<Column>);

impl Survey {
    /// Looks a table's columns over.
    pub fn of(rows: &[Row], header: Option<&Row>) -> Self {
        // An empty column that is named for the words stays, lest the clues pass for them.
        let names = header
            .into_iter()
            .flat_map(|header| &header.cells)
            .take(COLUMNS);
        let of_words = names.filter(|name| heading::role(&name.text) == Some(Role::Word));
        let cells = rows.iter().flat_map(|row| &row.cells).chain(of_words);
        let numbers: BTreeSet<_> = cells.map(|cell| cell.column).collect();
        let numbers = numbers.into_iter().take(COLUMNS);
        Self(
            numbers
                .map(|number| Column::new(number, rows, header))
                .collect(),
        )
    }

    /// The columns that the user chose, or else the likeliest.
    pub fn choose(&self, choices: &Choices, preview: &mut Preview) -> Columns {
        let chosen_words = choices
            .word_column
            .and_then(|place| self.0.get(place as usize));
        let chosen_clues = choices
            .clue_column
            .and_then(|place| self.0.get(usize::try_from(place).ok()?));
        let likeliest = self
            .others(chosen_clues)
            .min_by_key(|column| column.rank_as_words());
        let Some(words) = chosen_words.or(likeliest).or(chosen_clues) else {
            return Columns::FIRST;
        };
        let clues = match chosen_clues {
            Some(clues) if clues.number != words.number => Some(clues),
            _ if choices.clue_column.is_some_and(i32::is_negative) => None,
            _ => self.likeliest_clues(words),
        };
        if choices.word_column.is_none() && choices.clue_column.is_none() {
            self.doubt(words, clues, preview);
        }
        let clue = clues.map(|column| column.number);
        let is_notes =
            |column: &&Column| column.role == Some(Role::Note) && Some(column.number) != clue;
        Columns {
            word: words.number,
            clue,
            note: self
                .others(Some(words))
                .find(is_notes)
                .map(|column| column.number),
        }
    }

    /// Tells the user which columns there are, and which were used.
    pub fn report(&self, used: Columns, preview: &mut Preview) {
        let place = |number| self.0.iter().position(|column| column.number == number);
        preview.columns = self.0.iter().map(|column| column.label.clone()).collect();
        preview.choices.word_column = Some(place(used.word).unwrap_or(0) as u32);
        preview.choices.clue_column =
            Some(used.clue.and_then(place).map_or(-1, |place| place as i32));
    }

    /// The columns but one.
    fn others(&self, taken: Option<&Column>) -> impl Iterator<Item = &Column> {
        let taken = taken.map(|column| column.number);
        self.0
            .iter()
            .filter(move |column| Some(column.number) != taken)
    }

    /// The best column of clues for some words.
    fn likeliest_clues(&self, words: &Column) -> Option<&Column> {
        let ranked = self
            .others(Some(words))
            .filter_map(|column| Some((column.rank_as_clues(words)?, column)));
        ranked
            .min_by(|(one, _), (other, _)| one.cmp(other))
            .map(|(_, column)| column)
    }

    /// Flags a guess that neither the header nor the usual order settles.
    fn doubt(&self, words: &Column, clues: Option<&Column>, preview: &mut Preview) {
        let is_clues = |column: &Column| clues.is_some_and(|clues| clues.number == column.number);
        let left_out = self
            .others(Some(words))
            .any(|column| !is_clues(column) && column.could_be_words());
        let unusual = clues.is_some_and(|clues| {
            let named = words.role == Some(Role::Word) || clues.role == Some(Role::Clue);
            let odd = clues.number < words.number || clues.content >= Content::Categories;
            !named && (odd || matches!(words.role, Some(Role::Language(_))))
        });
        if left_out || unusual || words.role == Some(Role::Clue) {
            preview.doubt(Doubt::Column(words.label.clone()));
        }
    }
}

/// Whether a cell is a number, an ID such as "W017", or a link.
fn is_code(cell: &str) -> bool {
    let id = cell.contains(char::is_numeric) && !cell.contains(' ');
    id || cell.contains("://") || !cell.contains(is_letter)
}
