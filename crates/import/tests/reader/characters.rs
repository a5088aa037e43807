//! Lists in Chinese, in kanji, and in the scripts of India and Thailand.

use crate::{assert_reads, opened};

#[test]
fn characters_take_their_lists_readings_wherever_they_are_written() {
    let chinese = "长[zhǎng]=to grow | 水[shuǐ]=water";
    let japanese = "食[た]べる=to eat | 先生[せんせい]=teacher | これ=this";
    assert_reads(&[
        ("长,zhǎng,to grow\n水,shuǐ,water", chinese),
        ("Word,Pinyin,Meaning\n长,zhang3,to grow\n水,,water", chinese),
        (
            "Pinyin\tHanzi\tEnglish\nzhǎng\t长\tto grow\nshuǐ\t水\twater",
            chinese,
        ),
        ("词语,拼音,英语\n长,zhǎng,to grow\n水,shuǐ,water", chinese),
        ("长 (zhǎng) - to grow\n水 (shuǐ) - water", chinese),
        ("1. 长 zhǎng - to grow\n2. 水 shuǐ - water", chinese),
        ("长 zhǎng to grow\n水 shuǐ water", chinese),
        ("长\tzhǎng\n水\tshuǐ", "长[zhǎng] | 水[shuǐ]"),
        (
            "爸爸/父亲,bàba/fùqin,father\n水,shuǐ,water",
            "爸[bà]爸[ba]=father | 父[fù]亲[qin]=father | 水[shuǐ]=water",
        ),
        (
            "japanese,reading,english\n食べる,たべる,to eat\n先生,せんせい,teacher\nこれ,これ,this",
            japanese,
        ),
        (
            "たべる\t食べる\tto eat\nせんせい\t先生\tteacher\nこれ\t\tthis",
            japanese,
        ),
        (
            "食べる（たべる） - to eat\n先生（せんせい） - teacher\nこれ - this",
            japanese,
        ),
        (
            "食[た]べる\tto eat\nお 茶[ちゃ]\ttea",
            "食[た]べる=to eat | お茶[ちゃ]=tea",
        ),
    ]);
}

#[test]
fn chinese_is_looked_up_and_kanji_without_kana_give_way() {
    assert_reads(&[
        ("银行\tbank\n狗\tdog", "银[yín]行[háng]=bank | 狗[gǒu]=dog"),
        (
            "银行、狗、水、猫",
            "银[yín]行[háng] | 狗[gǒu] | 水[shuǐ] | 猫[māo]",
        ),
        ("bank,银行,yínháng\ndog,狗,gǒu", "bank=银行 | dog=狗"),
        (
            "食べる\tto eat\n先生\tteacher\n水\twater",
            "to eat=食べる | teacher=先生 | water=水",
        ),
    ]);
}

#[test]
fn each_language_is_named() {
    for code in "hi mr ne bn pa gu ta te kn ml th lo zh".split(' ') {
        let file =
            std::fs::read_to_string(format!("../../assets/picture-words/{code}.txt")).unwrap();
        let words = file
            .lines()
            .filter_map(|line| Some(hangman::Word::unread(line.split_once(' ')?.1)));
        let list = opened(Vec::from_iter(words.take(30)).join("\n")).list;
        assert_eq!((&*list.language, list.entries.len()), (code, 30));
    }
    assert_eq!(
        opened("Nepali,English\nघर,house\nपानी,water").list.language,
        "ne"
    );
    assert_eq!(opened("猫,ねこ,cat\n犬,いぬ,dog").list.language, "ja");
    assert_reads(&[("शब्द,अर्थ\nकिताब,book\nबिल्ली,cat", "किताब=book | बिल्ली=cat")]);
}
