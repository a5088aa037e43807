//! The page's labels, headings and help.

// Each constant is its own description.
#![allow(missing_docs)]

use super::{count, join, words};
use crate::import::message::Skipped;
use crate::named::Named;
use crate::play::Game;
use crate::setup::{Purpose, Source};
use crate::words::daily::Day;
use crate::words::{Level, WordList};

// The header, and the panels that it opens.
pub const TITLE: &str = "Hangman";
pub const NEW_GAME: &str = "New game";
pub const DAILY: &str = "Daily word";
pub const LISTS: &str = "Word lists";
pub const STATS: &str = "Statistics";
pub const SETTINGS: &str = "Settings";
pub const HELP: &str = "Help";
pub const FULL_SCREEN: &str = "Full screen";

// The table.
pub const GAME: &str = "Game";
pub const LETTERS: &str = "Letters";
pub const BLANK: &str = "blank";
pub const SECRET_WORD: &str = "Secret word";
pub const BOARDS_REGION: &str = "Words";
pub const PLAYERS: &str = "Players";
pub const STANDINGS: &str = "Final standings";
pub const TURN: &str = "to play";
pub const SOLVED: &str = "solved";
pub const MISSED: &str = "missed";
pub const WORD_GOES_ON: &str = "↩";
pub const EVIL_TAG: &str = "Evil";
pub const GUESS_FIELD: &str = "Guess a letter";
pub const GUESS_HINT: &str = "Type";
pub const SOLVE: &str = "Solve";
pub const WHOLE_WORD: &str = "Whole word";
pub const SOLVE_COST: &str = "It counts as one guess, and a wrong word is a miss.";
pub const GUESS: &str = "Guess";
pub const CLUE: &str = "Clue";
pub const COACH: &str = "Coach";
pub const REPEAT: &str = "Repeat the state of the game";
pub const GIVE_UP: &str = "Give up";
pub const SKIP: &str = "Skip";
pub const REVEAL: &str = "Reveal";
pub const END_GAME: &str = "End game";
pub const NEXT_WORD: &str = "Next word";
pub const PLAY_AGAIN: &str = "Play again";
pub const PLAY_ON: &str = "Play on";
pub const RECAP: &str = "Recap";
pub const SAY: &str = "Say it";
pub const REVIEW: &str = "Review";
pub const DODGES: &str = "How it dodged";
pub const SHARE: &str = "Share";
pub const NEXT_DAILY: &str = "Next word in";
pub const LEAVE_DAILY: &str = "Back to my other game";
pub const KEEP_LIST: &str = "Keep this list";
pub const CONTINUE_IN: &str = "Continue in";
pub const NEXT_IN: &str = "Next game in";

// Buttons anywhere.
pub const OK: &str = "OK";
pub const CANCEL: &str = "Cancel";
pub const CLOSE: &str = "Close";
pub const DISMISS: &str = "Dismiss";
pub const RETRY: &str = "Try again";
pub const UNDO: &str = "Undo";
pub const UPDATE: &str = "Update";
pub const ANSWER: &str = "Your answer";
pub const SURE: &str = "Are you sure?";
pub const START_ANYWAY: &str = "Start the new game";
pub const REPLACE_ALL: &str = "Replace everything";
pub const WORKING: &str = "Working…";

// A new game.
pub const RULES: &str = "Rules";
pub const WORDS: &str = "Words";
pub const CATEGORY: &str = "Category";
pub const LEVEL: &str = "Level";
pub const ANY: &str = "Any";
pub const LIVES: &str = "Lives";
pub const BOARDS: &str = "Boards";
pub const VIEW: &str = "View";
pub const HINTS: &str = "Direction hints after a miss";
pub const EVIL: &str = "Evil: the word dodges your guesses";
pub const CLUES_SHOWN: &str = "Always show clues";
pub const NAMES: &str = "Players, one per line";
pub const START: &str = "Start";
pub const CHALLENGE: &str = "Challenge a friend";
pub const STUMP: &str = "Stump the computer";

// A secret word.
pub const CHALLENGE_ABOUT: &str = "Type a word for someone else to guess, here or by link.";
pub const STUMP_ABOUT: &str =
    "Type any word. The computer cannot see it, and has six lives to find it.";
pub const COMPUTER: &str = "Computer";
pub const SHOW_WORD: &str = "Show the word";
pub const OPTIONAL_CLUE: &str = "Clue (optional)";
pub const LANGUAGE: &str = "Language";
pub const AUTOMATIC: &str = "Automatic";
pub const PLAY_HERE: &str = "Play on this device";
pub const SEND: &str = "Send as a link";

// Settings and data.
pub const THEME: &str = "Theme";
pub const LAYOUT: &str = "Key layout";
pub const PICTURE: &str = "Picture";
pub const SHORTCUTS: &str = "Letter shortcuts: typing anywhere is a guess";
pub const DATA: &str = "Your data";
pub const DATA_ABOUT: &str =
    "Everything stays in this browser. A backup carries it to another device.";
pub const EXPORT_BACKUP: &str = "Export a backup";
pub const IMPORT_BACKUP: &str = "Import a backup";
pub const RESET_STATS: &str = "Reset statistics";
pub const BACKUP_FILE: &str = "hangman-backup.json";

// Statistics and the daily word.
pub const PLAYED: &str = "Played";
pub const WON: &str = "Won";
pub const LOST: &str = "Lost";
pub const STREAK: &str = "Streak";
pub const BEST: &str = "Best streak";
pub const BY_MISSES: &str = "Wins by number of misses";
pub const BY_GUESSES: &str = "Wins by number of guesses";
pub const DAILY_ABOUT: &str = "One word a day, the same for everyone. Five lives and no help.";
pub const PLAY_TODAY: &str = "Play today’s word";
pub const SEE_TODAY: &str = "See today’s result";
pub const FINISH_EARLIER: &str = "Finish the earlier word";
pub const ARCHIVE: &str = "Archive";
pub const ARCHIVE_ABOUT: &str = "Earlier words do not change your streak.";
pub const ARCHIVE_EMPTY: &str = "Earlier words will appear here from tomorrow.";
pub const REVISITED: &str = "Played";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";

// Own lists.
pub const LISTS_ABOUT: &str =
    "Play with your own words. They stay on this device unless you share them.";
pub const ADD_LIST: &str = "Add a list";
pub const EDIT_LIST: &str = "Edit list";
pub const PLAY: &str = "Play";
pub const EDIT: &str = "Edit";
pub const EXPORT: &str = "Export";
pub const DELETE: &str = "Delete";
pub const PASTE: &str = "Type or paste your words, one per line";
pub const PASTE_EXAMPLE: &str = "volcano - a mountain that erupts\nglacier - a river of ice";
pub const CHOOSE_FILE: &str = "Choose a file";
pub const FILE_KINDS: &str =
    "or drop one here: Excel, OpenDocument, CSV, text, Quizlet, Anki or KVTML";
pub const READING: &str = "Reading the list…";
pub const STOP_READING: &str = "Stop reading";
pub const LIST_NAME: &str = "List name";
pub const SAVE_LIST: &str = "Save list";
pub const SHEET: &str = "Sheet";
pub const WORD_COLUMN: &str = "Word column";
pub const CLUE_COLUMN: &str = "Clue column";
pub const NONE: &str = "None";
pub const SEPARATOR: &str = "Separator";
pub const OTHER_SEPARATOR: &str = "Other separator";
pub const HEADER: &str = "First row is a header";
pub const WORD: &str = "Word";
pub const PREVIEW: &str = "Preview";
pub const SKIPPED: &str = "Skipped rows";

// Sharing, and the end of a lesson.
pub const LINK: &str = "Link";
pub const COPY_LINK: &str = "Copy link";
pub const QR: &str = "QR code of the link";
pub const SHARE_ABOUT: &str =
    "The link holds the words themselves. Whoever opens it plays at once.";
pub const NO_QR: &str = "This list is too long for a QR code. Send the link, or the file.";
pub const NO_LINK: &str =
    "This list is too long for a link, whose limit is 64 KB. Send the file instead.";
pub const DOWNLOAD_LIST: &str = "Download the file";
pub const COPY: &str = "Copy";
pub const COPY_BY_HAND: &str = "This browser cannot copy for you. Select this text and copy it";
pub const PRACTISE: &str = "Practise the missed words";
pub const BOARD: &str = "Board";

// Choices, each in the order of its type's `NAMES`.
pub const RULE_SETS: [&str; 3] = ["Classic", "Unlimited", "Party"];
pub const RULE_SETS_ABOUT: [&str; 3] = [
    "Find the word before your lives run out.",
    "No lives: count your guesses, on up to 16 words at once.",
    "Take turns. Complete the word to score.",
];
pub const VIEWS: [&str; 3] = ["Board", "Page dialogs", "Browser dialogs"];
pub const PICTURES: [&str; 3] = ["Gallows", "Balloons", "Snowman"];
pub const THEMES: [&str; 3] = [
    "Follow the system",
    "Light: ink on paper",
    "Dark: chalk on a blackboard",
];
pub const LAYOUTS: [&str; 4] = ["Alphabetical", "QWERTY", "AZERTY", "QWERTZ"];
pub const LEVELS: [&str; 3] = ["Easy", "Medium", "Hard"];

/// The usual separators of a list's cells, and their names.
pub const SEPARATORS: [(&str, &str); 6] = [
    ("\t", "Tab"),
    (",", "Comma"),
    (";", "Semicolon"),
    (" - ", "Dash"),
    (":", "Colon"),
    ("", "None"),
];

/// The help: headings and paragraphs.
pub const HELP_TOPICS: [(&str, &str); 7] = [
    (
        "Guessing",
        "Tap a letter, or type it. If it is in the word, every place it has is uncovered. A letter that you have tried, or anything that is not a letter, costs nothing. Solve lets you try the whole word.",
    ),
    (
        "Three games",
        "In Classic each miss costs a life. In Unlimited you cannot lose: use as few guesses as you can, on up to 16 words at once. In Party a hit keeps the turn, a miss passes it on, and whoever completes the word scores.",
    ),
    (
        "Direction hints",
        "After a miss, an arrow points along the alphabet to the word’s nearest letter: ← is closer to A, → is closer to Z, and ↔ is a tie, on both sides.",
    ),
    (
        "Help, and evil",
        "Clue shows a clue and Coach suggests a letter; the result says if you used them. An evil word keeps changing to dodge you, but never contradicts what it has shown.",
    ),
    (
        "Your own words",
        "Under Word lists, paste or open this week’s words. Play them as a lesson, or share them by link or QR code.",
    ),
    (
        "Keyboard and screen readers",
        "The letter keys are one tab stop, with the arrow keys inside. You can also type into the field “Guess a letter”. The Repeat button says the whole state again. Enter starts the next word.",
    ),
    (
        "Privacy and credits",
        "There is no account, advert or tracker, and the game works offline. The built-in clues and levels are model-written. The solver’s dictionary comes from SCOWL, by Kevin Atkinson.",
    ),
];

/// What is being played, above the word.
pub fn heading(game: &Game) -> String {
    let rule_set = RULE_SETS[game.setup.rule_set.place()];
    let name = match &game.setup.source {
        Source::Daily(day) => daily_number(*day),
        Source::Archive(day) => format!("Archive word {}", day.number()),
        Source::List(Purpose::Lesson, list) => list_name(list).into(),
        Source::List(Purpose::Practice, list) => format!("Practice: {}", list_name(list)),
        Source::List(Purpose::Challenge, _) => "Challenge".into(),
        Source::List(Purpose::Stump, _) => STUMP.into(),
        Source::List(Purpose::Link, _) | Source::Pack(_) => rule_set.into(),
    };
    join(&[&name, if game.setup.evil { EVIL_TAG } else { "" }], " · ")
}

/// How far a lesson has come: "7 of 20".
pub fn progress((done, all): (usize, usize)) -> String {
    format!("{done} of {all}")
}

/// A word's note, set apart from the word and its clue.
pub fn note(note: &str) -> String {
    if note.is_empty() {
        String::new()
    } else {
        format!(" ({note})")
    }
}

/// The lives left.
pub fn lives(left: usize) -> String {
    count(left, "life", "lives")
}

/// The noun under the counter of guesses.
pub fn guess_noun(guesses: usize) -> &'static str {
    if guesses == 1 { "guess" } else { "guesses" }
}

/// How many of several boards are solved.
pub fn boards_solved(solved: usize, boards: usize) -> String {
    format!("{solved} of {boards} solved")
}

/// The picture, for someone who cannot see it.
pub fn picture(name: &str, misses: usize, lives: usize, won: bool) -> String {
    if won {
        format!("{name}: a happy ending")
    } else {
        format!("{name}: {misses} of {lives} lives lost")
    }
}

/// "Daily word 12".
pub fn daily_number(day: Day) -> String {
    format!("{DAILY} {}", day.number())
}

/// The time until the next daily word.
pub fn countdown(seconds: u32) -> String {
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// A computer player's name.
pub fn computer(level: Level) -> String {
    format!("{COMPUTER} ({})", level.name())
}

/// A list's name, or something to call it.
pub fn list_name(list: &WordList) -> &str {
    if list.name().is_empty() {
        "My words"
    } else {
        list.name()
    }
}

/// A list's size and language.
pub fn list_summary(entries: usize, language: &str) -> String {
    format!("{} · {language}", words(entries))
}

/// What a preview found.
pub fn preview_summary(entries: usize, skipped: usize) -> String {
    let skipped = if skipped == 0 {
        String::new()
    } else {
        count(skipped, "row skipped", "rows skipped")
    };
    join(&[&words(entries), &skipped], ", ")
}

/// A row that gave no entry, and why.
pub fn skipped_row(Skipped { row, text, reason }: &Skipped) -> String {
    format!("Row {row}, “{text}”: {reason}")
}

/// The rows of a long table that are not shown.
pub fn more(rows: usize) -> String {
    format!("…and {rows} more")
}
