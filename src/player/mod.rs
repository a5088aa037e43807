//! The game's page, `index.html`: its features, and which of them come with it.

pub mod backup;
pub mod daily;
pub mod duel;
pub mod meaning;
pub mod new_game;
pub mod other_games;
#[cfg(target_arch = "wasm32")]
mod settings;
pub mod statistics;
pub mod today;
#[cfg(target_arch = "wasm32")]
mod view;
mod welcome;

use play::{Kind, Setup, View};

use crate::features::lesson::Lesson;
use crate::features::links::Links;
use crate::features::{self, Shared, sound};
use crate::playing::{Features, FirstFeatures};
use crate::table::{Context, Event, Tool};
#[cfg(target_arch = "wasm32")]
use crate::{table, table::view::Slots, ui::Sender};

/// A message for one of the page's features.
#[derive(Clone, Debug)]
pub enum Msg {
    /// One that the pupil's page has too.
    Shared(features::Msg),
    /// Backups.
    Backup(backup::Msg),
    /// The daily word.
    Daily(daily::Msg),
    /// Duels.
    Duel(duel::Msg),
    /// A new game.
    NewGame(new_game::Msg),
    /// The games under Continue.
    OtherGames(other_games::Msg),
    /// Erase the statistics.
    ResetStatistics,
}

/// What a round alone on a board needs.
#[derive(Debug, Default)]
pub struct First {
    other_games: other_games::OtherGames,
    today: today::Today,
}

impl FirstFeatures for First {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        welcome::hear(event, cx);
        sound::hear(event, cx);
        statistics::count(event, cx);
        self.other_games.hear(event, cx);
        self.today.hear(event, cx);
        today::ask_for_count(event, cx);
    }

    fn can_play(&self, setup: &Setup) -> bool {
        matches!(setup.kind, Kind::Pack | Kind::Link)
            && setup.view == View::Board
            && !setup.has().roster
            && !setup.evil
    }

    fn serve(&self, _: &Event) -> bool {
        false
    }

    #[cfg(target_arch = "wasm32")]
    fn draw(&self, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
        view::draw_first(self, slots, cx, table);
    }
}

/// Everything else.
#[derive(Debug)]
pub struct Rest {
    /// The features that the pupil's page has too.
    pub shared: Shared,
    /// The lesson on screen.
    pub lesson: Lesson,
    /// Backups.
    pub backup: backup::Backup,
    /// The daily word.
    pub daily: daily::Daily,
    /// The meaning of a word in another language.
    pub meanings: meaning::Meanings,
    /// A new game.
    pub new_game: new_game::NewGame,
    /// The statistics.
    pub statistics: statistics::Statistics,
    links: Links<false>,
}

/// Makes the rest of the page.
pub fn rest() -> Box<dyn Features<Msg>> {
    #[cfg(target_arch = "wasm32")]
    crate::browser::page::add_styles(
        &[
            features::STYLES,
            include_str!("../../styles/late/figures.css"),
            include_str!("../../styles/late/daily.css"),
        ]
        .concat(),
    );
    Box::new(Rest {
        shared: Shared::default(),
        lesson: Lesson::default(),
        backup: backup::Backup::default(),
        daily: daily::Daily::default(),
        meanings: meaning::Meanings::default(),
        new_game: new_game::NewGame::default(),
        statistics: statistics::Statistics::default(),
        links: Links::default(),
    })
}

impl Features<Msg> for Rest {
    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Shared(msg) => self.shared.update(msg, cx),
            Msg::Backup(msg) => self.backup.update(msg, cx),
            Msg::Daily(msg) => self.daily.update(msg, cx),
            Msg::Duel(msg) => duel::update(msg, cx),
            Msg::NewGame(msg) => self.new_game.update(msg, cx),
            Msg::OtherGames(msg) => other_games::update(msg, cx),
            Msg::ResetStatistics => statistics::reset(cx),
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.links.hear(event, cx);
        self.lesson.hear(event, cx);
        self.shared.hear(event, cx);
        self.backup.hear(event, cx);
        self.daily.hear(event, cx);
        self.meanings.hear(event, cx);
        today::count_due(event, cx);
        self.new_game.hear(event, cx);
        duel::hear(event, cx);
        other_games::keep_order(event, cx);
        self.statistics.hear(event, cx);
    }

    fn way_on(&self, cx: &Context) -> Option<Tool> {
        duel::way_on(cx).or_else(|| daily::way_on(cx))
    }

    #[cfg(target_arch = "wasm32")]
    fn draw(
        &self,
        slots: &mut Slots,
        cx: &Context,
        table: &Sender<table::Msg>,
        send: &Sender<Msg>,
    ) {
        view::draw_rest(self, slots, cx, table, send);
    }
}
