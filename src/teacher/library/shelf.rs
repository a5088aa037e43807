//! Which ready lists are on show.

use std::rc::Rc;

use hangman::Language;
use play::ListRef;
use records::{Store, lists};
use strum::VariantArray;
use words::library::{Origin, SpellingList, Topic, Topics, Variety};
use words::{Pattern, WordList};

use super::Stock;
use crate::t;
use crate::teacher::fold::fold;
use crate::wording::{self, Worded, names};

/// What the teacher has chosen to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    /// The school year of the spelling lists, or none for the topics.
    pub year: Option<usize>,
    /// How English is spelt.
    pub variety: Variety,
    /// The code of the topics' language.
    pub language: &'static str,
    /// That of their clues.
    pub clue_language: &'static str,
    /// What is sought, on every shelf.
    pub search: String,
}

/// A list to take.
#[derive(Clone, Debug)]
pub struct ReadyList {
    /// Its words.
    pub words: Rc<WordList>,
    /// Where it comes from.
    pub about: About,
}

/// What is said of a ready list.
#[derive(Clone, Debug)]
pub enum About {
    /// It is spelling for this school year.
    Spelling(usize, Origin),
    /// It is the topic with these names, each after the code of its language.
    Topic(Vec<(&'static str, String)>),
}

impl Shelf {
    /// Where a teacher with this interface and these languages is likeliest to begin.
    pub(super) fn first(own_languages: &[String]) -> Self {
        let interface = Language::known_code(&wording::language()).unwrap_or("en");
        let english = own_languages.iter().find(|tag| tag.starts_with("en-"));
        Self {
            year: (interface == "en").then_some(1),
            variety: if english.is_some_and(|tag| tag == "en-US") {
                Variety::American
            } else {
                Variety::British
            },
            language: if interface == "en" { "es" } else { "en" },
            clue_language: interface,
            search: String::new(),
        }
    }

    /// Shows the topics in the language with this code. If their clues were in it, the two change places.
    pub fn choose_language(&mut self, code: &'static str) {
        if code == self.clue_language {
            self.clue_language = self.language;
        }
        self.language = code;
    }

    /// Goes to where the list that was last taken came from, so that next week's is beside it.
    pub(super) fn resume(&mut self, stock: &Stock, store: &Store) {
        let own = lists::all(store);
        let varieties = [&[self.variety], Variety::VARIANTS].concat();
        let ready = stock
            .spelling
            .iter()
            .flat_map(|list| varieties.iter().map(move |&variety| (list, variety)));
        let taken = ready.filter_map(|(list, variety)| {
            let words = ListRef::to(list.words(variety)).words;
            Some((
                own.iter().position(|(_, own)| own.words == words)?,
                list.year,
                variety,
            ))
        });
        if let Some((_, year, variety)) = taken.min_by_key(|(age, ..)| *age) {
            (self.year, self.variety) = (Some(year), variety);
        }
    }

    /// The lists on it, in teaching order. A search has those that are named for it before those that have such a word.
    pub(super) fn lists(&self, stock: &Stock) -> Vec<ReadyList> {
        let search = as_years(&fold(&self.search));
        let codes = stock.topics.as_ref().map(Topics::codes).unwrap_or_default();
        let named = codes
            .into_iter()
            .filter(|code| *code != "en")
            .find_map(|code| {
                let names = [
                    fold(&names::language(code)),
                    fold(Language::find(code)?.own_name),
                ];
                Some((
                    code,
                    names
                        .into_iter()
                        .find(|name| search.split(' ').any(|part| part == name))?,
                ))
            });
        let Some((code, name)) = named else {
            return Self {
                search,
                ..self.clone()
            }
            .matching(stock);
        };
        // A search that names a language is among its topics.
        let mut shelf = Self {
            year: None,
            search: search.replace(&name, ""),
            ..self.clone()
        };
        shelf.choose_language(code);
        let mut lists = shelf.matching(stock);
        lists.retain(|list| matches!(list.about, About::Topic(_)));
        lists
    }

    fn matching(&self, stock: &Stock) -> Vec<ReadyList> {
        let is_sought = !self.search.trim().is_empty();
        let spelling = stock
            .spelling
            .iter()
            .filter(|list| is_sought || self.year == Some(list.year));
        let topics = stock
            .topics
            .iter()
            .filter(|_| is_sought || self.year.is_none());
        let topics = topics.flat_map(|topics| {
            topics
                .topics
                .iter()
                .filter_map(move |topic| self.topic(topics, topic))
        });
        let lists = spelling.map(|list| self.spelling(list)).chain(topics);
        let mut found: Vec<_> = lists
            .filter_map(|list| Some((list.distance(&self.search)?, list)))
            .collect();
        found.sort_by_key(|(distance, _)| *distance);
        found.into_iter().map(|(_, list)| list).collect()
    }

    fn spelling(&self, list: &SpellingList) -> ReadyList {
        let about = About::Spelling(list.year, list.origin);
        ReadyList {
            words: list.words(self.variety).clone(),
            about,
        }
    }

    fn topic(&self, topics: &Topics, topic: &Topic) -> Option<ReadyList> {
        let named = |code| Some((code, topics.name(topic, code)?.into()));
        let about = About::Topic(topics.codes().into_iter().filter_map(named).collect());
        Some(ReadyList {
            words: topics
                .list(topic, self.language, self.clue_language)?
                .into(),
            about,
        })
    }
}

/// A folded search with its American grade as England's year for the same age, which is one higher.
fn as_years(search: &str) -> String {
    let words: Vec<_> = search.split_whitespace().collect();
    let year = |grade: &str| {
        let ordinals = ["k", "first", "second", "third", "fourth", "fifth", "sixth"];
        let number = grade
            .trim_end_matches(char::is_alphabetic)
            .parse::<u8>()
            .ok();
        let grade = number
            .map(usize::from)
            .or(ordinals.iter().position(|name| *name == grade))?;
        Some(format!("y{}", grade + 1))
    };
    let (mut rest, mut read) = (words.as_slice(), Vec::new());
    while let [word, after @ ..] = rest {
        let pair = match rest {
            ["grade", grade, after @ ..] if year(grade).is_some() => year(grade).zip(Some(after)),
            [grade, "grade", after @ ..] => year(grade).zip(Some(after)),
            ["kindergarten", after @ ..] => year("k").zip(Some(after)),
            _ => None,
        };
        let (word, after) = pair.unwrap_or(((*word).into(), after));
        read.push(word);
        rest = after;
    }
    read.join(" ")
}

impl ReadyList {
    /// What else teachers of English spelling call it, each after a space.
    fn staffroom_terms(&self) -> String {
        let About::Spelling(year, _) = self.about else {
            return String::new();
        };
        let is_split = self.words.pattern().0.contains('_');
        format!(
            " y{year}{}",
            if is_split {
                " split digraphs magic e"
            } else {
                ""
            }
        )
    }

    /// How far it is from what is sought, unless some part of that is nowhere in it.
    fn distance(&self, search: &str) -> Option<usize> {
        let about = fold(&self.about.worded()) + &self.staffroom_terms();
        let (name, pattern) = (fold(self.words.name()), fold(self.words.pattern().0));
        let has = |text: &str, part: &str| {
            text.split([' ', ','])
                .any(|word| word.trim_matches('-') == part.trim_matches('-'))
        };
        let distance = |part: &str| match part {
            // A number is a year, and not the number of a list in its series.
            _ if part.parse::<usize>().is_ok() => has(&about, part).then_some(0),
            _ if has(&pattern, part) => Some(0),
            _ if has(&name, part) || has(&about, part) => Some(1),
            _ if name.contains(part) || about.contains(part) => Some(2),
            _ => self
                .words
                .entries()
                .iter()
                .any(|entry| Pattern(part).is_in(&fold(entry.word.as_str())))
                .then_some(3),
        };
        fold(search)
            .split([' ', ','])
            .filter(|part| !part.is_empty())
            .map(distance)
            .sum()
    }
}

impl Worded for About {
    fn worded(&self) -> String {
        match self {
            Self::Spelling(year, origin) => {
                wording::join(&[t!("school-year", year = *year), origin.worded()], " · ")
            }
            Self::Topic(names) => {
                let own = names.iter().find(|(code, _)| *code == wording::language());
                own.map(|(_, name)| name.clone()).unwrap_or_default()
            }
        }
    }
}

impl Worded for Origin {
    fn worded(&self) -> String {
        match self {
            Self::Own => String::new(),
            Self::England => t!("origin-england"),
            Self::Dolch => t!("origin-dolch"),
        }
    }
}

impl Worded for Variety {
    fn worded(&self) -> String {
        match self {
            Self::British => t!("spelling-british"),
            Self::American => t!("spelling-american"),
        }
    }
}
