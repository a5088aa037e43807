//! Every language's keys, folds and tiles.

mod support;

use hangman::{
    Alphabet, Face, Hint, LANGUAGES, Language, Layout, Move, Outcome, Refusal, Reply, Round, Rules,
    Script, Word, WordError, text,
};
use pages::wording::Worded;
use play::link::{self, share};

fn words(texts: &[&str]) -> Vec<Word> {
    texts.iter().map(|text| Word::new(text).unwrap()).collect()
}

fn round(code: &str, texts: &[&str]) -> Round {
    let words = words(texts);
    let alphabet = Alphabet::for_words(Some(code), &words).unwrap();
    Round::new(&words, alphabet, Rules::unlimited().with_hints(true)).unwrap()
}

fn keys(alphabet: &Alphabet) -> String {
    alphabet.keys().iter().collect()
}

/// How a round ends when every key is pressed.
fn press_every_key(mut round: Round) -> Option<Outcome> {
    for key in round.alphabet().keys().to_vec() {
        if !round.is_over() {
            round.play(Move::Letter(key)).unwrap();
        }
    }
    round.outcome()
}

#[test]
fn each_language_folds_and_cases_as_its_row_says() {
    for line in support::file("tests/fixtures/letters.txt").lines().skip(1) {
        let [code, word, typed, expected] = line.splitn(4, " | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut round = round(code, &[word]);
        let results = typed
            .split(' ')
            .map(|letter| round.play(Move::letter(letter)?));
        let refusals = results.filter(Result::is_err).count();
        assert_eq!(
            format!(
                "{} | {} | {refusals}",
                round.boards()[0].mask(),
                round.misses()
            ),
            expected,
            "{line}"
        );
    }
}

#[test]
fn a_list_gets_the_nearest_alphabet() {
    let lists = [
        ("en", "cat dog"),
        ("es", "año árbol"),
        ("es", "pingüino canción"),
        ("fr", "école cœur"),
        ("de", "Frühstück"),
        ("de", "Straße Käse"),
        ("it", "città però"),
        ("pt", "maçã pão"),
        ("sv", "båt äpple"),
        ("pl", "żółw"),
        ("cs", "řeč kůň"),
        ("tr", "ılık kuş"),
        ("ru", "чай"),
        ("el", "κόσμος"),
        ("de", "Käse Café"),
        ("uk", "їжак кіт"),
        ("sr", "љубав ћуп"),
        ("hu", "szőlő tűz"),
        ("et", "õun jäätis"),
        ("da", "smørrebrød"),
        ("nl", "ĳsbeer"),
        ("vi", "gấu mèo"),
        ("he", "מים"),
        ("ar", "أسد مدرسة"),
        ("fa", "گربه پدر"),
        ("ur", "لڑکا ہاتھی"),
        ("ja", "かがみ ケーキ"),
        ("ko", "사과"),
        ("hy", "շուն"),
        ("ka", "კატა"),
        ("hi", "किताब पानी"),
        ("mr", "शाळा बाळ"),
        ("bn", "বই"),
        ("pa", "ਬਿੱਲੀ"),
        ("ta", "பூனை"),
        ("ml", "മാൻ"),
        ("th", "น้ำ"),
        ("lo", "ໝາ"),
        ("zh", "猫[māo] T恤[xù]"),
        ("zh", "māo gǒu"),
        ("ja", "猫[ねこ]"),
        ("en", "café a b c d e f g h i"),
    ];
    for (code, list) in lists {
        let words = words(&list.split(' ').collect::<Vec<_>>());
        assert_eq!(
            Alphabet::for_words(None, &words).unwrap().code(),
            code,
            "{list}"
        );
    }
}

#[test]
fn every_layout_has_every_key_once() {
    for language in LANGUAGES.iter() {
        let alphabet = Alphabet::for_words(Some(language.code), &words(&["þqж"])).unwrap();
        let mut keys = alphabet.keys().to_vec();
        keys.sort_unstable();
        for layout in [
            Layout::Alphabetical,
            Layout::Qwerty,
            Layout::Azerty,
            Layout::Qwertz,
        ] {
            let rows = alphabet.rows(layout);
            assert!(rows.iter().all(|row| (1..=11).contains(&row.len())));
            let mut placed = rows.concat();
            placed.sort_unstable();
            assert_eq!(placed, keys, "{} {layout:?}", language.code);
        }
    }
}

#[test]
fn keys_are_those_that_schools_teach() {
    assert!(LANGUAGES.len() >= 80);
    let own = |code| keys(&Alphabet::for_words(Some(code), []).unwrap());
    assert_eq!(own("uk"), "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ");
    assert_eq!(own("hu"), "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ");
    assert_eq!(own("et"), "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY");
    assert_eq!(own("nl-BE"), own("en"));
    assert_eq!(own("SR_latn_RS"), own("hr"));
    let counts = ["he", "ar", "fa", "ja", "ko", "ka"].map(|code| own(code).chars().count());
    assert_eq!(counts, [22, 28, 32, 46, 24, 33]);
    let rows = |code| {
        Alphabet::for_words(Some(code), [])
            .unwrap()
            .rows(Layout::Qwerty)
    };
    assert_eq!(String::from_iter(&rows("hi")[1]), "कखगघङचछजझञ");
    assert_eq!(rows("th")[..4].concat().len(), 44);
}

#[test]
fn every_letter_of_a_language_is_won_with_its_own_keys() {
    for line in support::file("crates/hangman/alphabets.txt").lines() {
        let cells: Vec<_> = line.split('|').collect();
        let own = Alphabet::of(Language::find(cells[0]).unwrap());
        let groups = [2, 3, 6, 7].iter().filter_map(|&cell| cells.get(cell));
        for letter in groups
            .flat_map(|cell| cell.chars())
            .filter(|&c| c.is_alphabetic() && !text::is_sign(c))
        {
            let round = round(cells[0], &[&letter.to_string()]);
            assert_eq!(round.alphabet(), &own, "{} {letter}", cells[0]);
            assert_eq!(press_every_key(round), Some(Outcome::Won));
        }
    }
}

#[test]
fn every_kana_and_korean_syllable_is_won_with_the_basic_keys() {
    let kana = ('ぁ'..='ゖ').chain('ァ'..='ヺ').map(|c| ("ja", 46, c));
    for (code, count, letter) in kana.chain(('가'..='힣').map(|c| ("ko", 24, c))) {
        let round = round(code, &[&letter.to_string()]);
        assert_eq!(round.alphabet().keys().len(), count, "{letter}");
        assert_eq!(press_every_key(round), Some(Outcome::Won));
    }
}

#[test]
fn korean_is_tiled_by_jamo_and_shown_by_syllable() {
    let mut apple = round("ko", &["사과"]);
    apple.play(Move::Letter('ㅅ')).unwrap();
    let board = &apple.boards()[0];
    let faces: Vec<_> = board.clusters().into_iter().map(|c| c.faces).collect();
    assert_eq!(
        faces,
        [vec![Face::Letter('ㅅ'), Face::Blank], vec![Face::Blank; 3]]
    );
    assert_eq!(
        (board.secret().as_str(), board.letters_remaining()),
        ("사과", 4)
    );
    assert_eq!(
        apple.play(Move::Solve("사자".into())),
        Err(Refusal::WrongLength)
    );
    let solved = apple.play(Move::Solve("사과".into())).unwrap();
    assert_eq!(
        (solved.played(), solved.uncovered()),
        (&Move::Solve("사과".into()), 4)
    );
    assert_eq!(apple.boards()[0].mask(), "사 과");

    let longest = round("ko", &[&"꽧".repeat(60)]);
    assert_eq!(longest.boards()[0].letters_remaining(), 420);
    assert_eq!(press_every_key(longest), Some(Outcome::Won));
}

#[test]
fn an_evil_korean_board_keeps_its_syllables() {
    let mut round = round("ko", &["사과"]);
    round.make_evil(&words(&["문어", "오리"]));
    assert_eq!(round.play(Move::Letter('ㅅ')).unwrap().uncovered(), 1);
}

#[test]
fn a_word_with_signs_is_solved_by_its_letters_and_keeps_them() {
    let mut book = round("hi", &["किताब"]);
    assert_eq!(
        book.play(Move::Solve("पानी".into())),
        Err(Refusal::WrongLength)
    );
    let solved = book.play(Move::Solve("किताब".into())).unwrap();
    assert_eq!(
        (solved.played(), solved.uncovered()),
        (&Move::Solve("किताब".into()), 3)
    );
    assert_eq!(book.boards()[0].secret(), "किताब");
    assert_eq!(Word::new("ि ा"), Err(WordError::NoLetters));
}

#[test]
fn a_word_in_characters_is_solved_by_them_or_by_its_reading() {
    for typed in ["熊猫", "xióng māo", "xiong2mao1"] {
        let mut panda = round("zh", &["熊[xióng]猫[māo]"]);
        assert_eq!(
            panda.play(Move::Solve("猫".into())),
            Err(Refusal::WrongLength)
        );
        assert!(panda.play(Move::Solve("熊毛".into())).unwrap().is_miss());
        assert_eq!(
            panda.play(Move::Solve("熊 毛".into())),
            Err(Refusal::AlreadyTried)
        );
        assert_eq!(
            panda.play(Move::Solve(typed.into())).unwrap().uncovered(),
            8
        );
    }
    assert_eq!(
        round("en", &["cat"]).play(Move::Solve("猫猫猫".into())),
        Err(Refusal::ForeignWord)
    );
}

#[test]
fn an_evil_board_contradicts_no_sign_and_no_character() {
    let mut hindi = round("hi", &["काम"]);
    hindi.make_evil(&words(&["दिन", "जल"]));
    assert_eq!(hindi.play(Move::Letter('क')).unwrap().uncovered(), 1);

    let mut chinese = round("zh", &["他[tā]们[men]"]);
    chinese.make_evil(&words(&["她[tā]的[dàn]", "它[tā]山[sān]"]));
    let mut shown = Vec::new();
    for letter in "tamen".chars() {
        chinese.play(Move::Letter(letter)).unwrap();
        let board = &chinese.boards()[0];
        let (places, character) = &board.characters()[0];
        shown.extend(board.has_spelt(places).then(|| character.clone()));
    }
    shown.dedup();
    assert_eq!(shown.len(), 1);
}

#[test]
fn hints_follow_the_alphabets_own_order() {
    let cases = [
        ("et", "zoo", 't', Hint::Earlier),
        ("he", "תות", 'ש', Hint::Later),
        ("uk", "ґ", 'д', Hint::Earlier),
        ("ja", "ガム", 'お', Hint::Later),
    ];
    for (code, word, letter, hint) in cases {
        let report = round(code, &[word]).play(Move::Letter(letter)).unwrap();
        assert_eq!(report.replies(), [Reply::Miss(Some(hint))], "{word}");
    }
}

#[test]
fn a_stretch_of_a_script_ends_where_english_goes_on() {
    let stretch = |script: Script, text: &'static str| {
        Some(&text[script.first_stretch(text, Script::Latin, false)?])
    };
    assert_eq!(
        stretch(Script::Hebrew, "It was בית ספר in 2."),
        Some("בית ספר")
    );
    assert_eq!(stretch(Script::Hebrew, "מ, 2 found"), Some("מ"));
    assert_eq!(stretch(Script::Kana, "“コーヒー”"), Some("コーヒー"));
    assert_eq!(stretch(Script::Latin, "A, 2 found"), None);
}

#[test]
fn a_script_that_cannot_be_played_is_named() {
    let cases = [
        ("食べる", "kanji"),
        ("猫", "Chinese"),
        ("ବିଲେଇ", "Odia"),
        ("පූසා", "Sinhala"),
        ("ကြောင်", "Myanmar"),
        ("ድመት", "Ethiopic"),
        ("ᚠᚢᚦ", "this script"),
    ];
    for (word, script) in cases {
        let message = Word::new(word).unwrap_err().worded();
        assert!(
            message.contains(script) && message.contains("alphabet"),
            "{message}"
        );
    }
}

#[test]
fn stored_rounds_get_the_keys_that_version_1_gave_them() {
    for line in support::file("tests/fixtures/released-keys.txt")
        .lines()
        .skip(1)
    {
        let [code, list, released] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let words = words(&list.split(' ').collect::<Vec<_>>());
        let alphabet = Alphabet::as_released(code, &words).unwrap();
        assert_eq!(
            (alphabet.code(), keys(&alphabet).as_str()),
            (code, released)
        );
    }
}

#[test]
fn a_share_link_with_a_borrowed_alphabet_can_be_won() {
    for line in support::file("tests/fixtures/released-keys.txt")
        .lines()
        .skip(1)
    {
        let cells: Vec<_> = line.split(" | ").collect();
        let list = cells[1].replace(' ', "\n");
        let contents = format!("for=lesson&clues=on\t{}\t\n{list}", cells[0]);
        let fragment = share::pack(contents.as_bytes()).unwrap();
        let list = link::read(&fragment).unwrap().unwrap().list.unwrap();
        let words: Vec<_> = list.entries().iter().map(|e| e.word.clone()).collect();
        let round = Round::new(&words, list.alphabet().clone(), Rules::unlimited()).unwrap();
        assert_eq!(press_every_key(round), Some(Outcome::Won), "{line}");
    }
}
