//! What an exported page carries. `assets/export/prelude.js` provides it, and the site has none of it.

use gloo::utils::window;
use wasm_bindgen::prelude::*;

use super::property;

#[wasm_bindgen]
extern "C" {
    /// An export's lesson, files and learning system.
    pub type Carried;

    /// The fragment that starts the lesson.
    #[wasm_bindgen(method, getter)]
    pub fn link(this: &Carried) -> String;

    /// The address of the playing page that made the export.
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Carried) -> String;

    /// In a SCORM package, an `Enrolment` as JSON.
    #[wasm_bindgen(method, getter)]
    pub fn enrolment(this: &Carried) -> Option<String>;

    /// The bytes of the file with this path, if it is carried.
    #[wasm_bindgen(method)]
    pub fn file(this: &Carried, path: &str) -> Option<Vec<u8>>;

    /// The address of a script that runs the worker with this name, if it is carried.
    #[wasm_bindgen(method)]
    pub fn worker(this: &Carried, name: &str) -> Option<String>;

    /// Hands a `Report`, as JSON, to the learning system, and says whether it was taken.
    #[wasm_bindgen(method)]
    pub fn report(this: &Carried, report: &str) -> bool;
}

/// What the page carries, if it is an export.
pub fn carried() -> Option<Carried> {
    property(&window(), "hangmanExport").map(JsCast::unchecked_into)
}
