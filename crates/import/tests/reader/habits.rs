//! The habits of people who keep lists for themselves.

use import::Doubt;

use crate::{assert_doubts, assert_reads, lists, offered, opened};

#[test]
fn a_slash_that_varies_one_word_of_a_phrase_parts_nothing() {
    assert_reads(&[(
        "hit the sack/hay\tgo to bed\netw. / jn. loben\tto praise\nsofa/long seat\tfurniture",
        "hit the sack/hay=go to bed | etw. / jn. loben=to praise | sofa=furniture | long seat=furniture",
    )]);
}

#[test]
fn a_numbered_word_is_one_entry_with_the_lines_under_it() {
    let expected = "otter=a hunter of rivers | heron=a tall wading bird | newt=a small pond animal";
    assert_reads(&[
        (
            "## 1. otter\na hunter of rivers\n## 2. heron\na tall wading bird\n## 3. newt\na small pond animal",
            expected,
        ),
        (
            "1. otter\na hunter of rivers\nThe otter swam.\n2. heron\na tall wading bird\nThe heron stood.\n3. newt\na small pond animal\nThe newt hid.",
            expected,
        ),
    ]);
}

#[test]
fn cells_that_each_have_a_word_and_its_clue_are_lines() {
    assert_reads(&[(
        "<table><tr><td>owl:сова<td>yak:як<tr><td>hen:курица<td>fox:лиса</table>",
        "owl=сова | yak=як | hen=курица | fox=лиса",
    )]);
}

#[test]
fn a_dash_with_no_spaces_parts_a_line_where_that_is_a_habit() {
    assert_reads(&[
        (
            "owl - a bird\nyak-an ox\nemu - a big bird\nhen-a farm bird\nfox-a wild dog\nant - an insect",
            "owl=a bird | yak=an ox | emu=a big bird | hen=a farm bird | fox=a wild dog | ant=an insect",
        ),
        (
            "owl - a bird\nx-ray\nemu - a big bird\nT-shirt\nyo-yo\nant - an insect\nyak - an ox",
            "owl=a bird | x-ray | emu=a big bird | T-shirt | yo-yo | ant=an insect | yak=an ox",
        ),
    ]);
}

#[test]
fn a_header_may_say_more_than_its_columns_names() {
    assert_reads(&[
        (
            "Words Englis,Szavak Magyar\nMonday,Hétfő\nowl,bagoly\nFriday,Péntek",
            "Monday=Hétfő | owl=bagoly | Friday=Péntek",
        ),
        (
            "Japanese word,English word,Japanese topic line\n先生,teacher,学校の人\n水,water,台所の物",
            "teacher=先生 | water=水",
        ),
    ]);
}

#[test]
fn a_heading_may_have_no_space_after_its_sign_and_a_table_no_end() {
    assert_eq!(
        lists(&opened("#Birds\nowl\nemu\n#Tools\nsaw\naxe")),
        ["Birds: owl emu", "Tools: saw axe"]
    );
    let table = |heading, rows| format!("<h3>{heading}</h3><table><tr><th>Mot<th>Sens</tr>{rows}");
    let birds = table("Birds", "<tr><td>hibou<td>owl<tr><td>poule<td>hen</tr>");
    let tools = table("Tools", "<tr><td>scie<td>saw<tr><td>hache<td>axe</tr>");
    assert_eq!(
        lists(&opened(birds + &tools)),
        ["Birds: hibou poule", "Tools: scie hache"]
    );
}

#[test]
fn one_long_cell_does_not_make_the_words_clues() {
    assert_reads(&[(
        "owl\tbird\nas quiet as a little mouse in a church\tsilent\nsaw\ttool\nyak\tox\nant\tinsect",
        "owl=bird | as quiet as a little mouse in a church=silent | saw=tool | yak=ox | ant=insect",
    )]);
}

#[test]
fn a_pronunciation_may_have_no_space_round_it() {
    assert_reads(&[(
        "otter/ˈɒt.ər/a river hunter\nheron /ˈher.ən/a tall bird\nnewt/njuːt/ a pond animal",
        "otter{/ˈɒt.ər/}=a river hunter | heron{/ˈher.ən/}=a tall bird | newt{/njuːt/}=a pond animal",
    )]);
}

#[test]
fn a_letter_gives_its_words_and_not_its_signature() {
    assert_reads(&[
        (
            "Dear Parents,\n\nHere are the spellings for this week.\n\nbecause\nfriend\npeople\n\nMany thanks\nMrs Patel",
            "because | friend | people",
        ),
        (
            "Dear families,\n\nThis week our spelling words are: because, friend, people, which and Wednesday.\n\nKind regards,\nMr Jones",
            "because | friend | people | which | Wednesday",
        ),
        (
            "Dear families,\n\nHere are the cities for this week.\n\nNew York\nParis\nRome",
            "New York | Paris | Rome",
        ),
    ]);
}

#[test]
fn a_total_is_no_word() {
    assert_reads(&[
        (
            "No\tGerman\tEnglish\n1\tHund\tdog\n2\tKatze\tcat\n\tTotal\t2",
            "Hund=dog | Katze=cat",
        ),
        ("half\tHälfte\ntotal\tSumme", "half=Hälfte | total=Summe"),
    ]);
}

#[test]
fn articles_show_that_pairs_stand_side_by_side() {
    assert_reads(&[(
        "le chien\tdog\tle chat\tcat\nla vache\tcow\tle lapin\trabbit\nla poule\then\tla souris\tmouse",
        "le chien=dog | la vache=cow | la poule=hen | le chat=cat | le lapin=rabbit | la souris=mouse",
    )]);
}

#[test]
fn pairs_side_by_side_need_no_header() {
    assert_reads(&[
        (
            "owl\thoot\t\tcat\tmew\nyak\tgrunt\t\tdog\tbark",
            "owl=hoot | yak=grunt | cat=mew | dog=bark",
        ),
        (
            "owl,сова,cat,кот,\nyak,як,dog,собака,",
            "owl=сова | yak=як | cat=кот | dog=собака",
        ),
        (
            "1,owl,hoot,3,cat,mew\n2,yak,grunt,4,dog,bark",
            "owl=hoot | yak=grunt | cat=mew | dog=bark",
        ),
        (
            "owl\ta bird of the night\tcat\ta pet that purrs\nyak\tan ox with long hair\tdog\ta pet that barks",
            "owl=a bird of the night | yak=an ox with long hair | cat=a pet that purrs | dog=a pet that barks",
        ),
        (
            "| 猫头鹰 | night owl | 猫 | cat |\n|--|--|--|--|\n| 牦牛 | yak | 狗 | dog |",
            "猫[māo]头[tóu]鹰[yīng]=night owl | 牦[máo]牛[niú]=yak | 猫[māo]=cat | 狗[gǒu]=dog",
        ),
        (
            "owl\tсова\tcat\tкот\then\tкурица\nyak\tяк\tdog\tсобака\tfox\tлиса",
            "owl=сова | yak=як | cat=кот | dog=собака | hen=курица | fox=лиса",
        ),
    ]);
}

#[test]
fn what_may_be_pairs_side_by_side_is_offered_so() {
    let text = "hot\tnot cold\tbig\tnot small\nwet\tnot dry\told\tnot young";
    assert_eq!(
        offered(text)[0],
        "hot=not cold | wet=not dry | big=not small | old=not young"
    );
}

#[test]
fn forms_and_examples_are_no_second_table() {
    assert_reads(&[
        (
            "der Hund\tdog\tdie Hunde\tdogs\ndie Katze\tcat\tdie Katzen\tcats\nder Fisch\tfish\tdie Fische\tfishes",
            "der Hund=dog | die Katze=cat | der Fisch=fish",
        ),
        (
            "big\tof a great size\tlarge\tIt is a big house.\nwet\tcovered in some water\tdamp\tIt is a wet day.",
            "big=of a great size | wet=covered in some water",
        ),
    ]);
}

#[test]
fn commas_part_synonyms_and_any_that_stay_are_flagged() {
    let text = "quick, fast - not slow\nto shut, to close - not to open\ngo, went, gone - to leave\n\
        yes, please - an answer\nParis, France - a city\nHow are you, Tom? - a greeting";
    assert_reads(&[(
        text,
        "quick=not slow | fast=not slow | to shut=not to open | to close=not to open | \
         go, went, gone=to leave | yes, please=an answer | Paris, France=a city | How are you, Tom?=a greeting",
    )]);
    assert_eq!(opened(text).doubts, [Doubt::Commas(vec![3, 5])]);
}

#[test]
fn a_glossary_may_have_its_terms_in_bold_over_their_definitions() {
    assert_reads(&[
        (
            "**Patch**\n>a fix - small and quick\n\n**Merge**\n>to join - as branches\n\n**Fork**\n>a copy - of a project",
            "Patch=a fix - small and quick | Merge=to join - as branches | Fork=a copy - of a project",
        ),
        (
            "**Birds**\n\nPlease learn all of these by Friday.\n\n- owl\n- emu\n- hen",
            "owl | emu | hen",
        ),
    ]);
}

#[test]
fn items_under_each_of_many_headings_may_be_its_clue() {
    let page = |each: fn(&str, &str) -> String| {
        [
            ("owl", "a night bird"),
            ("yak", "a hairy ox"),
            ("emu", "a fast bird"),
        ]
        .map(|(word, clue)| each(word, clue))
        .concat()
    };
    let all = "owl=a night bird | yak=a hairy ox | emu=a fast bird";
    assert_reads(&[
        (
            &page(|word, clue| {
                format!(
                    "### **{word}**\n    - **Meaning**: {clue}\n    - **Example**: I saw one {word}.\n\n"
                )
            }),
            all,
        ),
        (&page(|word, clue| format!("## {word}\n- {clue}\n")), all),
    ]);
}

#[test]
fn languages_that_every_row_names_are_no_header() {
    assert_reads(&[(
        "English,Turkish,burden,yük\nEnglish,Turkish,owl,baykuş\nEnglish,Turkish,window,pencere",
        "burden=yük | owl=baykuş | window=pencere",
    )]);
}

#[test]
fn a_case_is_a_note_and_a_time_is_no_item_number() {
    assert_reads(&[
        (
            "warten auf + Akk. - to wait for\nC + D - two letters",
            "warten auf{+ Akk.}=to wait for | C + D=two letters",
        ),
        (
            "9:00 Uhr\tnine\n10:00 Uhr\tten\n11:00 Uhr\televen",
            "9:00 Uhr=nine | 10:00 Uhr=ten | 11:00 Uhr=eleven",
        ),
    ]);
}

#[test]
fn a_letter_needs_no_blank_lines() {
    assert_reads(&[(
        "Dear families,\nOur spelling words this week are: because, friend, people, said and would.\nThanks,\nMr Jones",
        "because | friend | people | said | would",
    )]);
}

#[test]
fn tables_side_by_side_tell_their_language_together() {
    let text = "chien\tdog\trouge\tred\nchat\tcat\tbleu\tblue\ncheval\thorse\tvert\tgreen\nvache\tcow\tjaune\tyellow";
    assert_eq!(opened(text).list.language, "fr");
}

#[test]
fn two_words_beside_the_list_are_not_left_out_in_silence() {
    let page = "<nav>Home</nav><table><tr><td>owl<tr><td>yak<tr><td>emu</table><h2>Challenge</h2><ul><li>ibis<li>lynx</ul>";
    assert_eq!(offered(page), ["ibis | lynx"]);
}

#[test]
fn japanese_clues_are_the_kana_that_every_word_has() {
    assert_reads(&[(
        "Deutsch,Kana,Kanji\nHallo,こんにちは,—\nHaus,いえ,家\nWasser,みず,水",
        "Hallo=こんにちは | Haus=いえ | Wasser=みず",
    )]);
}

#[test]
fn logs_figures_and_settings_are_said_to_be_no_list() {
    for text in [
        "2025-08-21,new,9,2025-08-22\n2025-08-22,seen,4,2025-08-29\n2025-08-23,lost,5,2025-08-30",
        "City,Population,Area\nLeeds,800000,552\nYork,200000,272\nBath,94000,29",
        "The trip to the museum is on Friday. Children need a packed lunch, a coat, and sensible shoes. We return at 3pm.",
        "max_size = large\nlog_level = quiet\nuser_name = ana",
        "server.port: open\nserver.host: local\ncache.size: small",
    ] {
        assert_doubts(&opened(text), Doubt::NotAList);
    }
    for text in [
        "Word,Rank,Count\nowl,1,50\nyak,2,40",
        "ten,10\nsix,6",
        "a.m.\ne.g.\nowl",
    ] {
        assert!(!opened(text).doubts.contains(&Doubt::NotAList), "{text}");
    }
}

#[test]
fn a_program_is_said_to_be_no_list() {
    let program =
        "words = {\n  \"owl\": [\n    \"Eule\",\n  ],\n  \"hen\": [\n    \"Huhn\",\n  ],\n}";
    assert_doubts(&opened(program), Doubt::NotAList);
}

#[test]
fn a_sum_is_the_clue_to_the_word_that_it_makes() {
    assert_reads(&[(
        "hope + ing = hoping\nhop + ing = hopping\ncarry + ed = carried",
        "hoping=hope + ing | hopping=hop + ing | carried=carry + ed",
    )]);
}

#[test]
fn a_few_words_on_a_line_are_parted_in_one_press() {
    assert_eq!(
        offered("otter heron newt badger"),
        ["otter | heron | newt | badger"]
    );
    assert_eq!(offered("have a good day"), [""; 0]);
}

#[test]
fn a_pronunciation_on_a_line_of_its_own_goes_with_the_word_above() {
    assert_reads(&[(
        "island\n/ˈaɪlənd/\nsaari\nbrook\n/brʊk/\npuro\nforest\n/ˈfɒrɪst/\nmetsä\nwaterfall\n/ˈwɔːtəfɔːl/\nvesiputous\nhill\n/hɪl/\nmäki",
        "island=saari | brook=puro | forest=metsä | waterfall=vesiputous | hill=mäki",
    )]);
}

#[test]
fn an_entry_may_have_many_sentences_under_it() {
    let entry = |word| {
        format!(
            "{word}\nA creature that lives near the water.\n{}\n",
            "We saw one by the pond last week.\n".repeat(4)
        )
    };
    let opened = opened(["otter", "heron", "newt", "toad"].map(entry).concat());
    let words = opened.list.entries.iter().map(|entry| &*entry.word);
    assert_eq!(Vec::from_iter(words), ["otter", "heron", "newt", "toad"]);
}

#[test]
fn a_hyphen_parts_words_of_a_script_that_has_none() {
    assert_reads(&[(
        "물-미즈\n산-야마\n공책-노-토\n고양이-네코",
        "물=미즈 | 산=야마 | 공책=노-토 | 고양이=네코",
    )]);
}

#[test]
fn tabs_line_clues_up_under_a_header_too() {
    assert_reads(&[(
        "German\tEnglish\nEi\t\t\tegg\nSchmetterling\tbutterfly\nHund\t\tdog",
        "Ei=egg | Schmetterling=butterfly | Hund=dog",
    )]);
}

#[test]
fn a_comma_parts_a_line_before_a_change_of_script_does() {
    assert_reads(&[(
        "la vigne, ぶどうの木\nle chat,\"ねこ, ネコ\"\nle chien, いぬ\nle pain, パン\nla mer, うみ",
        "la vigne=ぶどうの木 | le chat=ねこ, ネコ | le chien=いぬ | le pain=パン | la mer=うみ",
    )]);
}

#[test]
fn a_header_may_be_the_codes_of_languages_or_a_programmers_names() {
    let rows = "kot,kedi\npies,köpek\nwoda,su\nchleb,ekmek\nszkoła,okul";
    let expected = "kot=kedi | pies=köpek | woda=su | chleb=ekmek | szkoła=okul";
    assert_reads(&[
        (&format!("pl,tr\n{rows}"), expected),
        (&format!("side_a,side_b\n{rows}"), expected),
    ]);
}

#[test]
fn a_long_idiom_stays_the_word_beside_its_short_meaning() {
    assert_reads(&[
        (
            "let the cat out of the bag - tell a secret\nonce in a blue moon - very seldom\nhit the nail on the head - be right",
            "let the cat out of the bag=tell a secret | once in a blue moon=very seldom | hit the nail on the head=be right",
        ),
        (
            "a bird that hoots at night - owl\nan ox with a long coat - yak\na bird that cannot fly at all - emu",
            "owl=a bird that hoots at night | yak=an ox with a long coat | emu=a bird that cannot fly at all",
        ),
    ]);
}

#[test]
fn a_column_of_a_few_codes_is_no_clue() {
    assert_reads(&[(
        "ABLAK;t\nAJTÓ;t\nNYÚL;e\nFAZÉK;t\nRÓKA;e\nMEDVE;e",
        "ABLAK | AJTÓ | NYÚL | FAZÉK | RÓKA | MEDVE",
    )]);
}

#[test]
fn wide_brackets_hold_notes_too() {
    assert_reads(&[(
        "ひきます ［ひく］\tto play\nたべます（たべる）\tto eat",
        "ひきます{ひく}=to play | たべます{たべる}=to eat",
    )]);
}
