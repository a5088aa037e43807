//! Pinyin: its tones, its syllables, and the data from which characters get theirs.

use std::collections::HashMap;

use hangman::Word;
use hangman::text::{is_han, is_letter, tidy, unaccented};

/// The marks of the four tones.
const TONES: [char; 4] = ['\u{304}', '\u{301}', '\u{30C}', '\u{300}'];

/// What a syllable can start with, the longest first.
const INITIALS: &str = "zh ch sh b p m f d t n l g k h j q x r z c s y w";

/// What can follow that.
const FINALS: &str = "a o e i u ai ei ao ou an en ang eng ong er ia ie iao iu ian in iang ing iong \
    ua uo uai ui uan un uang ue";

/// Pinyin as it is printed, from pinyin as it is typed: `nv3hai2` is `nǚ hái`.
pub fn with_tone_marks(typed: &str) -> String {
    let mut marked: Vec<char> = Vec::new();
    for c in typed.chars() {
        match (c, c.to_digit(6).zip(tone_place(&marked))) {
            (_, Some((tone, place))) => {
                if let 1..=4 = tone {
                    marked.insert(place + 1, TONES[tone as usize - 1]);
                }
                marked.push(' ');
            }
            ('v', _) => marked.push('ü'),
            ('V', _) => marked.push('Ü'),
            (':', _) if matches!(marked.last(), Some('u' | 'U')) => marked.push('\u{308}'),
            _ => marked.push(c),
        }
    }
    tidy(&String::from_iter(marked))
}

/// The vowel of the last syllable that takes its tone: A, E or O, whichever is first, or else the last.
fn tone_place(text: &[char]) -> Option<usize> {
    let is_vowel = |c: &char| "aeiouüAEIOUÜ\u{308}".contains(*c);
    let end = text.iter().rposition(|c| !"ngrNGR".contains(*c))?;
    let vowels = text[..=end]
        .iter()
        .rev()
        .take_while(|c| is_vowel(c))
        .count();
    let open = (end + 1 - vowels..=end).find(|&place| "aeoAEO".contains(text[place]));
    (vowels > 0).then_some(open.unwrap_or(end))
}

/// The syllables of some pinyin with tone marks. The R of `nǎr` is one, since it has a character.
pub fn syllables(pinyin: &str) -> Vec<String> {
    let mut syllables = Vec::new();
    for word in pinyin.split(|c| !is_letter(c)) {
        let letters: Vec<char> = word.chars().collect();
        let mut rest = letters.as_slice();
        while !rest.is_empty() {
            let (first, others) = rest.split_at(first_length(rest));
            syllables.push(first.iter().collect());
            rest = others;
        }
    }
    syllables
}

/// How many letters the first syllable has. A consonant before a vowel starts the next.
fn first_length(letters: &[char]) -> usize {
    let plain = |place: usize| {
        letters
            .get(place)
            .map_or(' ', |&c| unaccented(c).to_ascii_lowercase())
    };
    let is_vowel = |place| "aeiou".contains(plain(place));
    let has_tone = |place: usize| !letters[place].is_ascii() && !"üÜ".contains(letters[place]);
    let start = (0..letters.len())
        .find(|&place| is_vowel(place))
        .unwrap_or(letters.len());
    let mut end = start;
    while is_vowel(end) && !(has_tone(end) && (start..end).any(has_tone)) {
        end += 1;
    }
    let ends_with = |place: usize, c| plain(place) == c && !is_vowel(place + 1);
    if ends_with(end, 'n') {
        end + 1 + usize::from(ends_with(end + 1, 'g'))
    } else {
        end + usize::from(end == 1 && plain(0) == 'e' && ends_with(end, 'r'))
    }
}

/// Whether some letters could be a syllable, with its tone or without.
pub fn is_syllable(letters: &str) -> bool {
    let plain: String = letters
        .chars()
        .map(|c| unaccented(c).to_ascii_lowercase())
        .collect();
    let rest = INITIALS
        .split(' ')
        .find_map(|initial| plain.strip_prefix(initial));
    plain == "r"
        || FINALS
            .split(' ')
            .any(|ending| ending == rest.unwrap_or(&plain))
}

/// The usual reading of each character, and the words in which one has another.
/// Each line of its file is a syllable, a tab and its characters, or else syllables, a tab and their word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pinyin(HashMap<String, String>);

impl Pinyin {
    /// The address of its file.
    pub const PATH: &str = "pinyin/readings.txt";

    /// The most characters in one of its words.
    const LONGEST: usize = 5;

    /// Whether a download is all of its file.
    pub fn is_whole(file: &str) -> bool {
        file.ends_with("\nend\n")
    }

    /// Reads its file, unless that was cut.
    pub fn read(file: &str) -> Option<Self> {
        let mut readings = HashMap::new();
        for (reading, written) in file.lines().filter_map(|line| line.split_once('\t')) {
            if reading.contains(' ') {
                readings.insert(written.into(), reading.into());
            } else {
                readings.extend(written.chars().map(|c| (c.into(), reading.into())));
            }
        }
        Self::is_whole(file).then_some(Self(readings))
    }

    /// A word's notation, with a reading for each character that lacked one and is known.
    /// Pinyin that was written without tones gets them, if its letters are the usual ones.
    pub fn fill(&self, notation: &str) -> String {
        let usual = self.annotated(&Word::unread(notation));
        let plain =
            |text: &str| Vec::from_iter(text.chars().map(|c| unaccented(c).to_ascii_lowercase()));
        if super::reading::lacks_tones(notation) && plain(&usual) == plain(notation) {
            return usual;
        }
        super::reading::rewritten(notation, |part, reading| match reading {
            Some(reading) => super::reading::attach(part, reading),
            None => self.annotated(part),
        })
    }

    /// Some text with its readings. The longest word is taken first.
    fn annotated(&self, text: &str) -> String {
        let (characters, mut notation) = (Vec::from_iter(text.chars()), String::new());
        let mut rest = characters.as_slice();
        while let Some(&first) = rest.first() {
            let known = |length| self.0.get(&String::from_iter(rest.get(..length)?));
            let found = (1..=Self::LONGEST)
                .rev()
                .filter(|_| is_han(first))
                .find_map(known);
            let Some(reading) = found else {
                // A later bracket would take an unknown character for part of its own word.
                if is_han(first) {
                    notation.extend(rest);
                    break;
                }
                notation.push(first);
                rest = &rest[1..];
                continue;
            };
            for (character, syllable) in rest.iter().zip(reading.split(' ')) {
                notation += &format!("{character}[{syllable}]");
                rest = &rest[1..];
            }
        }
        notation
    }
}
