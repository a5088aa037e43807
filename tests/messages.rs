//! Every message has a wording with the same variables, and every wording has a message.

mod support;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use regex::Regex;

/// Each message's id, with the names of its variables.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Where the messages that only the lists page has begin.
const LISTS_ONLY: &str = "### The lists page";

/// The source files that only the lists page runs.
const LISTS_SOURCES: &[&str] = &["src/teacher", "src/export"];

fn wordings(text: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(text).expect("the file has a syntax error");
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut wordings = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let variables = variable
                .captures_iter(&format!("{:?}", message.value))
                .map(|found| found[1].to_owned())
                .collect();
            assert!(
                wordings.insert(message.id.name.into(), variables).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    wordings
}

/// The names that are given values in a macro's arguments, up to its closing bracket.
fn variables(arguments: &str) -> BTreeSet<String> {
    let (mut depth, mut outermost) = (0, String::new());
    for c in arguments.chars() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match depth {
            ..0 => break,
            0 => outermost.push(c),
            _ => {}
        }
    }
    outermost
        .split(',')
        .filter_map(|argument| Some(argument.split_once('=')?.0.trim().to_owned()))
        .collect()
}

/// Each use of a message: its file, its id and its variables.
fn uses() -> Vec<(String, String, BTreeSet<String>)> {
    let (in_rust, in_shell) = (
        Regex::new(r#"\bt!\(\s*"([\w-]+)""#).unwrap(),
        Regex::new(r"\{\{([a-z]+[\w-]*)\}\}").unwrap(),
    );
    let mut uses = Vec::new();
    for path in support::files_in("src") {
        let source = support::file(&path);
        for found in in_rust.captures_iter(&source) {
            uses.push((
                path.clone(),
                found[1].to_owned(),
                variables(&source[found.get(0).unwrap().end()..]),
            ));
        }
    }
    for path in ["index.html", "scripts/pages.mjs"] {
        uses.extend(
            in_shell
                .captures_iter(&support::file(path))
                .map(|found| (path.to_owned(), found[1].to_owned(), BTreeSet::new())),
        );
    }
    let exporter = support::file("scripts/export.mjs");
    let in_export = Regex::new(r#"\bown\["([\w-]+)"\]"#).unwrap();
    uses.extend(
        in_export
            .captures_iter(&exporter)
            .map(|found| ("src/export".into(), found[1].to_owned(), BTreeSet::new())),
    );
    uses
}

#[test]
fn every_message_has_a_wording_with_its_variables() {
    let wordings = wordings(&support::locale("en"));
    let wrong: Vec<_> = uses()
        .into_iter()
        .filter(|(_, id, variables)| wordings.get(id) != Some(variables))
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn every_wording_has_a_message() {
    let used: BTreeSet<String> = uses().into_iter().map(|(_, id, _)| id).collect();
    let unused: Vec<_> = wordings(&support::locale("en"))
        .into_keys()
        .filter(|id| !used.contains(id) && id != "picture-descriptions")
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_playing_page_uses_no_wording_that_is_left_out_of_it() {
    let text = support::locale("en");
    let left_out = wordings(&text[text.find(LISTS_ONLY).unwrap()..]);
    let is_of_lists = |path: &str| {
        path == "scripts/pages.mjs" || LISTS_SOURCES.iter().any(|source| path.starts_with(source))
    };
    let wrong: Vec<_> = uses()
        .into_iter()
        .filter(|(path, id, _)| left_out.contains_key(id) && !is_of_lists(path))
        .collect();
    assert_eq!(wrong, []);
}
