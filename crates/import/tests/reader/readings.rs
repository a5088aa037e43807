//! Lists that could be read in several ways.

use import::Doubt;

use crate::{assert_doubts, assert_reads, entries, lists, offered, opened};

/// What most of the lists with clues give.
const PAIRS: &str = "owl=a bird | yak=an ox";
/// What the lists of Polish words give.
const POLISH: &str = "siostra=sister | okno=window | śniadanie=breakfast | kuchnia=kitchen | \
    gazeta=newspaper | klucz=key";

/// The Polish words and their clues, with something between them.
fn polish(between: &str) -> String {
    POLISH.replace(" | ", "\n").replace('=', between)
}

#[test]
fn any_run_of_punctuation_can_be_a_separator() {
    for separator in [
        "#", " ~ ", "::", " >> ", "***", " \\ ", " @ ", "：", " ... ", " => ", "   ",
    ] {
        assert_reads(&[(&format!("owl{separator}a bird\nyak{separator}an ox"), PAIRS)]);
    }
    assert_reads(&[
        ("owl#sowa\nyak#jak, bawół", "owl=sowa | yak=jak, bawół"),
        ("owl -a bird\nyak -an ox", PAIRS),
        ("ten:10\nsix:6", "ten=10 | six=6"),
        (
            "owl: a bird\tyak: an ox\nemu: fast\telk: big",
            "owl=a bird | yak=an ox | emu=fast | elk=big",
        ),
        (
            "owl\ta bird;yak\tan ox; big;emu\tfast;",
            "owl=a bird | yak=an ox; big | emu=fast",
        ),
    ]);
}

#[test]
fn a_space_hyphen_slash_or_line_break_parts_only_what_differs() {
    for between in [" ", "-", "/", "\n"] {
        assert_reads(&[(&polish(between), POLISH)]);
    }
    for phrases in [
        "ice cream | hot dog | fish finger | apple pie | orange juice",
        "well-known | x-ray | part-time | sister-in-law",
        "break the ice | a piece of cake | let the cat out of the bag | under the weather",
        "el perro | la casa | el gato | la mesa | los libros | las flores",
        "to run | to swim | to jump | to climb",
        "Where do you live? | How old are you? | What is your name? | I have two brothers and one sister",
    ] {
        assert_reads(&[(&phrases.replace(" | ", "\n"), phrases)]);
    }
}

#[test]
fn a_word_may_end_with_no_separator() {
    assert_reads(&[
        (
            "owl (n.) a bird\nswim v. to move in water",
            "owl{n.}=a bird | swim{v.}=to move in water",
        ),
        (
            "owl /aʊl/ a bird\nyak /jæk/ an ox",
            "owl{/aʊl/}=a bird | yak{/jæk/}=an ox",
        ),
        (
            "ice cream 冰淇淋\nowl 猫头鹰",
            "ice cream=冰淇淋 | owl=猫头鹰",
        ),
        (
            "ice cream мороженое\nowl сова",
            "ice cream=мороженое | owl=сова",
        ),
    ]);
}

#[test]
fn an_unusual_reading_offers_the_usual_one() {
    for (text, taken, other) in [
        (
            "owl\na bird of the night\nyak\nan ox with long hair",
            "owl=a bird of the night | yak=an ox with long hair",
            "owl | a bird of the night | yak | an ox with long hair",
        ),
        (
            "a night bird\towl\na hairy ox\tyak",
            "owl=a night bird | yak=a hairy ox",
            "a night bird=owl | a hairy ox=yak",
        ),
        (
            "owl yak emu elk ant bee",
            "owl | yak | emu | elk | ant | bee",
            "owl yak emu elk ant bee",
        ),
        (
            "Week 1,Week 2\nowl,emu\nyak,elk",
            "owl | yak | emu | elk",
            "owl=emu | yak=elk",
        ),
        (
            "Beasts\nowl - a bird\nyak - an ox",
            PAIRS,
            "Beasts | owl=a bird | yak=an ox",
        ),
    ] {
        assert_reads(&[(text, taken)]);
        assert_eq!(offered(text), [other], "{text}");
    }
}

#[test]
fn a_plain_list_raises_no_doubt() {
    for text in [
        polish("\t"),
        polish(","),
        polish(" - "),
        "owl\nyak\nice cream\nemu".into(),
        "owl, yak, emu, elk".into(),
    ] {
        assert_eq!(opened(&text).doubts, [], "{text}");
    }
}

#[test]
fn prose_is_said_to_be_no_list() {
    let prose = "Dear parents, this week the children have been learning all about the rivers of Europe.\n\
                 Please help them to practise at home for a few minutes on each day before the test.";
    assert_doubts(&opened(prose), Doubt::NotAList);
}

#[test]
fn a_title_is_not_an_entry() {
    assert_reads(&[
        (
            "Y4 French: animals\nle chat - cat\nle chien - dog",
            "le chat=cat | le chien=dog",
        ),
        (
            "Y4 French: animals\nle chat: cat\nle chien: dog",
            "le chat=cat | le chien=dog",
        ),
        (
            "Y4 French: animals\nle chat\tcat\nle chien\tdog",
            "le chat=cat | le chien=dog",
        ),
        ("Y4 French: animals\nchat\nchien", "chat | chien"),
        ("Wild things: revision\nowl - a bird\nyak - an ox", PAIRS),
        ("Beast,About\nWord,Clue\nowl,a bird\nyak,an ox", PAIRS),
        ("Wild things\n1. Owl\n2. Yak", "Owl | Yak"),
    ]);
    assert_eq!(
        opened("Y4 French: animals\nle chat - cat\nle chien - dog")
            .list
            .name,
        "Y4 French: animals"
    );
}

#[test]
fn headers_are_known_in_many_languages_and_by_their_look() {
    assert_reads(&[
        ("Angielski;Polski\nowl;sowa\nyak;jak", "owl=sowa | yak=jak"),
        (
            "Latein,Genitiv,Deutsch\nrex,regis,König\nlex,legis,Gesetz",
            "rex=König | lex=Gesetz",
        ),
        (
            "Beast,Noise\nowl,hoot\nyak,grunt\ncat,mew",
            "owl=hoot | yak=grunt | cat=mew",
        ),
        (
            "French\tEnglish\tFrench\tEnglish\nchat\tcat\tloup\twolf\nchien\tdog",
            "chat=cat | chien=dog | loup=wolf",
        ),
    ]);
}

#[test]
fn the_clues_are_the_column_that_says_most() {
    assert_reads(&[
        ("owl\tn.\ta bird\nyak\tnoun\tan ox", PAIRS),
        ("owl\t/aʊl/\ta bird\nyak\t/jæk/\tan ox", PAIRS),
        (
            "Hund\tHunde\tdog\nKatze\tKatzen\tcat",
            "Hund=dog | Katze=cat",
        ),
        ("owl\towl.png\nyak\tyak.png", "owl | yak"),
    ]);
}

#[test]
fn a_column_that_cannot_be_played_gives_way() {
    assert_reads(&[
        ("ውሻ,wusha,dog\nውሃ,wuha,water", "wusha=dog | wuha=water"),
        ("ድመት\tcat\nውሻ\tdog", "cat=ድመት | dog=ውሻ"),
    ]);
}

#[test]
fn forms_labels_and_marks_are_not_part_of_a_word() {
    assert_reads(&[
        ("woman/women\nowl", "woman | women | owl"),
        (
            "el coche / el carro - car\nel tren - train",
            "el coche=car | el carro=car | el tren=train",
        ),
        (
            "el/la estudiante\nheureux/euse\nkm/h",
            "estudiante{el/la} | heureux{-euse} | km/h",
        ),
        ("owl n.\nswim, v.\nHund {m}", "owl{n.} | swim{v.} | Hund{m}"),
        (
            "owl*\nyak.\n\"emu\"\na.m.\nhello!",
            "owl | yak | emu | a.m. | hello!",
        ),
    ]);
    assert_doubts(
        &opened("VRAI;true\nchat;cat\nchien;dog"),
        Doubt::Truths(vec![1]),
    );
}

#[test]
fn weeks_and_headings_are_lists_of_their_own() {
    for text in [
        "Week 1,Week 2\nowl,emu\nyak,owl",
        "Week 1\nowl\nyak\n\nWeek 2\nemu\nowl",
        "## Week 1\n- owl\n- yak\n## Week 2\n- emu\n- owl",
        "Week 1: owl, yak,\nWeek 2: emu, owl,",
        "Week,Word\nWeek 1,owl\nWeek 1,yak\nWeek 2,emu\nWeek 2,owl",
    ] {
        let opened = opened(text);
        assert_eq!(entries(&opened), "owl | yak | emu", "{text}");
        assert_eq!(
            lists(&opened),
            ["Week 1: owl yak", "Week 2: emu owl"],
            "{text}"
        );
    }
    let topics = opened(
        "Birds\nowl - hoots\nemu - runs\nhen - clucks\n\nBeasts\nyak - grunts\nelk - bellows",
    );
    assert_eq!(lists(&topics), ["Birds: owl emu hen", "Beasts: yak elk"]);
    assert!(opened("Birds:\nowl\nemu").entries.parts().is_empty());
}

#[test]
fn worksheets_as_teachers_lay_them_out() {
    assert_reads(&[
        (
            "Spelling List 12\nName: ______  Date: ______\n\n1. owl\n2. yak",
            "owl | yak",
        ),
        ("1. owl\t3. emu\n2. yak\t4. elk", "owl | emu | yak | elk"),
        ("1. owl 2. ice cream 3. emu", "owl | ice cream | emu"),
        (
            "1. bank: 1. a shore 2. a lender",
            "bank=1. a shore 2. a lender",
        ),
        (
            "ant\tfox\nbee\tgnu\ncat\then\ndog\towl\nelk\tyak",
            "ant | fox | bee | gnu | cat | hen | dog | owl | elk | yak",
        ),
        ("owl\t\ta bird\nyak\tan ox", PAIRS),
        ("owl ........ a bird\nyak .... an ox", PAIRS),
        (
            "Term: owl\nDefinition: a bird\nTerm: yak\nDefinition: an ox",
            PAIRS,
        ),
        ("Q: a bird\nA: owl\n\nQ: an ox\nA: yak", PAIRS),
        (
            "Birds\nowl\nemu\n\nBeasts\nyak\nelk",
            "owl | emu | yak | elk",
        ),
        (
            "owl\nemu\n\nFebruary\nyak\nelk",
            "owl | emu | February | yak | elk",
        ),
        ("'owl', 'yak', 'emu'", "owl | yak | emu"),
        ("house 5120\nwater 4096", "house=5120 | water=4096"),
        (
            "hola (hello)\nadiós (goodbye)\ngracias (thank you)\npor favor (please)",
            "hola{hello} | adiós{goodbye} | gracias{thank you} | por favor{please}",
        ),
    ]);
}

#[test]
fn what_is_indented_under_an_item_belongs_to_it() {
    let text = "Word bank\n=========\n\n1. owl — a\n   bird\n   Added: 2024-05-08\n\n2. yak — an ox\n   Added: 2024-05-09";
    assert_reads(&[(text, PAIRS)]);
}

#[test]
fn a_clue_does_not_open_with_its_own_word() {
    assert_reads(&[(
        "owl,\"owl: a bird\nowl: a late riser\"\nyak,yak - an ox",
        "owl=a bird; a late riser | yak=an ox",
    )]);
}
