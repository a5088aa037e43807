//! Sets of small numbers, 64 to a machine word.

/// How many numbers share a block.
const BLOCK: usize = u64::BITS as usize;

/// A set of numbers. It takes room up to its greatest only.
#[derive(Debug, Default)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    /// Every number below this one.
    pub fn below(end: usize) -> Self {
        let mut blocks = vec![u64::MAX; end / BLOCK + 1];
        blocks[end / BLOCK] = (1 << (end % BLOCK)) - 1;
        Self(blocks)
    }

    /// Adds a number.
    pub fn insert(&mut self, number: usize) {
        if self.0.len() <= number / BLOCK {
            self.0.resize(number / BLOCK + 1, 0);
        }
        self.0[number / BLOCK] |= 1 << (number % BLOCK);
    }

    /// Keeps only the numbers of another set.
    pub fn keep(&mut self, other: &Self) {
        self.0.truncate(other.0.len());
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours &= theirs;
        }
    }

    /// Removes the numbers of another set.
    pub fn remove(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours &= !theirs;
        }
    }

    /// The numbers, in order.
    pub fn members(self) -> impl Iterator<Item = usize> {
        let blocks = self.0.into_iter().enumerate();
        blocks.flat_map(|(block, mut bits)| {
            std::iter::from_fn(move || {
                let number = block * BLOCK + bits.trailing_zeros() as usize;
                bits &= bits.checked_sub(1)?;
                Some(number)
            })
        })
    }
}
