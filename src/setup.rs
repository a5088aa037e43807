//! Everything that is chosen before a game starts.

use std::rc::Rc;

use crate::game::{Rules, limits, text};
use crate::named::Named;
use crate::words::daily::Day;
use crate::words::{Entry, Level, WordList};

/// The three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// Limited lives.
    Classic,
    /// Count your guesses, on several boards.
    Unlimited,
    /// Take turns and score.
    Party,
}

impl Named for RuleSet {
    const NAMES: &[(Self, &str)] = &[
        (Self::Classic, "classic"),
        (Self::Unlimited, "unlimited"),
        (Self::Party, "party"),
    ];
}

/// The values that make a rule set what it is.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// Whether misses are limited.
    pub lives: bool,
    /// Whether there can be several boards.
    pub boards: bool,
    /// Whether there is a roster that takes turns and scores.
    pub roster: bool,
    /// Whether hints are on unless switched off.
    pub hints: bool,
}

impl RuleSet {
    /// What it has and lacks.
    #[rustfmt::skip]
    pub fn traits(self) -> Traits {
        match self {
            Self::Classic   => Traits { lives: true,  boards: false, roster: false, hints: false },
            Self::Unlimited => Traits { lives: false, boards: true,  roster: false, hints: true },
            Self::Party     => Traits { lives: false, boards: false, roster: true,  hints: false },
        }
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// On the page, with keys.
    Board,
    /// As a conversation in modals.
    Dialogs,
    /// As a conversation in the browser's `prompt` and `alert`.
    Native,
}

impl Named for View {
    const NAMES: &[(Self, &str)] = &[
        (Self::Board, "board"),
        (Self::Dialogs, "dialogs"),
        (Self::Native, "native"),
    ];
}

/// What is drawn as lives are lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// A friendly gallows.
    Gallows,
    /// Balloons that pop.
    Balloons,
    /// A snowman that melts.
    Snowman,
}

impl Named for Picture {
    const NAMES: &[(Self, &str)] = &[
        (Self::Gallows, "gallows"),
        (Self::Balloons, "balloons"),
        (Self::Snowman, "snowman"),
    ];
}

/// A place at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Who sits there.
    pub name: String,
    /// How hard the computer plays, if it is the computer.
    pub computer: Option<Level>,
}

impl Seat {
    /// A person or team in the seat with this number, from 1. A blank name becomes `Player N`.
    /// `None` if the name is too long.
    pub fn person(name: &str, number: usize) -> Option<Self> {
        let mut name = text::tidy_prose(name);
        if name.is_empty() {
            name = format!("Player {number}");
        }
        let fits = name.chars().count() <= limits::NAME;
        fits.then_some(Self {
            name,
            computer: None,
        })
    }
}

/// What is wrong with a roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatError {
    /// A name is too long.
    #[error("a name is longer than the limit of 40 characters")]
    LongName,
    /// There are too many players.
    #[error("there are more than the limit of 40 players")]
    TooMany,
}

/// A part of the built-in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChoice {
    /// The code of the pack's language.
    pub code: &'static str,
    /// One category, or empty for all.
    pub category: String,
    /// One level, or all.
    pub level: Option<Level>,
}

impl PackChoice {
    /// A language's whole pack.
    pub fn whole(code: &'static str) -> Self {
        Self {
            code,
            category: String::new(),
            level: None,
        }
    }

    /// Whether an entry of the pack is among those chosen.
    pub fn admits(&self, entry: &Entry) -> bool {
        (self.category.is_empty() || self.category == entry.category)
            && (self.level.is_none() || self.level == entry.level)
    }
}

/// What a list is being played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is the `words` of a hand-written link.
    Link,
    /// It is someone's own list, to be played through.
    Lesson,
    /// It is the missed words of a lesson, to be played through again.
    Practice,
    /// It is one word from a friend.
    Challenge,
    /// It is one word for the computer to guess.
    Stump,
}

impl Named for Purpose {
    const NAMES: &[(Self, &str)] = &[
        (Self::Link, "link"),
        (Self::Lesson, "lesson"),
        (Self::Practice, "practice"),
        (Self::Challenge, "challenge"),
        (Self::Stump, "stump"),
    ];
}

/// Where the words come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in words.
    Pack(PackChoice),
    /// A list that came with the game.
    List(Purpose, Rc<WordList>),
    /// The daily word, begun on its day.
    Daily(Day),
    /// An earlier day's word.
    Archive(Day),
}

/// The choices for a game. Those that its rule set has no use for are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game.
    pub rule_set: RuleSet,
    /// Where it is played.
    pub view: View,
    /// The lives, if they are limited.
    pub lives: usize,
    /// How many boards. A conversation asks if it is not said.
    pub boards: Option<usize>,
    /// Whether misses get direction hints.
    pub hints: bool,
    /// Whether the word changes to dodge guesses.
    pub evil: bool,
    /// Who plays. A roster is asked for if there is nobody.
    pub seats: Vec<Seat>,
    /// The picture, if it is not the player's own choice.
    pub picture: Option<Picture>,
    /// Whether clues show without being asked for.
    pub clues_shown: bool,
    /// The words.
    pub source: Source,
}

impl Setup {
    /// A rule set's defaults, with the built-in English words.
    pub fn new(rule_set: RuleSet) -> Self {
        Self {
            rule_set,
            view: View::Board,
            lives: Rules::DEFAULT_LIVES,
            boards: None,
            hints: rule_set.traits().hints,
            evil: false,
            seats: Vec::new(),
            picture: None,
            clues_shown: false,
            source: Source::Pack(PackChoice::whole("en")),
        }
    }

    /// Classic's defaults, with these words.
    pub fn classic(source: Source) -> Self {
        Self {
            source,
            ..Self::new(RuleSet::Classic)
        }
    }

    /// Changes the rule set, and the hints to its default.
    pub fn change_rule_set(&mut self, rule_set: RuleSet) {
        self.rule_set = rule_set;
        self.hints = rule_set.traits().hints;
    }

    /// What its rule set has and lacks.
    pub fn traits(&self) -> Traits {
        self.rule_set.traits()
    }

    /// The engine's rules for its rounds.
    pub fn rules(&self) -> Rules {
        let rules = if self.traits().lives {
            Rules::with_lives(self.lives)
        } else {
            Rules::unlimited()
        };
        rules.with_hints(self.hints)
    }

    /// How many boards a round has.
    pub fn board_count(&self) -> usize {
        self.boards
            .filter(|_| self.traits().boards && !self.evil)
            .unwrap_or(1)
    }

    /// Tidies the names as they were typed, dropping empty lines.
    pub fn tidy_seats(&mut self) -> Result<(), SeatError> {
        let mut seats = Vec::new();
        for seat in self
            .seats
            .iter()
            .filter(|seat| !seat.name.trim().is_empty())
        {
            match Seat::person(&seat.name, seats.len() + 1) {
                Some(tidied) => seats.push(Seat {
                    computer: seat.computer,
                    ..tidied
                }),
                None if self.is_seated_here() => return Err(SeatError::LongName),
                None => {}
            }
        }
        if self.is_seated_here() && seats.len() > limits::PLAYERS {
            return Err(SeatError::TooMany);
        }
        self.seats = seats;
        Ok(())
    }

    /// Whether its roster is chosen with the rest, and not asked for in a conversation.
    pub fn is_seated_here(&self) -> bool {
        self.traits().roster && self.view == View::Board
    }

    /// What its list is for, if the words are a list.
    pub fn purpose(&self) -> Option<Purpose> {
        match self.source {
            Source::List(purpose, _) => Some(purpose),
            _ => None,
        }
    }

    /// The list, if it is being played through as a lesson.
    pub fn lesson(&self) -> Option<&Rc<WordList>> {
        match &self.source {
            Source::List(Purpose::Lesson | Purpose::Practice, list) => Some(list),
            _ => None,
        }
    }

    /// The day, if the word is a daily one.
    pub fn day(&self) -> Option<Day> {
        match self.source {
            Source::Daily(day) | Source::Archive(day) => Some(day),
            _ => None,
        }
    }

    /// Whether it belongs in the daily word's slot, which an archive word does not.
    pub fn is_daily(&self) -> bool {
        matches!(self.source, Source::Daily(_))
    }

    /// Whether there is no next word to go on to.
    pub fn is_one_off(&self) -> bool {
        self.day().is_some() || matches!(self.purpose(), Some(Purpose::Challenge | Purpose::Stump))
    }

    /// The code of the words' language.
    pub fn language(&self) -> &'static str {
        match &self.source {
            Source::Pack(choice) => choice.code,
            Source::List(_, list) => list.alphabet().code(),
            Source::Daily(_) | Source::Archive(_) => "en",
        }
    }

    /// Whether the solver knows the words' language.
    pub fn has_solver(&self) -> bool {
        crate::words::pack::CODES.contains(&self.language())
    }
}
