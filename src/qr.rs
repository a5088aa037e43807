//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

/// The largest QR version, 117 modules a side, that a phone still reads from a projector.
const LARGEST_VERSION: u8 = 25;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    /// The length of its side in modules, the quiet zone included.
    pub side: i32,
    /// An SVG path of its dark modules.
    pub path: String,
}

impl Qr {
    /// The code for a link, unless it would be too fine to scan.
    pub fn new(link: &str) -> Option<Self> {
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
        let code = code.filter(|code| code.version().value() <= LARGEST_VERSION)?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok()?;
            }
        }
        Some(Self {
            side: code.size() + 2 * QUIET_ZONE,
            path,
        })
    }
}
