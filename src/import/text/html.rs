//! The fields of Anki notes, as plain text.

/// What gives away an export from before Anki wrote `#html:true`.
const SIGNS: [&str; 7] = [
    "[sound:", "<img ", "<div>", "<br>", "<br />", "<span ", "&nbsp;",
];
/// The elements that part words.
const BLOCKS: [&str; 9] = ["br", "div", "p", "li", "ul", "ol", "tr", "td", "hr"];

/// Whether text has Anki's markup in it. A mere `<b>` may be meant as it is.
pub fn is_from_anki(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign))
}

/// A field as it reads on its card.
pub fn plain_text(html: &str) -> String {
    let text = replace_between(html, "<style", "</style>", |_| Some(""));
    let text = replace_between(&text, "<!--", "-->", |_| Some(""));
    let text = replace_between(&text, "<", ">", tag_text);
    without_media(&html_escape::decode_html_entities(&text))
}

/// A field without its sounds, and with its cloze deletions filled in.
pub fn without_media(field: &str) -> String {
    let text = replace_between(field, "[sound:", "]", |_| Some(""));
    replace_between(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1))
}

/// What stands for a tag, if this is the inside of one.
fn tag_text(inside: &str) -> Option<&str> {
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    let parts_words = BLOCKS.iter().any(|block| block.eq_ignore_ascii_case(name));
    let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic());
    is_tag.then_some(if parts_words { " " } else { "" })
}

/// Replaces each stretch from `open` to `close` by what its inside gives, if that gives anything.
fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replace: fn(&str) -> Option<&str>,
) -> String {
    let mut pieces = text.split(open);
    let mut replaced = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let closed = piece.split_once(close);
        let parts = closed.and_then(|(inside, after)| Some([replace(inside)?, after]));
        replaced.extend(parts.unwrap_or([open, piece]));
    }
    replaced
}
