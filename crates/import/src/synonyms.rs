//! Parting a cell that has several words for one clue.

use hangman::text::{capital, is_letter, unaccented};
use itertools::Itertools;

use crate::clean::{is_article, is_ending, is_known_ending};
use crate::measure::{has_any, is_among, is_capitalised, word_count};

/// The most words that one cell is parted into.
const MOST: usize = 6;
/// The most words in a synonym. More are a clause.
const LONGEST: usize = 5;
/// The most letters in a pronoun or preposition. Of a pair, such as "up/down", one has fewer.
const PARTICLE: usize = 4;
/// What dictionaries write for "someone" and "something".
const PLACEHOLDERS: &str = "sb,sth,etw,jn,jm,jdn,jdm,jmd,qn,qc,qch,qqn,qqch,algn";
/// The words that a comma sets off in a phrase.
const INTERJECTIONS: &str = "yes,please,thanks,hello,sorry,well,oui,non,merci,bonjour,salut,nein,\
    danke,bitte,hallo,gracias,hola,grazie,ciao,sim,não,obrigado,tak,nie,нет,спасибо";

/// Each synonym in "tiny; little". A semicolon in brackets, or before an ending, parts nothing.
pub fn at_semicolons(cell: &str) -> Vec<&str> {
    let parts = parted(cell.trim_matches([';', ' ']), &[';', '；']);
    let is_synonym = |part: &&str| {
        let count = |signs| part.matches(signs).count();
        count(['(', '[']) == count([')', ']']) && !is_ending(part) && !part.contains('&')
    };
    let synonyms = parts.filter(|parts| parts.iter().all(is_synonym));
    synonyms.unwrap_or_else(|| vec![cell])
}

/// Each form in "woman/women", "car / motor car", "ice cream, ice-cream" or "quick, fast". These are
/// one: "km/h", "to get on/off", "hit the sack/hay", "go, went, gone" and "yes, please".
pub fn alternatives(word: &str) -> Option<Vec<&str>> {
    let is_one = word == "and/or" || has_any(word, &["</", "//"]);
    let slashed =
        || parted(word, &['/', '|']).filter(|forms| !is_one && !varies_one_word(word, forms));
    let are_spellings = |parts: &[&str]| parts.iter().map(|part| letters(part)).all_equal();
    let listed = parted(word, &[',']).filter(|parts| are_spellings(parts) || are_synonyms(parts));
    listed.or_else(slashed)
}

/// Whether a word has commas that were left in it, though they may part synonyms.
pub fn may_be_several(word: &str) -> bool {
    let is_short = |part: &&str| word_count(part) < 4 && !is_among(part, INTERJECTIONS);
    let parts = parted(word, &[',']).filter(|_| !word.ends_with(['?', '!']));
    parts.is_some_and(|parts| parts.iter().all(is_short))
}

/// What some signs part text into, if that is a few words or short phrases.
fn parted<'a>(text: &'a str, signs: &[char]) -> Option<Vec<&'a str>> {
    signs.iter().find(|&&sign| text.contains(sign))?;
    let parts = Vec::from_iter(text.split(signs).map(str::trim));
    let is_word = |part: &&str| letters(part).len() > 1 && word_count(part) <= LONGEST;
    (parts.len() <= MOST && parts.iter().all(is_word)).then_some(parts)
}

/// Whether single words, each perhaps with its article or "to", are plainly unrelated. The forms of
/// one word start alike, and a name such as "Paris, France" has capitals.
fn are_synonyms(parts: &[&str]) -> bool {
    let initial = |part: &&str| {
        let word = match part.split_once(' ') {
            Some((first, word)) if is_article(first) || first == "to" => word,
            _ => Some(*part).filter(|word| !is_capitalised(word))?,
        };
        let is_grammar = is_article(word) || is_known_ending(word) || is_among(word, INTERJECTIONS);
        let is_word = word.chars().count() > 2 && word.chars().all(is_letter);
        (is_word && !is_grammar).then(|| letters(word)[0])
    };
    let initials: Option<Vec<_>> = parts.iter().map(initial).collect();
    initials.is_some_and(|all| (1..all.len()).all(|place| !all[..place].contains(&all[place])))
}

/// Whether the slashes in a phrase offer a choice of one of its words, so that the forms are no synonyms.
fn varies_one_word(phrase: &str, forms: &[&str]) -> bool {
    let before = forms
        .iter()
        .rev()
        .skip(1)
        .map(|form| form.rsplit(' ').next());
    let after = forms.iter().skip(1).map(|form| form.split(' ').next());
    let beside = Vec::from_iter(before.chain(after).flatten());
    let sizes = || beside.iter().map(|word| word.chars().count());
    let are_particles = sizes().max() <= Some(PARTICLE) && sizes().min() < Some(PARTICLE);
    let lengths = || forms.iter().map(|form| word_count(form));
    let is_lopsided = lengths().min() == Some(1) && lengths().max() > Some(2);
    let is_placeholder = |word: &&str| is_among(word.trim_end_matches('.'), PLACEHOLDERS);
    let is_uneven = !has_any(phrase, &[" /", "/ "]) && !lengths().all_equal();
    beside.iter().any(is_placeholder) || is_uneven && (are_particles || is_lopsided)
}

/// Whether a form may be only the word that varies in the others, as in "pet shop/store".
pub fn may_be_fragments(forms: &[&str]) -> bool {
    let mut lengths = forms
        .iter()
        .map(|form| word_count(form) - usize::from(is_led(form)));
    let mut ends = forms.iter().map(|form| form.rsplit(' ').next());
    !lengths.all_equal() && !start_alike(forms) && !ends.all_equal()
}

/// Whether a phrase starts with an article or "to".
fn is_led(phrase: &str) -> bool {
    phrase
        .split_once(' ')
        .is_some_and(|(first, _)| is_article(first) || is_among(first, "to,a,an,the"))
}

fn start_alike(forms: &[&str]) -> bool {
    forms.iter().map(|form| form.split(' ').next()).all_equal()
}

/// The letters of some text, without case or accents.
fn letters(text: &str) -> Vec<char> {
    let letters = text.chars().filter(|&c| is_letter(c));
    letters.map(|c| capital(unaccented(c))).collect()
}
