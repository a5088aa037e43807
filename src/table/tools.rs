//! The buttons under the word: which ones a game is offered, and what the table's own do.

use hangman::Move;
use play::{Act, Game};
use records::lists;

use super::moves::{announce, end_play, play, play_own, step};
use super::{Announcement, Context, Deal, Event, Panel, dealing, games};
use crate::t;
use crate::wording::Worded;

/// A button under the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Type the whole word.
    Solve,
    /// Hear the word again.
    Listen,
    /// See the lesson's words, before its first move.
    LookThrough,
    /// Show the clue.
    Clue,
    /// Ask the coach for a letter.
    Coach,
    /// Lose the round.
    GiveUp,
    /// Pass over a lesson's word.
    Skip,
    /// Show a lesson's word.
    Reveal,
    /// Deal the next round.
    NextWord,
    /// End a Party whose last ticks have been given.
    Podium,
    /// Start the same game afresh.
    PlayAgain,
    /// Leave a game that has no next word.
    PlayOn,
    /// Go from an earlier day's word to today's.
    PlayToday,
    /// Go from an earlier day's set to today's.
    PlayTodaysSet,
    /// Answer a friend's word with another.
    Reply,
    /// Show how the duel stands.
    Duel,
    /// Show how the lesson went.
    Recap,
    /// Go from a practice to the recap of its lesson.
    LessonRecap,
    /// Hand the lesson in.
    HandIn,
    /// Leave it for someone else to play.
    NextPupil,
    /// Review the round.
    Review,
    /// Show how the evil board dodged.
    Dodges,
    /// Keep the lesson's list among the player's own.
    KeepList,
    /// Save the round's words among the player's own, to be learnt.
    SaveWord,
}

impl Tool {
    /// Whether it ends a round, and so must not be pressed by a tap meant for what was in its place.
    pub fn is_final(self) -> bool {
        matches!(self, Self::GiveUp | Self::Skip | Self::Reveal)
    }
}

/// The tools on offer. After a round the first is the way on, which may be a feature's own.
pub fn offered(cx: &Context, way_on: Option<Tool>) -> Vec<Tool> {
    let game = cx.table.game();
    let tools = if game.has_stopped() {
        after_round(cx, way_on.unwrap_or_else(|| usual_way_on(game)))
    } else if game.party().everyone_writes() {
        while_teams_write(game)
    } else {
        during_round(game)
    };
    tools
        .into_iter()
        .filter_map(|(tool, is_offered)| is_offered.then_some(tool))
        .collect()
}

/// Whether a lesson's words may be looked at.
pub fn can_look_through(game: &Game) -> bool {
    game.setup.teaching.look_first && game.is_untouched() && game.setup.list().is_some()
}

/// Whether there is a word to hear.
pub fn can_listen(game: &Game) -> bool {
    game.clues().are_heard() && !game.has_stopped()
}

/// Goes on from a finished round.
pub(super) fn go_on(cx: &mut Context, way_on: Option<Tool>) {
    if cx.table.game.has_stopped() {
        press(
            cx,
            way_on.unwrap_or_else(|| usual_way_on(&cx.table.game)),
            way_on,
        );
    }
}

/// Uses a tool, if it is on offer.
pub(super) fn press(cx: &mut Context, tool: Tool, way_on: Option<Tool>) {
    if cx.table.is_dealing() || !offered(cx, way_on).contains(&tool) {
        return;
    }
    match tool {
        Tool::Solve => cx.open(Panel::Solve),
        Tool::Recap => cx.open(Panel::Recap),
        Tool::HandIn => cx.open(Panel::HandIn),
        Tool::Dodges => cx.open(Panel::Dodges),
        Tool::Clue => show_clue(cx),
        Tool::GiveUp => give_up(cx),
        Tool::Skip => skip(cx),
        Tool::Reveal => play_own(cx, Move::Reveal),
        Tool::NextWord => dealing::deal(cx, Deal::after(&cx.table.game, true)),
        Tool::PlayAgain => games::start(cx, games::again(&cx.table.game, &cx.store).into()),
        Tool::Podium => end_play(cx),
        Tool::PlayOn => play_on(cx),
        _ => cx.tell(Event::Used(tool)),
    }
}

fn after_round(cx: &Context, way_on: Tool) -> Vec<(Tool, bool)> {
    let game = cx.table.game();
    let (setup, round) = (&game.setup, game.round());
    let has_guesses = round.is_over() && round.guesses() > 0;
    vec![
        (way_on, true),
        (Tool::PlayOn, matches!(way_on, Tool::Reply | Tool::Duel)),
        (
            Tool::NextPupil,
            way_on == Tool::HandIn && !cx.is_in_course(),
        ),
        (
            Tool::Recap,
            way_on == Tool::HandIn || (setup.traits().lesson && game.party().is_decided()),
        ),
        (Tool::LessonRecap, setup.practises.is_some()),
        (Tool::Review, has_guesses && !setup.teaching.withheld.coach),
        (
            Tool::Dodges,
            has_guesses && round.boards()[0].dodges().is_some(),
        ),
        (
            Tool::KeepList,
            cx.is_on_site() && game.lesson_is_over() && lists::to_keep(&cx.store, game).is_some(),
        ),
        (
            Tool::SaveWord,
            cx.is_on_site() && round.is_over() && !game.party().is_decided(),
        ),
    ]
}

fn while_teams_write(game: &Game) -> Vec<(Tool, bool)> {
    vec![
        (Tool::Reveal, true),
        (Tool::Listen, can_listen(game)),
        (Tool::Clue, game.clues().can_be_asked_for()),
        (Tool::LookThrough, can_look_through(game)),
        (
            Tool::Skip,
            game.setup.traits().lesson && !game.setup.teaching.withheld.skip,
        ),
    ]
}

fn during_round(game: &Game) -> Vec<(Tool, bool)> {
    let (traits, withheld) = (game.setup.traits(), game.setup.teaching.withheld);
    vec![
        (Tool::Listen, can_listen(game)),
        (Tool::LookThrough, can_look_through(game)),
        (Tool::Solve, traits.people_guess && !withheld.solve),
        (Tool::Clue, game.clues().can_be_asked_for()),
        (Tool::Coach, traits.helps && !withheld.coach),
        (Tool::GiveUp, traits.people_guess && !traits.lesson),
        (Tool::Skip, traits.lesson && !withheld.skip),
        (Tool::Reveal, traits.lesson && !withheld.reveal),
    ]
}

fn usual_way_on(game: &Game) -> Tool {
    if game.party().takes_last_ticks() {
        Tool::Podium
    } else if game.lesson_is_over() && !game.party().is_decided() {
        Tool::Recap
    } else if !game.setup.traits().goes_on {
        Tool::PlayOn
    } else if game.party().is_decided() {
        Tool::PlayAgain
    } else {
        Tool::NextWord
    }
}

fn show_clue(cx: &mut Context) {
    if step(cx, Act::Clue).is_ok() {
        announce(cx, Announcement::Clues);
    }
}

/// Gives up the round, asking first if that would end a daily streak.
fn give_up(cx: &mut Context) {
    if cx.table.game.is_under_way() && cx.table.game.is_in_time(cx.clock.today) {
        cx.open(Panel::GiveUpDay);
    } else {
        play_own(cx, Move::GiveUp);
    }
}

/// Passes over a lesson's word, which then counts as missed.
fn skip(cx: &mut Context) {
    if !cx.table.game.is_at_last_word() {
        dealing::deal(cx, Deal::after(&cx.table.game, true));
    } else if play(cx, Move::Reveal).is_ok() && !cx.table.game.setup.has().roster {
        cx.open(Panel::Recap);
    }
}

/// Leaves a game that has no next word: for the one before it, or else a new one.
fn play_on(cx: &mut Context) {
    match games::to_go_on_with(&cx.store) {
        Some(game) => games::show(cx, game, false),
        None => games::start(cx, cx.settings.last.clone().as_shown().into()),
    }
}

impl Worded for Tool {
    fn worded(&self) -> String {
        match self {
            Self::Solve => t!("solve"),
            Self::Listen => t!("listen"),
            Self::LookThrough => t!("look-through"),
            Self::Clue => t!("clue"),
            Self::Coach => t!("coach"),
            Self::GiveUp => t!("give-up"),
            Self::Skip => t!("skip"),
            Self::Reveal => t!("reveal"),
            Self::NextWord => t!("next-word"),
            Self::PlayAgain => t!("play-again"),
            Self::Podium => t!("show-podium"),
            Self::PlayOn => t!("play-on"),
            Self::PlayToday => t!("play-today"),
            Self::PlayTodaysSet => t!("play-set"),
            Self::Reply => t!("duel-reply"),
            Self::Duel => t!("duel-see"),
            Self::Recap => t!("recap"),
            Self::LessonRecap => t!("lesson-recap"),
            Self::HandIn => t!("hand-in"),
            Self::NextPupil => t!("next-pupil"),
            Self::Review => t!("review"),
            Self::Dodges => t!("dodges"),
            Self::KeepList => t!("keep-list"),
            Self::SaveWord => t!("save-word"),
        }
    }
}
