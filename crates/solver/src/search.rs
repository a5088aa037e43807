//! Looking ahead for the letter that costs least over all the words that fit.
//!
//! The plain way to play a family out is to guess its likeliest letter every time. The search
//! allows each line of play a few detours to less likely letters, then more, until its work runs
//! out or nothing is left untried, when its answer is exact.

use super::candidates::{BLANKS, Candidates, Rows, WIDTH, Weights};
use super::index::Indexed;
use super::letters::{Letter, Letters};
use super::pattern::Pattern;

/// The most work for one decision, in rows looked at. It is counted, not timed, so that every
/// device plays alike. Fifty times as much wins only one more game in 2,500 of ENABLE.
const WORK: usize = 800_000;

/// The most work for each word that fits.
const WORK_PER_WORD: usize = 10_000;

/// The work of dealing with a family at all, however few its rows.
const OVERHEAD: usize = 8;

/// Up to this many words, every letter stays in the running.
const ENDGAME: usize = 12;

/// With more words, how many letters stay in the running at each number of detours.
const RUNNERS: [usize; 7] = [12, 9, 7, 5, 4, 4, 3];

/// What may be spent on playing a family out.
#[derive(Clone, Copy, Debug)]
struct Means {
    /// The letters that may be guessed.
    open: Letters,
    /// The lives left, if they are limited.
    lives: Option<u32>,
    /// The detours left. Passing over a likelier letter takes one.
    detours: u8,
}

/// The weight of the words that some play loses, or with unlimited lives, of all its misses.
#[derive(Clone, Copy, Debug, Default)]
struct Loss {
    /// The cost of the best play found.
    weight: u32,
    /// Whether a letter that was left untried might do better.
    rough: bool,
}

/// A cost that was worked out before.
#[derive(Clone, Copy, Debug, Default)]
struct Memo {
    /// The family's fingerprint, plus the lives.
    key: u64,
    /// The cost.
    cost: Loss,
    /// The detours that were allowed.
    detours: u8,
}

/// A letter to guess. The best sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    /// The cost of the best play found after it, which is the most possible until it is tried.
    cost: u32,
    /// The weight of the words that it misses.
    missed: u32,
    /// The letter.
    letter: Letter,
}

/// A search over one set of words.
struct Search {
    /// The words.
    table: Candidates,
    /// Costs by key. A newer one may take the slot of an older.
    memos: Vec<Memo>,
    /// A stack of the families that are still to be costed.
    pending: Vec<Rows>,
    /// The work that is left.
    work: usize,
}

/// The letter that loses least, or with unlimited lives, misses least; the likeliest on a tie.
/// There is none if the words are too few to lose, or too long or varied to lay out. Words with
/// that many letters between them are many, and then the likeliest letter is played.
pub fn best_letter(words: &[Indexed], pattern: Pattern, lives: Option<u32>) -> Option<Letter> {
    let used = words.iter().map(|word| word.letters());
    let mut hidden = used.fold(Letters::default(), |all, letters| all | letters) & pattern.open;
    if is_safe(words.len(), lives) || pattern.blanks().len() > BLANKS || hidden.count() > WIDTH {
        return None;
    }
    let open = Letters::first(hidden.count());
    let work = WORK.min(words.len().saturating_mul(WORK_PER_WORD));
    let mut search = Search {
        table: Candidates::new(words, pattern, hidden),
        memos: vec![Memo::default(); (work / 64).next_power_of_two()],
        pending: Vec::new(),
        work,
    };
    let family = 0..words.len();
    let mut guesses: Vec<_> = likeliest_first(&search.table.weights(&family), open).collect();
    for detours in 0..u8::MAX {
        if words.len() > ENDGAME {
            guesses.truncate(RUNNERS[usize::from(detours).min(RUNNERS.len() - 1)]);
        }
        let means = Means {
            open,
            lives,
            detours,
        };
        let rough = search.compare(&family, &mut guesses, means);
        guesses.sort_unstable();
        if rough != Some(true) {
            break;
        }
    }
    hidden.nth(guesses.first()?.letter)
}

/// Whether so few words cost nothing, since each miss rules out at least one.
#[inline(always)]
fn is_safe(words: usize, lives: Option<u32>) -> bool {
    words <= lives.unwrap_or(1) as usize
}

/// The open letters that some word has, the likeliest first, and A to Z on a tie.
fn likeliest_first(weights: &Weights, open: Letters) -> impl Iterator<Item = Trial> {
    let mut left = weights.letters & open;
    std::iter::from_fn(move || {
        let letter = weights.likeliest(left)?;
        left = left - Letters::only(letter);
        let missed = weights.total - weights.hits[letter];
        Some(Trial {
            cost: u32::MAX,
            missed,
            letter,
        })
    })
}

impl Search {
    /// Costs each guess, and says whether more detours might change the best. Like the methods
    /// below, it gives nothing once the work has run out.
    fn compare(&mut self, family: &Rows, guesses: &mut [Trial], means: Means) -> Option<bool> {
        let mut rough = false;
        for guess in guesses {
            let cost = self.cost_after(family, *guess, means, u32::MAX)?;
            guess.cost = guess.cost.min(cost.weight);
            if cost.weight == 0 {
                return Some(false);
            }
            rough |= cost.rough;
        }
        Some(rough)
    }

    /// The cost of a family, from memory if it was worked out well enough before.
    fn cost(&mut self, family: &Rows, means: Means) -> Option<Loss> {
        if is_safe(family.len(), means.lives) {
            return Some(Loss::default());
        }
        self.spend(family.len() / 4)?;
        let lives = means.lives.unwrap_or(0);
        let key = self.table.fingerprint(family).wrapping_add(lives.into());
        let slot = (key ^ key >> 32) as usize & (self.memos.len() - 1);
        let known = match self.memos[slot] {
            memo if memo.key != key => u32::MAX,
            memo if memo.cost.rough && memo.detours < means.detours => memo.cost.weight,
            memo => return Some(memo.cost),
        };
        let cost = self.least_cost(family, means, known)?;
        let detours = means.detours;
        self.memos[slot] = Memo { key, cost, detours };
        Some(cost)
    }

    /// The cost of the best guess within reach, if that is less than the cost already `known`.
    fn least_cost(&mut self, family: &Rows, means: Means, known: u32) -> Option<Loss> {
        self.spend(family.len())?;
        let weights = self.table.weights(family);
        if (weights.letters & means.open).is_empty() {
            // Only accents tell these words apart.
            return Some(Loss::default());
        }
        let (mut weight, mut rough) = (known, false);
        for (passed_over, guess) in (0..).zip(likeliest_first(&weights, means.open)) {
            if means.toll(guess) >= weight {
                break;
            }
            let Some(detours) = means.detours.checked_sub(passed_over) else {
                rough = true;
                break;
            };
            let cost = self.cost_after(family, guess, Means { detours, ..means }, weight)?;
            weight = weight.min(cost.weight);
            rough |= cost.rough;
            // A letter that cannot miss is free, so no other is better.
            if guess.missed == 0 {
                break;
            }
        }
        rough &= weight > 0;
        Some(Loss { weight, rough })
    }

    /// The cost of a family after a guess, which is added up only until it reaches `enough`.
    fn cost_after(
        &mut self,
        family: &Rows,
        guess: Trial,
        means: Means,
        enough: u32,
    ) -> Option<Loss> {
        self.spend(family.len())?;
        let open = means.open - Letters::only(guess.letter);
        let first_hit = self.pending.len();
        let missed = self.table.split(family, guess.letter, &mut self.pending);
        let mut sum = match means.lives.map(|lives| lives - 1) {
            Some(0) => Loss::default(),
            lives => self.cost(
                &missed,
                Means {
                    open,
                    lives,
                    ..means
                },
            )?,
        };
        sum.weight += means.toll(guess);
        let mut next = first_hit;
        while next < self.pending.len() && sum.weight < enough {
            let cost = self.cost(&self.pending[next].clone(), Means { open, ..means })?;
            sum.weight += cost.weight;
            sum.rough |= cost.rough;
            next += 1;
        }
        self.pending.truncate(first_hit);
        Some(sum)
    }

    /// Does the work of looking at some rows, if that much is left.
    #[inline(always)]
    fn spend(&mut self, rows: usize) -> Option<()> {
        self.work = self.work.checked_sub(rows + OVERHEAD)?;
        Some(())
    }
}

impl Means {
    /// What a guess's miss costs at once: nothing while there is a life to spare.
    #[inline(always)]
    fn toll(self, guess: Trial) -> u32 {
        match self.lives {
            None | Some(1) => guess.missed,
            Some(_) => 0,
        }
    }
}
