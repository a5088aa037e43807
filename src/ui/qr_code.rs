//! A QR code on the page.

use yew::prelude::*;

use crate::qr::Qr;
use crate::t;

/// The code's properties.
#[derive(Properties, PartialEq)]
pub struct QrCodeProps {
    /// What to draw.
    pub qr: Qr,
}

/// A link's code: black on white in every theme, as scanners need.
#[component]
pub fn QrCode(
    QrCodeProps {
        qr: Qr { side, path },
    }: &QrCodeProps,
) -> Html {
    html! {
        <svg class="qr" role="img" aria-label={t!("qr-code")} viewBox={format!("0 0 {side} {side}")}>
            <path d={path.clone()} />
        </svg>
    }
}
