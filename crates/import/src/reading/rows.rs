//! Which rows are titles, headers, headings and remarks: by their words, and by how unlike the rest they are.

use super::evidence::names_sections;
use super::header::{self, Odds};
use super::reshape::step;
use super::{Reader, shape};
use crate::blocks::{GridRow, Markup, SAMPLE, listed, sample};
use crate::measure::{is_capitalised, mean, quantile, share, word_count};
use crate::{Assumption, Row, RowKind, Shape, clean, names};

/// The most rows of titles.
const TITLES: usize = 10;

/// Rows that each have their kind.
pub struct Arrangement {
    pub rows: Vec<Row>,
    /// The names of the columns, which may be none.
    pub header: GridRow,
    /// How many columns there are before the table starts again, if it stands beside itself.
    pub period: Option<usize>,
}

impl Arrangement {
    pub fn entries(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.kind == RowKind::Entry)
    }

    /// Entries from all through the list, few enough for so many cells of each to make a sample.
    /// Rows that a sheet has only numbered or given a tick box are passed over.
    pub fn spread(&self, cells: usize) -> impl Iterator<Item = &Row> {
        let is_said = |text: &str| text.contains(char::is_alphabetic) && !clean::is_truth(text);
        let said = self.entries().filter(move |row| row.texts().any(is_said));
        said.clone().step_by(said.count() * cells / SAMPLE + 1)
    }
}

impl Reader<'_> {
    /// Arranges rows, whose format may have named their columns already.
    pub(super) fn arrange(&mut self, rows: Vec<GridRow>, named: Option<GridRow>) -> Arrangement {
        let habits = Habits::of(&rows, self.layout.is_typed());
        let (mut titles, mut has_header) = (0, false);
        if named.is_none() && !rows.is_empty() {
            titles = self.count_titles(&habits);
            has_header = self.has_header(&rows[titles..]);
        }
        let header = named.or_else(|| has_header.then(|| rows[titles].clone()));
        let kinds = self.kinds(&habits, titles, has_header, header.as_ref());
        if let Some(title) = title(&rows, &kinds) {
            self.reading.title = title;
        }
        let header = header.unwrap_or_default();
        let period = (self.layout.shape == Shape::SideBySide).then(|| {
            let listed = Vec::from_iter(listed(sample(&rows)).cloned());
            shape::period(&listed).map_or(2, |(width, _)| width)
        });
        let row = |(row, kind): (GridRow, _)| Row::new(row.number, row.cells).marked(kind);
        let rows = rows.into_iter().zip(kinds).map(row).collect();
        Arrangement {
            rows,
            header,
            period,
        }
    }

    /// What each row is, when so many titles and perhaps a header come first.
    fn kinds(
        &self,
        habits: &Habits,
        titles: usize,
        has_header: bool,
        header: Option<&GridRow>,
    ) -> Vec<RowKind> {
        let (rows, top) = (habits.rows, titles + usize::from(has_header));
        let is_exported = header.is_some_and(names::is_exported);
        let is_section = |row: &GridRow| names::is_section(row.first());
        let kind = |(place, row): (usize, &GridRow)| {
            let is_header = row.kind == Markup::Header
                || header.is_some_and(|it| it.is_paired() && it.texts().eq(row.texts()))
                || self.layout.shape == Shape::Columns && names_sections(row);
            let is_total = place > top && place + 1 == rows.len() && names::is_total(row);
            let is_under_section = || !rows[place - 1].is_paired() && is_section(&rows[place - 1]);
            let is_subtitle =
                || place > 0 && !row.is_apart() && !is_section(row) && is_under_section();
            // The first row has been judged already, perhaps by the user.
            let may_head = place > 0 || header.is_some() && row.is_apart();
            match row.kind {
                _ if place >= top && is_exported => RowKind::Entry,
                Markup::Prose if place > 0 || titles > 0 => RowKind::Prose,
                _ if is_total => RowKind::Prose,
                _ if place == titles && has_header => RowKind::Header,
                _ if place > titles && is_header => RowKind::Header,
                _ if place >= titles && !(may_head && habits.is_heading(place)) => RowKind::Entry,
                _ if is_subtitle() => RowKind::Prose,
                _ if place < titles => RowKind::Title,
                _ => RowKind::Heading,
            }
        };
        rows.iter().enumerate().map(kind).collect()
    }

    fn header_odds(&self, rows: &[GridRow]) -> Odds {
        match self.layout.shape {
            Shape::Rows | Shape::SideBySide => header::odds(rows, self.layout.is_typed()),
            Shape::Columns if rows[0].is_paired() => Odds::Sure,
            _ => Odds::No,
        }
    }

    /// Whether the first of some rows names the columns.
    fn has_header(&mut self, rows: &[GridRow]) -> bool {
        let odds = self.header_odds(rows);
        let has_header = self.choices.header.unwrap_or(odds.is_likely());
        self.reading.choices.header = Some(has_header);
        if odds.is_in_doubt() {
            let sides = sides(&rows[0], has_header, Assumption::Header);
            self.assume(sides, |other| other.header = Some(!has_header));
        }
        has_header
    }

    /// How many of the first rows are titles: those above a sure header, or else those that look like them.
    fn count_titles(&mut self, habits: &Habits) -> usize {
        let (rows, most) = (habits.rows, TITLES.min(habits.rows.len() - 1));
        let is_under_titles = |&place: &usize| {
            let is_narrower = |above: usize| rows[above].filled() < rows[place].filled();
            let is_unlike = |above| is_narrower(above) || habits.title_odds(above).is_likely();
            let mut cells = rows[..=place].iter().flat_map(GridRow::texts);
            let spans_columns = place == 1 && !habits.is_typed && cells.all(is_capitalised);
            (0..place).all(is_unlike) || spans_columns || habits.is_set_apart(place)
        };
        let header = (0..=most).find(|&place| self.header_odds(&rows[place..]) == Odds::Sure);
        let header = header.filter(|at| is_under_titles(at) && self.choices.header != Some(false));
        let least = |place| if place == 0 { Odds::Likely } else { Odds::Sure };
        let is_title = |&place: &usize| habits.title_odds(place) >= least(place);
        let likeliest = header.unwrap_or_else(|| (0..most).take_while(is_title).count());
        let titles = match self.choices.title {
            Some(true) => likeliest.max(1).min(most),
            Some(false) => 0,
            None => likeliest,
        };
        self.reading.choices.title = Some(titles > 0);
        if header.is_none() && most > 0 && habits.title_odds(0).is_in_doubt() {
            let sides = sides(&rows[0], titles > 0, Assumption::Title);
            self.assume(sides, |other| other.title = Some(titles == 0));
        }
        titles
    }
}

/// The list's title, unless that is only the first of its headings.
fn title(rows: &[GridRow], kinds: &[RowKind]) -> Option<String> {
    let mut titles = (0..rows.len()).filter(|&place| kinds[place] == RowKind::Title);
    let first = Vec::from_iter(rows[titles.next()?].texts()).join(": ");
    let has_headings = kinds[..kinds.len().min(SAMPLE)].contains(&RowKind::Heading);
    (!has_headings || titles.next().is_some()).then_some(first)
}

/// That a row was set apart from the list, as a title or a header, and that it was not: whichever is so first.
fn sides(row: &GridRow, is_apart: bool, apart: fn(String) -> Assumption) -> [Assumption; 2] {
    let mut sides = [Assumption::Listed, apart].map(|side| side(row.excerpt()));
    sides.rotate_left(is_apart.into());
    sides
}

/// What most rows after the first are like.
struct Habits<'a> {
    rows: &'a [GridRow],
    /// The share of them that have clues.
    paired: f32,
    are_marked: bool,
    are_capitalised: bool,
    /// Whether they start with their week or unit.
    are_sectioned: bool,
    /// The mean number of words in their first cells.
    length: f32,
    /// The usual step from one's number to the next's.
    step: usize,
    /// Whether blank lines part them into blocks, and only the first of each has a capital.
    has_headed_blocks: bool,
    is_typed: bool,
}

impl<'a> Habits<'a> {
    fn of(rows: &'a [GridRow], is_typed: bool) -> Self {
        let rest = sample(rows.get(1..).unwrap_or_default());
        let many = |test: fn(&GridRow) -> bool| share(listed(rest), test);
        let steps = (1..rest.len()).map(|place| step(rest, place));
        let usual = quantile(steps.collect(), 0.6).max(1);
        let is_first = |&place: &usize| place == 0 || step(rows, place) > usual;
        let (firsts, others): (Vec<_>, Vec<_>) = (0..sample(rows).len()).partition(is_first);
        let has_capital = |&place: &usize| is_capitalised(rows[place].first());
        let is_head = |place: &usize| has_capital(place) && !rows[*place].is_paired();
        let are_blocks = firsts.len() > 1 && others.len() >= 2 * firsts.len();
        Self {
            rows,
            paired: many(GridRow::is_paired),
            are_marked: many(GridRow::is_item) > 0.6,
            are_capitalised: many(|row| is_capitalised(row.first())) >= 0.5,
            are_sectioned: many(|row| row.is_paired() && names::is_section(row.first())) >= 0.5,
            length: mean(listed(rest).map(|row| word_count(row.first()))),
            step: usual,
            has_headed_blocks: are_blocks
                && firsts.iter().all(is_head)
                && share(&others, has_capital) < 0.2,
            is_typed,
        }
    }

    /// Two ways of being unlike the rest make a row at the top a likely title. To lack their bullet,
    /// or to be set apart from them, counts as two, and to start with a small letter takes one away.
    fn title_odds(&self, place: usize) -> Odds {
        let (row, first) = (&self.rows[place], self.rows[place].first());
        let is_parted_alone = self.is_typed && self.paired == 0.0 && self.rows.len() > 2;
        let is_lone = !row.is_paired() || row.kind == Markup::Stray || is_parted_alone;
        let is_worded = match !row.is_paired() || self.is_typed {
            true => names::is_title(first) && (is_lone || first.contains(char::is_numeric)),
            false => names::is_section(first),
        };
        let words: usize = row.texts().map(word_count).sum();
        let has_capital = is_capitalised(first) && !self.are_capitalised;
        let signs = 2 * count([self.are_marked, self.is_set_apart(place + 1)])
            + count([
                self.paired > 0.7,
                has_capital,
                words > 2 && self.length < 2.0,
            ])
            + count([row.is_paired() && self.paired == 0.0]);
        match signs - count([first.starts_with(char::is_lowercase)]) {
            _ if row.is_apart() || self.has_headed_blocks && place == 0 => Odds::Sure,
            _ if is_worded && !self.are_sectioned => Odds::Sure,
            _ if !is_lone || row.is_item() => Odds::No,
            1 if has_capital && (words == 1 || self.length >= 1.5) => Odds::No,
            ..=0 => Odds::No,
            1 => Odds::Unlikely,
            2 => Odds::Likely,
            _ => Odds::Sure,
        }
    }

    /// A row further down heads a part if it has two of these: no clue, no bullet, and a gap above it.
    fn is_heading(&self, place: usize) -> bool {
        let (row, next) = (&self.rows[place], self.rows.get(place + 1));
        let (first, is_apart, are_paired) =
            (row.first(), self.is_set_apart(place), self.paired > 0.7);
        let introduces = first.ends_with(':') && !are_paired && next.is_some();
        let is_worded = self.are_marked && (is_capitalised(first) || word_count(first) > 2);
        let is_tagged = first.strip_prefix('#').is_some_and(is_capitalised)
            && next.is_some_and(|next| !next.first().starts_with('#'));
        let signs = count([are_paired, self.are_marked, is_apart])
            - count([first.starts_with(char::is_lowercase)]);
        match row.kind {
            Markup::Heading | Markup::Prose => true,
            Markup::Item => false,
            _ if row.is_paired() => {
                self.is_typed && !self.are_sectioned && names::is_section(first)
            }
            _ if self.has_headed_blocks && is_apart => is_capitalised(first),
            _ => is_tagged || introduces || is_worded || signs > 1 || names::is_section(first),
        }
    }

    /// Whether there are more blank lines before a row than before most.
    fn is_set_apart(&self, place: usize) -> bool {
        step(self.rows, place) > self.step
    }
}

fn count<const N: usize>(signs: [bool; N]) -> i32 {
    signs.map(i32::from).iter().sum()
}
