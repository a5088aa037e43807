//! Looking ahead for the letter that costs least over all the words that fit.
//!
//! The plain way to play a family out is to guess its likeliest letter every time. The search
//! allows each line of play a few detours to less likely letters, then more, until its work runs
//! out or nothing was left untried, when its answer is exact.

use super::letters::{Letter, Letters};
use super::pattern::Pattern;
use super::shelf::Shelved;
use super::table::{BLANKS, Family, Table, Tally};

/// The lives left, or none if they are unlimited.
type Lives = Option<u32>;

/// What a way of playing costs: the weight of the words lost, or with unlimited lives, of every miss.
#[derive(Clone, Copy, Debug, Default)]
struct Cost {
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
    cost: Cost,
    /// The detours that were allowed.
    detours: u8,
}

/// A search over one set of words.
struct Search {
    /// The words.
    table: Table,
    /// Costs by key. A newer one may take the slot of an older.
    memos: Vec<Memo>,
    /// A stack of the families that are still to be costed.
    pending: Vec<Family>,
    /// How many more rows may be looked at.
    work: usize,
}

/// The letter that loses the fewest words, or with unlimited lives, misses least. It is `None`
/// if looking ahead can add nothing to the letters' odds.
pub fn best_letter(words: &[Shelved], pattern: Pattern, lives: Lives) -> Option<Letter> {
    if is_safe(words.len(), lives) || pattern.blanks().len() > BLANKS {
        return None;
    }
    let work = (1_000_000.0_f32 as usize).min(words.len() * 5000.0_f32 as usize);
    let mut search = Search {
        table: Table::new(words, pattern),
        memos: vec![Memo::default(); (work / 64).next_power_of_two()],
        pending: Vec::new(),
        work: work.saturating_sub(words.len() * 4),
    };
    search.choose(&(0..words.len()), pattern.open, lives)
}

/// Whether so few words cost nothing, since each miss rules out at least one.
fn is_safe(words: usize, lives: Lives) -> bool {
    words <= lives.unwrap_or(1) as usize
}

impl Search {
    /// Costs the likely letters with ever more detours, dropping the worst as it goes.
    fn choose(&mut self, family: &Family, open: Letters, lives: Lives) -> Option<Letter> {
        let tally = self.table.tally(family);
        let mut rivals = Vec::new();
        let mut left = tally.letters & open;
        while let Some(letter) = likeliest(&tally, left) {
            left = left - Letters::only(letter);
            rivals.push((0, letter));
        }
        let mut best = None;
        for detours in 0..u8::MAX {
            let (mut least, mut rough) = (u32::MAX, false);
            let width = if family.len() <= 12 {
                32
            } else {
                (10.0_f32 * 0.7_f32.powi(detours.into())).max(3.0_f32) as usize
            };
            rivals.truncate(width);
            for (cost, letter) in &mut rivals {
                let Some(found) =
                    self.guess(family, &tally, *letter, open, lives, detours, u32::MAX)
                else {
                    return best;
                };
                if found.weight == 0 && best.is_none() {
                    return None;
                }
                if found.weight < least {
                    (least, best) = (found.weight, Some(*letter));
                }
                if least == 0 {
                    return best;
                }
                *cost = found.weight;
                rough |= found.rough;
            }
            if !rough {
                break;
            }
            rivals.sort_by_key(|&(cost, _)| cost);
        }
        best
    }

    /// The cost of a family, unless the work runs out.
    fn cost(&mut self, family: &Family, open: Letters, lives: Lives, detours: u8) -> Option<Cost> {
        if is_safe(family.len(), lives) {
            return Some(Cost::default());
        }
        self.work = self.work.checked_sub(family.len() / 4 + 2)?;
        let key = self
            .table
            .fingerprint(family)
            .wrapping_add(lives.unwrap_or(0).into());
        let slot = (key ^ key >> 32) as usize & (self.memos.len() - 1);
        let memo = self.memos[slot];
        if memo.key == key && (memo.detours >= detours || !memo.cost.rough) {
            return Some(memo.cost);
        }
        self.work = self.work.checked_sub(family.len() + 8)?;
        let tally = self.table.tally(family);
        let mut left = tally.letters & open;
        let mut best = Cost {
            weight: if memo.key == key {
                memo.cost.weight
            } else {
                u32::MAX
            },
            rough: false,
        };
        let mut rank = 0;
        while let Some(letter) = likeliest(&tally, left) {
            left = left - Letters::only(letter);
            let missed = tally.total - tally.hits[letter];
            if lives.is_none_or(|lives| lives == 1) && missed >= best.weight {
                break;
            }
            let price = (rank as f32 * 1.0_f32).ceil() as u8;
            let Some(spare) = detours.checked_sub(price) else {
                best.rough = true;
                break;
            };
            let cost = self.guess(family, &tally, letter, open, lives, spare, best.weight)?;
            best.weight = best.weight.min(cost.weight);
            best.rough |= cost.rough;
            if missed == 0 || best.weight == 0 {
                break;
            }
            rank += 1;
        }
        if best.weight == u32::MAX {
            best.weight = 0;
        }
        best.rough &= best.weight > 0;
        self.memos[slot] = Memo {
            key,
            cost: best,
            detours,
        };
        Some(best)
    }

    /// The cost of guessing a letter, which is only worked out until it reaches `bound`.
    fn guess(
        &mut self,
        family: &Family,
        tally: &Tally,
        letter: Letter,
        open: Letters,
        lives: Lives,
        detours: u8,
        bound: u32,
    ) -> Option<Cost> {
        self.work = self.work.checked_sub(family.len() + 4)?;
        let open = open - Letters::only(letter);
        let first = self.pending.len();
        let missed = self.table.split(family, letter, &mut self.pending);
        let toll = tally.total - tally.hits[letter];
        let mut sum = match lives {
            Some(1) => Cost {
                weight: toll,
                rough: false,
            },
            Some(lives) => self.cost(&missed, open, Some(lives - 1), detours)?,
            None => {
                let mut c = self.cost(&missed, open, None, detours)?;
                c.weight += toll;
                c
            }
        };
        for index in first..self.pending.len() {
            if sum.weight >= bound {
                break;
            }
            let cost = self.cost(&self.pending[index].clone(), open, lives, detours)?;
            sum.weight += cost.weight;
            sum.rough |= cost.rough;
        }
        self.pending.truncate(first);
        Some(sum)
    }
}

/// The letter that most of a family has, and the first of them on a tie.
fn likeliest(tally: &Tally, letters: Letters) -> Option<Letter> {
    let mut best = 0;
    for letter in letters {
        best = best.max(tally.hits[letter] << 5 | 31 - letter as u32);
    }
    (best != 0).then(|| 31 - (best & 31) as Letter)
}
