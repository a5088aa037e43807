//! Correcting a list in its table, and saving it as several.

use import::{Choices, Doubt, Role};
use pages::teacher::editor::{Msg as Edit, Saving, Source};
use pages::teacher::lists::ListsNotice;
use pages::teacher::sheet::Change;
use pages::teacher::{ListProblem, Route};

use crate::browser::Browser;
use crate::lists_tab::ListsTab;

fn typed(text: &str) -> ListsTab {
    let mut tab = ListsTab::visit(&Browser::default(), "#add");
    tab.edit(Edit::Type(text.into()));
    tab
}

fn picked(text: &str) -> ListsTab {
    let mut tab = ListsTab::visit(&Browser::default(), "#add");
    tab.edit(Edit::Pick("list.csv".into(), text.as_bytes().into()));
    tab
}

impl ListsTab {
    /// What would be saved, as `word=clue`.
    pub fn entries(&self) -> Vec<String> {
        let entries = self.editor().entries().kept.iter().map(|kept| &kept.entry);
        entries
            .map(|entry| format!("{}={}", entry.word, entry.clue))
            .collect()
    }

    /// Changes the last table.
    fn change(&mut self, change: Change<Role>) {
        self.edit(Edit::Change(self.editor().last_source(), change));
    }

    fn set_cell(&mut self, row: usize, column: usize, text: &str) {
        self.change(Change::Cell {
            row,
            column,
            text: text.into(),
        });
    }

    fn add_row(&mut self, word: &str) {
        self.change(Change::AddRow);
        let table = self.editor().table(self.editor().last_source());
        self.set_cell(table.rows.len() - 1, table.first(Role::Word).unwrap(), word);
    }

    /// Replaces some of the text in the box.
    fn retype(&mut self, old: &str, new: &str) {
        let text = self.editor().draft.text.clone();
        assert!(text.contains(old), "{text}");
        self.edit(Edit::Type(text.replacen(old, new, 1)));
    }
}

#[test]
fn changes_outlast_more_typing_and_a_reload_and_are_saved() {
    let mut tab = typed("owl - a brid\nyak - an ox\n007 - a spy");
    tab.set_cell(0, 1, "a bird; wise");
    tab.change(Change::Toggle(1));
    tab.set_cell(2, 0, "Bond");
    tab.add_row("hen");
    tab.add_row("");
    tab.retype("owl", "emu - fast\nowl");
    let mut tab = tab.again();
    assert_eq!(
        tab.entries(),
        ["emu=fast", "owl=a bird; wise", "Bond=a spy", "hen="]
    );
    assert_eq!(tab.editor().entries().skipped, []);
    tab.edit(Edit::Save(Saving::Whole));
    assert_eq!(tab.lists(), [(String::new(), 4)]);
}

#[test]
fn a_correction_belongs_to_its_cell_whatever_the_columns_are_used_for() {
    let text = "English,Español,Deutsch\ndgo,perro,Hund\ncat,gatto,Katze\nhen,gallina,Henne";
    for mut tab in [typed(text), picked(text)] {
        tab.set_cell(1, 0, "dog");
        tab.set_cell(2, 1, "gato");
        tab.change(Change::Toggle(3));
        tab.change(Change::Role {
            column: 2,
            role: Role::Clue,
        });
        assert_eq!(tab.entries(), ["dog=Hund", "cat=Katze"]);
        tab.change(Change::Role {
            column: 1,
            role: Role::Word,
        });
        for tab in [&tab, &tab.again()] {
            assert_eq!(tab.entries(), ["perro=Hund", "gato=Katze"]);
            assert_eq!(tab.editor().entries().language, "es");
        }
    }
}

#[test]
fn a_change_in_the_table_and_one_in_the_box_both_hold_and_agree() {
    for (in_table, in_box) in [
        ((0, "otter"), ("hunter", "swimmer")),
        ((1, "a swimmer"), ("oter", "otter")),
    ] {
        let mut tab = typed("oter - a hunter\nyak - an ox");
        tab.set_cell(0, in_table.0, in_table.1);
        tab.retype(in_box.0, in_box.1);
        assert_eq!(tab.entries(), ["otter=a swimmer", "yak=an ox"]);
        assert_eq!(tab.editor().draft.text, "otter - a swimmer\nyak - an ox");
    }
}

#[test]
fn a_cell_that_the_box_cannot_hold_stays_with_its_row_as_that_is_retyped() {
    let mut tab = typed("oter\nyak");
    tab.set_cell(0, 1, "a swimmer");
    tab.set_cell(1, 0, "yak - ox");
    tab.retype("oter", "otter");
    assert_eq!(tab.again().entries(), ["otter=a swimmer", "yak - ox="]);
    tab.retype("yak", "elk");
    assert_eq!(tab.entries(), ["otter=a swimmer", "elk="]);
}

#[test]
fn a_word_is_rewritten_in_the_box_only_where_it_stands_alone() {
    let mut tab = typed("elephant, ant, ice cream, ice");
    tab.set_cell(1, 0, "bee");
    tab.set_cell(3, 0, "snow");
    assert_eq!(tab.editor().draft.text, "elephant, bee, ice cream, ice");
    assert_eq!(
        tab.again().entries(),
        ["elephant=", "bee=", "ice cream=", "snow="]
    );
}

#[test]
fn striking_out_a_line_that_is_then_deleted_strikes_no_other() {
    let mut tab = typed("owl - bird\nemu - bird\nyak - ox");
    tab.change(Change::Toggle(0));
    tab.retype("owl - bird\n", "");
    assert_eq!(tab.entries(), ["emu=bird", "yak=ox"]);
}

#[test]
fn changes_come_back_with_the_reading_that_they_were_made_in() {
    let mut tab = picked("owl;a brid\nyak;an ox");
    tab.set_cell(0, 1, "a bird");
    tab.change(Change::Toggle(1));
    for separator in ["", ";"] {
        tab.edit(Edit::Correct(Choices {
            separator: Some(separator.into()),
            ..Choices::default()
        }));
    }
    assert_eq!(tab.entries(), ["owl=a bird"]);
}

#[test]
fn a_row_stays_struck_out_when_the_lines_are_parted_in_another_way() {
    let mut tab = typed("dog (Hund)\nhorse (Pferd)\ncow (Kuh)");
    tab.change(Change::Toggle(1));
    tab.edit(Edit::Correct(Choices {
        separator: Some("(".into()),
        ..Choices::default()
    }));
    assert_eq!(tab.entries(), ["dog=Hund", "cow=Kuh"]);
}

#[test]
fn leaving_strays_out_keeps_the_chosen_columns_and_language() {
    let mut tab = typed("owl - Eule\nemu - Emu\nbeasts\nyak - Jak\nelk - Elch");
    tab.edit(Edit::Swap);
    tab.edit(Edit::Language("nl".into()));
    tab.edit(Edit::KeepStrays(false));
    assert_eq!(
        tab.entries(),
        ["Eule=owl", "Emu=emu", "Jak=yak", "Elch=elk"]
    );
    assert_eq!(tab.editor().entries().language, "nl");
}

#[test]
fn a_saved_list_is_a_table_that_takes_a_paste_and_files() {
    let mut tab = typed("die Lampe, -n - lamp\ncolo(u)r - Farbe");
    tab.edit(Edit::Name("Old".into()));
    tab.edit(Edit::Save(Saving::Whole));
    tab.open(Route::Edit, "Old");
    assert_eq!(
        tab.editor().table(Source::Saved).rows[0].cells,
        ["die Lampe", "lamp", "-n"]
    );
    tab.set_cell(1, 0, "rot / grün");
    tab.edit(Edit::PasteRows("der Hut\that\n".into()));
    for file in ["das Buch;book", "die Tür;door"] {
        tab.edit(Edit::Pick("more.csv".into(), file.as_bytes().into()));
    }
    let mut tab = tab.again();
    let expected = [
        "die Lampe=lamp",
        "rot / grün=Farbe",
        "das Buch=book",
        "die Tür=door",
        "der Hut=hat",
    ];
    assert_eq!(tab.entries(), expected);
    tab.edit(Edit::Save(Saving::Whole));
    assert_eq!(tab.lists(), [("Old".into(), 5)]);
}

#[test]
fn a_row_that_cannot_be_played_keeps_the_list_from_being_saved() {
    let mut tab = typed("owl\nyak");
    tab.set_cell(0, 0, "123");
    tab.edit(Edit::Save(Saving::Whole));
    assert!(matches!(tab.notices_of()[..], [ListProblem::CannotSave(_)]));
    assert!(tab.lists().is_empty());
}

#[test]
fn swapping_keeps_the_changes_and_tells_the_new_language() {
    let mut tab = typed("neighbour - sąsiad\nanswer - odpowiedz\nthought - myśl");
    tab.set_cell(1, 1, "odpowiedź");
    tab.change(Change::Toggle(2));
    tab.edit(Edit::Swap);
    tab.retype("neighbour", "neighbor");
    assert_eq!(tab.entries(), ["sąsiad=neighbor", "odpowiedź=answer"]);
    assert_eq!(tab.editor().entries().language, "pl");
}

#[test]
fn a_list_remembers_its_clues_language_and_its_link_and_copy_carry_it() {
    let mut tab = typed("English,Polski\nneighbour,sąsiad\nanswer,odpowiedź");
    tab.edit(Edit::Name("Words".into()));
    tab.edit(Edit::Save(Saving::Whole));
    tab.open(Route::Share, "Words");
    assert_eq!(tab.received().clue_language(), "pl");
    tab.open(Route::Edit, "Words");
    tab.edit(Edit::Swap);
    assert_eq!(
        [
            &tab.editor().entries().language,
            tab.editor().clue_language()
        ],
        ["pl", "en"]
    );
    tab.edit(Edit::ClueLanguage("de".into()));
    tab.edit(Edit::Save(Saving::Whole));
    tab.on_lists(pages::teacher::lists::Msg::Duplicate(tab.id_of("Words")));
    tab.open(Route::Play, "Words (2)");
    assert_eq!(tab.choices().clue_language(), "de");
}

#[test]
fn the_other_reading_offers_the_first_again() {
    let mut tab = typed("Beasts\nowl - a bird\nyak - an ox");
    for count in [3, 2] {
        let [Doubt::Assumed { choices, .. }, ..] = &tab.editor().reading().doubts[..] else {
            panic!("nothing is offered");
        };
        tab.edit(Edit::Correct((**choices).clone()));
        assert_eq!(tab.entries().len(), count);
    }
}

#[test]
fn weeks_are_saved_in_one_go_with_their_changes() {
    let mut tab = typed("Week 1\nowl\nyak\nant\nWeek 2\nemu\nelk\nbee");
    tab.edit(Edit::Name("Y4".into()));
    tab.change(Change::Toggle(1));
    tab.add_row("hen");
    tab.edit(Edit::Save(Saving::Parts));
    assert_eq!(
        tab.notices_of::<ListsNotice>(),
        [ListsNotice::SavedSeveral(2)]
    );
    let tab = tab.again();
    assert_eq!(
        tab.lists(),
        [("Y4 Week 1".into(), 2), ("Y4 Week 2".into(), 4)]
    );
    assert!(tab.page.editor.drafts().is_empty());
}

#[test]
fn emptying_the_text_forgets_what_was_said_about_it_but_no_row_that_was_added() {
    let mut tab = typed("owl - bird\nyak - ox");
    tab.edit(Edit::Swap);
    tab.add_row("hen");
    tab.edit(Edit::Type(String::new()));
    tab.edit(Edit::Type("emu - fast".into()));
    assert_eq!(tab.entries(), ["emu=fast", "hen="]);
}

#[test]
fn a_long_list_shows_its_first_rows_and_those_that_need_attention() {
    let words = crate::tab::many_words(200).replace(' ', "\n");
    let mut tab = typed(&format!("{words}\n123"));
    let shown = |tab: &ListsTab| {
        let (lines, left) = tab.page.editor.sight.lines(tab.editor(), Source::Text);
        (lines.len(), lines.last().map(|line| line.number), left)
    };
    assert_eq!(shown(&tab), (51, Some(201), 150));
    tab.edit(Edit::ShowMore);
    assert_eq!(shown(&tab), (101, Some(201), 100));
    tab.edit(Edit::Search("123".into()));
    tab.set_cell(200, 0, "owl");
    assert_eq!(shown(&tab), (1, Some(201), 0));
}

#[test]
fn the_frozen_draft_keeps_its_changes() {
    let browser = typed("x").browser;
    let key = browser.borrow().keys("draft:").remove(0);
    let draft = crate::support::file("tests/fixtures/v4/draft.json");
    browser.borrow_mut().tamper(&key, &draft);
    assert_eq!(
        ListsTab::visit(&browser, &key.replace("draft:", "#draft=")).entries(),
        ["emu=fast", "owl=a bird; wise", "Bond=a spy", "hen="]
    );
}

#[test]
fn a_draft_of_release_2_keeps_its_changes() {
    let row = |origin: &str, word: &str, clue: &str, note: &str, is_removed: bool| {
        format!(
            r#"{{"origin":{origin},"entry":{{"word":"{word}","clue":"{clue}","note":"{note}"}},"is_removed":{is_removed}}}"#
        )
    };
    let amendments = [
        row(r#"{"Read":"owl"}"#, "owl", "a bird", "n.", false),
        row(r#"{"Read":"yak"}"#, "yak", "an ox", "", true),
        row(r#"{"Read":"mice"}"#, "mice", "rodents", "", false),
        row(
            r#"{"Skipped":[4,"007 – a spy"]}"#,
            "Bond",
            "a spy",
            "",
            false,
        ),
        row(r#"{"Added":4}"#, "hen", "", "", false),
    ];
    let text = r"owl (n.) - a brid\nyak - an ox\nmouse/mice - rodent\n007 - a spy";
    let draft = format!(
        r#"{{"text":"{text}","amendments":[{}],"changed":1}}"#,
        amendments.join(",")
    );
    let browser = typed("x").browser;
    let key = browser.borrow().keys("draft:").remove(0);
    browser.borrow_mut().tamper(&key, &draft);
    let mut tab = ListsTab::visit(&browser, &key.replace("draft:", "#draft="));
    let expected = [
        "owl=a bird",
        "mouse=rodent",
        "mice=rodents",
        "Bond=a spy",
        "hen=",
    ];
    assert_eq!(tab.entries(), expected);
    tab.edit(Edit::Name("Kept".into()));
    assert_eq!(tab.again().entries(), expected);
}

#[test]
fn pinyin_is_looked_up_where_a_list_has_none_and_can_be_corrected() {
    let mut tab = typed("长 - to grow\n银行 - bank");
    assert_eq!(tab.entries(), ["长[cháng]=to grow", "银[yín]行[háng]=bank"]);
    let readings = tab
        .editor()
        .table(Source::Text)
        .first(Role::Reading)
        .unwrap();
    tab.set_cell(0, readings, "zhang3");
    tab.edit(Edit::Name("Words".into()));
    tab.edit(Edit::Save(Saving::Whole));
    tab.open(Route::Edit, "Words");
    assert_eq!(tab.entries(), ["长[zhǎng]=to grow", "银[yín]行[háng]=bank"]);
    tab.set_cell(1, 0, "学校");
    assert_eq!(tab.entries()[1], "学[xué]校[xiào]=bank");
}

#[test]
fn no_word_is_left_out_of_a_save_for_want_of_its_pinyin() {
    let mut tab = ListsTab::visit(&Browser::default(), "#add");
    tab.holds = |effect| matches!(effect, pages::teacher::Effect::FetchPinyin);
    tab.edit(Edit::Type("猫,māo,cat\n鱼,yú,fish".into()));
    let asks = |tab: &ListsTab| tab.effects.iter().any(tab.holds);
    assert!(!asks(&tab));
    tab.edit(Edit::Type("猫,māo,cat\n鱼,yú,fish\n狗,,dog".into()));
    tab.edit(Edit::Save(Saving::Whole));
    assert!(asks(&tab) && tab.lists().is_empty());
    tab.effects.clear();
    tab.edit(Edit::Pinyin(None));
    assert_eq!(
        tab.notices(),
        ["The pinyin for these characters could not be downloaded."]
    );
    tab.holds = |_| false;
    tab.accept();
    tab.edit(Edit::Save(Saving::Whole));
    assert_eq!(tab.lists()[0].1, 3);
}
