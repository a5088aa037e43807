//! Finding what is to be guessed in a cell, among endings, remarks and other forms of the word.

use hangman::text::{is_han, is_letter};

use crate::measure::is_among;
use crate::synonyms;

/// What an ending starts with: a dash, or a sign for an umlaut.
const ENDING_SIGNS: [char; 8] = ['=', '-', '–', '‑', '~', '¨', '"', '⸚'];
/// The endings that are known even with no comma before them: "alto/a", "rojo -a".
const ENDINGS: &str =
    "a,ae,as,o,os,um,i,e,es,en,er,n,s,x,se,in,nen,innen,ne,le,ve,ra,aux,ère,euse,rice,trice";
/// Parts of speech and genders, as dictionaries shorten them.
const GRAMMAR: &str =
    "n,v,m,f,nm,nf,nt,pl,mpl,fpl,sg,vt,vi,vb,adj,adv,prep,pron,conj,interj,phr,m/f";
/// Parts of speech in full, which are words too.
const GRAMMAR_IN_FULL: &str = "noun,verb,adjective,adverb,preposition,pronoun,conjunction,phrase";
/// The cases and moods that a word may be said to take.
const CASES: &str = "akk,acc,dat,gen,abl,inf,subj,akkusativ,dativ,genitiv,infinitive";
/// The articles that vocabulary lists set apart from their nouns.
const ARTICLES: &str = "der,die,das,el,la,los,las,le,les,l',l’,un,una,une,il,lo,de,het,en,ett";
/// What follows a word only to end it, tick it or point to a footnote.
const TRAILING: &str = " ,;:*†‡✓✔✗✘¹²³•·◦●○▪■□◆♦★☆§¨";
/// The signs that stand for a plural, or mark a word, when they come after a space.
const MARKS: &str = "=,+,++,#,^,~,°,Ø,ø";
/// The German prefixes that word lists set apart from their verbs: "ab/biegen".
const PREFIXES: &str = "ab,an,auf,aus,bei,dar,durch,ein,fern,fest,fort,frei,her,heraus,herein,herunter,\
    hin,hinaus,hinzu,hoch,kennen,los,mit,nach,raus,rein,statt,teil,um,unter,vor,vorbei,weg,weiter,wieder,\
    zu,zurück,zuruck,zusammen";
/// How German verbs end, and the other words that end so after such a prefix: "auf/neben".
const VERB_ENDINGS: &str = "en,ern,eln,tun,sein";
const NO_VERBS: &str = "einen,oben,unten,hinten,neben,gegen,innen,außen,zwischen";
/// How spreadsheets write true and false.
const TRUTHS: &str = "TRUE,FALSE,VRAI,FAUX,WAHR,FALSCH,VERDADERO,FALSO,VERO,VERDADEIRO,WAAR,ONWAAR";

/// Brackets, with the wide ones of Chinese and Japanese.
const OPENING: [char; 6] = ['(', '[', '{', '（', '［', '【'];
const CLOSING: [char; 6] = [')', ']', '}', '）', '］', '】'];

/// Signs that only a pronunciation has.
pub const PHONETIC: [char; 6] = ['ˈ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ʃ'];

/// A word to guess, and what is said about it.
pub struct Cleaned {
    /// What is guessed.
    pub word: String,
    /// Endings, parts of speech and bracketed remarks.
    pub note: String,
}

/// Whether a word and its clue have nothing that could be cleaned away, as most have not.
pub fn is_bare(word: &str, clue: &str) -> bool {
    word.chars().all(is_letter) && !clue.starts_with(word)
}

/// The word in a cell, or each of its synonyms and forms. There is always one.
pub fn forms(cell: &str) -> Vec<Cleaned> {
    let mut all = Vec::new();
    for Cleaned { word, note } in synonyms::at_semicolons(cell).into_iter().map(clean) {
        let form = |form: &str| Cleaned {
            word: take_ending(form).0.into(),
            note: note.clone(),
        };
        match synonyms::alternatives(&word) {
            Some(forms) => all.extend(forms.into_iter().map(form)),
            None => all.push(Cleaned { word, note }),
        }
    }
    all
}

/// Parts some text into what is guessed and what is only shown.
fn clean(text: &str) -> Cleaned {
    let (unbracketed, remarks) = take_brackets(unquoted(text.trim_start_matches('*')));
    let (word, sound) = take_pronunciation(unbracketed.trim());
    let (word, grammar) = take_grammar(word);
    let (word, ending) = take_ending(without_marks(word));
    let (articles, word) = take_articles(word);
    let mut notes = vec![articles, &ending, grammar, sound];
    notes.extend(remarks.iter().map(String::as_str));
    let has_word = word.contains(is_letter);
    notes.retain(|note| has_word && !note.is_empty());
    let word = if has_word { word } else { text };
    Cleaned {
        word: with_prefix_joined(word).unwrap_or_else(|| word.into()),
        note: notes.join(", "),
    }
}

/// A separable verb as it is written: "ab/biegen" and "sich an|ziehen" have no stroke in them.
fn with_prefix_joined(text: &str) -> Option<String> {
    let (before, after) = text.split_once(['/', '|', '·'])?;
    let (prefix, verb) = (before.rsplit(' ').next()?, after.split([' ', ',']).next()?);
    let is_verb = VERB_ENDINGS.split(',').any(|end| verb.ends_with(end))
        && verb.chars().all(char::is_lowercase)
        && !is_among(verb, NO_VERBS);
    (is_verb && is_among(&prefix.to_lowercase(), PREFIXES)).then(|| [before, after].concat())
}

/// A clue without its own word before each sense, as in "owl: a bird".
pub fn without_answer(clue: &str, word: &str) -> String {
    let senses = clue.lines().map(|line| {
        let after = |sign| line.strip_prefix(word)?.strip_prefix(sign);
        [": ", " - ", " – "].into_iter().find_map(after)
    });
    let senses: Option<Vec<_>> = senses.collect();
    senses.map_or_else(|| clue.into(), |senses| senses.join("; "))
}

/// Whether text is an ending as vocabulary lists write them: "-n", "¨-er", "-".
pub fn is_ending(text: &str) -> bool {
    let letters = text.trim_start_matches(ENDING_SIGNS);
    let signs = &text[..text.len() - letters.len()];
    let fits = |c| is_letter(c) || "()/-¨".contains(c);
    let is_signed =
        !matches!(signs, "" | "\"" | "=") || !signs.is_empty() && is_known_ending(letters);
    is_signed && letters.len() <= 8 && letters.chars().all(fits)
}

/// Whether these letters are a common ending.
pub fn is_known_ending(letters: &str) -> bool {
    is_among(letters, ENDINGS)
}

/// Whether text is a shortened part of speech: "n.", "adj".
pub fn is_short_grammar(text: &str) -> bool {
    text.len() < 12 && is_among(&text.replace('.', ""), GRAMMAR)
}

/// Whether text is a part of speech, in or out of brackets.
pub fn is_grammar(text: &str) -> bool {
    let inside = text.trim_matches(['(', ')', '[', ']']);
    is_short_grammar(inside) || is_among(&inside.to_ascii_lowercase(), GRAMMAR_IN_FULL)
}

/// Whether text is set off as a pronunciation is.
pub fn is_sound(text: &str) -> bool {
    text.starts_with(['/', '[']) && text.ends_with(['/', ']'])
}

/// Whether text is an article.
pub fn is_article(text: &str) -> bool {
    is_among(text, ARTICLES)
}

/// Whether text is a word as a spreadsheet writes true or false.
pub fn is_truth(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_uppercase()) && is_among(text, TRUTHS)
}

/// Text without the quotation marks round it.
fn unquoted(text: &str) -> &str {
    let inside = |quotes: &[char]| {
        let inside = text.trim_end_matches(',').strip_prefix(quotes)?;
        inside
            .strip_suffix(quotes)
            .filter(|inside| !inside.contains(quotes))
    };
    inside(&['\'']).or(inside(&['"', '“', '”'])).unwrap_or(text)
}

/// Text without what is in brackets, and what was. Those inside a word stay, as in "colo(u)r", and so
/// does an owner: "lose (one's) temper".
pub fn take_brackets(text: &str) -> (String, Vec<String>) {
    let (mut kept, mut notes, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, inside, after)) = first_brackets(rest) {
        kept += before;
        match (kept.ends_with(is_letter), after.starts_with(is_letter)) {
            (true, true) => kept += &rest[before.len()..rest.len() - after.len()],
            (true, false) if is_suffix(inside) => notes.push(format!("-{inside}")),
            (false, false) if inside.ends_with("'s") && after.contains(is_letter) => kept += inside,
            _ => notes.push(inside.trim().into()),
        }
        if after.starts_with(',') {
            kept.truncate(kept.trim_end().len());
        }
        rest = after;
    }
    (kept + rest, notes)
}

/// Whether what is in brackets right after a word is an ending, as in "ami(e)", and not a label.
fn is_suffix(inside: &str) -> bool {
    let is_short = inside.chars().count() < 5 && inside.chars().all(char::is_lowercase);
    is_known_ending(inside) || is_short && !is_grammar(inside) && !inside.contains(PHONETIC)
}

/// What is before, inside and after the first pair of brackets.
fn first_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(OPENING)?;
    let mut depth = 1_usize;
    let (inside, after) = rest.split_once(|c| {
        depth += usize::from(OPENING.contains(&c));
        depth -= usize::from(CLOSING.contains(&c));
        depth == 0
    })?;
    Some((before, inside, after))
}

/// A word without the "/ˈɒtə/" after it, and that.
fn take_pronunciation(text: &str) -> (&str, &str) {
    let spaced = text.find(" /").map(|at| at + 1);
    match spaced.or_else(|| text.find('/').filter(|&at| text[at..].contains(PHONETIC))) {
        Some(at) if text.ends_with('/') => (text[..at].trim_end(), &text[at..]),
        _ => (text, ""),
    }
}

/// A word without the part of speech, the plural or the "+ Akk." after it, and that.
fn take_grammar(text: &str) -> (&str, &str) {
    if let Some(at) = [", Pl. ", ", pl. "].iter().find_map(|sign| text.find(sign)) {
        return (&text[..at], &text[at + 2..]);
    }
    let is_case = |(_, last): &(&str, &str)| {
        let last = last.trim_start().replace('.', "").to_ascii_lowercase();
        is_among(&last, CASES) || last == "?" || last.starts_with(is_han)
    };
    if let Some((word, _)) = text.rsplit_once(" +").filter(is_case) {
        return (word, &text[word.len() + 1..]);
    }
    text.rsplit_once([' ', '\t'])
        .filter(|(_, last)| is_short_grammar(last))
        .unwrap_or((text, ""))
}

/// A word without the marks after it. The last of several full stops stays: "a.m.".
fn without_marks(text: &str) -> &str {
    let text = text.trim_end_matches(|c| TRAILING.contains(c));
    let text = match text.rsplit_once(' ') {
        Some((word, mark)) if is_among(mark, MARKS) => word.trim_end_matches([',', ' ']),
        _ => text,
    };
    let unstopped = text.strip_suffix('.').filter(|rest| !rest.contains('.'));
    unstopped.unwrap_or(text)
}

/// A word without the endings after it, and those.
fn take_ending(whole: &str) -> (&str, String) {
    let mut word = whole;
    while let Some((stem, last)) = word.rsplit_once([',', '/', ' ']) {
        let slashed = word[stem.len()..].starts_with('/') && is_known_ending(last);
        if !slashed && !is_ending(last) {
            break;
        }
        word = stem.trim_end_matches([',', ' ']);
    }
    let ending = whole[word.len()..].trim_start_matches([',', '/', ' ']);
    let dash = if is_known_ending(ending) { "-" } else { "" };
    (word, [dash, ending].concat())
}

/// The choice of articles before a word, as in "el/la estudiante", and the word.
fn take_articles(text: &str) -> (&str, &str) {
    let is_choice = |first: &str| first.contains('/') && first.split('/').all(is_article);
    text.split_once(' ')
        .filter(|(first, _)| is_choice(first))
        .unwrap_or(("", text))
}
