//! Pinyin and kana, fitted to their characters.

use hangman::Word;
use words::pinyin::{self, Pinyin};
use words::reading;

const FILE: &str = include_str!("../../../assets/pinyin/readings.txt");

#[test]
fn a_reading_is_parted_among_its_characters_however_it_is_written() {
    for (word, written, notation) in [
        ("熊猫", "xióngmāo", "熊[xióng]猫[māo]"),
        ("熊猫", "xiong2 mao1", "熊[xióng]猫[māo]"),
        ("西安", "Xī’ān", "西[Xī]安[ān]"),
        ("可爱", "kěài", "可[kě]爱[ài]"),
        ("反感", "fǎngǎn", "反[fǎn]感[gǎn]"),
        ("方案", "fang1an4", "方[fāng]案[àn]"),
        ("女儿", "nv3er2", "女[nǚ]儿[ér]"),
        ("六", "liu4", "六[liù]"),
        ("哪儿", "nǎr", "哪[nǎ]儿[r]"),
        ("你好！", "nǐ hǎo!", "你[nǐ]好[hǎo]！"),
        ("T恤", "T xù", "T恤[xù]"),
        ("玩", "wánr", "玩[wánr]"),
        ("3月", "sānyuè", "|3月[sānyuè]"),
        ("食べ物", "たべもの", "食[た]べ物[もの]"),
        ("お母さん", "おかあさん", "お母[かあ]さん"),
        ("聞き手", "ききて", "聞[き]き手[て]"),
        ("消しゴム", "けしごむ", "消[け]しゴム"),
        ("一ヶ月", "いっかげつ", "|一ヶ月[いっかげつ]"),
    ] {
        assert_eq!(reading::attach(word, written), notation);
        assert_eq!(Word::new(notation).unwrap().as_str(), word);
        let (word, detached) = reading::detached(notation);
        assert_eq!(reading::attach(&word, &detached), notation);
    }
}

#[test]
fn a_translation_is_no_reading() {
    for (word, text) in [
        ("茶", "thé"),
        ("猫", "cat"),
        ("狗", "perro"),
        ("食べる", "のむ"),
        ("cat", "māo"),
    ] {
        assert!(!reading::fits(word, text), "{text}");
    }
    assert_eq!(reading::fitted("人 (man)"), "人 (man)");
    assert_eq!(reading::fitted("猫 (māo)"), "猫[māo]");
}

#[test]
fn a_character_with_several_readings_has_its_words() {
    let pinyin = Pinyin::read(FILE).unwrap();
    for (word, read) in [
        ("银行", "yín háng"),
        ("自行车", "zì xíng chē"),
        ("长大", "zhǎng dà"),
        ("長城", "cháng chéng"),
        ("音樂", "yīn yuè"),
        ("我的朋友", "wǒ de péng you"),
        ("小朋友", "xiǎo péng yǒu"),
        ("长[zhang3]高", "zhǎng gāo"),
    ] {
        assert_eq!(reading::detached(&pinyin.fill(word)).1, read);
    }
    assert!(Word::new(&pinyin.fill("𠀀猫")).is_err());
    assert_eq!(Pinyin::read(&FILE[..=FILE.find('\n').unwrap()]), None);
}

#[test]
fn every_reading_in_the_file_is_pinyin_that_fits() {
    for (read, written) in FILE.lines().filter_map(|line| line.split_once('\t')) {
        assert!(read.split(' ').all(pinyin::is_syllable), "{read}");
        assert!(
            !read.contains(' ') || reading::fits(written, read),
            "{written}"
        );
    }
}

#[test]
fn pinyin_without_tones_gets_them_or_is_doubted() {
    let pinyin = Pinyin::read(FILE).unwrap();
    for (word, written, read, is_doubtful) in [
        ("你好", "ni hao", "nǐ hǎo", false),
        ("得", "de", "de", false),
        ("东西", "dōngxī", "dōng xī", false),
        ("长", "zhang", "zhang", true),
        ("银行", "yin2", "yín", true),
    ] {
        let notation = reading::attach(word, written);
        assert_eq!(
            reading::lacks_pinyin(&notation),
            ["ni hao", "zhang"].contains(&written)
        );
        let filled = pinyin.fill(&notation);
        assert_eq!(
            (
                &*reading::detached(&filled).1,
                reading::is_doubtful(&filled)
            ),
            (read, is_doubtful)
        );
    }
}
