//! Drawing a round's words from a pack, a list or a daily schedule.

use hangman::text::is_spelling;
use hangman::{Alphabet, Language};
use play::{Game, Hand, ListRef, PackChoice, Setup, Source};
use records::dealt;
use words::daily::{Day, Edition};
use words::{Dealt, Entry};

use super::Deal;
use crate::table::{Context, Packs};

/// Why a round cannot be dealt.
pub enum Lack {
    /// Its built-in words must be downloaded.
    Download,
    /// Its list is being read from the store.
    Loading,
    /// Its list is gone.
    Gone,
}

/// The words of a round.
pub fn draw(cx: &mut Context, deal: &Deal) -> Result<Hand, Lack> {
    let setup = &deal.linked.setup;
    let mut hand = match &setup.source {
        Source::Pack(choice) => from_pack(cx, choice, setup).ok_or(Lack::Download)?,
        Source::List(list) => from_list(cx, list, deal)?,
        &Source::Day(edition, day) => {
            of_day(&cx.table.packs, edition, day).ok_or(Lack::Download)?
        }
    };
    hand.id = cx.rng.u32(..);
    if setup.evil {
        let bare = |entry: Entry| Entry::bare(entry.word);
        hand.entries = hand.entries.into_iter().map(bare).collect();
    }
    Ok(hand)
}

/// Notes that a game's word has come up, so that its pack does not deal it again soon.
pub fn note_dealt(cx: &mut Context, game: &Game) {
    let code = game.setup.language();
    let mut dealt = dealt::read(&cx.store, code);
    dealt.insert(game.words()[0]);
    dealt::keep(&mut cx.store, code, &dealt);
}

fn of_day(packs: &Packs, edition: Edition, day: Day) -> Option<Hand> {
    let puzzle = packs.schedule(edition)?.puzzle(day).clone();
    let alphabet = Alphabet::of(Language::find(edition.language())?);
    Some(Hand {
        theme: puzzle.theme,
        par: (edition == Edition::Set).then_some(puzzle.par),
        ..Hand::new(0, puzzle.entries, &alphabet)
    })
}

/// Until the English pack has come, its starter words serve while they last.
fn from_pack(cx: &mut Context, choice: &PackChoice, setup: &Setup) -> Option<Hand> {
    let packs = &cx.table.packs;
    let whole = packs.whole(&setup.source);
    let pack = whole
        .as_deref()
        .or((*choice == PackChoice::whole("en")).then_some(packs.starter()))?;
    // An evil word has no category, and a phrase would leave it nothing to turn into.
    let is_plain = |entry: &Entry| entry.word.as_str().chars().all(is_spelling);
    let admitted = |entry: &&Entry| {
        if setup.evil {
            is_plain(entry)
        } else {
            choice.admits(entry)
        }
    };
    let mut pile: Vec<&Entry> = pack.entries().iter().filter(admitted).collect();
    if pile.is_empty() {
        // The chosen category has left the pack since it was remembered.
        pile.extend(pack.entries());
    }
    let mut dealt = dealt::read(&cx.store, &choice.code);
    if whole.is_none() && dealt.fresh(&pile).len() < setup.board_count() {
        return None;
    }
    let entries = dealt.deal(
        &pile,
        setup.board_count(),
        cx.table.game.entries(),
        &mut cx.rng,
    );
    dealt::keep(&mut cx.store, &choice.code, &dealt);
    Some(Hand::new(0, entries, pack.alphabet()))
}

/// A lesson's last round has only the words that are left.
fn from_list(cx: &mut Context, reference: &ListRef, deal: &Deal) -> Result<Hand, Lack> {
    let list = match deal.linked.list.clone() {
        Some(list) => list,
        None => super::list(cx, reference)
            .ok_or(Lack::Loading)?
            .ok_or(Lack::Gone)?,
    };
    let game = &cx.table.game;
    let (mut dealt, just_played): (Dealt, _) = if deal.follows {
        (game.dealt(&list), game.entries())
    } else {
        Default::default()
    };
    let pile: Vec<&Entry> = list.entries().iter().collect();
    let (setup, fresh) = (&deal.linked.setup, dealt.fresh(&pile).len());
    let is_lesson = setup.traits().lesson;
    let count = if is_lesson {
        let left = setup
            .lesson_size(reference)
            .saturating_sub(dealt.words().len());
        setup.board_count().min(fresh.min(left).max(1))
    } else {
        setup.board_count()
    };
    let entries = if setup.teaching.in_order && fresh >= count {
        dealt.deal_in_order(&pile, count)
    } else {
        dealt.deal(&pile, count, just_played, &mut cx.rng)
    };
    Ok(Hand {
        reshuffled: !is_lesson && fresh < count,
        ..Hand::new(0, entries, list.alphabet())
    })
}
