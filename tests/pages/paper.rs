//! A list on paper.

use pages::export::worksheet::{MOST_WORDS, Question, Square, Worksheet};
use pages::teacher::paper::{self, Printout, Puzzle};
use pages::teacher::{Msg, Paper, Route, Sheet};
use play::{Case, Setup};

use crate::browser::Browser;
use crate::exports::worded;
use crate::lists_tab::ListsTab;
use crate::tab::list;

impl ListsTab {
    fn printout(&self) -> &Printout {
        self.page.paper.printout().expect("no sheet is open")
    }

    fn show(&mut self, sheet: Sheet) {
        let paper = Paper {
            sheet: Some(sheet),
            ..self.printout().paper.clone()
        };
        self.act(Msg::Paper(paper::Msg::Choose(paper)));
    }
}

fn printing(words: &str) -> ListsTab {
    let mut page = ListsTab::visit(&Browser::default(), "");
    page.add("Week 1", words);
    page.open(Route::print, "Week 1");
    page
}

/// Each question's squares, with `_` for an empty one.
fn rows(entries: &[(&str, &str)], code: &str) -> Vec<String> {
    let mut setup = Setup::default();
    setup.teaching.in_order = true;
    let square = |square: &Square| match square {
        Square::Blank(_) => "_".into(),
        Square::Letter(text) | Square::Shown(text) => text.clone(),
    };
    let row = |question: &Question| question.squares.iter().map(square).collect();
    Worksheet::new(&setup, &worded(code, entries))
        .questions
        .iter()
        .map(row)
        .collect()
}

#[test]
fn a_worksheet_gives_what_the_lesson_gives_and_hides_the_word_in_its_clue() {
    let mut setup = Setup::default();
    (setup.teaching.given.first, setup.teaching.case) = (true, Case::Written);
    let blank = |given: &str| Square::Blank(given.into());
    let sheet = Worksheet::new(&setup, &worded("en", &[("go-on", "🚦 I go-on")]));
    let question = &sheet.questions[0];
    assert_eq!(
        (question.picture.as_str(), question.clue.as_str()),
        ("🚦", "I ____")
    );
    assert_eq!(
        question.squares,
        [
            Square::Letter("g".into()),
            blank(""),
            Square::Shown("-".into()),
            blank(""),
            blank("")
        ]
    );
    let korean = Worksheet::new(&setup, &worded("ko", &[("사과", "")]));
    assert_eq!(korean.questions[0].squares, [blank("ㅅ_"), blank("")]);
    assert!(!korean.questions[0].has_clue() && question.has_clue());
}

#[test]
fn a_worksheet_says_what_it_leaves_out_and_keeps_a_lists_order_on_request() {
    let word = |number: usize| {
        String::from_iter([number / 26, number % 26].map(|letter| char::from(b'a' + letter as u8)))
    };
    let long = list(
        "Long",
        &(0..MOST_WORDS + 7).map(word).collect::<Vec<_>>().join(" "),
    );
    let mut setup = Setup::default();
    let shuffled = Worksheet::new(&setup, &long);
    assert_eq!(
        (shuffled.left_out, shuffled.questions.len()),
        (7, MOST_WORDS)
    );
    setup.teaching.in_order = true;
    let listed = Worksheet::new(&setup, &long).questions;
    assert!(listed != shuffled.questions);
    assert!(
        listed
            .iter()
            .map(|question| &question.entry)
            .eq(&long.entries()[..MOST_WORDS])
    );
}

#[test]
fn a_row_has_just_the_letters_that_leave_it_one_answer() {
    let bare = ["badge", "hedge", "ledge", "lodge", "bridge"].map(|word| (word, ""));
    assert_eq!(
        rows(&bare, "en"),
        ["B____", "H____", "LE___", "_O___", "______"]
    );
    let synonyms = [("coche", "car"), ("carro", "car"), ("perro", "dog")];
    assert_eq!(rows(&synonyms, "es"), ["_O___", "_A___", "_____"]);
}

#[test]
fn a_ligature_has_one_box() {
    assert_eq!(rows(&[("le cœur", "heart")], "fr"), ["__ ____"]);
}

#[test]
fn a_bare_list_opens_on_a_sheet_that_needs_no_clue_and_its_puzzles_list_their_words() {
    let mut page = printing("cat cow xyz");
    assert_eq!(page.printout().sheet(), Sheet::LookCover);
    page.show(Sheet::Crossword);
    let printout = page.printout();
    let Some(Puzzle::Crossword(crossword, givens)) = &printout.puzzle else {
        panic!()
    };
    assert_eq!((printout.bank().len(), givens.len()), (2, 1));
    assert_eq!(
        printout.worksheet.questions[crossword.left_out[0]]
            .entry
            .word
            .as_str(),
        "xyz"
    );
}

#[test]
fn a_reload_gives_the_same_puzzle_and_its_answers() {
    let mut page = printing("badge hedge ledge lodge bridge fudge");
    for sheet in [Sheet::Crossword, Sheet::WordSearch] {
        page.show(sheet);
        let paper = Paper {
            shows_answers: true,
            ..page.printout().paper.clone()
        };
        page.act(Msg::Paper(paper::Msg::Choose(paper)));
        let again = page.again();
        assert!(again.printout().shows_answers() && again.printout().puzzle.is_some());
        assert_eq!(again.printout().puzzle, page.printout().puzzle);
    }
}

#[test]
fn an_assignments_sheet_outlasts_other_choices_and_an_edit_of_its_list() {
    let mut page = printing("cat dog hen owl");
    page.open(Route::Share, "Week 1");
    page.choose(|setup| (setup.teaching.count, setup.teaching.given.first) = (Some(2), true));
    let assignment = page.shared().setup.teaching.assignment.clone();
    page.go(Route::Worksheet(Paper {
        list: page.id_of("Week 1"),
        assignment: Some(assignment.clone()),
        ..Paper::default()
    }));
    assert!(records::assignments::get(page.store(), &assignment).is_none());
    page.act(Msg::Paper(paper::Msg::Print));
    assert!(records::assignments::get(page.store(), &assignment).is_some());

    let mut other = page.again();
    other.open(Route::Share, "Week 1");
    assert_eq!(other.choices().teaching.count, Some(2));
    other.choose(|setup| setup.teaching.count = None);
    other.open(Route::Edit, "Week 1");
    other.save("yak");
    let sheet = &page.printout().worksheet;
    assert_eq!(
        (sheet, sheet.questions.len()),
        (&page.again().printout().worksheet, 2)
    );
    assert!(matches!(sheet.questions[0].squares[0], Square::Letter(_)));
}

#[test]
fn a_box_holds_a_syllable_or_a_character_and_gives_no_sign_away() {
    for (code, word, boxes, cells) in [
        ("hi", "विद्यालय", 4, "वि द्या ल य"),
        ("th", "ม้า", 2, "ม้ า"),
        ("zh", "熊[xióng]猫[māo]", 2, "X I O N G M A O"),
        ("ja", "学校[がっこう]へ", 3, "が っ こ う へ"),
    ] {
        let sheet = Worksheet::new(&Setup::default(), &worded(code, &[(word, "a clue")]));
        let question = &sheet.questions[0];
        assert_eq!(question.squares, vec![Square::Blank(String::new()); boxes]);
        let letters = puzzles::letters(paper::parted(question, sheet.language).1, sheet.language);
        assert_eq!(letters.join(" "), cells);
    }
}
