//! What a dictionary was made from, which tells how far its words and their grades can be trusted.
//!
//! The figures were fitted with the example `solver_odds`: English on wordfreq's commonest words, and
//! the others on KHangMan's lists, names included.

use super::dictionary::Commonness;

/// What a dictionary was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Basis {
    /// An edited list, with no names and no mistakes.
    Edited,
    /// Counts of running text, ranked by how likely a class is to play each word.
    Counted,
    /// A list of such text's words, ranked without counts.
    Listed,
    /// Little but the names of things and places.
    Scant,
}

impl Basis {
    /// How likely a word is to be the secret, against an everyday one.
    pub(super) fn popularity(self, grade: Commonness) -> f32 {
        let popularity = match self {
            Self::Edited => [16.0, 8.0, 3.0, 1.5, 1.0],
            _ => [128.0, 48.0, 12.0, 3.0, 1.0],
        };
        popularity[grade as usize] / popularity[0]
    }

    /// The same for the search. It is flatter, so that few words of any grade are lost.
    pub(super) fn weight(self, grade: Commonness) -> u8 {
        match self {
            Self::Edited => [4, 3, 2, 1, 1][grade as usize],
            _ => [64, 28, 9, 3, 1][grade as usize],
        }
    }

    /// The chance that a word which a person chose is one for the spelling model to make up.
    pub(super) fn strange(self) -> f32 {
        match self {
            Self::Edited => 0.6,
            Self::Counted => 0.25,
            Self::Listed => 0.45,
            Self::Scant => 0.7,
        }
    }

    /// The share of such words that are names or foreign, and follow the dictionary's spelling only
    /// in pairs of letters. Running text has names of its own.
    pub(super) fn foreign(self) -> f64 {
        match self {
            Self::Edited => 0.5,
            _ => 0.2,
        }
    }

    /// The share of the spelling model's log-odds that is borne out on unknown words. It has learned
    /// only from known ones, and is too sure of others: the more so, the cleaner its dictionary.
    pub(super) fn borne_out(self) -> f32 {
        match self {
            Self::Edited => 0.65,
            _ => 0.8,
        }
    }
}
