//! The readings of the characters in a hand-written link, such as `#words=猫,狗[gou3]`.

use play::link;
use words::pinyin::Pinyin;
use words::reading;

/// A link whose words have their readings, as far as those are written or known. There is none while
/// pinyin is needed and its file has yet to come.
pub fn filled(fragment: &str, pinyin_file: &str) -> Option<String> {
    let Some((words, is_japanese)) = link::words_in_characters(fragment) else {
        return Some(fragment.into());
    };
    let mut words: Vec<_> = words.iter().map(|word| reading::fitted(word)).collect();
    if !is_japanese && words.iter().any(|word| reading::lacks_pinyin(word)) {
        let pinyin = Pinyin::read(pinyin_file)?;
        words = words.iter().map(|word| pinyin.fill(word)).collect();
    }
    Some(link::with_words(fragment, &words))
}
