//! What every link that the game makes is packed in: a letter for its kind, `=`, a version, `.` and
//! then, in base64url, a CRC-32 and deflated text. The format is in docs/links.md.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use codec::checksum;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::LinkError;

/// The most bytes that a link may unpack to.
const UNPACKED: usize = 2 * 1024 * 1024;

/// The fragment of this kind that carries some contents, unless they are more than a link may unpack to.
pub fn pack(kind: char, contents: &[u8]) -> Option<String> {
    let mut deflated = deflate(contents)?;
    // Chats drop a last `_` or `-`. A spare byte, which inflating passes over, makes the last an `A`.
    if encode(&deflated).ends_with(['_', '-']) {
        deflated.push(0);
    }
    Some(format!("{kind}=1.{}", encode(&deflated)))
}

/// The contents of a fragment of this kind. Whatever a chat put after it is ignored.
pub fn unpack(kind: char, fragment: &str) -> Result<String, LinkError> {
    unpack_by(unpacked, kind, fragment)
}

/// The same, by the page's own script in a browser. A lesson is read before its first guess, and
/// this keeps a second decoder and inflater out of that download. Workers have none.
pub(super) fn unpack_on_page(kind: char, fragment: &str) -> Result<String, LinkError> {
    #[cfg(target_arch = "wasm32")]
    use page::unpacked;
    unpack_by(unpacked, kind, fragment)
}

fn unpacked(packed: &str) -> Result<String, LinkError> {
    inflate(&decode(packed).ok_or(LinkError::Damaged)?)
}

fn unpack_by(
    unpacked: fn(&str) -> Result<String, LinkError>,
    kind: char,
    fragment: &str,
) -> Result<String, LinkError> {
    let packed = match version(kind, fragment) {
        Some((1, packed)) => packed,
        Some((2.., _)) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let packed = packed.split(|c| !is_packing(c)).next().unwrap_or_default();
    // The first release's links could end in `_`, and arrive without it.
    match unpacked(packed) {
        Err(LinkError::Damaged) => unpacked(&[packed, "_"].concat()),
        other => other,
    }
}

/// Some contents deflated, unless they are more than a link may unpack to.
pub(super) fn deflate(contents: &[u8]) -> Option<Vec<u8>> {
    (contents.len() <= UNPACKED).then(|| miniz_oxide::deflate::compress_to_vec(contents, 9))
}

/// The reverse of [`deflate`].
pub(super) fn inflate(deflated: &[u8]) -> Result<String, LinkError> {
    let contents = decompress_to_vec_with_limit(deflated, UNPACKED);
    let contents = contents.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::Inflates,
        _ => LinkError::Damaged,
    })?;
    String::from_utf8(contents).map_err(|_| LinkError::Damaged)
}

/// The version that a fragment of this kind names, and what follows it.
pub fn version(kind: char, fragment: &str) -> Option<(usize, &str)> {
    let rest = fragment.strip_prefix([kind, kind.to_ascii_uppercase()])?;
    let (version, packed) = rest.strip_prefix('=')?.split_once('.')?;
    Some((version.parse().ok()?, packed))
}

/// Whether a character is one of base64url's.
pub fn is_packing(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// A line's first cells, and then the rest of it. Those left off its end are empty.
pub fn cells<const N: usize>(line: &str) -> [&str; N] {
    let mut cells = line.splitn(N, '\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

/// Some bytes after their checksum, as text.
pub(super) fn encode(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([&checksum::of(bytes).to_be_bytes(), bytes].concat())
}

/// The reverse of [`encode`], if the checksum holds.
pub(super) fn decode(packed: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
    let (check, rest) = bytes.split_first_chunk()?;
    (u32::from_be_bytes(*check) == checksum::of(rest)).then(|| rest.to_vec())
}

/// What `assets/inflate.js` provides.
#[cfg(target_arch = "wasm32")]
mod page {
    use js_sys::Uint8Array;
    use wasm_bindgen::prelude::*;

    use super::{LinkError, UNPACKED};

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_name = hangmanUnpack)]
        fn unpack(packed: &str) -> Result<Uint8Array, JsValue>;
    }

    pub fn unpacked(packed: &str) -> Result<String, LinkError> {
        let contents = unpack(packed).map_err(|_| LinkError::Damaged)?;
        if contents.length() as usize > UNPACKED {
            return Err(LinkError::Inflates);
        }
        String::from_utf8(contents.to_vec()).map_err(|_| LinkError::Damaged)
    }
}
