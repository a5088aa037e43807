//! A lesson as one file and as a package.

use std::io::{Cursor, Read};

use pages::export::{Export, ExportError, Format, Kit, Lack};
use pages::table::{Tool, Venue};
use pages::teacher::{Effect as ListsEffect, Msg, Route, share};
use play::dialog::Answer;
use play::link::{self, Linked};
use play::{Kind, Preset, RuleSet, Setup, bookmark};
use words::{Entry, WordList};

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::tab::{Tab, lesson, list, many_words};

fn export(format: Format, Linked { setup, list }: Linked) -> Export {
    let (title, site) = ("Pets".into(), "https://school.example/game/".into());
    Export {
        format,
        setup,
        list: list.unwrap(),
        title,
        site,
        pass_mark: Some(70),
        language: "en".into(),
    }
}

fn kit(export: &Export) -> Kit {
    Kit {
        page: "<!--title-->\n<!--about-->\n<!--language-->\n<!--no-script-->\n<!--licences-->\n<!--files-->".into(),
        no_script: Default::default(),
        modules: vec![("pupil_bg.wasm".into(), b"\0asm".into())],
        files: export.paths().into_iter().map(|path| (path, b"bytes".into())).collect(),
    }
}

fn page(export: &Export, kit: Kit) -> String {
    String::from_utf8(export.make(kit).unwrap().bytes.to_vec()).unwrap()
}

/// The lesson in a page that was made from [`kit`].
fn carried(page: &str) -> Linked {
    let about: serde_json::Value = serde_json::from_str(page.lines().nth(1).unwrap()).unwrap();
    link::read(about["link"].as_str().unwrap())
        .unwrap()
        .unwrap()
}

pub fn test_setup() -> Setup {
    let mut setup = Setup::default();
    Preset::Test.apply(&mut setup);
    setup
}

pub fn open(venue: Venue, linked: &Linked) -> Tab {
    let link = link::start::write(linked).unwrap();
    Tab::carrying(&link, venue)
}

pub fn worded(code: &str, entries: &[(&str, &str)]) -> WordList {
    let entries = entries
        .iter()
        .map(|(word, clue)| Entry::new(word, clue, "").unwrap());
    WordList::new("Words", Some(code), entries.collect()).unwrap()
}

#[test]
fn an_export_carries_its_settings_and_only_what_they_need() {
    let practice = export(Format::File, lesson(Setup::default(), "cat dog"));
    assert!(page(&practice, kit(&practice)).contains("\ndictionary/en.bin "));
    let test = export(Format::File, lesson(test_setup(), "cat dog"));
    assert_eq!(test.paths(), ["licences.txt", "locales/en.txt"]);
    assert_eq!(
        carried(&page(&test, kit(&test))),
        lesson(test_setup(), "cat dog")
    );
    let pictures = Linked::on_list(
        test_setup(),
        Kind::Lesson,
        worded("en", &[("cat", "🐈")]).into(),
    );
    assert_eq!(
        export(Format::File, pictures).paths(),
        ["locales/en.pictures.txt", "licences.txt", "locales/en.txt"]
    );
}

#[test]
fn a_coach_that_did_not_come_is_left_out_and_a_game_that_did_not_is_refused() {
    let export = export(Format::File, lesson(Setup::default(), "cat"));
    let mut partial = kit(&export);
    partial.files[3].1 = b"<!doctype html>".into();
    assert_eq!(export.make(partial.clone()).unwrap().lacks, [Lack::Coach]);
    let page = page(&export, partial);
    assert!(carried(&page).setup.teaching.withheld.coach && !page.contains("solver"));
    let broken = Kit {
        modules: vec![("pupil_bg.wasm".into(), b"<!doctype html>".into())],
        ..kit(&export)
    };
    assert_eq!(export.make(broken).unwrap_err(), ExportError::NotFetched);
}

#[test]
fn an_export_carries_its_wording_and_is_refused_without_it() {
    let export = export(Format::File, lesson(test_setup(), "cat"));
    let mut kit = kit(&export);
    assert!(page(&export, kit.clone()).contains("\nlocales/en.txt "));
    kit.files.retain(|(path, _)| path != "locales/en.txt");
    assert_eq!(export.make(kit).unwrap_err(), ExportError::NotFetched);
}

#[test]
fn a_package_is_for_one_pupil_and_its_title_stays_text() {
    let mut export = export(Format::Package, lesson(Setup::new(RuleSet::Party), "cat"));
    export.title = "<b> & <!--files-->".into();
    let mut zip =
        zip::ZipArchive::new(Cursor::new(export.make(kit(&export)).unwrap().bytes)).unwrap();
    let mut read = |path| {
        let mut text = String::new();
        zip.by_name(path)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    assert_eq!(
        carried(&read("index.html")).setup.rule_set,
        RuleSet::Classic
    );
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    assert!(
        manifest
            .descendants()
            .any(|node| node.text() == Some(&export.title))
    );
    let pass_mark = manifest
        .descendants()
        .find(|node| node.has_tag_name("masteryscore"));
    assert_eq!(pass_mark.unwrap().text(), Some("70"));
    export.list = list("", &many_words(bookmark::LONGEST_LIST + 1));
    assert_eq!(
        export.make(kit(&export)).unwrap_err(),
        ExportError::TooManyWords(bookmark::LONGEST_LIST)
    );
}

#[test]
fn only_the_export_last_asked_for_is_saved() {
    let mut page = ListsTab::visit(&Browser::default(), "");
    page.add("Pets", "cat dog");
    page.open(Route::Share, "Pets");
    let effects_of = |page: &mut ListsTab, msg| {
        page.effects.clear();
        page.act(Msg::Share(msg));
        std::mem::take(&mut page.effects)
    };
    let make = |page: &mut ListsTab, format| {
        let effects = effects_of(page, share::Msg::MakeFile(format));
        let [ListsEffect::FetchKit(export)] = &effects[..] else {
            panic!("{effects:?}")
        };
        share::Msg::KitFetched(export.clone(), Some(kit(export)))
    };
    let (replaced, wanted) = (
        make(&mut page, Format::File),
        make(&mut page, Format::Package),
    );
    assert!(effects_of(&mut page, replaced).is_empty());
    assert!(
        matches!(&effects_of(&mut page, wanted)[..], [ListsEffect::SaveExport(made)] if made.name == "Pets.zip")
    );
    let cancelled = make(&mut page, Format::File);
    page.act(Msg::Share(share::Msg::StopFile));
    assert!(effects_of(&mut page, cancelled).is_empty());
}

#[test]
fn a_file_offers_no_tool_that_it_does_not_carry() {
    let mut setup = Setup::default();
    setup.teaching.withheld.coach = true;
    let tools = |venue| {
        let mut tab = open(venue, &lesson(setup.clone(), "cat dog"));
        tab.win();
        tab.act(pages::table::Msg::Next);
        tab.win();
        [Tool::Review, Tool::KeepList, Tool::SaveWord].map(|tool| tab.tools().contains(&tool))
    };
    assert_eq!(tools(Venue::Site), [false, true, true]);
    assert_eq!(tools(Venue::File), [false; 3]);
}

#[test]
fn a_file_whose_opening_questions_are_cancelled_still_plays_its_lesson() {
    let mut tab = open(Venue::File, &lesson(Setup::new(RuleSet::Party), "yak"));
    assert!(tab.line().is_some());
    tab.act(Answer::Cancel);
    assert_eq!((tab.secrets(), tab.notices()), (vec!["YAK".into()], vec![]));
}
