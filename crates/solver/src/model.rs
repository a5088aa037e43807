//! The spelling model: how likely each letter is after those before it.
//!
//! It is a trie of runs of letters, in which a run leaves what it has not seen to a shorter one. It
//! is learned from the dictionary on loading, with Kneser-Ney smoothing, so no file holds it.

use std::ops::Range;

use super::letters::{EDGE, Letter, Letters};

/// The longest run of letters that is counted.
const ORDER: usize = 6;

/// What is taken off a run seen once, twice or more often, and left to shorter runs.
const DISCOUNTS: [f32; 4] = [0.0, 0.66, 1.15, 1.6];

/// What every run leaves to shorter ones besides, as a count.
const DOUBT: f32 = 0.5;

/// The last letters of a word so far, as far back as the model has seen them together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context(u32);

/// The empty run.
const ROOT: Context = Context(0);

/// In place of a run that has reached the end of its word, and grows no more.
const ENDED: Context = Context(u32::MAX);

/// A run of letters that some known word has.
#[derive(Clone, Copy, Debug, Default)]
struct Gram {
    /// The letters seen after it.
    next: Letters,
    /// The first of the runs that those letters make. The others follow in order.
    longer: Context,
    /// The run without its first letter.
    shorter: Context,
    /// The chance of its last letter after the others. While the model learns, this is its count.
    chance: f32,
    /// The share of chance that it leaves to the shorter run.
    spare: f32,
}

/// How a language spells.
#[derive(Debug)]
pub struct SpellingModel {
    /// Every run, the shorter before the longer.
    runs: Vec<Gram>,
}

impl SpellingModel {
    /// Learns from words with an [`EDGE`] before and after each.
    pub fn learn(text: &[u8], alphabet: Letters) -> Self {
        let root = Gram {
            next: alphabet.with(EDGE),
            ..Gram::default()
        };
        let mut model = Self { runs: vec![root] };
        // A large dictionary has fewer runs than this. Growing would leave holes in the browser's
        // memory, which never shrinks.
        model.runs.reserve(text.len() / 4 * 3);
        // The run that begins at each place of the text, which grows a letter at a time.
        let mut begun = vec![ROOT; text.len()];
        let mut longest = 0..1;
        for length in 1..=ORDER {
            model.note_next_letters(&begun, text, length);
            longest = model.extend(longest);
            model.grow(&mut begun, text, length);
        }
        model.smooth();
        model
    }

    /// The context of a word that has this letter last, and nothing known before it.
    pub fn after(&self, letter: Letter) -> Context {
        self.longer(ROOT, letter)
    }

    /// Visits each wanted letter, with its chance of coming next and the context that it makes.
    #[inline(always)]
    pub fn predict(
        &self,
        mut context: Context,
        mut wanted: Letters,
        mut visit: impl FnMut(Letter, f32, Context),
    ) {
        let mut share = 1.0;
        // The empty run has every letter after it, so this ends.
        while !wanted.is_empty() {
            let run = &self.runs[context.0 as usize];
            for letter in run.next & wanted {
                let longer = self.longer(context, letter);
                visit(letter, share * self.runs[longer.0 as usize].chance, longer);
            }
            wanted = wanted - run.next;
            share *= run.spare;
            context = run.shorter;
        }
    }

    /// A run with a letter that was seen after it.
    #[inline(always)]
    fn longer(&self, context: Context, letter: Letter) -> Context {
        let run = &self.runs[context.0 as usize];
        Context(run.longer.0 + run.next.rank(letter) as u32)
    }

    /// Notes the letter that would bring each begun run to this length.
    fn note_next_letters(&mut self, begun: &[Context], text: &[u8], length: usize) {
        for (&run, &letter) in begun.iter().zip(text.iter().skip(length - 1)) {
            if run != ENDED {
                let next = &mut self.runs[run.0 as usize].next;
                *next = next.with(letter.into());
            }
        }
    }

    /// Brings each begun run to this length.
    fn grow(&mut self, begun: &mut [Context], text: &[u8], length: usize) {
        for (run, letters) in begun.iter_mut().zip(text.windows(length)) {
            if *run != ENDED {
                let is_edge = |place: usize| length > 1 && Letter::from(letters[place]) == EDGE;
                let longer = self.longer(*run, letters[length - 1].into());
                // Other runs count the different letters seen before them; these have none.
                if is_edge(0) || length == ORDER {
                    self.runs[longer.0 as usize].chance += 1.0;
                }
                *run = if is_edge(length - 1) { ENDED } else { longer };
            }
        }
    }

    /// Adds the runs that are a letter longer than these, and says where they are.
    fn extend(&mut self, runs: Range<usize>) -> Range<usize> {
        let first = self.runs.len();
        for index in runs {
            self.runs[index].longer = Context(self.runs.len() as u32);
            let run = self.runs[index];
            for letter in run.next {
                let shorter = match index {
                    0 => ROOT,
                    _ => self.longer(run.shorter, letter),
                };
                self.runs[shorter.0 as usize].chance += 1.0;
                self.runs.push(Gram {
                    shorter,
                    ..Gram::default()
                });
            }
        }
        first..self.runs.len()
    }

    /// Turns the count of each run into a chance.
    fn smooth(&mut self) {
        let kept = |run: &Gram| run.chance - DISCOUNTS[(run.chance as usize).min(3)];
        self.runs[0].chance = 1.0 / self.runs[0].next.count() as f32;
        for index in 0..self.runs.len() {
            let first = self.runs[index].longer.0 as usize;
            let longer = first..first + self.runs[index].next.count();
            let seen = &self.runs[longer.clone()];
            let total = seen.iter().map(|run| run.chance).sum::<f32>() + DOUBT;
            let spare = 1.0 - seen.iter().map(kept).sum::<f32>() / total;
            self.runs[index].spare = spare;
            for run in longer {
                let fallback = self.runs[self.runs[run].shorter.0 as usize].chance;
                self.runs[run].chance = kept(&self.runs[run]) / total + spare * fallback;
            }
        }
    }
}
