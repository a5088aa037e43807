//! Words that the spelling model makes up to fit a pattern.

use super::letters::{EDGE, LETTERS, Letter, Letters};
use super::model::{Context, Model};
use super::pattern::{Cell, Pattern};

/// How far back a player looks when it judges a spelling.
#[derive(Clone, Copy, Debug)]
pub enum Memory {
    /// One letter.
    Pairs,
    /// As far as the model can.
    Runs,
}

/// A number that tells one sequence of letters from nearly all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    fn then(mut self, cell: Cell, letter: Letter, chance: f32) -> Self {
        self.weight *= chance;
        if cell.is_blank() {
            self.letters = self.letters.with(letter);
            self.fingerprint = self.fingerprint.then(letter);
        }
        self
    }
}

/// A filling that has got part of the way.
#[derive(Clone, Copy, Debug)]
struct Draft {
    /// The filling so far.
    filling: Filling,
    /// Where its spelling has got to.
    context: Context,
    /// Its weight, times a rough chance of fitting the tiles to come.
    promise: f32,
}

/// A fair sample of the ways to fill one word, keeping at most `breadth` drafts at each tile.
pub fn imagine(model: &Model, word: Pattern, memory: Memory, breadth: usize) -> Vec<Filling> {
    if breadth == 0 || word.open.is_empty() {
        return Vec::new();
    }
    let cells = [word.cells, &[Cell::at_start(' ')]].concat();
    let choice = |cell: &Cell| cell.letter.map_or(word.open, Letters::only);
    let choices: Vec<Letters> = cells.iter().map(choice).collect();
    let mut drafts = vec![Draft {
        filling: Filling {
            weight: 1.0,
            ..Filling::default()
        },
        context: model.after(EDGE),
        promise: 1.0,
    }];
    let mut longer = Vec::new();
    for (cell, outlook) in cells.iter().zip(&outlooks(model, &choices)) {
        longer.clear();
        for &Draft {
            filling, context, ..
        } in &drafts
        {
            model.predict(context, choice(cell), |letter, chance, context| {
                let filling = filling.then(*cell, letter, chance);
                let context = match memory {
                    Memory::Pairs => model.after(letter),
                    Memory::Runs => context,
                };
                let promise = filling.weight * outlook[letter];
                longer.push(Draft {
                    filling,
                    context,
                    promise,
                });
            });
        }
        thin(&longer, breadth, &mut drafts);
    }
    drafts.iter().map(|draft| draft.filling).collect()
}

/// For each tile and letter, how well the tiles after it could follow, judged by pairs of letters.
fn outlooks(model: &Model, choices: &[Letters]) -> Vec<[f32; LETTERS]> {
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
fn thin(drafts: &[Draft], breadth: usize, kept: &mut Vec<Draft>) {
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
}
