//! Wording. Everything else returns typed values, and is worded here or in a view, from the Fluent
//! files in `assets/locales`.

mod fluent;
mod problems;
mod reading;
mod solver;
mod topics;

pub use fluent::{Argument, format};

/// The wording of a Fluent message: `t!("lives-left", count = 3)`. `tests/messages.rs` checks every
/// use against the files, so the id must be a literal.
#[macro_export]
#[doc(hidden)]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::format($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// A value that can be put into the interface's language.
pub trait Worded {
    /// Its wording.
    fn worded(&self) -> String;
}
