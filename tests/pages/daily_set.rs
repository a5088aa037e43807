//! The daily set, what is waiting today, and the meaning of a foreign word.

use hangman::Move;
use pages::player::today::{Standing, Today};
use pages::player::{self, daily};
use pages::table::{Event, Msg, Panel, Tool};
use play::{Kind, OverPar, Picture};
use records::Restore;
use words::daily::Edition;

use crate::backups::{export, import};
use crate::browser::version_4;
use crate::daily::{day, play_day, streak, tally};
use crate::tab::Tab;

const SET: &str = "#daily=en&set=on";

fn solve_all(tab: &mut Tab) {
    for word in tab.secrets() {
        tab.act(Msg::Play(Move::Solve(word)));
    }
}

fn today(tab: &Tab) -> Today {
    let mut today = Today::default();
    today.hear(&Event::Refreshed, tab.cx());
    today
}

#[test]
fn four_boards_share_five_lives_and_keep_their_theme_until_the_end() {
    let mut tab = Tab::at(SET);
    assert_eq!(tab.secrets(), ["PIANO", "LAPTOP", "LOCKSMITH", "ACCORDION"]);
    tab.guess("kzqxj");
    assert_eq!(tab.game().round().lives_left(), Some(1));
    assert!(!tab.said().contains("They have keys") && !tab.tools().contains(&Tool::Coach));
    tab.guess("v");
    assert!(
        tab.said().contains("In common: They have keys."),
        "{}",
        tab.said()
    );
    assert_eq!(
        (tab.game().over_par(), tally(&tab, Edition::Set).lost),
        (None, 1)
    );
    let share = daily::wording::share(tab.game(), streak(&tab));
    assert!(
        share.starts_with("Hangman daily set 1: 0 of 4 words."),
        "{share}"
    );
}

#[test]
fn a_result_is_measured_against_par_and_shared_with_no_letters() {
    let mut tab = Tab::at(SET);
    let par = tab.game().hand.par.unwrap();
    tab.guess("zo");
    solve_all(&mut tab);
    let under = par - 6;
    assert_eq!(
        tab.again().game().over_par(),
        Some(OverPar(-under.cast_signed()))
    );
    assert_eq!(
        daily::wording::share(tab.game(), streak(&tab)),
        format!("Hangman daily set 1: 6 guesses, par {par}. {under} under par.\n❌🟩🎯🎯🎯🎯🎉")
    );

    tab.clock.today = day(1);
    tab.act(Event::Refreshed);
    tab.press(Tool::PlayTodaysSet);
    tab.guess("zqxj");
    tab.win();
    let (par, over) = (tab.game().hand.par.unwrap(), tab.game().over_par().unwrap());
    let share = daily::wording::share(tab.game(), streak(&tab));
    let (before, _) = share.lines().nth(1).unwrap().split_once('⛳').unwrap();
    assert!(over.0 > 0 && before.chars().count() == par, "{share}");
    let sets = tally(&tab, Edition::Set);
    assert_eq!((sets.streak, OverPar::count_made(&sets)), (2, 1));
}

#[test]
fn it_has_its_own_streak_and_archive_which_a_backup_carries() {
    let mut tab = Tab::at(SET);
    solve_all(&mut tab);
    play_day(&mut tab, 2);
    assert_eq!(tab.secrets().len(), 1);
    tab.link(&play::link::daily::write(Edition::Set, day(1)));
    assert_eq!(
        (tab.game().setup.kind, tab.secrets().len()),
        (Kind::Archive, 4)
    );
    solve_all(&mut tab);
    let mut elsewhere = Tab::at("");
    elsewhere.clock.today = day(2);
    import(&mut elsewhere, &export(&tab), Restore::Add);
    for tab in [tab.again(), elsewhere] {
        let tallies = [Edition::Set, Edition::En].map(|edition| tally(&tab, edition));
        assert_eq!(
            tallies.map(|tally| (tally.played(), tally.streak)),
            [(1, 0), (1, 1)]
        );
    }
    tab.act(Msg::Open(Panel::Daily));
    assert_eq!(tab.rest::<player::Rest>().daily.edition(), Edition::En);
}

#[test]
fn a_set_is_linked_only_as_an_english_one() {
    assert!(Tab::at("#daily=es&set=on").notices()[0].contains("only in English"));
    assert!(Tab::at("#daily=set").notices()[0].ends_with("en, es, fr, de."));
    assert_eq!(Tab::at("#daily=en&set=off").secrets(), ["SNOWFLAKE"]);
}

#[test]
fn today_knows_what_is_still_to_play() {
    let mut tab = Tab::at(SET);
    tab.guess("o");
    assert_eq!(today(&tab), Today::default());
    solve_all(&mut tab);
    assert_eq!(
        (today(&tab).set, today(&tab).word),
        (Standing::Won, Standing::Waiting)
    );
    play_day(&mut tab, 0);
    assert_eq!(today(&tab).word, Standing::Won);
    tab.clock.today = day(1);
    tab.link(crate::support::file("tests/fixtures/v3/duel-link.txt").trim());
    let waiting = today(&tab);
    assert_eq!(
        (waiting.set, waiting.word, waiting.duel.is_some()),
        (Standing::Waiting, Standing::Waiting, true)
    );
}

#[test]
fn today_tells_a_lost_set_from_a_won_one() {
    let mut tab = Tab::at(SET);
    tab.guess("zqxjv");
    assert_eq!(today(&tab).set, Standing::Lost);
}

#[test]
fn todays_share_is_not_from_the_archive_after_a_reset() {
    let mut tab = Tab::at("");
    play_day(&mut tab, 1);
    tab.act(crate::input::Input::Player(player::Msg::ResetStatistics));
    let share = |tab: &Tab| daily::wording::share(tab.game(), streak(tab));
    assert!(!share(&tab).contains("archive"));
    tab.act(daily::Msg::Open(day(0)));
    tab.win();
    assert!(share(&tab).ends_with("From the archive."));
}

#[test]
fn a_guess_is_aided_from_its_clue_or_a_sets_first_word() {
    let unaided = |tab: &Tab| tab.game().clues().guesses_unaided();
    let mut tab = Tab::at("#lives=9");
    tab.guess("qz");
    assert_eq!(unaided(&tab), None);
    tab.press(Tool::Clue);
    tab.guess("x");
    assert_eq!(unaided(&tab), Some(2));
    assert_eq!(unaided(&Tab::at("#lang=uk")), Some(0));
    let mut tab = Tab::at(SET);
    tab.guess("pian");
    assert_eq!(unaided(&tab), None);
    tab.guess("ol");
    assert_eq!(unaided(&tab), Some(5));
}

#[test]
fn a_foreign_word_ends_with_its_article_and_meaning() {
    let topics = crate::support::asset(words::meaning::TOPICS);
    let columns = topics.lines().next().unwrap().split('\t').skip(2);
    assert!(columns.eq(words::meaning::TOPIC_LANGUAGES));
    let meaning = |tab: &Tab| {
        let shown = tab.rest::<player::Rest>().meanings.shown.clone();
        shown.map(|meaning| format!("{} = {}", meaning.word, meaning.translation))
    };
    for (link, expected) in [
        ("#lang=de&words=hund", Some("der Hund = dog")),
        ("#lang=fr&words=eau", Some("l'eau = water")),
        ("#lang=fi&words=koira", Some("koira = dog")),
        ("#lang=de&words=trotzdem", None),
        ("#words=dog", None),
    ] {
        let mut tab = Tab::at(link);
        assert_eq!(meaning(&tab), None);
        tab.win();
        assert_eq!(meaning(&tab).as_deref(), expected);
        tab.act(Msg::Next);
        assert_eq!(meaning(&tab), None);
    }
}

#[test]
fn a_player_alone_has_the_sunset_and_a_class_the_balloons() {
    let pictures = ["", "#daily=en", "#rules=party&players=A,B&teamlives=5"];
    let pictures = pictures.map(|link| Tab::at(link).cx().picture());
    assert_eq!(
        pictures,
        [Picture::Sunset, Picture::Sunset, Picture::Balloons]
    );
}

#[test]
fn a_stored_set_opens_whole_by_its_shared_link() {
    let frozen = crate::support::file("tests/fixtures/v4/set.json");
    let browser = version_4(&serde_json::from_str(&frozen).unwrap());
    let tab = Tab::visit(&browser, "#daily=en&set=on&day=1");
    assert_eq!(
        (tab.game().hand.theme.as_str(), tab.game().over_par()),
        ("They have keys", Some(OverPar(-10)))
    );
    let sets = tally(&tab, Edition::Set);
    assert_eq!((sets.streak, sets.wins[OverPar(-10).cost()]), (1, 1));
}
