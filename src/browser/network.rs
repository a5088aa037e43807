//! Downloads, all from the page's own folder.

use gloo::utils::{document_element, window};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The address of a file that loads late. A release keeps those in a folder named for its build,
/// so that an open page never meets another build's files.
pub fn url(path: &str) -> String {
    document_element()
        .get_attribute("data-build")
        .unwrap_or_default()
        + path
}

/// The bytes of such a file.
pub async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response = JsFuture::from(window().fetch_with_str(&url(path)))
        .await
        .ok()?;
    let response: Response = response.unchecked_into();
    let body = response.ok().then(|| response.array_buffer().ok())??;
    Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
}
