//! A whole list on one line, as Quizlet writes it with semicolons between cards.

use super::separator;
use crate::import::heading;

/// What may come between cards.
const CARD_BREAKS: [&str; 3] = [";", "|", ","];
/// What may come between the sides of a card.
const SIDE_BREAKS: [&str; 7] = ["\t", " - ", " – ", " — ", "=", ":", ","];

/// Text of one line as several, if it is a run of cards or a title with words after it.
pub fn unfold(text: &str, stated: Option<&str>) -> Option<String> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let custom = stated.filter(|stated| separator::is_custom(stated));
    let card_break = CARD_BREAKS.into_iter().find(|&card_break| {
        let mut sides = SIDE_BREAKS.into_iter().chain(custom);
        stated != Some(card_break) && sides.any(|side| is_run_of_cards(line, card_break, side))
    });
    if let Some(card_break) = card_break {
        return Some(line.replace(card_break, "\n"));
    }
    let (title, words) = line.split_once(": ")?;
    let listed = title.starts_with(char::is_uppercase) && words.matches(',').count() > 2
        || heading::is_title(title);
    (listed && words.contains(',') && !title.contains(',')).then(|| format!("{title}:\n{words}"))
}

/// Whether a line is two or more cards, each with two sides.
fn is_run_of_cards(line: &str, card_break: &str, side_break: &str) -> bool {
    let cards = || {
        line.split(card_break)
            .filter(|card| !card.trim().is_empty())
    };
    cards().count() > 1 && cards().all(|card| card.contains(side_break))
}
