//! The link in the address: acting on it, and taking it out once its game is safe.

mod notice;
mod readings;

use play::link::{self, LinkError, Linked};
use play::{Game, GameId, Kind};
use records::{Games, Safety, Tests, classes, games as stored};

pub use self::notice::LinkNotice;
use crate::table::{Asset, Context, Effect, Event, Exit, dealing, games};
use crate::wording;

/// The link in the address of the pupil's page, or else of the game's. Each hands on those that are the
/// other's, and has none of the code that follows them.
#[derive(Debug, Default)]
pub struct Links<const IS_PUPILS_PAGE: bool> {
    fragment: String,
    /// Whether it is to be cleared once its game is written.
    is_to_clear: bool,
    /// Whether the history has yet to be told which game it started.
    is_to_stamp: bool,
    /// Whether its words wait for their pinyin.
    awaits_pinyin: bool,
}

impl<const IS_PUPILS_PAGE: bool> Links<IS_PUPILS_PAGE> {
    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Link { fragment, started } => self.open(fragment, started.as_ref(), cx),
            Event::LinkFollowed { starts_game } => {
                (self.is_to_clear, self.is_to_stamp) = (true, *starts_game);
                self.clear(cx);
            }
            Event::WordsArrived if self.awaits_pinyin && !cx.table.packs().pinyin.is_empty() => {
                self.open(&self.fragment.clone(), None, cx)
            }
            // Someone who has begun another game is no longer waiting.
            Event::Begun => self.awaits_pinyin = false,
            Event::Arrived { .. } | Event::TestShown | Event::Written | Event::StartCancelled => {
                self.clear(cx)
            }
            // The link is the way to try again after a reload.
            Event::StartFailed => self.is_to_clear = false,
            Event::ChallengeIsNew(linked) => follow((**linked).clone(), cx),
            Event::LessonChosen(linked) if !linked.setup.is_test() => {
                follow((**linked).clone(), cx)
            }
            Event::Dismissed(dismissal) => {
                if let Some(LinkNotice::Resumed(linked)) = dismissal.accepted() {
                    games::start(cx, (**linked).clone());
                }
            }
            _ => {}
        }
    }

    /// Opens a link, unless it has already started a game that is still here.
    fn open(&mut self, fragment: &str, started: Option<&GameId>, cx: &mut Context) {
        *self = Self {
            fragment: fragment.into(),
            ..Self::default()
        };
        if started.is_some_and(|id| cx.store.has::<Games>(id) || cx.store.has::<Tests>(id)) {
            cx.tell(Event::LinkFollowed { starts_game: false });
        } else if link::result::is_result(fragment) {
            cx.leave(Exit::Results(fragment.into()));
        } else if link::duel::is_duel(fragment) {
            self.hand_over(Event::DuelLinked(fragment.into()), cx);
        } else if IS_PUPILS_PAGE {
            self.read(fragment, cx);
        } else if let Some(fragment) = readings::filled(fragment, &cx.table.packs().pinyin) {
            self.read(&fragment, cx);
        } else {
            self.awaits_pinyin = true;
            dealing::fetch(cx, Asset::Pinyin);
        }
    }

    fn read(&self, fragment: &str, cx: &mut Context) {
        match read(fragment) {
            Ok(Some(linked)) => self.route(linked, cx),
            Ok(None) => {}
            // Only the game's page finds readings.
            Err(LinkError::Value("words", _)) if IS_PUPILS_PAGE && cx.is_on_site() => {
                cx.leave(Exit::Game(self.fragment.clone()))
            }
            Err(error) => cx.notices.show(LinkNotice::Bad(error)),
        }
    }

    fn route(&self, linked: Linked, cx: &mut Context) {
        // A word that is set on this device may well be one that was set before.
        let is_sent = !link::start::is_start(self.fragment.trim_start_matches('#'));
        match linked.setup.is_for_pupil() {
            true if linked.setup.is_learn() => cx.leave(Exit::Learn(self.fragment.clone())),
            true if IS_PUPILS_PAGE => cx.tell(Event::LessonLinked(linked.into())),
            _ if !cx.is_on_site() => follow(linked, cx),
            true => cx.leave(Exit::Homework(self.fragment.clone())),
            false if linked.setup.day().is_some() => {
                self.hand_over(Event::DayLinked(linked.setup.into()), cx)
            }
            false if linked.setup.kind == Kind::Challenge && is_sent => {
                self.hand_over(Event::ChallengeLinked(linked.into()), cx)
            }
            false if IS_PUPILS_PAGE => cx.leave(Exit::Game(self.fragment.clone())),
            false => follow(with_pupils_seated(linked, cx), cx),
        }
    }

    /// Gives the link to the feature that it is for, which only the game's page has.
    fn hand_over(&self, event: Event, cx: &mut Context) {
        if IS_PUPILS_PAGE {
            cx.leave(Exit::Game(self.fragment.clone()));
        } else {
            cx.tell(event);
        }
    }

    /// Takes the link out of the address, unless it is the only copy of its game.
    fn clear(&mut self, cx: &mut Context) {
        let Some(game) = cx
            .table
            .shown_id()
            .filter(|_| self.is_to_clear && !cx.table.is_changing())
            .cloned()
        else {
            return;
        };
        let link = self.fragment.clone();
        let is_saved = [
            cx.store.safety::<Games>(&game),
            cx.store.safety::<Tests>(&game),
        ] == [Safety::Saved; 2];
        if std::mem::take(&mut self.is_to_stamp) {
            cx.run(Effect::StampLink {
                link: link.clone(),
                game,
            });
        }
        if is_saved {
            self.is_to_clear = false;
            cx.run(Effect::ClearLink(link));
        }
    }
}

fn read(fragment: &str) -> Result<Option<Linked>, LinkError> {
    let linked = link::read(fragment)?;
    match linked.as_ref().map(|linked| &linked.setup.interface) {
        Some(code) if !code.is_empty() && !wording::languages().contains(code) => {
            Err(LinkError::NO_INTERFACE)
        }
        _ => Ok(linked),
    }
}

/// Starts a link's game. A shared lesson that has been begun is resumed instead, and so is any
/// game from the same link that has not been touched.
fn follow(linked: Linked, cx: &mut Context) {
    cx.tell(Event::LinkFollowed { starts_game: true });
    let is_shared_lesson = linked.setup.traits().lesson && linked.setup.own_list.is_none();
    let resumes = |game: &Game| {
        game.came_from(&linked.setup)
            && (is_shared_lesson || game.is_untouched())
            && !game.history().removed
    };
    let found = stored::recent(&cx.store).find(resumes);
    match found {
        Some(game) if game.is_untouched() => games::show(cx, game, true),
        Some(game) => {
            games::show(cx, game, false);
            cx.notices.show(LinkNotice::Resumed(linked.into()));
        }
        None => games::start(cx, linked),
    }
}

/// Puts the pupils back in the teams of a lesson that the teacher's page has started. Its address
/// leaves them out, but the choices that it remembered have them.
fn with_pupils_seated(mut linked: Linked, cx: &Context) -> Linked {
    let setup = &mut linked.setup;
    if let Some(list) = &setup.own_list {
        let of_class = classes::of_list(&cx.store, list).and_then(|(_, class)| class.playing);
        let remembered = &of_class.as_ref().unwrap_or(&cx.settings.last).seats;
        for (seat, remembered) in setup.seats.iter_mut().zip(remembered) {
            seat.members.clone_from(&remembered.members);
        }
    }
    linked
}
