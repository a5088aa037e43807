//! Boards that share one set of guesses.

use super::alphabet::Alphabet;
use super::board::Board;
use super::moves::{Move, Refusal, Reply, Report};
use super::rules::{Rules, SetupError};
use super::spelling::{Guess, Spelling, plain_letters};
use super::word::Word;
use super::{limits, text};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every board is solved.
    Won,
    /// The last life was lost.
    OutOfLives,
    /// The player gave up, or the words were revealed.
    GivenUp,
}

/// One to sixteen boards, and the moves played on them. Lives and the outcome follow from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    alphabet: Alphabet,
    rules: Rules,
    boards: Vec<Board>,
    reports: Vec<Report>,
    /// The letters that were uncovered for free.
    given: String,
}

impl Round {
    /// Starts a round with a board for each word.
    ///
    /// # Errors
    /// If the lives or boards are out of range, or the alphabet cannot spell a word.
    pub fn new(words: &[Word], alphabet: Alphabet, rules: Rules) -> Result<Self, SetupError> {
        if !(1..=limits::BOARDS).contains(&words.len()) {
            return Err(SetupError::Boards);
        }
        if rules
            .lives
            .is_some_and(|lives| !(1..=limits::LIVES).contains(&lives))
        {
            return Err(SetupError::Lives);
        }
        let board = |word| lay_out(word, &alphabet, rules).map(Board::new);
        let boards = words.iter().map(board).collect::<Option<_>>();
        Ok(Self {
            boards: boards.ok_or(SetupError::Unspellable)?,
            alphabet,
            rules,
            reports: Vec::new(),
            given: String::new(),
        })
    }

    /// Uncovers some keys' letters before the first move. They are no guesses, and cannot be guessed.
    #[doc(hidden)]
    pub fn give(&mut self, letters: &str) {
        self.given = letters.into();
        for guess in self.given_guesses() {
            for board in &mut self.boards {
                board.reply(&guess, false);
            }
        }
    }

    /// The letters that were given.
    #[doc(hidden)]
    pub fn given(&self) -> &str {
        &self.given
    }

    /// Some text without its leading article, if articles show.
    #[doc(hidden)]
    pub fn without_article<'a>(&self, text: &'a str) -> &'a str {
        if self.rules.articles {
            self.alphabet.language().split_article(text).1
        } else {
            text
        }
    }

    /// Whether a whole word has as many letters as the board in this place.
    #[doc(hidden)]
    pub fn fits(&self, word: &str, place: usize) -> bool {
        let guess = self.whole_word(word);
        guess.is_some_and(|guess| self.boards[place].secret.fits(&guess))
    }

    /// Whether a whole word would solve the first board.
    #[doc(hidden)]
    pub fn is_solved_by(&self, word: &str) -> bool {
        let answer = |guess| self.boards[0].secret.answer(&guess, false);
        self.whole_word(word)
            .is_some_and(|guess| !answer(guess).places.is_empty())
    }

    /// Plays a move on every unsolved board.
    ///
    /// # Errors
    /// A [`Refusal`], which costs nothing and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<Report, Refusal> {
        let (played, guess) = self.accept(played)?;
        let reply = |board: &mut Board| match &guess {
            Some(guess) => board.reply(guess, self.rules.hints),
            None => Reply::Idle,
        };
        let report = Report {
            replies: self.boards.iter_mut().map(reply).collect(),
            played,
            guess,
        };
        self.reports.push(report.clone());
        Ok(report)
    }

    /// The keys in play.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The life limit and hints.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The boards, in the order of their words.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Every move so far, in order.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The letters guessed, in order, once each.
    pub fn letters_guessed(&self) -> String {
        let letter = |report: &Report| match report.played {
            Move::Letter(letter) => Some(letter),
            _ => None,
        };
        self.reports.iter().filter_map(letter).collect()
    }

    /// How many letters and whole words were guessed.
    pub fn guesses(&self) -> usize {
        self.past_guesses().count()
    }

    /// How many guesses no board had.
    pub fn misses(&self) -> usize {
        self.reports
            .iter()
            .filter(|report| report.is_miss())
            .count()
    }

    /// The lives left, if they are limited.
    pub fn lives_left(&self) -> Option<usize> {
        self.rules.lives.map(|lives| lives - self.misses())
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.boards.iter().all(Board::is_solved) {
            Some(Outcome::Won)
        } else if self.lives_left() == Some(0) {
            Some(Outcome::OutOfLives)
        } else {
            let stopped = self.reports.last()?.guess.is_none();
            stopped.then_some(Outcome::GivenUp)
        }
    }

    /// Whether the round accepts no more moves.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Lets the first board change its word among these, as long as it contradicts nothing shown.
    /// A restored round can be made evil again after its moves are replayed.
    #[doc(hidden)]
    pub fn make_evil(&mut self, words: &[Word]) {
        let spell = |word| lay_out(word, &self.alphabet, self.rules);
        let (words, given) = (
            words.iter().filter_map(spell).collect(),
            self.given_guesses(),
        );
        let past: Vec<_> = self
            .reports
            .iter()
            .filter_map(|r| r.guess.as_ref())
            .collect();
        self.boards[0].make_evil(words, &given, &past, self.rules.hints);
    }

    /// The round before any letter was given or guessed, with the words that it has now.
    #[doc(hidden)]
    pub fn restarted(&self) -> Self {
        let fresh = |board: &Board| Board::new(board.secret.clone());
        Self {
            alphabet: self.alphabet.clone(),
            rules: self.rules,
            boards: self.boards.iter().map(fresh).collect(),
            reports: Vec::new(),
            given: String::new(),
        }
    }

    /// The given letters, as the guesses that would have uncovered them.
    fn given_guesses(&self) -> Vec<Guess> {
        let keys = self
            .given
            .chars()
            .filter_map(|letter| self.alphabet.key_for(letter));
        keys.map(Guess::Letter).collect()
    }

    /// The guesses so far.
    fn past_guesses(&self) -> impl Iterator<Item = &Guess> {
        self.reports
            .iter()
            .filter_map(|report| report.guess.as_ref())
    }

    /// The move as it will be reported and the guess in it, or why it cannot be played.
    fn accept(&self, played: Move) -> Result<(Move, Option<Guess>), Refusal> {
        match played {
            _ if self.is_over() => Err(Refusal::RoundOver),
            Move::Letter(typed) => self.accept_letter(typed),
            Move::Solve(typed) => self.accept_word(&typed),
            Move::GiveUp if self.reports.is_empty() => Err(Refusal::NothingGuessed),
            Move::GiveUp | Move::Reveal => Ok((played, None)),
        }
    }

    /// Accepts a letter that has a key and is new.
    fn accept_letter(&self, typed: char) -> Result<(Move, Option<Guess>), Refusal> {
        let key = self.alphabet.key_typed(typed).ok_or(Refusal::NotALetter)?;
        let letter = self.alphabet.keys()[usize::from(key.0)];
        let guess = Guess::Letter(key);
        if self.given.contains(letter) || self.past_guesses().any(|past| *past == guess) {
            return Err(Refusal::AlreadyGuessed(letter));
        }
        Ok((Move::Letter(letter), Some(guess)))
    }

    /// Some text as the guess of a whole word, unless it has a letter that no board could have.
    fn whole_word(&self, typed: &str) -> Option<Guess> {
        let has_characters = |board: &Board| board.word().reading().is_some();
        if typed.contains(text::is_han) && self.boards.iter().any(has_characters) {
            return Some(Guess::Characters(plain_letters(typed)));
        }
        self.alphabet
            .spell(self.without_article(typed))
            .map(Guess::Word)
    }

    /// Accepts a whole word that is new and as long as an unsolved board's.
    fn accept_word(&self, typed: &str) -> Result<(Move, Option<Guess>), Refusal> {
        let typed = text::tidy(typed);
        let guess = self.whole_word(&typed).ok_or(Refusal::ForeignWord)?;
        let mut written = self.alphabet.capitals(&typed);
        // The report keeps a phrase's spaces and punctuation, unless there is no end of them.
        let is_short = written.len() <= limits::WORD;
        written.retain(|&c| {
            text::is_letter(c)
                || (is_short && (c.is_ascii() || text::is_sign(c) || "’¿¡ʼʻー".contains(c)))
        });
        let fits = |board: &Board| !board.is_solved() && board.secret.fits(&guess);
        if self.past_guesses().any(|past| *past == guess) {
            Err(Refusal::AlreadyTried)
        } else if self.boards.iter().any(fits) {
            Ok((Move::Solve(written.into_iter().collect()), Some(guess)))
        } else {
            Err(Refusal::WrongLength)
        }
    }
}

/// A word in a round's tiles, unless one of its letters has no key.
fn lay_out(word: &Word, alphabet: &Alphabet, rules: Rules) -> Option<Spelling> {
    let spelling = Spelling::new(word, alphabet)?;
    Some(if rules.articles {
        spelling.showing_article(alphabet)
    } else {
        spelling
    })
}
