//! Words that the spelling model makes up to fit a pattern.

use std::ops::Range;

use super::letters::{EDGE, LETTERS, Letter, Letters};
use super::model::{Context, SpellingModel};
use super::pattern::{Pattern, Slot};

/// The lengths that a prefix may have.
const PREFIX: Range<usize> = 2..6;

/// The fewest letters in the last part of a compound.
const STEM: usize = 3;

/// The chance that the first few letters are a prefix, with a whole word after it.
const AFTER_PREFIX: f32 = 0.05;

/// The chance that another word follows, for each time that the word would have ended.
const AFTER_WORD: f32 = 0.32;

/// A fresh start that is less likely than this is not worth a draft.
const FAINT: f32 = 0.002;

/// How far back a player looks when it judges a spelling.
#[derive(Clone, Copy, Debug)]
pub enum Memory {
    /// One letter.
    Pairs,
    /// As far as the model can.
    Runs,
}

/// A number that tells one sequence of letters from nearly all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(u32);

impl Fingerprint {
    /// The fingerprint of some letters.
    pub fn of(letters: impl IntoIterator<Item = Letter>) -> Self {
        letters.into_iter().fold(Self::default(), Self::then)
    }

    /// The fingerprint with one more letter.
    #[inline(always)]
    fn then(self, letter: Letter) -> Self {
        Self((self.0 ^ (letter as u32 + 1)).wrapping_mul(0x9E37_79B1))
    }
}

/// One way to fill a word's blanks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filling {
    /// How likely it is, against the word's other fillings.
    pub weight: f32,
    /// The letters that it uses.
    pub letters: Letters,
    /// The fingerprint of the letters in the blanks.
    pub fingerprint: Fingerprint,
}

impl Filling {
    /// The filling after one more tile, whose letter had this chance.
    #[inline(always)]
    fn then(mut self, slot: Slot, letter: Letter, chance: f32) -> Self {
        self.weight *= chance;
        if slot.is_blank() {
            self.letters = self.letters.with(letter);
            self.fingerprint = self.fingerprint.then(letter);
        }
        self
    }
}

/// A filling that has got part of the way.
#[derive(Clone, Copy, Debug)]
struct Sketch {
    /// The filling so far.
    filling: Filling,
    /// Its last letter.
    last: Letter,
    /// Where its spelling has got to.
    context: Context,
    /// Its weight, times a rough chance of fitting the tiles to come.
    promise: f32,
}

impl Sketch {
    /// A word with no letter yet.
    fn new(model: &SpellingModel) -> Self {
        let filling = Filling {
            weight: 1.0,
            ..Filling::default()
        };
        Self {
            filling,
            last: EDGE,
            context: model.after(EDGE),
            promise: 1.0,
        }
    }

    /// Forgets all its spelling but the last letter.
    fn forget(&mut self, model: &SpellingModel) {
        self.context = model.after(self.last);
    }
}

/// Words that were made up to fit a pattern.
#[derive(Debug, Default)]
pub struct Sample {
    /// Their fillings, whose weights come to about 1.
    pub fillings: Vec<Filling>,
    /// The chance that the model makes up any word that fits.
    pub chance: f64,
}

/// A fair sample of the ways to fill one word, keeping at most `breadth` drafts at each tile.
pub fn sample(model: &SpellingModel, word: Pattern, memory: Memory, breadth: usize) -> Sample {
    if breadth == 0 || word.open.is_empty() {
        return Sample::default();
    }
    let slots = [word.slots, &[Slot::SPACE]].concat();
    let choice = |slot: &Slot| slot.letter.map_or(word.open, Letters::only);
    let choices: Vec<Letters> = slots.iter().map(choice).collect();
    let mut drafts = vec![Sketch::new(model)];
    let (mut longer, mut chance) = (Vec::new(), 1.0);
    let seams = PREFIX.start..=word.slots.len().saturating_sub(STEM);
    for (place, outlook) in outlooks(model, &choices).iter().enumerate() {
        match memory {
            Memory::Pairs => drafts.iter_mut().for_each(|draft| draft.forget(model)),
            Memory::Runs if seams.contains(&place) => start_afresh(model, place, &mut drafts),
            Memory::Runs => {}
        }
        longer.clear();
        for draft in &drafts {
            model.predict(draft.context, choices[place], |letter, chance, context| {
                let filling = draft.filling.then(slots[place], letter, chance);
                let promise = filling.weight * outlook[letter];
                longer.push(Sketch {
                    filling,
                    last: letter,
                    context,
                    promise,
                });
            });
        }
        chance *= f64::from(thin(&longer, breadth, &mut drafts));
    }
    let fillings = drafts.iter().map(|draft| draft.filling).collect();
    Sample { fillings, chance }
}

/// Splits off drafts that begin a new word at this place, as in "unzip" or "sunhat".
fn start_afresh(model: &SpellingModel, place: usize, drafts: &mut Vec<Sketch>) {
    let after_prefix = if PREFIX.contains(&place) {
        AFTER_PREFIX
    } else {
        0.0
    };
    for index in 0..drafts.len() {
        let mut fresh = drafts[index];
        let mut share = after_prefix;
        model.predict(fresh.context, Letters::only(EDGE), |_, ends, _| {
            share += ends * AFTER_WORD;
        });
        if share > FAINT {
            drafts[index].filling.weight *= 1.0 - share;
            fresh.filling.weight *= share;
            fresh.context = model.after(EDGE);
            drafts.push(fresh);
        }
    }
}

/// For each tile and letter, how well the tiles after it could follow, judged by pairs of letters.
fn outlooks(model: &SpellingModel, choices: &[Letters]) -> Vec<[f32; LETTERS]> {
    let mut outlooks = vec![[1.0; LETTERS]; choices.len()];
    for place in (1..choices.len()).rev() {
        let mut outlook = [0.0; LETTERS];
        for letter in choices[place - 1] {
            model.predict(model.after(letter), choices[place], |next, chance, _| {
                outlook[letter] += chance * outlooks[place][next];
            });
        }
        let total: f32 = outlook.iter().sum();
        outlooks[place - 1] = outlook.map(|chance| chance / total);
    }
    outlooks
}

/// Keeps every promising draft, and evenly spaced ones among the rest to stand for them all.
/// It gives their weight, of which those that are kept are then shares.
fn thin(drafts: &[Sketch], breadth: usize, kept: &mut Vec<Sketch>) -> f32 {
    let (mut promise, mut weight) = (0.0, 0.0);
    for draft in drafts {
        promise += draft.promise;
        weight += draft.filling.weight;
    }
    let step = if drafts.len() <= breadth {
        0.0
    } else {
        promise / breadth as f32
    };
    let mut passed = step / 2.0;
    kept.clear();
    for draft in drafts {
        let mut scale = 1.0 / weight;
        if draft.promise < step {
            passed += draft.promise;
            if passed < step {
                continue;
            }
            passed -= step;
            scale *= step / draft.promise;
        }
        let mut draft = *draft;
        draft.filling.weight *= scale;
        kept.push(draft);
    }
    weight
}
