//! The spelling model: how likely each letter is after those before it.
//!
//! It is an n-gram model with Kneser-Ney smoothing, stored as a trie of runs of letters.

use super::letters::{EDGE, Letter, Letters};

/// The longest run of letters that is counted.
const ORDER: usize = 6;

/// What is taken off a run seen once, twice or more often, and left to shorter runs.
const DISCOUNTS: [f32; 4] = [0.0, 0.9, 1.6, 2.4];

/// The last letters of a word so far, as far back as the model has seen them together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context(u32);

/// The empty run.
const ROOT: Context = Context(0);

/// A run of letters that some known word has.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    /// The letters seen after it.
    next: Letters,
    /// The first of the runs that those letters make. The others follow in order.
    longer: Context,
    /// The run without its first letter.
    shorter: Context,
    /// The chance of its last letter after the others.
    chance: f32,
    /// The share of chance that it leaves to the shorter run.
    spare: f32,
}

/// How a language spells.
#[derive(Debug)]
pub struct Model {
    /// Every run, the shorter before the longer.
    runs: Vec<Run>,
}

impl Model {
    /// Learns from words with an [`EDGE`] before and after each.
    pub fn learn(text: &[u8], alphabet: Letters) -> Self {
        let root = Run {
            next: alphabet.with(EDGE),
            ..Run::default()
        };
        let mut model = Self { runs: vec![root] };
        let mut counts = vec![0];
        let mut cursors: Vec<_> = (0..text.len() as u32).map(|at| (at, ROOT)).collect();
        let mut longest = 0..1;
        for length in 1..=ORDER as f32 as usize {
            for &(at, run) in &cursors {
                let next = &mut model.runs[run.0 as usize].next;
                *next = next.with(text[at as usize].into());
            }
            longest = model.extend(longest, &mut counts);
            cursors.retain_mut(|(at, run)| {
                let (last, letter) = (*at as usize, text[*at as usize].into());
                (*at, *run) = (*at + 1, model.longer(*run, letter));
                // Other runs count the different letters before them, which these cannot have.
                let starts_word = length > 1 && Letter::from(text[last + 1 - length]) == EDGE;
                counts[run.0 as usize] += u32::from(starts_word || length == ORDER as f32 as usize);
                last + 1 < text.len() && (letter != EDGE || length == 1)
            });
        }
        model.smooth(&counts);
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

    /// Adds the runs that are a letter longer than these, and says where they are.
    fn extend(
        &mut self,
        runs: std::ops::Range<usize>,
        counts: &mut Vec<u32>,
    ) -> std::ops::Range<usize> {
        let first = self.runs.len();
        let added: usize = self.runs[runs.clone()]
            .iter()
            .map(|run| run.next.count())
            .sum();
        self.runs.reserve_exact(added);
        counts.resize(first + added, 0);
        for index in runs {
            self.runs[index].longer = Context(self.runs.len() as u32);
            let run = self.runs[index];
            for letter in run.next {
                let shorter = match index {
                    0 => ROOT,
                    _ => self.longer(run.shorter, letter),
                };
                counts[shorter.0 as usize] += 1;
                self.runs.push(Run {
                    shorter,
                    ..Run::default()
                });
            }
        }
        first..self.runs.len()
    }

    /// Turns the count of each run into a chance.
    fn smooth(&mut self, counts: &[u32]) {
        let ds = [0.0, DISCOUNTS[1], DISCOUNTS[2], DISCOUNTS[3]];
        let theta = 0.5_f32;
        let kept = |count: u32| count as f32 - ds[count.min(3) as usize];
        self.runs[0].chance = 1.0 / self.runs[0].next.count() as f32;
        for index in 0..self.runs.len() {
            let first = self.runs[index].longer.0 as usize;
            let longer = first..first + self.runs[index].next.count();
            let seen = &counts[longer.clone()];
            let total = seen.iter().sum::<u32>() as f32 + theta;
            let spare = 1.0 - seen.iter().copied().map(kept).sum::<f32>() / total;
            self.runs[index].spare = spare;
            for run in longer {
                let fallback = self.runs[self.runs[run].shorter.0 as usize].chance;
                self.runs[run].chance = kept(counts[run]) / total + spare * fallback;
            }
        }
    }
}
