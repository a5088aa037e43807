//! The game and a lesson as one HTML page. The scripts in `assets/export` read what is written here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use codec::{checksum, json};
use hangman::limits;
use miniz_oxide::deflate::compress_to_vec;
use serde::Serialize;

use super::kit::LICENCES;
use super::{Export, Format, Kit, NoScript, escaped, share_fragment};

/// How hard to deflate: zlib's usual level, since the page waits for it.
const LEVEL: u8 = 6;

/// What the page's first script has to know.
#[derive(Serialize)]
struct About<'a> {
    /// The fragment that starts the lesson.
    link: &'a str,
    /// See [`Export::site`].
    site: &'a str,
    /// Keeps this lesson's records from those of other files, which share its storage.
    id: String,
    /// Whether to look for a learning system.
    scorm: bool,
}

/// The page for the lesson that this fragment starts.
pub(super) fn write(export: &Export, link: &str, kit: &Kit) -> String {
    let about = About {
        link,
        site: &export.site,
        id: checksum::fingerprint([link]),
        scorm: export.format == Format::Package,
    };
    let about = json::encode(&about).unwrap_or_default();
    // No filling can hold a later slot, since none has a `<!--` that is not escaped.
    let fillings = [
        ("<!--title-->", escaped(&export.title)),
        ("<!--about-->", about.replace('<', "\\u003c")),
        ("<!--language-->", export.language.clone()),
        ("<!--no-script-->", no_script(export, &kit.no_script)),
        ("<!--licences-->", escaped(&kit.licences())),
        ("<!--files-->", files(kit)),
    ];
    let fill = |page: String, (slot, filling): (&str, String)| page.replacen(slot, &filling, 1);
    fillings.into_iter().fold(kit.page.clone(), fill)
}

/// What a viewer that runs no scripts shows. A learning system would not hear of a lesson played by link.
fn no_script(export: &Export, notice: &NoScript) -> String {
    let link = share_fragment(&export.setup, &export.list)
        .map(|fragment| format!("{}#{fragment}", export.site))
        .filter(|link| export.format == Format::File && link.len() <= limits::LINK);
    let online = link.map(|link| {
        let label = escaped(&notice.online);
        format!(r#"<p><a href="{}">{label}</a></p>"#, escaped(&link))
    });
    format!(
        r#"<h2 dir="auto">{}</h2><div lang="{}" dir="auto"><p>{}</p>{}</div>"#,
        escaped(&export.title),
        export.language,
        escaped(&notice.advice),
        online.unwrap_or_default(),
    )
}

/// A line for each file that the game may ask for: its path, a space, and its deflated bytes in base64.
fn files(kit: &Kit) -> String {
    let line = |path: &str, bytes: &[u8]| {
        let packed = STANDARD.encode(compress_to_vec(bytes, LEVEL));
        format!("{path} {packed}\n")
    };
    let files = kit.files.iter().filter(|(path, _)| path != LICENCES);
    files
        .chain(&kit.modules)
        .map(|(path, bytes)| line(path, bytes))
        .collect()
}
