//! The conversations. Each rule set has its own wording.

use hangman::{Board, Move, Outcome, Reply, Report, Script};
use play::dialog::{Farewell, Line, Preface, Question, SCORES_PER_MESSAGE};
use play::{Game, RuleSet};
use words::gap::GAP;

use crate::t;
use crate::wording::{join, moves, names, results, spaced};

/// The columns that a name is right-aligned in, in the final scores.
const NAME_WIDTH: usize = 20;

/// The text of a line about a game.
pub fn text(line: Line, game: &Game) -> String {
    match line {
        Line::Ask(heading, asked) => lines(&[
            heading
                .map(|heading| preface(heading, game))
                .unwrap_or_default(),
            question(asked, game),
        ]),
        Line::Tell(Farewell::NoGuesses) => t!("no-guesses"),
        Line::Tell(Farewell::Ending) => ending(game),
        Line::Tell(Farewell::Scores(page)) => scores(page, game),
    }
}

/// The parts that are not empty, a line each.
fn lines(parts: &[String]) -> String {
    join(parts, "\n")
}

/// What heads a question.
fn preface(preface: Preface, game: &Game) -> String {
    match preface {
        Preface::Welcome(RuleSet::Classic) => t!("talk-welcome-classic"),
        Preface::Welcome(RuleSet::Unlimited) => t!("talk-welcome-unlimited"),
        Preface::Welcome(RuleSet::Party) => t!("talk-welcome-party"),
        Preface::BadBoards => t!("talk-bad-boards"),
        Preface::TooManyPlayers => t!("talk-too-many-players"),
        Preface::LongName => t!("talk-long-name"),
        Preface::Refused(refusal) => moves::refusal(refusal, game.round().alphabet()),
        Preface::Reply => game
            .round()
            .reports()
            .last()
            .map(|report| reply(report, game))
            .unwrap_or_default(),
        Preface::Ending => ending(game),
    }
}

/// A question.
fn question(question: Question, game: &Game) -> String {
    match question {
        Question::Boards => t!("talk-how-many-boards"),
        Question::Players => t!("talk-how-many-players"),
        Question::Name(number) => t!("talk-name", number = number),
        Question::Guess => lines(&[clue_line(game), state(game)]),
        Question::Again => t!("talk-play-again"),
    }
}

/// The state of the round, and the request for a guess.
fn state(game: &Game) -> String {
    let (round, letters) = (game.round(), game.round().letters_guessed());
    // A line with nothing after its colon ends there.
    let trimmed = |line: String| line.trim_end().to_owned();
    match game.setup.rule_set {
        RuleSet::Classic => lines(&[
            t!("talk-secret-word", mask = mask(game)),
            trimmed(t!(
                "talk-letters-guessed",
                letters = directed(apart(&letters, game), game)
            )),
            t!(
                "talk-next-guess",
                lives = round.lives_left().unwrap_or_default()
            ),
        ]),
        RuleSet::Unlimited => {
            let guessed = if letters.is_empty() {
                letters
            } else {
                t!("talk-guessed", letters = directed(spaced(&letters), game))
            };
            lines(&[board_lines(game), guessed, t!("talk-guess-a-letter")])
        }
        RuleSet::Party => {
            let missed: Vec<_> = round
                .reports()
                .iter()
                .filter(|report| report.is_miss())
                .map(moves::guess)
                .collect();
            let asked = t!("talk-your-guess", player = names::player_to_move(game));
            let lives = round.lives_left();
            lines(&[
                lives
                    .map(|lives| t!("lives-left", count = lives))
                    .unwrap_or_default(),
                mask(game),
                trimmed(t!(
                    "talk-bad-guesses",
                    guesses = directed(missed.join(" "), game)
                )),
                asked,
            ])
        }
    }
}

/// What heads the question after a guess.
fn reply(report: &Report, game: &Game) -> String {
    let guess = directed(moves::guess(report), game);
    let reply = match (game.setup.rule_set, report.is_miss()) {
        (RuleSet::Classic, false) => t!("talk-yes"),
        (RuleSet::Classic, true) => t!("talk-nope"),
        (RuleSet::Unlimited, false) => {
            t!("talk-uncovered", guess = guess, count = report.uncovered())
        }
        (RuleSet::Unlimited, true) => t!(
            "talk-not-in-word",
            guess = guess,
            boards = report.replies().len()
        ),
        (RuleSet::Party, false) => t!("talk-go-again", guess = guess),
        (RuleSet::Party, true) => t!(
            "talk-next-turn",
            guess = guess,
            player = names::player_to_move(game)
        ),
    };
    match report.replies() {
        [Reply::Miss(Some(hint))] => lines(&[
            reply,
            t!(
                "talk-hint",
                hint = moves::hint(*hint, game.round().alphabet())
            ),
        ]),
        _ => reply,
    }
}

/// How a round ended.
fn ending(game: &Game) -> String {
    let (count, lost) = (
        game.round().guesses(),
        t!("talk-you-lose", word = results::secrets(game)),
    );
    match (game.setup.rule_set, game.round().outcome()) {
        (RuleSet::Classic, Some(Outcome::Won)) => lines(&[
            t!("talk-yes"),
            t!("talk-secret-word", mask = mask(game)),
            t!("talk-you-win"),
        ]),
        (RuleSet::Classic, Some(Outcome::OutOfLives)) => lines(&[t!("talk-nope"), lost]),
        (RuleSet::Classic, _) => lost,
        (RuleSet::Unlimited, Some(Outcome::Won)) => {
            lines(&[board_lines(game), t!("talk-congratulations", count = count)])
        }
        (RuleSet::Unlimited, _) => {
            lines(&[t!("result-gave-up", count = count), results::answer(game)])
        }
        (RuleSet::Party, Some(Outcome::Won)) => format!(
            "{}\n\t{}\n",
            mask(game),
            t!("talk-wins", player = names::player_to_move(game))
        ),
        (RuleSet::Party, _) => results::answer(game),
    }
}

/// A page of the final scores. The last has the farewell.
fn scores(page: usize, game: &Game) -> String {
    let mut said = vec![match game.round().outcome() {
        _ if page > 0 => String::new(),
        Some(Outcome::GivenUp) => results::answer(game),
        Some(Outcome::Won) if game.ended && game.party().has_reached_goal() => ending(game),
        None if !game.ended && game.round().guesses() == 0 => t!("no-guesses"),
        _ => String::new(),
    }];
    let mut players = game
        .session
        .players()
        .iter()
        .enumerate()
        .skip(page * SCORES_PER_MESSAGE);
    for (place, player) in players.by_ref().take(SCORES_PER_MESSAGE) {
        said.push(t!(
            "talk-score",
            player = format!("{:>NAME_WIDTH$}", names::player(game, place)),
            score = player.score()
        ));
    }
    said.extend(
        players
            .next()
            .is_none()
            .then(|| format!("\n{}", t!("talk-farewell"))),
    );
    lines(&said)
}

/// The first board's mask.
fn mask(game: &Game) -> String {
    mask_of(&game.round().boards()[0], game)
}

/// A board's mask, and then any characters that have been spelt.
fn mask_of(board: &Board, game: &Game) -> String {
    let spelt = board
        .characters()
        .iter()
        .filter(|(places, _)| board.has_spelt(places));
    let characters: String = spelt.map(|(_, characters)| characters.as_str()).collect();
    directed(
        crate::wording::join(&[board.mask(), names::note(&characters)], " "),
        game,
    )
}

/// A round's letters, marked with their language's direction unless everything runs from left to
/// right. A browser's own dialog has no markup, and blanks have no direction.
fn directed(letters: String, game: &Game) -> String {
    match (
        script(game).is_right_to_left(),
        crate::wording::script().is_right_to_left(),
    ) {
        _ if letters.is_empty() => letters,
        (true, _) => format!("\u{2067}{letters}\u{2069}"),
        (false, true) => format!("\u{2066}{letters}\u{2069}"),
        (false, false) => letters,
    }
}

/// Guessed letters side by side, but for Arabic ones, which would join into a word.
fn apart(letters: &str, game: &Game) -> String {
    if script(game) == Script::Arabic {
        spaced(letters)
    } else {
        letters.into()
    }
}

/// The script of the round.
fn script(game: &Game) -> Script {
    game.round().alphabet().language().script()
}

/// The clue of a single board, if it is on show.
fn clue_line(game: &Game) -> String {
    let entry = game.clues().shown_entry(0, GAP);
    if game.entries().len() == 1 && !entry.clue.is_empty() {
        t!("clue-is", clue = crate::wording::clues::written(&entry))
    } else {
        String::new()
    }
}

/// A line for each board. Where there are several, each has its own reply to the last letter.
fn board_lines(game: &Game) -> String {
    let round = game.round();
    if round.boards().len() == 1 {
        return mask(game);
    }
    let last = round
        .reports()
        .last()
        .filter(|report| matches!(report.played(), Move::Letter(_)));
    let line = |(place, board): (usize, &Board)| {
        let mask = mask_of(board, game);
        let remark = match last.map_or(Reply::Idle, |report| report.replies()[place]) {
            Reply::Hit(count) if board.is_solved() => t!("talk-found-solved", count = count),
            _ if board.is_solved() => t!("solved"),
            Reply::Hit(count) => t!("talk-found", count = count),
            Reply::Miss(Some(hint)) => moves::hint(hint, round.alphabet()),
            Reply::Miss(None) => t!("talk-none"),
            Reply::Idle => return t!("talk-board", number = place + 1, mask = mask),
        };
        t!(
            "talk-board-remark",
            number = place + 1,
            mask = mask,
            remark = remark
        )
    };
    lines(
        &round
            .boards()
            .iter()
            .enumerate()
            .map(line)
            .collect::<Vec<_>>(),
    )
}
