//! From a setup to a round: dealing it, or waiting for its words.

mod drawing;

use std::rc::Rc;

use play::link::Linked;
use play::{Act, Game, GameId, Hand, Kind, ListRef, Source};
use records::{games as stored, lists};
use words::{Clue, Entry, WordList};

use self::drawing::Lack;
pub(super) use self::drawing::note_dealt;
use super::moves::{announce, step};
use super::{Announcement, Asset, Context, Effect, Event, Panel, TableNotice, games};
use crate::wording;

/// A round to be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// What was chosen, and its words if they came with it.
    pub(super) linked: Linked,
    /// Whether it is the next round of the game on screen, and not a new game.
    pub(super) follows: bool,
    /// Whether its conversation has yet to say welcome.
    welcome: bool,
}

impl Deal {
    /// The first round of a new game.
    pub fn first(linked: Linked, welcome: bool) -> Self {
        Self {
            linked,
            follows: false,
            welcome,
        }
    }

    /// The next round of a game.
    pub fn after(game: &Game, welcome: bool) -> Self {
        Self {
            linked: game.setup.clone().into(),
            follows: true,
            welcome,
        }
    }
}

/// Deals a round, or waits for its words.
pub fn deal(cx: &mut Context, deal: Deal) {
    cx.table.opening = None;
    cx.tell(Event::Dealing);
    let was_waiting = cx.table.waiting.take().is_some();
    match drawing::draw(cx, &deal) {
        Ok(hand) if deal.follows => next_round(cx, hand, deal.welcome),
        Ok(hand) => new_game(cx, deal, hand),
        Err(Lack::Gone) => {
            announce(cx, Announcement::Round);
            cx.notices.show(TableNotice::ListGone);
            cx.tell(Event::StartCancelled);
        }
        Err(Lack::Download | Lack::Loading) => {
            for asset in cx.table.packs.lacking(&deal.linked.setup.source) {
                fetch(cx, asset);
            }
            if !was_waiting {
                announce(cx, Announcement::Fetching);
            }
            cx.table.waiting = Some(deal);
        }
    }
}

/// A list's words: `None` while they load, and then `Some(None)` if they are gone.
pub fn list(cx: &mut Context, reference: &ListRef) -> Option<Option<Rc<WordList>>> {
    cx.table.packs.list(reference, &mut cx.store)
}

/// Asks for a source's downloads, unless they were asked for before.
pub fn want(cx: &mut Context, source: &Source) {
    Asset::of(source)
        .into_iter()
        .for_each(|asset| fetch_once(cx, asset));
}

/// Asks for a download, whether or not it was asked for before.
pub fn fetch(cx: &mut Context, asset: Asset) {
    cx.table.packs.request(&asset);
    cx.run(Effect::Fetch(asset));
}

pub(super) fn stop_waiting(cx: &mut Context) {
    if cx.table.waiting.take().is_some() {
        announce(cx, Announcement::Round);
        cx.tell(Event::StartCancelled);
    }
}

/// Asks for what the round on screen lacks, and for the list that the next is dealt from.
pub(super) fn prepare(cx: &mut Context) {
    describe_pictures(cx, &cx.table.game.hand.entries.clone());
    if let Some(reference) = cx
        .table
        .game
        .setup
        .list()
        .cloned()
        .filter(|_| !cx.table.is_dealing())
    {
        list(cx, &reference);
    }
}

/// Asks for the descriptions of pictures, if any of these entries has one.
pub fn describe_pictures(cx: &mut Context, entries: &[Entry]) {
    if entries
        .iter()
        .any(|entry| !Clue::split(&entry.clue).picture.is_empty())
    {
        fetch_once(cx, Asset::Descriptions(wording::language()));
    }
}

/// Deals the round that waited for its list.
pub(super) fn list_loaded(cx: &mut Context) {
    let waiting = cx.table.waiting.clone();
    if let Some(waiting) = waiting.filter(|deal| deal.linked.setup.list().is_some()) {
        deal(cx, waiting);
    }
}

/// Takes a download, and deals the round that waited only for it. A failure is told only to someone who is waiting.
pub(super) fn fetched(cx: &mut Context, asset: Asset, text: Option<String>) {
    let stocked = text.map(|text| cx.table.packs.stock(&asset, &text));
    let has_come = stocked == Some(Ok(()));
    let waiting = cx.table.waiting.take_if(|deal| {
        let source = &deal.linked.setup.source;
        let is_settled = !has_come || cx.table.packs.lacking(source).is_empty();
        is_settled && Asset::of(source).contains(&asset)
    });
    if has_come {
        cx.tell(Event::WordsArrived);
        return waiting.into_iter().for_each(|waiting| deal(cx, waiting));
    }
    if waiting.is_some() {
        announce(cx, Announcement::Round);
        cx.tell(Event::StartFailed);
    } else if cx.panel() != Some(&Panel::NewGame)
        && !cx.table.game.lacks_pool()
        && asset != Asset::Pinyin
    {
        return;
    }
    let (damage, deal) = (stocked.and_then(Result::err), waiting.map(Box::new));
    cx.notices.show(TableNotice::WordsFailed {
        damage,
        asset,
        deal,
    });
}

fn fetch_once(cx: &mut Context, asset: Asset) {
    if cx.table.packs.request(&asset) {
        cx.run(Effect::Fetch(asset));
    }
}

fn next_round(cx: &mut Context, hand: Hand, welcome: bool) {
    cx.notices.clear_round();
    step(cx, Act::Next(hand)).ok();
    games::arrive(cx, welcome);
}

fn new_game(
    cx: &mut Context,
    Deal {
        linked, welcome, ..
    }: Deal,
    mut hand: Hand,
) {
    let Linked { setup, list } = linked;
    let mut id = records::new_id::<GameId>(&mut cx.rng);
    if let (Kind::Daily, Some(edition), Some(day)) = (setup.kind, setup.edition(), setup.day()) {
        // Two tabs that open one day's word are playing one game.
        (id, hand.id) = (GameId::daily(edition, day), edition.hand_id(day));
    }
    if let Some(list) = list {
        let reference = lists::keep_words(&mut cx.store, &list);
        cx.table.packs.hold(&reference, list);
    }
    if let Some(game) = stored::get(&cx.store, &id).or_else(|| Game::new(id, setup, hand)) {
        cx.tell(Event::Begun);
        games::show(cx, game, welcome);
    }
}
