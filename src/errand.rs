//! The rare, heavy jobs that the page hands to the importer's worker, so that it need not carry
//! their code: reading and writing lists, and making share links with their QR codes.

use std::fmt::Write;

use miniserde::{Deserialize, Serialize, json};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::game::limits;
use crate::import;
use crate::link::share;
use crate::named::Named;

/// The largest QR version, 117 modules a side, that a phone still reads from a projector.
const LARGEST_QR: u8 = 25;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A job, given as text and bytes and answered as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// From `Choices` and a file, a `Preview`.
    Read,
    /// From a `ListRecord`, a CSV file.
    Export,
    /// From a `ListRecord`, lines to edit.
    Edit,
    /// From the page's address and a link's contents, a [`Shared`].
    Share,
}

impl Named for Errand {
    const NAMES: &[(Self, &str)] = &[
        (Self::Read, "read"),
        (Self::Export, "export"),
        (Self::Edit, "edit"),
        (Self::Share, "share"),
    ];
}

/// The ways to send a game. One that it is too long for is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    /// The whole address.
    pub link: Option<String>,
    /// That address as a QR code.
    pub qr: Option<Qr>,
}

/// A QR code, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    /// The length of its side in modules, the quiet zone included.
    pub side: i32,
    /// An SVG path of its dark modules.
    pub path: String,
}

impl Errand {
    /// Does the job. An error is a sentence for the user.
    pub fn run(self, request: &str, bytes: &[u8]) -> Result<String, String> {
        Ok(match self {
            Self::Read => {
                let preview = import::read(bytes, &parse(request)?);
                json::to_string(&preview.map_err(|error| error.to_string())?)
            }
            Self::Export => import::write_csv(&parse(request)?),
            Self::Edit => import::write_lines(&parse(request)?),
            Self::Share => json::to_string(&Shared::new(request, bytes)),
        })
    }
}

/// Reads the JSON that the page sent a worker.
pub fn parse<T: Deserialize>(request: &str) -> Result<T, String> {
    json::from_str(request).map_err(|_| crate::text::notices::MIXED_VERSIONS.into())
}

impl Shared {
    /// The link to some contents on the page at this address.
    pub fn new(address: &str, contents: &[u8]) -> Self {
        let link = share::pack(contents).map(|fragment| format!("{address}#{fragment}"));
        let link = link.filter(|link| link.len() <= limits::LINK);
        Self {
            qr: link.as_deref().and_then(Qr::new),
            link,
        }
    }
}

impl Qr {
    /// The code for a link, unless it would be too fine to scan.
    fn new(link: &str) -> Option<Self> {
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok();
        let code = code.filter(|code| code.version().value() <= LARGEST_QR)?;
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
