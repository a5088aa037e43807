//! The files that the solver learns its words from: the English dictionary, and the other packs.

use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::{deflate, inflate};

use super::dictionary::{Commonness, Known};
use crate::words::pack;

/// How a dictionary file begins. The digit is the format's version.
const MAGIC: &[u8] = b"HMD1";

/// What parts the spellings from the grades. UTF-8 never has this byte.
const DIVIDER: u8 = 0xFF;

/// The most that a dictionary may unpack to.
const UNPACKED: usize = 4 << 20;

/// The checksum of every asset.
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The checksums of the packs, which are plain text and carry none. Only the sums are compiled in.
const PACKS: [(&str, u32); 3] = [
    (
        "es",
        CRC.checksum(include_bytes!("../../assets/packs/es.txt")),
    ),
    (
        "fr",
        CRC.checksum(include_bytes!("../../assets/packs/fr.txt")),
    ),
    (
        "de",
        CRC.checksum(include_bytes!("../../assets/packs/de.txt")),
    ),
];

/// The file of the site that the solver needs for a language.
pub fn path(code: &str) -> String {
    match code {
        "en" => "dictionary/en.bin".into(),
        _ => format!("packs/{code}.txt"),
    }
}

/// The words in a language's asset, unless it is cut, altered or some other file.
pub fn read(code: &str, asset: &[u8]) -> Option<Vec<Known>> {
    if code == "en" {
        return decode(asset);
    }
    if !PACKS.contains(&(code, CRC.checksum(asset))) {
        return None;
    }
    let pack = pack::read(code, str::from_utf8(asset).ok()?).ok()?;
    Some(pack.entries().iter().map(Known::from).collect())
}

/// A dictionary file, unless a word has a control character or more than 31 bytes.
/// Sorted words pack best.
pub fn encode(words: &[Known]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    let mut previous: &[u8] = &[];
    for word in words {
        let text = word.text.as_bytes();
        if text.len() >= usize::from(b' ') || text.iter().any(is_count) {
            return None;
        }
        let shared = previous
            .iter()
            .zip(text)
            .take_while(|(a, b)| a == b)
            .count();
        // Counting the bytes to drop, not those to keep, makes "-ed, -ing, -s" repeat exactly.
        body.push((previous.len() - shared) as u8);
        body.extend(&text[shared..]);
        previous = text;
    }
    body.push(DIVIDER);
    body.extend(words.iter().map(|word| word.commonness as u8));
    let packed = deflate::compress_to_vec(&body, 10);
    Some([MAGIC, &CRC.checksum(&packed).to_le_bytes(), &packed].concat())
}

/// The words of a dictionary file.
fn decode(file: &[u8]) -> Option<Vec<Known>> {
    let (checksum, packed) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
    if u32::from_le_bytes(*checksum) != CRC.checksum(packed) {
        return None;
    }
    let body = inflate::decompress_to_vec_with_limit(packed, UNPACKED).ok()?;
    let divider = body.iter().position(|&byte| byte == DIVIDER)?;
    let edits = body[..divider].chunk_by(|_, next| !is_count(next));
    let mut text = Vec::new();
    let word = |(edit, &grade): (&[u8], &u8)| {
        let (&dropped, ending) = edit.split_first()?;
        text.truncate(text.len().checked_sub(dropped.into())?);
        text.extend_from_slice(ending);
        Some(Known {
            text: str::from_utf8(&text).ok()?.into(),
            commonness: *Commonness::ALL.get(usize::from(grade))?,
        })
    };
    edits.zip(&body[divider + 1..]).map(word).collect()
}

/// Whether a byte of the spellings starts a word, by counting the bytes to drop from the last.
fn is_count(byte: &u8) -> bool {
    *byte < b' '
}
