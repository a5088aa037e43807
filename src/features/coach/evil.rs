//! The words that an evil board may turn into.

use crate::table::{Context, dealing, moves};

/// Gives an evil board its list's or its pack's words, or asks for them. It says no for the built-in
/// words of a language whose dictionary was cleared, since those are the solver's to give.
pub(super) fn fill_from_words(cx: &mut Context) -> bool {
    let setup = cx.table.game().setup.clone();
    let words = match setup.list() {
        Some(reference) => dealing::list(cx, reference).map(|list| {
            list.map(|list| cx.table.game().alternatives(&list))
                .unwrap_or_default()
        }),
        None if solver::is_cleared(setup.language()) => return false,
        None => {
            dealing::want(cx, &setup.source);
            let pack = cx.table.packs().whole(&setup.source);
            pack.map(|pack| cx.table.game().alternatives(&pack))
        }
    };
    if let Some(words) = words {
        moves::make_evil(cx, &words);
    }
    true
}
