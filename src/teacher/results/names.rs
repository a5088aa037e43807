//! Whether a name as a pupil typed it is one on a register.

use hangman::text::{is_mark, unaccented};

/// The first character past Latin, Greek and Cyrillic. In later scripts a mark makes another letter.
const PAST_CYRILLIC: char = '\u{530}';

/// How many letters must stay for each that changes, for a name to be the same. Ben and Bea are two pupils.
const LETTERS_A_SLIP: usize = 6;

/// A name's parts, without case, accents or punctuation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name(Vec<String>);

/// How well a typed name fits one on a register. The better fit is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// They share a part, or the start of one. That is worth a question, and no more.
    Near,
    /// Every part that was typed starts one of its parts: `Sam S` for Samuel Smith. That too.
    Short,
    /// Every part that was typed is one of its parts, or an initial: `ana g` for Ana García.
    Part,
    /// It is the whole name, in any order.
    Whole,
}

impl Name {
    /// The parts of a name.
    pub fn of(name: &str) -> Self {
        let plain = |c| match unaccented(c) {
            'ı' => 'i',
            plain if plain < PAST_CYRILLIC => plain,
            _ => c,
        };
        let letters = name
            .chars()
            .filter(|&c| !is_mark(c) && !matches!(c, '\'' | '’'));
        let letters = letters.map(plain).collect::<String>().to_lowercase();
        let parts = letters.split(|c: char| !c.is_alphanumeric());
        Self(
            parts
                .filter(|part| !part.is_empty())
                .map(String::from)
                .collect(),
        )
    }

    /// How well it fits a name on a register, if at all.
    pub fn fit(&self, listed: &Self) -> Option<Fit> {
        let starts = |part: &str, other: &String| other.starts_with(part);
        let (mut typed, mut left) = (Vec::from_iter(&self.0), Vec::from_iter(&listed.0));
        // Each part of the register's name stands for one typed part at most, and the longest choose first.
        typed.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let (mut whole, mut initials) = (0, 0);
        for part in typed {
            let place = left
                .iter()
                .position(|other| *other == part)
                .or_else(|| left.iter().position(|other| starts(part, other)));
            let Some(place) = place else {
                let is_near = self
                    .0
                    .iter()
                    .any(|part| listed.0.iter().any(|other| starts(part, other)));
                return self
                    .is_spelt_as(listed)
                    .then_some(Fit::Whole)
                    .or(is_near.then_some(Fit::Near));
            };
            if left.remove(place) == part {
                whole += 1;
            } else if part.chars().count() == 1 {
                initials += 1;
            }
        }
        match whole {
            _ if self.0.is_empty() => None,
            _ if whole == listed.0.len() || self.is_spelt_as(listed) => Some(Fit::Whole),
            1.. if whole + initials == self.0.len() => Some(Fit::Part),
            _ => Some(Fit::Short),
        }
    }

    /// Whether the two are one name: one is the other in short, or with a slip of the pen.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let (own, its) = (
            Vec::from_iter(self.letters()),
            Vec::from_iter(other.letters()),
        );
        let is_same = |(one, another): &(&char, &char)| one == another;
        let start = own.iter().zip(&its).take_while(is_same).count();
        let ends = own[start..].iter().rev().zip(its[start..].iter().rev());
        let shared = start + ends.take_while(is_same).count();
        let changed = own.len().max(its.len()) - shared;
        let is_slip = changed <= 2 && shared >= changed * LETTERS_A_SLIP;
        is_slip || self.fit(other).max(other.fit(self)) >= Some(Fit::Short)
    }

    /// Many languages write a name without spaces, and registers put them in.
    fn is_spelt_as(&self, other: &Self) -> bool {
        self.letters().eq(other.letters())
    }

    /// Its letters, without the spaces.
    fn letters(&self) -> impl Iterator<Item = char> {
        self.0.iter().flat_map(|part| part.chars())
    }

    /// What it is sorted by.
    pub fn order(&self) -> String {
        self.0.join(" ")
    }
}
