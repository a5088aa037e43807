//! Hand-written links, such as `#rules=classic&words=laboratory,test&lives=8`.

use std::rc::Rc;

use hangman::{Language, SetupError, limits, text};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use strum::{IntoStaticStr, VariantArray};
use words::{EntryRecord, WordList, picture_words, reading};

use super::{BadValue, LinkError, Linked};
use crate::{Kind, PackChoice, RuleSet, Seat, SeatError, Setup, Source};

/// Every key that a hand-written link can have, unless it is to a daily word.
const KEYS: &[&str] = &[
    "rules",
    "words",
    "view",
    "lives",
    "boards",
    "hints",
    "evil",
    "players",
    "lang",
    "picture",
    "given",
    "accents",
    "case",
    "spacing",
    "tint",
    "ui",
    "scoring",
    "goal",
    "teamlives",
    "timer",
    "answers",
];

/// The `key=value` pairs of a fragment, still encoded.
pub(super) struct Pairs<'a>(pub &'a str);

/// The value of a key that is on or off.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Switch {
    /// On.
    On,
    /// Off.
    Off,
}

/// The game that a fragment describes, if it has a key of ours.
pub(super) fn read(fragment: &str) -> Result<Option<Linked>, LinkError> {
    let pairs = Pairs(without_chat_punctuation(fragment));
    if let Some(daily) = pairs.daily()? {
        return Ok(Some(daily));
    }
    if !KEYS.iter().any(|key| pairs.encoded(key).is_some()) {
        return Ok(None);
    }
    pairs.on_words(pairs.setup()?).map(Some)
}

/// The words of a hand-written link, if any has Chinese characters or kanji, and whether it says that they are Japanese.
pub fn words_in_characters(fragment: &str) -> Option<(Vec<String>, bool)> {
    let pairs = Pairs(without_chat_punctuation(fragment.trim_start_matches('#')));
    let words = pairs
        .value("words")
        .ok()?
        .filter(|words| words.contains(text::is_han))?;
    let code = pairs
        .value("lang")
        .ok()?
        .and_then(|tag| Language::known_code(&tag));
    let is_japanese = code.map_or_else(|| reading::has_kana(&words), |code| code == "ja");
    Some((
        words.split([',', '，', '、']).map(String::from).collect(),
        is_japanese,
    ))
}

/// A hand-written link with these words in place of its own.
pub fn with_words(fragment: &str, words: &[String]) -> String {
    let words = utf8_percent_encode(&words.join(","), NON_ALPHANUMERIC).to_string();
    [without_chat_punctuation(fragment), "&words=", &words].concat()
}

impl Pairs<'_> {
    /// Everything but the words.
    pub fn setup(&self) -> Result<Setup, LinkError> {
        let mut setup = Setup::new(self.choice("rules")?.unwrap_or(RuleSet::Classic));
        setup.view = self.choice("view")?.unwrap_or(setup.view);
        setup.hints = self.switch("hints")?.unwrap_or(setup.hints);
        setup.evil = self.switch("evil")?.unwrap_or(setup.evil);
        if setup.has().lives {
            setup.lives = self.number("lives", limits::LIVES)?.unwrap_or(setup.lives);
        }
        setup.picture = self.choice("picture")?;
        setup.teaching = self.teaching()?;
        setup.interface = self.interface()?;
        if setup.has().boards {
            setup.boards = self.number("boards", limits::BOARDS)?;
        }
        if setup.has().roster {
            setup.seats = self.seats()?;
            setup.party = self.party()?;
            setup.party = setup.party_rules();
        }
        if setup.evil && setup.boards > Some(1) {
            return Err(LinkError::Value("evil", BadValue::EvilBoards));
        }
        Ok(setup)
    }

    /// The code of the interface's language, or nothing. Only a page knows which ones it has.
    pub fn interface(&self) -> Result<String, LinkError> {
        let Some(tag) = self.value("ui")? else {
            return Ok(String::new());
        };
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        let is_code =
            (2..=3).contains(&code.len()) && code.bytes().all(|c| c.is_ascii_alphabetic());
        is_code
            .then(|| code.to_ascii_lowercase())
            .ok_or(LinkError::NO_INTERFACE)
    }

    /// A value that is one of a few names.
    pub fn choice<T>(&self, key: &'static str) -> Result<Option<T>, LinkError>
    where
        T: VariantArray + Copy + Into<&'static str>,
    {
        let names = T::VARIANTS.iter().map(|&value| value.into()).collect();
        Ok(self
            .place_among(key, names)?
            .map(|place| T::VARIANTS[place]))
    }

    /// A value that is `on` or `off`.
    pub fn switch(&self, key: &'static str) -> Result<Option<bool>, LinkError> {
        Ok(self.choice(key)?.map(|switch: Switch| switch == Switch::On))
    }

    /// Which of these names a key has.
    pub fn place_among(
        &self,
        key: &'static str,
        names: Vec<&'static str>,
    ) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.value(key)? else {
            return Ok(None);
        };
        let place = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&value));
        place
            .map(Some)
            .ok_or(LinkError::Value(key, BadValue::NotAmong(names)))
    }

    /// A value from 1 to `most`.
    pub fn number(&self, key: &'static str, most: usize) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.value(key)? else {
            return Ok(None);
        };
        let number = value
            .parse()
            .ok()
            .filter(|number| (1..=most).contains(number));
        number
            .map(Some)
            .ok_or(LinkError::Value(key, BadValue::NotANumber(most)))
    }

    /// The roster, or nobody.
    fn seats(&self) -> Result<Vec<Seat>, LinkError> {
        let Some(names) = self.value("players")? else {
            return Ok(Vec::new());
        };
        let names = names.trim_end_matches(',');
        if names.is_empty() || names.split(',').count() > limits::PLAYERS {
            return Err(LinkError::Value(
                "players",
                BadValue::Setup(SetupError::Players),
            ));
        }
        let seats = names.split(',').map(Seat::person).collect::<Option<_>>();
        seats.ok_or(LinkError::Value(
            "players",
            BadValue::Seats(SeatError::LongName),
        ))
    }

    /// A setup on the link's own words, or on its language's pack.
    fn on_words(&self, setup: Setup) -> Result<Linked, LinkError> {
        let known = |tag: String| {
            Language::known_code(&tag).ok_or(LinkError::Value(
                "lang",
                BadValue::Setup(SetupError::Language),
            ))
        };
        let code = self.value("lang")?.map(known).transpose()?;
        let Some(words) = self.value("words")? else {
            let code = code.unwrap_or("en");
            let code =
                picture_words::code_for(code).ok_or(LinkError::Value("lang", BadValue::NoPack))?;
            return Ok(setup
                .on(Kind::Pack, Source::Pack(PackChoice::whole(code)))
                .into());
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
        let list = list.map_err(|error| LinkError::Value("words", BadValue::List(error)))?;
        Ok(Linked::on_list(setup, Kind::Link, Rc::new(list)))
    }

    /// A key's decoded value. As in forms, `+` is a space.
    pub fn value(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        let Some(encoded) = self.encoded(key) else {
            return Ok(None);
        };
        let spaced = encoded.replace('+', " ");
        let decoded = percent_decode_str(&spaced).decode_utf8();
        let decoded = decoded.map_err(|_| LinkError::Value(key, BadValue::Encoding))?;
        Ok(Some(decoded.trim().into()))
    }

    /// A key's last value, as written.
    pub fn encoded(&self, key: &str) -> Option<&str> {
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let mut ours = pairs.filter(|(name, _)| name.eq_ignore_ascii_case(key));
        ours.next_back().map(|(_, value)| value)
    }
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
