//! A pupil's name, without what a register has round it.

use hangman::text::{is_letter, tidy_prose};

/// A cell without its number, bullet, group, remark or e-mail address, and with `García, Ana` turned round.
pub fn name(cell: &str) -> String {
    let cell = without_remarks(cell)
        .split('<')
        .next()
        .unwrap_or_default()
        .replace([';', '"'], " ");
    let parts = cell
        .rsplit(',')
        .map(|part| part.trim_start_matches(|c| !is_letter(c)));
    tidy_prose(&parts.collect::<Vec<_>>().join(" "))
}

/// A cell without what a teacher notes round a name, which a class must not be shown: `Table 1: `,
/// ` - nut allergy` or ` (EAL)`.
fn without_remarks(cell: &str) -> &str {
    let has_number = |(label, _): &(&str, &str)| label.contains(char::is_numeric);
    let cell = cell
        .split_once(": ")
        .filter(has_number)
        .map_or(cell, |(_, name)| name);
    let is_remark = |(name, rest): &(&str, &str)| {
        let is_code = rest.len() > 3
            && rest
                .trim_end_matches(')')
                .bytes()
                .all(|byte| byte.is_ascii_uppercase())
            && rest.ends_with(')');
        name.contains(is_letter) && (is_code || rest.starts_with(char::is_lowercase))
    };
    let parted = [" - ", " – ", " ("]
        .iter()
        .find_map(|sign| cell.split_once(sign).filter(is_remark));
    parted.map_or(cell, |(name, _)| name)
}

/// A name without any e-mail address beside it. An address alone stands for a name.
pub fn without_address(name: String) -> String {
    let words: Vec<_> = name.split(' ').filter(|word| !word.contains('@')).collect();
    match words.join(" ").trim_start_matches(|c| !is_letter(c)) {
        "" => name,
        rest => rest.into(),
    }
}
