//! Storage, tabs, statistics and backups.

mod support;

use std::rc::Rc;

use hangman::Move;
use hangman::app::{Action, Chore, Panel};
use hangman::save::{Backup, BackupError, Storage, Stored};
use hangman::settings::Theme;
use hangman::setup::Source;
use hangman::words::daily::Day;
use hangman::words::{Entry, WordList};
use support::{Memory, Tab};

const RECORDS: [&str; 6] = ["settings", "stats", "dealt", "lists", "daily", "game"];

fn list(name: &str) -> Rc<WordList> {
    Rc::new(WordList::new(name, None, vec![Entry::new("cat", "purrs", "").unwrap()]).unwrap())
}

/// Storage as version 1 wrote it. Every later release must open it whole.
fn frozen() -> Rc<Memory> {
    let storage = Memory::default();
    for name in RECORDS {
        storage.set(
            &format!("hangman:{name}"),
            &support::file(&format!("tests/fixtures/v1/{name}.json")),
        );
    }
    Rc::new(storage)
}

fn confirm(tab: &mut Tab) {
    let Some(Panel::Confirm(confirmation)) = tab.model.panel.clone() else {
        panic!("nothing was asked")
    };
    tab.act(*confirmation.action);
}

fn play_day(tab: &mut Tab, day: i32) {
    tab.model.today = Day(Day::FIRST.0 + day);
    tab.act(Action::OpenDay(tab.model.today));
    tab.win();
}

fn streaks(tab: &Tab, day: i32) -> (u32, u32) {
    let tally = tab.model.saved.stats.daily_on(Day(Day::FIRST.0 + day));
    (tally.streak, tally.best)
}

/// Checks everything that the frozen records hold.
fn assert_frozen(tab: &Tab) {
    let (saved, game) = (&tab.model.saved, tab.model.game());
    assert_eq!((tab.mask().as_str(), game.player()), ("_ A Ñ A _ A", "Red"));
    assert_eq!(
        game.session
            .players()
            .iter()
            .map(hangman::Player::score)
            .collect::<Vec<_>>(),
        [0, 1]
    );
    assert_eq!(
        (saved.settings.theme, saved.settings.last.lives),
        (Theme::Dark, 9)
    );
    assert_eq!(
        (
            saved.stats.classic.won(),
            saved.stats.unlimited.lost,
            streaks(tab, 1)
        ),
        (1, 1, (1, 1))
    );
    assert_eq!(
        saved.daily.as_ref().unwrap().round().boards()[0].mask(),
        "S N O W F L A K E"
    );
    assert_eq!(
        (&saved.lists[0].list, saved.dealt[0].words().len()),
        (&list("Pets"), 2)
    );
}

#[test]
fn version_1_records_and_backups_open_whole() {
    let tab = Tab::open(frozen(), 1);
    assert_eq!(tab.notices(), [""; 0]);
    assert_frozen(&tab);

    let mut clean = Tab::at("");
    let edited = format!(
        "\u{FEFF}{}\r\n",
        support::file("tests/fixtures/v1/backup.json")
    );
    clean
        .model
        .serve(Action::Desk(Chore::ReadBackup(edited.into_bytes())));
    assert_eq!(clean.model.saved.stats.classic.won(), 0);
    let Some(Panel::Confirm(confirmation)) = clean.model.panel.clone() else {
        panic!("nothing was asked")
    };
    clean.model.serve(*confirmation.action);
    clean.model.saved.store(&*clean.storage);
    assert_frozen(&clean.again());
}

#[test]
fn a_bad_backup_changes_nothing() {
    let mut tab = Tab::open(frozen(), 1);
    let backup = support::file("tests/fixtures/v1/backup.json");
    let altered = backup.replace("Pets", "Pots").into_bytes();
    tab.model.serve(Action::Desk(Chore::ReadBackup(altered)));
    assert_eq!(tab.notices(), [BackupError::Damaged.to_string()]);
    assert!(tab.model.panel.is_none());
    assert_eq!(Backup::read(br#"{"version":2}"#), Err(BackupError::Newer));
}

#[test]
fn a_damaged_record_costs_only_itself_and_is_kept() {
    for (name, damage) in RECORDS
        .into_iter()
        .flat_map(|name| [r#"{"version":1,"#, r#"{"version":1,"id":[]}"#, ""].map(|d| (name, d)))
    {
        let (storage, key) = (frozen(), format!("hangman:{name}"));
        storage.set(&key, damage);
        let tab = Tab::open(storage.clone(), 1);
        assert!(matches!(tab.notices()[..], [notice] if notice.contains(name)));
        assert_eq!(
            storage.get(&format!("{key}:damaged")).as_deref(),
            Some(damage)
        );
        for other in ["settings", "stats", "lists", "daily", "game"]
            .into_iter()
            .filter(|other| *other != name)
        {
            let key = format!("hangman:{other}");
            assert_eq!(storage.get(&key), frozen().get(&key));
        }
        assert_eq!(tab.again().notices(), [""; 0]);
    }
}

#[test]
fn an_impossible_game_is_damaged_whatever_its_checksum() {
    let tab = Tab::open(frozen(), 1);
    let mut game = tab.model.game().clone();
    game.setup.seats.pop();
    assert!(hangman::play::Game::unseal(&game.seal()).is_err());
}

#[test]
fn a_newer_record_is_never_overwritten() {
    for written_while_open in [false, true] {
        let storage = Rc::<Memory>::default();
        let early = written_while_open.then(|| Tab::open(storage.clone(), 1));
        RECORDS
            .iter()
            .for_each(|name| assert!(storage.set(&format!("hangman:{name}"), r#"{"version":2}"#)));
        let mut tab = early.unwrap_or_else(|| Tab::open(storage.clone(), 1));
        tab.win();
        tab.act(Action::SaveList(None, list("Pets")));
        play_day(&mut tab, 0);
        assert!(
            storage
                .texts
                .borrow()
                .values()
                .all(|text| text == r#"{"version":2}"#)
        );
        assert_eq!(
            tab.notices()
                .iter()
                .filter(|notice| notice.contains("newer"))
                .count(),
            1
        );
    }
}

#[test]
fn full_storage_plays_on_and_says_so_once() {
    let mut tab = Tab::at("#words=cat");
    let before = tab.storage.texts.borrow().clone();
    tab.storage.full.set(true);
    tab.guess("c");
    assert_eq!(tab.notices().len(), 1);
    tab.act(Action::Dismiss(0, false));
    tab.guess("at");
    assert_eq!(
        (tab.notices().len(), tab.model.saved.stats.classic.won()),
        (0, 1)
    );
    assert_eq!(*tab.storage.texts.borrow(), before);
}

#[test]
fn tabs_count_each_result_once_and_keep_each_others_lists() {
    let mut first = Tab::at("#words=cat");
    let mut second = first.again();
    for (tab, name) in [(&mut first, "One"), (&mut second, "Two")] {
        tab.win();
        tab.act(Action::SaveList(None, list(name)));
        tab.act(Action::Next);
        tab.win();
    }
    first.act(Action::OpenDay(Day::FIRST));
    second.act(Action::OpenDay(Day::FIRST));
    first.win();
    second.guess("bcdgh");
    let saved = first.again().model.saved;
    assert_eq!(
        (
            saved.stats.classic.played(),
            saved.stats.daily.played(),
            saved.lists.len()
        ),
        (3, 1, 2)
    );
}

#[test]
fn leaving_a_round_is_a_loss_only_with_guesses_and_consent() {
    let mut tab = Tab::at("#words=cat");
    tab.act(Action::Play(Move::GiveUp));
    assert!(tab.said().contains("0 guesses") && !tab.said().contains("CAT"));
    tab.act(Action::OpenLink("#words=dog".into()));
    tab.guess("d");
    tab.act(Action::OpenLink("#words=hen&lives=9".into()));
    assert_eq!(
        (tab.mask().as_str(), tab.model.saved.stats.classic.played()),
        ("D _ _", 0)
    );
    confirm(&mut tab);
    assert_eq!(
        (
            tab.secrets()[0].as_str(),
            tab.model.saved.stats.classic.lost
        ),
        ("HEN", 1)
    );
    assert_eq!(tab.model.saved.settings.last.lives, 5);
}

#[test]
fn party_and_lessons_are_outside_the_statistics() {
    for link in [
        "#rules=party&players=A".into(),
        support::file("tests/fixtures/v1/share-link.txt"),
    ] {
        let mut tab = Tab::at(&link);
        tab.win();
        assert!(tab.model.game().is_won());
        assert_eq!(*tab.model.saved.stats, Default::default());
    }
}

#[test]
fn the_daily_streak_follows_the_calendar_and_not_the_archive() {
    let mut tab = Tab::at("#words=cat");
    tab.guess("c");
    [0, 1, 2, 4]
        .into_iter()
        .for_each(|day| play_day(&mut tab, day));
    assert_eq!(
        [3, 4, 5, 6, -20_000].map(|day| streaks(&tab, day)),
        [(3, 3), (1, 3), (1, 3), (0, 3), (0, 3)]
    );
    tab.act(Action::Next);
    assert_eq!(tab.mask(), "C _ _");
    tab.act(Action::OpenDay(Day(Day::FIRST.0 + 3)));
    confirm(&mut tab);
    tab.win();
    assert!(
        matches!(tab.model.game().setup.source, Source::Archive(_)) && tab.model.game().is_won()
    );
    assert_eq!(
        (streaks(&tab, 4), tab.model.saved.stats.daily.played()),
        ((1, 3), 4)
    );
}

#[test]
fn ten_thousand_games_stay_under_200_kb() {
    let mut tab = Tab::at("#rules=unlimited&boards=16");
    while tab.model.saved.dealt[0].words().len() < 1700 {
        tab.model.update(Action::Play(Move::Reveal));
        tab.act(Action::Next);
    }
    tab.win();
    // The worst case: every game is a daily word, each of which leaves its day behind.
    let mut game = tab.model.game().clone();
    for number in 0..20_000 {
        game.id = u32::MAX - number;
        game.setup.source = if number < 10_000 {
            tab.model.game().setup.source.clone()
        } else {
            Source::Daily(Day(20_000 + number as i32))
        };
        tab.model.saved.stats.edit().record(&game);
    }
    tab.act(Action::Refresh);
    assert_eq!(tab.again().model.saved.stats.daily.played(), 10_000);
    let characters: usize = tab
        .storage
        .texts
        .borrow()
        .iter()
        .map(|(key, text)| key.len() + text.len())
        .sum();
    assert!(
        characters * 2 < 200_000,
        "{characters} characters, at two bytes each"
    );
}

#[test]
fn yesterdays_result_leads_on_to_todays_word() {
    let mut tab = Tab::at("");
    play_day(&mut tab, 0);
    tab.model.today = Day(Day::FIRST.0 + 1);
    tab.act(Action::Next);
    assert_eq!(tab.secrets(), ["MOSQUE"]);
}

#[test]
fn a_daily_word_played_on_in_another_tab_is_announced() {
    let mut tab = Tab::at("");
    tab.act(Action::OpenDay(Day::FIRST));
    tab.again().win();
    tab.act(Action::Refresh);
    assert!(tab.said().starts_with("You won!"), "{}", tab.said());
}
