//! A lesson's table, its hardest words, its revision list and its CSV file.

use pages::teacher::editor::{Msg as Edit, Saving};
use pages::teacher::lists::Msg as ListsMsg;
use pages::teacher::results::{Msg as ResultsMsg, spreadsheet};
use pages::teacher::{Place, Route};
use play::{Homework, ListId};

use super::{of, on, perfect, teacher, work};
use crate::lists_tab::ListsTab;

fn words(tab: &ListsTab) -> Vec<String> {
    tab.table()
        .words
        .iter()
        .map(|entry| entry.word.clone())
        .collect()
}

fn hardest(tab: &ListsTab) -> Vec<String> {
    let table = tab.table();
    table
        .hardest
        .iter()
        .map(|hard| table.words[hard.column].word.clone())
        .collect()
}

/// A teacher with a list that has clues, and results of it.
fn with_list() -> (ListsTab, ListId) {
    let mut tab = teacher();
    tab.go(Route::Add);
    tab.edit(Edit::Name("Pets".into()));
    tab.edit(Edit::Type(
        "hen - it clucks\ndog - it barks\ncat - it purrs".into(),
    ));
    tab.edit(Edit::ClueLanguage("cy".into()));
    tab.edit(Edit::Save(Saving::Whole));
    let id = tab.id_of("Pets");
    let results = [
        work("Ana", "cat:cat? dog:xyz hen:zhen"),
        work("Ben", "dog:d cat:cat hen:hen"),
    ];
    tab.receive(&results.map(|result| of(&id, result)));
    (tab, id)
}

#[test]
fn the_hardest_words_become_one_list_with_their_clues() {
    let (mut tab, id) = with_list();
    assert_eq!(words(&tab), ["hen", "dog", "cat"]);
    for _ in 0..2 {
        tab.see(Place::Assignment(id.as_str().into()));
        tab.results(ResultsMsg::SaveHardest("Revision: Pets".into()));
    }
    assert_eq!(
        tab.lists(),
        [("Revision: Pets".into(), 1), ("Pets".into(), 3)]
    );
    let list = records::lists::all(tab.store()).remove(0).1;
    let list = records::lists::words(&mut tab.page.cx.store, &list.words)
        .flatten()
        .unwrap();
    let entries: Vec<_> = list
        .entries()
        .iter()
        .map(|entry| (entry.word.as_str(), entry.clue.as_str()))
        .collect();
    assert_eq!(entries, [("dog", "it barks")]);
    assert_eq!(list.clue_language(), "cy");
}

#[test]
fn results_outlast_the_editing_and_deleting_of_their_list() {
    let (mut tab, id) = with_list();
    tab.open(Route::Edit, "Pets");
    tab.edit(Edit::Name("Farm".into()));
    tab.save("cow dog");
    tab.see(Place::Assignment(id.as_str().into()));
    assert_eq!(
        (
            tab.table().assigned.assignment.name.as_str(),
            words(&tab).join(" ")
        ),
        ("Pets", "dog cat hen".into())
    );
    tab.on_lists(ListsMsg::Delete(id.clone()));
    tab.on_lists(ListsMsg::AskToPurge(Some(id.clone())));
    tab.on_lists(ListsMsg::Purge);
    let mut tab = tab.again();
    assert_eq!(tab.rows(), ["Ana: 2 of 3 found", "Ben: 2 of 3 found"]);
    tab.results(ResultsMsg::SaveHardest("Again".into()));
    assert_eq!(tab.lists(), [("Again".into(), 1)]);
}

#[test]
fn a_link_from_before_lists_had_ids_finds_its_list_by_its_words() {
    let (mut tab, _) = with_list();
    let fingerprint = records::lists::all(tab.store()).remove(0).1.words;
    tab.receive(&[of(&fingerprint, perfect("Cai"))]);
    assert_eq!(tab.table().words[0].clue, "it clucks");
}

#[test]
fn words_are_ranked_among_the_pupils_who_had_them_and_by_first_tries() {
    let mut tab = teacher();
    tab.receive(&[
        work("Ana", "cat:xyz owl:xyz"),
        work("Ben", "cat:xyz owl:xyz emu:xyz"),
        work("Cai", "cat:cat yak:yak"),
        work("Dev", "cat:cat"),
        work("Eve", "cat:cat"),
        Homework {
            attempt: 2,
            ..work("Ana", "owl:owl")
        },
    ]);
    assert_eq!(hardest(&tab), ["owl", "emu", "cat"]);
    assert_eq!(words(&tab).len(), 4);
}

#[test]
fn two_pupils_of_one_name_stay_two_and_so_do_two_on_one_device() {
    let mut tab = teacher();
    let later = |homework| Homework {
        time: 1_900_000_000,
        attempt: 2,
        ..homework
    };
    tab.receive(&[
        on("ana", work("Ana", "cat:xyz")),
        on("ben", later(perfect("Ben"))),
        on("ana", later(perfect("Ana"))),
        on(
            "phone",
            Homework {
                time: 1_900_000_001,
                ..perfect("Ana")
            },
        ),
    ]);
    assert_eq!(
        tab.rows(),
        [
            "Ana: 0 of 3 found (1 played), 3 of 3 found",
            "Ana (2): 3 of 3 found",
            "Ben: 3 of 3 found"
        ]
    );
}

#[test]
fn in_the_csv_file_names_stay_text() {
    let mut tab = teacher();
    tab.receive(&[
        work("=1+1", "cat:zcat? hen:xyz"),
        work("O\"Neil, @Bo", "hen:hen"),
    ]);
    let csv = spreadsheet::csv(&tab.table(), |_| "then".into());
    let mut rows = csv::Reader::from_reader(csv.as_bytes());
    let rows: Vec<_> = rows
        .records()
        .map(|row| Vec::from_iter(&row.unwrap()).join("|"))
        .collect();
    let (cat, hen) = ("Found, 1 miss, with the clue", "Lost, 3 misses");
    assert_eq!(
        rows,
        [
            format!("'=1+1||1|then|1|2|3|4|{cat}|{hen}"),
            "O\"Neil, @Bo||1|then|1|1|3|0||Found".into()
        ]
    );
}

#[test]
fn the_csv_file_has_none_of_the_direction_marks_that_a_browser_words_with() {
    let english = include_str!("../../../assets/locales/en.ftl");
    let isolating = english.replace("{ $name }", "\u{2068}{ $name }\u{2069}");
    pages::wording::learn("en", isolating);
    let mut tab = teacher();
    tab.receive(&["a", "b"].map(|device| on(device, perfect("=ليلى"))));
    let csv = spreadsheet::csv(&tab.table(), |_| "then".into());
    assert!(csv.contains("\r\n'=ليلى (2),"), "{csv:?}");
}
