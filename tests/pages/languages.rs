//! The interface's language, and the words that a newcomer is dealt.

use pages::table::{Arrival, Asset, Effect, Msg};
use pages::wording;
use play::Setting;
use play::dialog::Answer;

use crate::browser::Browser;
use crate::support;
use crate::tab::{FIRST_DAY, Tab, downloads};

/// A new tab in a browser that asks for these languages.
fn visit(browser: &Browser, languages: &str, link: &str, holds: fn(&Effect) -> bool) -> Tab {
    let arrival = Arrival {
        link: link.into(),
        languages: languages.split(' ').map(String::from).collect(),
        ..Arrival::default()
    };
    Tab::holding(browser, arrival, FIRST_DAY, holds)
}

#[test]
fn a_first_visit_deals_words_in_the_first_language_that_has_any() {
    for (languages, code) in [
        ("es-MX en", "es"),
        ("am-ET uk-UA de", "uk"),
        ("zh-CN uk-UA", "zh"),
        ("en-GB fr", "en"),
        ("si", "en"),
        ("no", "nb"),
    ] {
        let tab = visit(&Browser::default(), languages, "", |_| false);
        assert_eq!(
            (
                tab.game().setup.language(),
                tab.cx().settings.last.language()
            ),
            (code, code)
        );
        assert!(tab.others().is_empty() && tab.cx().table.takes_guesses());
    }
}

#[test]
fn a_newcomer_whose_words_do_not_come_plays_in_english() {
    let mut tab = visit(&Browser::default(), "fr", "", downloads);
    tab.act(Msg::Fetched(Asset::Pack("fr".into()), None));
    tab.win();
    assert!(tab.again().game().is_won());
}

#[test]
fn a_player_from_before_keeps_their_words_and_a_link_its_own() {
    let browser = Browser::default();
    Tab::visit(&browser, "");
    assert_eq!(
        visit(&browser, "de", "", |_| false).game().setup.language(),
        "en"
    );
    let pupil = visit(&Browser::default(), "de", "#words=cat", |_| false);
    assert_eq!(
        (pupil.mask().as_str(), pupil.cx().settings.last.language()),
        ("_ _ _", "de")
    );
}

#[test]
fn a_link_sets_the_interface_for_its_game_until_the_player_chooses() {
    wording::learn("fr", support::locale("en"));
    let mut tab = Tab::at("#words=cat&UI=fr-CA");
    assert_eq!(
        (
            tab.again().game().setup.interface.as_str(),
            tab.cx().settings.interface.as_str()
        ),
        ("fr", "")
    );
    tab.act(Msg::Set(Setting::Interface("en".into())));
    assert_eq!(tab.again().game().setup.interface.as_str(), "");
    tab.link("#words=dog&ui=tlh");
    assert!(tab.notices()[0].contains("“ui”"), "{:?}", tab.notices());
}

#[test]
fn a_daily_link_can_set_the_interface_too() {
    wording::learn("fr", support::locale("en"));
    let tab = Tab::at("#daily=es&ui=fr").again();
    assert_eq!(
        (
            tab.game().setup.interface.as_str(),
            tab.game().setup.language()
        ),
        ("fr", "es")
    );
}

/// Whether this answer to "play again?" ends a Party.
fn stops(answer: &str) -> bool {
    let mut tab = Tab::at("#rules=party&view=dialogs&players=A&words=a");
    ["a", answer]
        .into_iter()
        .for_each(|answer| tab.act(Answer::Ok(answer.into())));
    tab.game().ended
}

#[test]
fn a_number_can_be_typed_in_arabic_digits() {
    let mut tab = Tab::at("#rules=unlimited&view=dialogs");
    tab.act(Answer::Ok("١٢".into()));
    assert_eq!(tab.secrets().len(), 12);
}

#[test]
fn no_is_understood_in_the_interfaces_language_and_in_english() {
    wording::learn(
        "ru",
        support::locale("en").replace("talk-no = no n", "talk-no = нет н"),
    );
    assert_eq!(
        ["Нет!", "н", "No.", "да", "yes"].map(stops),
        [true, true, true, false, false]
    );
}

#[test]
fn no_is_understood_with_vowel_signs_and_in_characters() {
    for (code, no, yes) in [("hi", "नहीं।", "हाँ"), ("zh", "不玩了。", "要")] {
        let own = support::locale(code);
        let line = own.lines().find(|line| line.starts_with("talk-no ="));
        wording::learn(
            code,
            support::locale("en").replace("talk-no = no n", line.unwrap()),
        );
        assert_eq!([no, yes].map(stops), [true, false]);
    }
}
