//! Telling a language by its groups of one to three letters.
//!
//! `assets/spelling/groups.txt` has each language's commonest groups, in order. A group counts for a
//! language by its rank there, so that a few loanwords are outweighed by the rest.
//! `scripts/spelling/generate.mjs` writes it from CLDR's names of emoji, SCOWL's commonest English words
//! and a model-written sample of Latin.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use hangman::Language;
use itertools::Itertools;

use crate::measure::{is_among, share, start};

/// A group at this rank would count for nothing, as one that a language's line lacks does.
const LAST_RANK: f32 = 1000.0;
/// Added to each rank, so that the commonest letters do not count for too much.
const FIRST_RANK: f32 = 20.0;
/// What more a letter beyond A to Z counts for, since a language that lacks it seldom has it.
const ACCENT: f32 = 4.0;
/// What a common English word counts for. English spelling has too many sources to be told by its letters.
const ENGLISH_WORD: f32 = 4.0;
/// The share of any language's short words that may be English too.
const ENGLISH_BY_CHANCE: f32 = 0.3;
/// The lead by which one language is surely likelier than another.
const SURE: f32 = 8.0;
/// How much better two sets of texts must fit two languages than one, to be in different ones.
const APART: f32 = 13.0;
/// The same for longer sets, as a multiple of the square root of the letters in the smaller: chance grows so.
const APART_BY_CHANCE: f32 = 1.5;
/// What it counts for that the user, the header or the clues speak a language, or that the title names it.
const HINT: f32 = 8.0;
/// The start that English is given, for how often lists are in it.
const ENGLISH_START: f32 = 21.0;
/// The other languages that are often taught.
const TAUGHT: &str =
    "it,pt,nl,sv,da,no,fi,pl,cs,sk,hu,ro,tr,ru,uk,bg,hr,sl,lt,lv,et,la,ar,vi,id,hi";
/// The vowels of each of pinyin's tones.
const TONES: [&str; 4] = ["āēīōūǖ", "áéíóúǘ", "ǎěǐǒǔǚ", "àèìòùǜ"];

/// Up to three letters. An underscore is the edge of a word, and zeros fill the end.
type LetterGroup = [char; 3];

#[derive(Default)]
struct Profiles {
    /// Each language's code, and how likely it is before any word is seen.
    languages: Vec<(&'static str, f32)>,
    /// The place of each language that has a group, and what it counts for there.
    weights: HashMap<LetterGroup, Vec<(usize, f32)>>,
    english: HashSet<&'static str>,
}

static PROFILES: LazyLock<Profiles> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/spelling/groups.txt").lines();
    let english = include_str!("../../../assets/spelling/english.txt");
    let mut profiles = Profiles::default();
    profiles.english.extend(english.lines());
    for (place, (code, groups)) in lines.filter_map(|line| line.split_once(' ')).enumerate() {
        let start = match code {
            "en" => ENGLISH_START,
            "es" | "fr" | "de" => 14.0,
            _ => 9.0 * f32::from(is_among(code, TAUGHT)),
        };
        profiles.languages.push((code, start));
        for (rank, letters) in groups.split(' ').enumerate() {
            let is_accent = !letters.is_ascii() && letters.chars().count() == 1;
            let weight = (LAST_RANK / (rank as f32 + FIRST_RANK)).ln();
            let weights = profiles.weights.entry(group(letters.chars())).or_default();
            weights.push((place, weight + ACCENT * f32::from(is_accent)));
        }
    }
    profiles
});

/// How well some texts fit each language of the profiles.
pub struct LanguageFit {
    /// With every use of a group counted, so that two fits can be added.
    sums: Vec<f32>,
    /// With a group counted for less each time: a spelling list repeats one pattern on purpose.
    scores: Vec<f32>,
    /// How many more of their words are common in English than chance would give, of up to twenty.
    english: f32,
    /// Whether the texts have several words each, as definitions do.
    are_sentences: bool,
    is_pinyin: bool,
    letters: usize,
}

impl LanguageFit {
    /// Scores the start of each of some texts.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let texts = Vec::from_iter(texts.into_iter().map(|text| start(text, 60)));
        let text = texts.join(" ").to_lowercase();
        let words = text.split(|c: char| !c.is_alphabetic());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let mut counts = BTreeMap::<_, f32>::new();
        for word in &words {
            let edged = Vec::from_iter(["_", start(word, 20), "_"].concat().chars());
            for letters in (1..=3).flat_map(|length| edged.windows(length)) {
                *counts.entry(group(letters.iter().copied())).or_default() += 1.0;
            }
        }
        let [mut sums, mut scores] = [(); 2].map(|()| vec![0.0; PROFILES.languages.len()]);
        for (letters, count) in counts {
            for &(place, weight) in PROFILES.weights.get(&letters).into_iter().flatten() {
                sums[place] += weight * count;
                scores[place] += weight * count.sqrt();
            }
        }
        // A share, since a long list in any language has some words that are English too.
        let distinct: HashSet<&str> = words.iter().copied().collect();
        let english = share(distinct, |word| PROFILES.english.contains(word));
        Self {
            sums,
            scores,
            english: (english - ENGLISH_BY_CHANCE).max(0.0) * words.len().min(20) as f32,
            are_sentences: words.len() > 3 * texts.len(),
            is_pinyin: is_pinyin(&words),
            letters: words.iter().map(|word| word.chars().count()).sum(),
        }
    }

    /// The likeliest language with an alphabet, and any that are nearly as likely, given the codes
    /// that something hints at and the clues beside the words.
    pub fn playable(&self, hints: &[&str], clues: Option<&Self>) -> Vec<&'static str> {
        if self.is_pinyin {
            return vec!["zh"];
        }
        let of_clues = clues.and_then(|clues| clues.clear(&[]));
        let bonus = match clues {
            Some(clues) if self.differs_from(clues) => -HINT,
            Some(clues) if clues.are_sentences => HINT,
            _ => 0.0,
        };
        let bonus = |code: &str| bonus * f32::from(of_clues == Some(code));
        self.likeliest(hints, &|code| Language::find(code).map(|_| bonus(code)))
    }

    /// The language, if it is clear.
    pub fn clear(&self, hints: &[&str]) -> Option<&'static str> {
        let close = self.likeliest(hints, &|_| Some(0.0));
        close
            .into_iter()
            .exactly_one()
            .ok()
            .filter(|_| !self.is_pinyin)
    }

    /// Whether two sets of texts are in different languages.
    pub fn differs_from(&self, other: &Self) -> bool {
        let best = |fits: &[&Self]| {
            let sum = |place: usize| fits.iter().map(|fit| fit.sums[place]).sum::<f32>();
            let starts = PROFILES.languages.iter().enumerate();
            let scores = starts.map(|(place, (_, start))| sum(place) + start);
            scores.fold(0.0, f32::max) - ENGLISH_START
        };
        let by_chance = APART_BY_CHANCE * (self.letters.min(other.letters) as f32).sqrt();
        best(&[self]) + best(&[other]) - best(&[self, other]) > APART.max(by_chance)
    }

    /// Of the languages that have a bonus, the likeliest and up to three that are close behind it.
    fn likeliest(&self, hints: &[&str], bonus: &dyn Fn(&str) -> Option<f32>) -> Vec<&'static str> {
        let hints = hints.iter().filter_map(|tag| Language::known_code(tag));
        // Browsers call Norwegian `nb`.
        let hints = Vec::from_iter(hints.map(|hint| if hint == "nb" { "no" } else { hint }));
        let mut ranked = Vec::new();
        for (&(code, start), score) in PROFILES.languages.iter().zip(&self.scores) {
            let english = ENGLISH_WORD * self.english * f32::from(code == "en");
            let total = score + english + start + HINT * f32::from(hints.contains(&code));
            let bonus = bonus(code).filter(|_| *score > 0.0);
            ranked.extend(bonus.map(|bonus| (code, total + bonus)));
        }
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let close = ranked.iter().filter(|(_, own)| ranked[0].1 - own < SURE);
        close.take(4).map(|&(code, _)| code).collect()
    }
}

/// Whether most words have a tone, and there are more kinds of tone than other languages have accents.
fn is_pinyin(words: &[&str]) -> bool {
    let has =
        |word: &str, vowels: &str| word.contains(|c: char| !c.is_ascii() && vowels.contains(c));
    let is_used = |vowels: &&str| words.iter().any(|word| has(word, vowels));
    let is_toned = |word: &&str| TONES.iter().any(|vowels| has(word, vowels));
    share(words, is_toned) > 0.7
        && (TONES.into_iter().filter(is_used).count() > 2 || is_used(&"ǎǐǒǔ"))
}

/// The first three of some letters.
fn group(mut letters: impl Iterator<Item = char>) -> LetterGroup {
    [(); 3].map(|()| letters.next().unwrap_or_default())
}
