//! The words that fit, laid out to be counted and split quickly.

use std::ops::Range;

use super::index::Indexed;
use super::letters::{Letter, Letters};
use super::pattern::Pattern;

/// A set of blanks, one bit each from the left.
type Places = u16;

/// The most blanks that a table can tell apart.
pub const BLANKS: usize = Places::BITS as usize;

/// The most letters that a table can count. It numbers them afresh, so an alphabet may have more.
pub const WIDTH: usize = 32;

/// Words that have answered every guess alike, as rows of a table.
pub type Rows = Range<usize>;

/// For each set of four letters, a one in the 16-bit lane of each.
const LANES: [u64; 16] = {
    let mut lanes = [0; 16];
    let mut set = 0;
    while set < lanes.len() {
        lanes[set] = (set as u64 * 0x2000_4000_8001) & 0x0001_0001_0001_0001;
        set += 1;
    }
    lanes
};

/// How many words a lane can count at the greatest weight.
const LANE_ROOM: usize = (u16::MAX / u8::MAX as u16) as usize;

/// One word.
#[derive(Clone, Copy, Debug, Default)]
struct Candidate {
    /// Which word it is.
    word: u32,
    /// The letters in its blanks, a bit each.
    letters: u32,
    /// How likely it is to be the secret.
    weight: u8,
}

/// The weight of a family's words that have each letter.
#[derive(Debug)]
pub struct Weights {
    /// The weight for each letter.
    pub hits: [u32; WIDTH],
    /// The letters that some word has.
    pub letters: Letters,
    /// The weight of all the words.
    pub total: u32,
}

impl Weights {
    /// The likeliest of some letters, and the first of them on a tie.
    pub fn likeliest(&self, mut letters: Letters) -> Option<Letter> {
        let mut best = letters.next()?;
        for letter in letters {
            if self.hits[letter] > self.hits[best] {
                best = letter;
            }
        }
        Some(best)
    }
}

/// Words in rows. Splitting a family reorders its rows, so that each part is a family too.
#[derive(Debug)]
pub struct Candidates {
    /// The words.
    rows: Vec<Candidate>,
    /// Where each word has each letter.
    places: Vec<[Places; WIDTH]>,
    /// Room to reorder rows in.
    spare: Vec<Candidate>,
    /// A counter for each set of places, which is zero between splits.
    counters: Vec<u32>,
    /// The sets of places that a split has met.
    answers: Vec<Places>,
}

impl Candidates {
    /// Lays out words that match a pattern of at most [`BLANKS`] blanks, with at most [`WIDTH`]
    /// letters in those. Each letter is known by its rank among them.
    pub fn new(words: &[Indexed], pattern: Pattern, hidden: Letters) -> Self {
        let blanks = pattern.blanks();
        let mut places = vec![[0; WIDTH]; words.len()];
        let mut rows = Vec::with_capacity(words.len());
        for (word, places) in words.iter().zip(&mut places) {
            let (spelling, mut letters) = (word.spelling(), 0);
            for (bit, &place) in blanks.iter().enumerate() {
                let letter = hidden.rank(spelling[place].into());
                places[letter] |= 1 << bit;
                letters |= 1 << letter;
            }
            rows.push(Candidate {
                word: rows.len() as u32,
                letters,
                weight: word.weight(),
            });
        }
        Self {
            spare: rows.clone(),
            rows,
            places,
            counters: vec![0; 1 << blanks.len()],
            answers: Vec::new(),
        }
    }

    /// A number that tells a family from all others, whatever the order of its rows.
    pub fn fingerprint(&self, family: &Rows) -> u64 {
        let mut sum = 0u64;
        for row in &self.rows[family.clone()] {
            let spread = (u64::from(row.word) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            sum = sum.wrapping_add((spread ^ spread >> 29).wrapping_mul(spread | 1));
        }
        sum
    }

    /// Counts a family's letters, four to a machine word.
    pub fn weights(&self, family: &Rows) -> Weights {
        let mut weights = Weights {
            hits: [0; WIDTH],
            letters: Letters::default(),
            total: 0,
        };
        for rows in self.rows[family.clone()].chunks(LANE_ROOM) {
            let mut sums = [0; WIDTH / 4];
            for row in rows {
                weights.letters = weights.letters | Letters::from(row.letters);
                weights.total += u32::from(row.weight);
                for (part, sum) in sums.iter_mut().enumerate() {
                    *sum +=
                        LANES[(row.letters >> (4 * part) & 15) as usize] * u64::from(row.weight);
                }
            }
            for letter in weights.letters {
                weights.hits[letter] += u32::from((sums[letter / 4] >> (letter % 4 * 16)) as u16);
            }
        }
        weights
    }

    /// Sorts a family by where its words have a letter. The words that lack it come first, and
    /// are returned; the other families are added to `hits`.
    pub fn split(&mut self, family: &Rows, letter: Letter, hits: &mut Vec<Rows>) -> Rows {
        let rows = &mut self.rows[family.clone()];
        let (mut missed, mut hit) = (0, 0);
        for index in 0..rows.len() {
            // Writing to both sides is faster than a branch that cannot be predicted.
            let row = rows[index];
            (rows[missed], self.spare[hit]) = (row, row);
            let has = (row.letters >> letter & 1) as usize;
            (missed, hit) = (missed + 1 - has, hit + has);
        }
        let first_hit = family.start + missed;
        self.group(first_hit..family.end, letter, hits);
        family.start..first_hit
    }

    /// Fills some rows from the spare ones, grouped by where they have a letter.
    fn group(&mut self, rows: Range<usize>, letter: Letter, families: &mut Vec<Rows>) {
        let spare = &self.spare[..rows.len()];
        for row in spare {
            let answer = self.places[row.word as usize][letter];
            let counter = &mut self.counters[usize::from(answer)];
            if *counter == 0 {
                self.answers.push(answer);
            }
            *counter += 1;
        }
        let mut start = rows.start;
        for &answer in &self.answers {
            let size = std::mem::replace(&mut self.counters[usize::from(answer)], start as u32);
            families.push(start..start + size as usize);
            start += size as usize;
        }
        for row in spare {
            let next = &mut self.counters[usize::from(self.places[row.word as usize][letter])];
            self.rows[*next as usize] = *row;
            *next += 1;
        }
        while let Some(answer) = self.answers.pop() {
            self.counters[usize::from(answer)] = 0;
        }
    }
}
