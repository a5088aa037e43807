//! The link and QR code for a lesson or a challenge.

use std::fmt::Write;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::{ListsModel, ListsNotice, Route, Screen};
use crate::game::limits;
use crate::link::{Linked, share};
use crate::play::{Kind, Setup};
use crate::words::{Secret, WordList};

/// The largest QR version, 117 modules a side, that a phone still reads from a projector.
const LARGEST_QR: u8 = 25;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The ways to send a game. One that it is too long for is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared {
    /// The whole address.
    pub link: Option<String>,
    /// That address as a QR code.
    pub qr: Option<Qr>,
}

/// A QR code, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    /// The length of its side in modules, the quiet zone included.
    pub side: i32,
    /// An SVG path of its dark modules.
    pub path: String,
}

impl ListsModel {
    /// The screen that shares a game. Unless it has a picture, it takes the user's own along.
    pub(super) fn sharing(&self, mut setup: Setup, list: Rc<WordList>) -> Screen {
        setup.picture.get_or_insert(self.store.settings().picture);
        let fragment = share::pack(share::contents(&setup, &list).as_bytes());
        let link = fragment.map(|fragment| format!("{}#{fragment}", self.game_address));
        let link = link.filter(|link| link.len() <= limits::LINK);
        Screen::Share(
            setup.into(),
            list,
            Shared {
                qr: link.as_deref().and_then(Qr::new),
                link,
            },
        )
    }

    /// Changes the choices for the lesson or the link.
    pub(super) fn change_setup(&mut self, setup: Setup) {
        match &self.screen {
            Screen::Play(_) => self.screen = Screen::Play(setup.into()),
            Screen::Share(_, list, _) => self.screen = self.sharing(setup, list.clone()),
            _ => {}
        }
    }

    /// Sets a friend a word: by link, or else on this device.
    pub(super) fn challenge(&mut self, secret: &Secret, is_sent: bool) {
        let list = match secret.list() {
            Ok(list) => Rc::new(list),
            Err(error) => return self.notify(ListsNotice::BadWord(error)),
        };
        let linked = Linked::on_list(
            Setup {
                clues_shown: true,
                ..Setup::default()
            },
            Kind::Challenge,
            list.clone(),
        );
        if is_sent {
            self.go(Route::Send, false);
            self.screen = self.sharing(linked.setup, list);
        } else {
            self.outstanding.exit = Some(Some(linked));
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
