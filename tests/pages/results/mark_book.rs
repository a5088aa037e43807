//! The mark book: its totals, its paper tests, its workbook, and what it says of mistakes.

use std::rc::Rc;

use hangman::Language;
use pages::export::workbook::{self, Value};
use pages::teacher::lists::Msg as ListsMsg;
use pages::teacher::results::slips::{self, Group, Slip};
use pages::teacher::results::{Field, Msg, Remark, Results, Term, TermRow, spreadsheet};
use pages::teacher::{Effect, Place, Route, classes, editor};
use pages::wording::Worded;
use play::Preset;
use play::marks::{Activity, Mistake};
use records::{Alias, ClassId, Merged, PaperTest, PaperTests, Record};

use super::teacher;
use crate::assignments::sit;
use crate::browser::version_4;
use crate::lists_tab::ListsTab;
use crate::support;
use crate::tab::Tab;

impl ListsTab {
    fn term(&mut self, class: &ClassId) -> Rc<Term> {
        self.see(Place::Class(class.clone()));
        let Results::Class(term) = self.shown() else {
            panic!("no mark book is open")
        };
        term
    }

    fn mark(&mut self, pupil: &str, text: &str) {
        self.results(Msg::Enter(Field::Mark(pupil.into()), text.into()));
    }

    fn set_register(&mut self, class: &ClassId, names: &str) {
        self.go(Route::Class(class.clone()));
        for msg in [classes::Msg::Type(names.into()), classes::Msg::Save] {
            self.act(pages::teacher::Msg::Classes(msg));
        }
    }

    /// Sets a class some words, and gives the link.
    fn set(&mut self, class: &ClassId, preset: Preset, words: &str) -> String {
        self.add(words, words);
        self.on_lists(ListsMsg::File(self.id_of(words), Some(class.clone())));
        self.open(Route::Share, words);
        self.choose(|setup| {
            preset.apply(setup);
            setup.teaching.in_order = true;
        });
        self.copy_link()
    }

    /// The mark book as its workbook has it.
    fn book(&mut self, class: &ClassId) -> Vec<String> {
        let line = |row: &Vec<Value>| Vec::from_iter(row.iter().map(Value::text)).join("|");
        spreadsheet::mark_book(&self.term(class), |_| "then 9:00".into())
            .iter()
            .map(line)
            .collect()
    }
}

/// A class that has had a Practice, a Test and a test on paper.
fn three_weeks() -> (ListsTab, ClassId) {
    let mut tab = teacher();
    let class = tab.enrol("7B", "Ana García, Ben Okafor, Cai Lin");
    let mut ana = Tab::at(&tab.set(&class, Preset::Practice, "owl"));
    ana.win();
    tab.paste(&format!("#{}", ana.hand_in()));
    let link = tab.set(&class, Preset::Test, "station nation badge hedge");
    tab.paste(&sit(&link, "Ana García", "stashun nashun badge hedge"));
    tab.paste(&sit(&link, "Ben", "stashun nation bage hege"));
    tab.results(Msg::AddPaperTest(class.clone()));
    tab.mark("Ana García", "9");
    tab.mark("Cai Lin", "0");
    (tab, class)
}

fn named(groups: &[Group]) -> Vec<String> {
    groups
        .iter()
        .map(|group| format!("{} {}", group.habit.worded(), group.count))
        .collect()
}

#[test]
fn tests_and_practices_have_totals_of_their_own_and_an_absence_is_no_zero() {
    let (tab, class) = three_weeks();
    assert_eq!(
        tab.again().book(&class),
        [
            "Name|owl|station nation badge hedge|Paper test|Practice total: Found|Practice total: Out of|Practice total: %|Test total: Right|Test total: Out of|Test total: %|Note",
            "|Practice|Test|Paper test",
            "|then|then|then",
            "Out of|1|4|10",
            "Ana García|1|2|9|1|1|100|11|14|79|station nation badge hedge: seen first",
            "Ben Okafor||1|||||1|4|25|station nation badge hedge: seen first",
            "Cai Lin|||0||||0|10|0",
            "Class average (%)|100|38|45|||100|||43",
        ]
    );
}

#[test]
fn a_mark_whose_first_attempt_is_missing_says_which_it_is() {
    let mut tab = teacher();
    let class = tab.enrol("7B", "Ana García, Ben Okafor");
    tab.receive(&[
        play::Homework {
            attempt: 2,
            ..super::perfect("Ana García")
        },
        super::perfect("Ben Okafor"),
    ]);
    let term = tab.term(&class);
    assert_eq!(
        [0, 1].map(|row| term.rows[row].remarks[0].clone()),
        [vec![Remark::Retaken(2)], vec![]]
    );
    let book = tab.book(&class);
    assert!(
        book[0].ends_with("|Note") && book[4].ends_with(": Attempt 2") && book[5].ends_with("|100"),
        "{book:?}"
    );
}

#[test]
fn paper_marks_follow_a_corrected_name_and_never_go_unasked_to_another_pupil() {
    let marks = |tab: &mut ListsTab, class: &ClassId| {
        let mark = |row: &TermRow| Some(format!("{} {}", row.name, row.scores[2].first()?.points));
        Vec::from_iter(tab.term(class).rows.iter().filter_map(mark)).join(", ")
    };
    for (register, expected) in [
        (
            "Ana García López\nBen Okafor\nCai Linn",
            "Ana García López 9, Cai Linn 0",
        ),
        ("Anna García\nBen Okafor\nCai", "Anna García 9, Cai 0"),
        (
            "Eva García\nBen Okafor\nCai Lin A\nCai Lin B",
            "Ana García 9, Cai Lin 0",
        ),
    ] {
        let (mut tab, class) = three_weeks();
        tab.set_register(&class, register);
        assert_eq!(marks(&mut tab.again(), &class), expected);
    }

    let (mut tab, class) = three_weeks();
    tab.set_register(&class, "Ana Ruiz\nBen Okafor\nCai Lin");
    let term = tab.term(&class);
    let offered: Vec<_> = term
        .successors(&term.rows[3])
        .map(|row| &row.name)
        .collect();
    assert_eq!(offered, ["Ana Ruiz", "Ben Okafor"]);
    tab.results(Msg::Rename(
        "Ana García".into(),
        Alias {
            class: class.clone(),
            name: "Ana Ruiz".into(),
        },
    ));
    assert_eq!(marks(&mut tab, &class), "Ana Ruiz 9, Cai Lin 0");
}

#[test]
fn a_word_that_nobody_reached_has_a_column() {
    let mut tab = teacher();
    let class = tab.enrol("7B", "Ana García");
    let link = tab.set(&class, Preset::Test, "station nation badge hedge");
    tab.paste(&sit(&link, "Ana García", "station"));
    let table = tab.table();
    let words: Vec<_> = table.words.iter().map(|entry| &entry.word).collect();
    assert_eq!(words, ["station", "nation", "badge", "hedge"]);
    assert!(table.hardest.is_empty());
}

#[test]
fn undoing_a_class_s_deletion_for_good_brings_back_its_marks_on_paper() {
    use pages::teacher::classes::Msg::{Delete, Purge, Undelete};
    let (mut tab, class) = three_weeks();
    let before = tab.book(&class);
    tab.go(Route::Classes);
    tab.on_classes(Delete(class.clone()));
    tab.on_classes(Purge(class.clone()));
    assert_eq!(tab.browser.borrow().keys("paper:"), [""; 0]);
    tab.accept();
    tab.on_classes(Undelete(class.clone()));
    assert_eq!(tab.again().book(&class), before);
}

#[test]
fn a_later_start_leaves_earlier_marks_and_mistakes_out() {
    let (mut tab, class) = three_weeks();
    let start = tab.term(&class).columns[2].set;
    tab.results(Msg::StartAt(class.clone(), start));
    let term = tab.term(&class);
    assert_eq!((term.earlier.len(), term.slips().len()), (2, 0));
    assert_eq!(
        term.rows[0].total(Activity::Test).unwrap().worded(),
        "9 of 10"
    );
}

#[test]
fn what_is_no_mark_is_not_kept_until_the_test_is_out_of_enough() {
    let (mut tab, class) = three_weeks();
    let stored = |tab: &ListsTab| tab.again().store().all::<PaperTests>().remove(0).1;
    for text in ["1", "12"] {
        tab.mark("Ben Okafor", text);
    }
    tab.mark("Cai Lin", "x");
    tab.results(Msg::Enter(Field::Size, "2".into()));
    let test = stored(&tab);
    assert_eq!(
        (
            test.out_of(),
            test.marked().count(),
            tab.page.results.untaken.len()
        ),
        (10, 1, 3)
    );
    tab.results(Msg::Enter(Field::Size, "٢٠".into()));
    assert_eq!(
        (stored(&tab).out_of(), stored(&tab).mark("Ben Okafor")),
        (20, Some(12))
    );

    tab.results(Msg::DeletePaperTest);
    assert_eq!(tab.again().term(&class).columns.len(), 2);
    tab.accept();
    tab.results(Msg::AddPaperTest(class.clone()));
    assert_eq!(tab.term(&class).columns.len(), 3);
}

#[test]
fn two_tabs_marks_are_both_kept_and_merge_in_any_order() {
    let (mut tab, _) = three_weeks();
    let mut other = tab.again();
    let own = |tab: &ListsTab| tab.store().all::<PaperTests>().remove(0).1;
    let before = own(&tab);
    tab.mark("Ben Okafor", "5");
    other.mark("Ana García", "");
    let after = own(&tab.again());
    assert_eq!(
        ["Ana García", "Ben Okafor"].map(|pupil| after.mark(pupil)),
        [None, Some(5)]
    );
    let merged = |one: &PaperTest, other: &PaperTest| matches!(PaperTests::merge(one.clone(), other.clone()), Merged::Joined(both) if both == after);
    assert!(merged(&before, &after) && merged(&after, &before) && merged(&after, &after));
}

#[test]
fn what_to_teach_again_has_what_was_written_by_word_and_by_kind() {
    let (mut tab, class) = three_weeks();
    let term = tab.term(&class);
    assert_eq!(
        named(&slips::repeated(&term.rows[0].slips)),
        ["“shun” for “tion” 2"]
    );
    assert_eq!(
        named(&slips::repeated(&term.rows[1].slips)),
        ["“ge” for “dge” 2"]
    );
    tab.see(term.columns[1].place.clone());
    let table = tab.table();
    assert_eq!(
        slips::by_word(&table.hardest[0].slips)[0].written,
        [("stashun".into(), 2)]
    );
    assert_eq!(
        named(&table.mistakes),
        ["“shun” for “tion” 3", "“ge” for “dge” 2"]
    );
}

#[test]
fn a_mistake_is_repeated_only_if_it_is_in_two_words() {
    for (pairs, expected) in [
        (
            "runing/running hoping/hopping",
            vec!["A double letter written once 2"],
        ),
        (
            "untill/until allways/always",
            vec!["A single letter doubled 2"],
        ),
        ("meet/meat Teem/team", vec!["“ee” for “ea” 2"]),
        ("recieve/receive cieling/ceiling", vec!["“ie” for “ei” 2"]),
        ("nife/knife nee/knee", vec!["“k” left out 2"]),
        ("fotograf/photograph dolfin/dolphin", vec!["“f” for “ph” 2"]),
        ("stashun/station stashun/station kat/cat", vec![]),
    ] {
        let slip = |pair: &str| {
            let (typed, word) = pair.split_once('/').unwrap();
            Slip {
                language: Language::find("en").unwrap(),
                word: word.into(),
                typed: typed.into(),
                kind: Mistake::Misspelling,
            }
        };
        assert_eq!(
            named(&slips::repeated(&Vec::from_iter(
                pairs.split(' ').map(slip)
            ))),
            expected,
            "{pairs}"
        );
    }
}

#[test]
fn a_lists_workbook_imports_again_unchanged() {
    let mut tab = teacher();
    tab.go(Route::Add);
    tab.edit(editor::Msg::Name("Odd".into()));
    tab.edit(editor::Msg::Type(
        "one\ta;=1+1;b\ntwo\t=2 <b> & \"c\"\nsix\t_x0041_\nten\t007".into(),
    ));
    tab.edit(editor::Msg::Save(editor::Saving::Whole));
    tab.on_lists(ListsMsg::Download(tab.id_of("Odd")));
    let Some(Effect::SaveExport(file)) = tab.effects.pop() else {
        panic!("nothing was saved")
    };
    assert_eq!(file.name, "Odd.xlsx");
    tab.go(Route::Add);
    tab.edit(editor::Msg::Pick(file.name, file.bytes));
    let clues: Vec<_> = tab
        .editor()
        .entries()
        .list("")
        .entries
        .into_iter()
        .map(|entry| entry.clue)
        .collect();
    assert_eq!(clues, ["a;=1+1;b", "=2 <b> & \"c\"", "_x0041_", "007"]);
}

#[test]
fn a_workbook_has_numbers_and_text_and_no_formula() {
    let mut row = vec![Value::Number(7); 28];
    row[27] = Value::Text("=1+1".into());
    let file = workbook::write("Marks", &[row]).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&*file.bytes)).unwrap();
    let parts: Vec<_> = (0..zip.len())
        .map(|place| std::io::read_to_string(zip.by_index(place).unwrap()).unwrap())
        .collect();
    assert!(
        parts
            .iter()
            .all(|xml| roxmltree::Document::parse(xml).is_ok() && !xml.contains("<f>"))
    );
    assert!(
        parts[5]
            .contains(r#"<c r="AA1"><v>7</v></c><c r="AB1" s="1" t="inlineStr"><is><t>=1+1</t>"#)
    );
}

#[test]
fn a_frozen_paper_test_and_pattern_open_whole() {
    let frozen: serde_json::Value =
        serde_json::from_str(&support::file("tests/fixtures/v4/week.json")).unwrap();
    let browser = version_4(&frozen["records"]);
    let mut tab = ListsTab::visit(&browser, "");
    assert_eq!(tab.book(&"c1".into())[4..6], ["Ana|7|7|12|58", "Ben||||"]);
    assert_eq!(records::lists::all(tab.store())[0].1.pattern, "dge");
    let game = Tab::at(frozen["link"].as_str().unwrap());
    assert_eq!(
        (game.game().setup.pattern().0, game.game().setup.seats.len()),
        ("dge", 6)
    );
}
