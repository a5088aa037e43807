//! Hand-written links, such as `#rules=classic&words=laboratory,test&lives=8`.

use std::rc::Rc;

use percent_encoding::percent_decode_str;

use super::LinkError;
use crate::game::{Language, SetupError, limits};
use crate::named::Named;
use crate::setup::{PackChoice, Purpose, RuleSet, Seat, SeatError, Setup, Source};
use crate::words::{EntryRecord, WordList, pack};

/// Every key that a hand-written link can have.
const KEYS: [&str; 10] = [
    "rules", "words", "view", "lives", "boards", "hints", "evil", "players", "lang", "picture",
];

/// The `key=value` pairs of a fragment, still encoded.
pub(super) struct Pairs<'a>(pub &'a str);

/// The game that a fragment describes, if it has a key of ours.
pub(super) fn read(fragment: &str) -> Result<Option<Setup>, LinkError> {
    let pairs = Pairs(without_chat_punctuation(fragment));
    if !KEYS.iter().any(|key| pairs.encoded(key).is_some()) {
        return Ok(None);
    }
    Ok(Some(Setup {
        source: pairs.source()?,
        ..pairs.setup()?
    }))
}

impl Pairs<'_> {
    /// Everything but the words.
    pub fn setup(&self) -> Result<Setup, LinkError> {
        let mut setup = Setup::new(self.choice("rules")?.unwrap_or(RuleSet::Classic));
        setup.view = self.choice("view")?.unwrap_or(setup.view);
        setup.hints = self.choice("hints")?.unwrap_or(setup.hints);
        setup.evil = self.choice("evil")?.unwrap_or(setup.evil);
        if setup.traits().lives {
            setup.lives = self.number("lives", limits::LIVES)?.unwrap_or(setup.lives);
        }
        setup.picture = self.choice("picture")?;
        if setup.traits().boards {
            setup.boards = self.number("boards", limits::BOARDS)?;
        }
        if setup.traits().roster {
            setup.seats = self.seats()?;
        }
        if setup.evil && setup.boards > Some(1) {
            return Err(bad("evil", &"an evil word is played on one board"));
        }
        Ok(setup)
    }

    /// A value that is one of a few names.
    pub fn choice<T: Named>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        let names: Vec<_> = T::NAMES.iter().map(|(_, name)| *name).collect();
        Ok(self
            .place_among(key, &names)?
            .map(|place| T::NAMES[place].0))
    }

    /// Which of these names a key has.
    fn place_among(&self, key: &'static str, names: &[&str]) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.value(key)? else {
            return Ok(None);
        };
        let place = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&value));
        place
            .map(Some)
            .ok_or_else(|| bad(key, &format!("it must be {}", names.join(" or "))))
    }

    /// A value from 1 to `most`.
    fn number(&self, key: &'static str, most: usize) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.value(key)? else {
            return Ok(None);
        };
        let number = value
            .parse()
            .ok()
            .filter(|number| (1..=most).contains(number));
        number
            .map(Some)
            .ok_or_else(|| bad(key, &format!("it must be a whole number from 1 to {most}")))
    }

    /// The roster, or nobody.
    fn seats(&self) -> Result<Vec<Seat>, LinkError> {
        let Some(names) = self.value("players")? else {
            return Ok(Vec::new());
        };
        let names = names.trim_end_matches(',');
        if names.is_empty() || names.split(',').count() > limits::PLAYERS {
            return Err(bad("players", &SetupError::Players));
        }
        let seats = names
            .split(',')
            .zip(1..)
            .map(|(name, number)| Seat::person(name, number));
        let seats = seats.collect::<Option<_>>();
        seats.ok_or_else(|| bad("players", &SeatError::LongName))
    }

    /// The link's own words, or its language's pack.
    fn source(&self) -> Result<Source, LinkError> {
        let known = |tag: String| {
            Language::known_code(&tag).ok_or_else(|| bad("lang", &SetupError::Language))
        };
        let code = self.value("lang")?.map(known).transpose()?;
        let Some(words) = self.value("words")? else {
            let code = code.unwrap_or("en");
            if !pack::CODES.contains(&code) {
                return Err(bad(
                    "lang",
                    &"that language has no built-in words, so add “words”",
                ));
            }
            return Ok(Source::Pack(PackChoice::whole(code)));
        };
        let words = words
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty());
        let entry = |word: &str| EntryRecord {
            word: word.into(),
            ..EntryRecord::default()
        };
        let list = WordList::from_text("", code, &words.map(entry).collect::<Vec<_>>());
        let list = list.map_err(|error| bad("words", &error))?;
        Ok(Source::List(Purpose::Link, Rc::new(list)))
    }

    /// A key's decoded value. As in forms, `+` is a space.
    fn value(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        let Some(encoded) = self.encoded(key) else {
            return Ok(None);
        };
        let spaced = encoded.replace('+', " ");
        let decoded = percent_decode_str(&spaced).decode_utf8();
        let decoded = decoded.map_err(|_| bad(key, &"its %-encoding is damaged"))?;
        Ok(Some(decoded.trim().into()))
    }

    /// A key's last value, as written.
    fn encoded(&self, key: &str) -> Option<&str> {
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let mut ours = pairs.filter(|(name, _)| name.eq_ignore_ascii_case(key));
        ours.next_back().map(|(_, value)| value)
    }
}

/// The error for a key's bad value.
fn bad(key: &'static str, reason: &dyn std::fmt::Display) -> LinkError {
    LinkError::Value(key, reason.to_string())
}

/// Drops what a chat adds after a link: the end of a sentence, or of brackets that it never opened.
/// A word or a name keeps its own full stop or question mark.
fn without_chat_punctuation(fragment: &str) -> &str {
    let last_pair = Pairs(fragment.rsplit('&').next().unwrap_or(fragment));
    let is_text = last_pair
        .encoded("words")
        .or(last_pair.encoded("players"))
        .is_some();
    let sentence = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?']);
    let count = |bracket| last_pair.0.chars().filter(|&c| c == bracket).count();
    let unopened =
        |&(open, close): &(char, char)| sentence.ends_with(close) && count(open) < count(close);
    if [('(', ')'), ('[', ']')].iter().any(unopened) {
        &sentence[..sentence.len() - 1]
    } else if is_text {
        fragment
    } else {
        sentence
    }
}
