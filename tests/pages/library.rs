//! Ready lists, Find words, Fill in clues, and a list's pattern.

use std::rc::Rc;

use pages::teacher::editor::{Msg as Edit, Saving};
use pages::teacher::library::{Msg as Library, Shelf};
use pages::teacher::{Msg, Route};
use words::WordList;
use words::library::Variety;

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::support;
use crate::tab::Tab;

impl ListsTab {
    fn library(&mut self, msg: Library) {
        self.act(Msg::Library(msg));
    }

    /// Lets every download end, with the text that this makes of its file.
    fn deliver(&mut self, text: fn(String) -> Option<String>) {
        for path in std::mem::take(&mut self.downloads) {
            let text = text(support::asset(&path));
            self.library(Library::Fetched { path, text });
        }
    }

    fn browse(&mut self, change: impl FnOnce(&mut Shelf)) -> Vec<Rc<WordList>> {
        let mut shelf = self.page.library.shelf.clone();
        change(&mut shelf);
        self.library(Library::Choose(shelf));
        self.page
            .library
            .lists
            .iter()
            .map(|list| list.words.clone())
            .collect()
    }

    fn newest(&mut self) -> Rc<WordList> {
        let list = records::lists::all(self.store()).remove(0).1;
        records::lists::words(&mut self.page.cx.store, &list.words)
            .flatten()
            .unwrap()
    }
}

fn newcomer() -> ListsTab {
    let mut page = ListsTab::visit(&Browser::default(), "");
    page.deliver(Some);
    page
}

fn lines(list: &WordList) -> Vec<String> {
    list.entries()
        .iter()
        .map(|entry| format!("{}={}", entry.word, entry.clue))
        .collect()
}

#[test]
fn the_library_loads_only_when_it_is_opened_and_resumes_at_the_last_list_taken() {
    let mut page = newcomer();
    let list = page.browse(|shelf| shelf.year = Some(4)).remove(0);
    page.library(Library::Add(list.clone()));
    page.library(Library::Play(list.clone()));
    let address = page.start();
    assert_eq!(
        Tab::visit(&page.browser, &address)
            .game()
            .setup
            .list()
            .unwrap()
            .name,
        list.name()
    );
    assert_eq!(page.lists().len(), 1);

    let mut page = ListsTab::visit(&page.browser, "");
    assert_eq!(page.downloads, [""; 0]);
    page.go(Route::Library);
    page.deliver(Some);
    assert_eq!(page.page.library.shelf.year, Some(4));
}

#[test]
fn a_failed_or_cut_download_can_be_tried_again() {
    let mut page = ListsTab::visit(&Browser::default(), "#library");
    let faults: [fn(String) -> Option<String>; 3] = [
        |_| None,
        |text| Some(text.trim_end().into()),
        |_| Some("<!doctype html>\n<p>\n".into()),
    ];
    for fault in faults {
        page.deliver(fault);
        assert!(page.page.library.has_failed() && page.downloads.is_empty());
        page.library(Library::Retry);
    }
    page.deliver(Some);
    assert!(!page.page.library.is_waiting() && !page.page.library.lists.is_empty());
}

#[test]
fn a_search_is_by_year_pattern_or_topic() {
    let mut page = newcomer();
    let third = page.browse(|shelf| shelf.year = Some(3));
    assert_eq!(
        page.browse(|shelf| (shelf.year, shelf.search) = (Some(1), "Year 3".into())),
        third
    );
    assert!(
        page.browse(|shelf| shelf.search = "dge".into())[0]
            .pattern()
            .0
            .contains("dge")
    );
    assert!(
        page.browse(|shelf| shelf.search = "-tion".into())[0]
            .pattern()
            .0
            .contains("-tion")
    );
    let animals = page.browse(|shelf| {
        (shelf.search, shelf.language, shelf.clue_language) = ("farm animals".into(), "de", "uk")
    });
    assert!(
        lines(&animals[0]).contains(&"der Hund=🐕 собака".into()),
        "{:?}",
        lines(&animals[0])
    );
    let has = |lists: Vec<Rc<WordList>>, word: &str| {
        lists
            .iter()
            .flat_map(|list| list.entries())
            .any(|entry| entry.word.as_str() == word)
    };
    assert!(has(
        page.browse(|shelf| shelf.search = "favo".into()),
        "favourite"
    ));
    assert!(has(
        page.browse(|shelf| shelf.variety = Variety::American),
        "favorite"
    ));
}

#[test]
fn a_teachers_own_terms_find_what_she_means() {
    let mut page = newcomer();
    let third = page.browse(|shelf| shelf.year = Some(3));
    assert_eq!(page.browse(|shelf| shelf.search = "Y3".into()), third);
    for search in ["grade 2", "2nd grade", "Second Grade"] {
        assert_eq!(page.browse(|shelf| shelf.search = search.into()), third);
    }
    for search in ["magic e", "split digraph"] {
        assert!(
            page.browse(|shelf| shelf.search = search.into())[0]
                .pattern()
                .0
                .contains("a_e")
        );
    }
    let french = page.browse(|shelf| shelf.search = "Français animals".into());
    assert!(french.len() == 2 && french.iter().all(|list| list.alphabet().code() == "fr"));
    page.go(Route::FindWords);
    page.library(Library::Seek("a-e".into()));
    page.deliver(Some);
    assert!(
        page.page
            .library
            .finder
            .ticked()
            .take(5)
            .all(|entry| !["are", "have"].contains(&entry.word.as_str()))
    );
}

#[test]
fn found_words_make_a_list_whose_pattern_goes_with_it_everywhere() {
    let mut page = newcomer();
    page.go(Route::FindWords);
    page.library(Library::Seek("-dge".into()));
    page.deliver(Some);
    page.library(Library::Tick(0, false));
    page.library(Library::Save);
    let list = page.newest();
    assert_eq!((list.entries().len(), list.pattern().0), (9, "-dge"));
    assert!(
        list.entries()
            .iter()
            .all(|entry| entry.word.as_str().ends_with("dge") && !entry.clue.is_empty())
    );

    page.open(Route::Edit, "-dge");
    page.save("sledge");
    assert_eq!(page.newest().pattern().0, "-dge");
    page.open(Route::Edit, "-dge");
    page.edit(Edit::Pattern("dg".into()));
    page.edit(Edit::Save(Saving::Whole));
    page.open(Route::Share, "-dge");
    page.choose(|setup| play::Preset::Practice.apply(setup));
    assert_eq!(Tab::at(&page.copy_link()).game().setup.pattern().0, "dg");
}

#[test]
fn only_bare_words_are_given_clues_and_only_those_that_are_ticked() {
    let mut page = newcomer();
    page.go(Route::Add);
    page.edit(Edit::Type(
        "cat\tmine\nHen\t\ndog\t\nzzyzx\t\npig\tmine too".into(),
    ));
    page.edit(Edit::Language("en".into()));
    page.edit(Edit::Save(Saving::ToFill));
    page.deliver(Some);
    page.library(Library::Tick(1, false));
    page.library(Library::Save);
    assert_eq!(
        lines(&page.newest()),
        [
            "cat=mine",
            "Hen=A hen lays eggs.",
            "dog=",
            "zzyzx=",
            "pig=mine too"
        ]
    );
    assert_eq!(page.lists().len(), 1);
}

#[test]
fn a_foreign_list_is_given_translations_with_or_without_its_articles() {
    let mut page = newcomer();
    page.go(Route::Add);
    page.edit(Edit::Type("un chien\nvache\nl'oiseau".into()));
    page.edit(Edit::Language("fr".into()));
    page.edit(Edit::Save(Saving::ToFill));
    page.library(Library::Language("de".into()));
    page.deliver(Some);
    page.library(Library::Save);
    let list = page.newest();
    assert_eq!(
        lines(&list),
        [
            "un chien=🐕 der Hund",
            "vache=🐄 die Kuh",
            "l'oiseau=🐦 der Vogel"
        ]
    );
    assert_eq!(list.clue_language(), "de");
}
