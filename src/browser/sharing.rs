//! Handing text out: the share sheet, the clipboard and downloads.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, ShareData, Url};

use super::property;

/// How long a download is given to start, in milliseconds.
const DOWNLOAD_TIME: u32 = 60_000;

/// Offers text to the share sheet. True if there was one, even if the player closed it.
pub async fn share(text: &str) -> bool {
    let navigator = window().navigator();
    if property(&navigator, "share").is_none() {
        return false;
    }
    let data = ShareData::new();
    data.set_text(text);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => property(&error, "name").is_some_and(|name| name == "AbortError"),
    }
}

/// Puts text on the clipboard, and says whether that worked.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    property(&navigator, "clipboard").is_some()
        && JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

/// Saves text as a file.
pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(DOWNLOAD_TIME, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
