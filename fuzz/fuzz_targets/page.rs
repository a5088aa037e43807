//! The playing pages, on a storage that is read once and never answers a write.

use hangman::Move;
use pages::page::Clock;
use pages::playing::{FirstFeatures, MakeRest, Msg, Page, RestMsg};
use pages::pupil::learn_page;
use pages::table::{self, Arrival, Context, Event, Said, Speech, Tool, Venue};
use pages::{player, pupil};
use play::Game;
use records::{Snapshot, StoreEvent, Stored, Texts};
use words::daily::Day;

const CLOCK: Clock = Clock {
    now: 1,
    today: Day::FIRST,
};

/// Opens each page on some records and a link, plays into the next round, and checks that each save replays.
pub fn play(records: Texts, link: String) {
    let game = open(
        &records,
        &link,
        Box::new(player::First::default()),
        player::rest,
    );
    let lesson = open(
        &records,
        &link,
        Box::new(pupil::First::new(&Venue::Site)),
        pupil::rest,
    );
    let learning = open(
        &records,
        &link,
        Box::new(learn_page::First::new(&Venue::Site)),
        learn_page::rest,
    );
    play_on(game);
    play_on(answered(lesson));
    answered(learning);
}

/// The page after a pupil has given a name, and answered whatever it asks.
fn answered<F: 'static>(mut page: Page<F>) -> Page<F> {
    use table::Msg::{Next, Say, Type};
    let name = Say(Said::Name("Ana".into()));
    for msg in [
        name,
        Say(Said::Answer("é".into())),
        Next,
        Type("1e".into()),
        Next,
    ] {
        page.update(Msg::Table(msg), CLOCK);
    }
    page
}

fn open<F: 'static>(
    records: &Texts,
    link: &str,
    first: Box<dyn FirstFeatures>,
    rest: MakeRest<F>,
) -> Page<F> {
    let arrival = Arrival {
        link: link.into(),
        ..Arrival::default()
    };
    let mut page = Page::new(Context::new(1, CLOCK), arrival, first);
    let stored = |(key, text)| Stored {
        key,
        revision: "1".into(),
        text: Some(text),
    };
    let snapshot = Snapshot {
        records: Ok(records.iter().cloned().map(stored).collect()),
        local: Texts::new(),
    };
    page.update(Msg::Tell(Event::Refreshed), CLOCK);
    page.update(Msg::Store(StoreEvent::Read(snapshot)), CLOCK);
    page.update(Msg::Rest(RestMsg::Came(rest)), CLOCK);
    page
}

fn play_on<F: 'static>(mut page: Page<F>) {
    use table::Msg::{EndPlay, Next, Play, Type, Undo, Use};
    let solve = Play(Move::Solve(
        page.cx.table.game().round().boards()[0].secret(),
    ));
    let letters = ["e", "ñ", "о"].map(|letter| Type(letter.into()));
    for msg in letters
        .into_iter()
        .chain([Use(Tool::Coach), solve, Next, EndPlay, Undo])
    {
        page.update(Msg::Table(msg), CLOCK);
        let (cx, game) = (&page.cx, page.cx.table.game());
        Speech::of(&cx.table.status().announcement, game);
        cx.notices.iter().for_each(|notice| drop(notice.worded()));
        let replayed =
            Game::replay(game.id.clone(), game.history().clone()).expect("the save is damaged");
        assert_eq!(
            replayed.round().letters_guessed(),
            game.round().letters_guessed()
        );
    }
}
