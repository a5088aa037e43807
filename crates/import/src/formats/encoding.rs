//! Bytes to text, in whichever encoding they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, KOI8_U, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::measure::excerpt;
use crate::{Doubt, FileType, ReadError};

/// How many bytes an encoding is judged by.
const SAMPLE: usize = 16 * 1024;

/// The accented letters of Spanish, French, German, Portuguese, Italian and the Nordic languages.
const WESTERN_LETTERS: &str = "áéíóúüñ¿¡,àâçéèêëîïôùûüœ,äöüßé,áàâãçéêíóôõú,àèéìòù,åäöæøé";

/// The text of a file.
pub fn decode(bytes: &[u8], doubts: &mut Vec<Doubt>) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding == UTF_8 {
        decode_lines(bytes, doubts)
    } else {
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }
}

/// Text with `\n` ending its lines, unless it is not really text.
pub fn tidy(text: &str, doubts: &mut Vec<Doubt>) -> Result<String, ReadError> {
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    ReadError::Unsupported(FileType::Unknown).unless(!is_binary(text))?;
    if let Some(line) = text.split(['\n', '\r']).find(|line| is_garbled(line)) {
        doubts.push(Doubt::Garbled(excerpt(line)));
    }
    Ok(with_plain_lines(text))
}

pub fn with_plain_lines(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let breaks = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.replace(breaks, "\n")
}

/// UTF-16 if zeros come at every other byte, else UTF-8.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let pairs = || bytes.chunks_exact(2).take(SAMPLE);
    let zero_first = pairs().filter(|pair| pair[0] == 0 && pair[1] != 0).count();
    let zero_last = pairs().filter(|pair| pair[0] != 0 && pair[1] == 0).count();
    match (zero_first, zero_last) {
        (first, last) if first.max(last) * 20 <= pairs().count() => UTF_8,
        (first, last) if first > last * 8 => UTF_16BE,
        (first, last) if last > first * 8 => UTF_16LE,
        _ => UTF_8,
    }
}

/// Decodes each line as UTF-8 if it can be, since files that were added to can mix encodings.
fn decode_lines(bytes: &[u8], doubts: &mut Vec<Doubt>) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let older = || lines().filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = older().flatten().copied().take(SAMPLE).collect();
    let encoding = older_encoding(&sample);
    let decode = |line| encoding.decode_without_bom_handling(line).0;
    if let Some(line) = older().next() {
        doubts.push(Doubt::Encoding(excerpt(&decode(line))));
    }
    let text = |line| str::from_utf8(line).map_or_else(|_| decode(line), Into::into);
    lines().map(text).collect()
}

/// The likeliest encoding of text that is not Unicode.
fn older_encoding(sample: &[u8]) -> &'static Encoding {
    // The detector knows no Mac Roman, and a few words are too little for it to go on.
    let mut western = [WINDOWS_1252, MACINTOSH].into_iter();
    let fitting = western.find(|encoding| is_western(&encoding.decode(sample).0));
    fitting.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        let guess = |country| detector.guess(country, Utf8Detection::Deny);
        // No spreadsheet writes KOI8, but a few Greek words can pass for it.
        let likeliest = Some(guess(None)).filter(|&guess| guess != KOI8_U);
        likeliest.unwrap_or_else(|| guess(Some(b"gr")))
    })
}

/// Whether one western language accounts for everything beyond ASCII.
fn is_western(text: &str) -> bool {
    let text = text.to_lowercase();
    let telling = |c: &char| !c.is_ascii() && !"‘’“”„«»–—…•€°\u{A0}".contains(*c);
    let spells = |letters: &str| text.chars().filter(telling).all(|c| letters.contains(c));
    WESTERN_LETTERS.split(',').any(spells)
}

/// Whether control characters are too common for this to be text.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=31));
    controls.count() > sample.len() / 50 + 1
}

/// Whether a line has lost letters, or is UTF-8 that was once read as Windows-1252.
fn is_garbled(line: &str) -> bool {
    let continues = |rest: &str| rest.starts_with(|c| matches!(c, '\u{A1}'..='\u{BF}' | 'Ÿ'));
    line.contains('\u{FFFD}') || line.split('Ã').skip(1).any(continues)
}
