//! JSON: strings, pairs, objects or a map of words to clues, at any depth.

use itertools::Itertools;
use serde_json::{Deserializer, Map, Value};

use crate::ReadError;
use crate::blocks::{CELLS, Document, Grid, Markup};
use crate::measure::{is_among, mostly};
use crate::names::{self, Role};

/// An object's fields.
type Fields = Map<String, Value>;

/// A row for each entry in some JSON, or in lines of it, and a heading for each part.
pub fn read(text: &str) -> Result<Document, ReadError> {
    // A value takes far more memory than its text does.
    ReadError::Inflates.unless(text.matches([',', '[', '{', '\n']).count() <= 2 * CELLS)?;
    let values = Deserializer::from_str(text).into_iter().take(CELLS);
    let values: Result<Vec<Value>, _> = values.collect();
    let mut grid = Grid::default();
    match &values.map_err(|error| ReadError::BadJson(error.line()))?[..] {
        [value] => part(&mut grid, value)?,
        lines => lines.iter().try_for_each(|line| item(&mut grid, line))?,
    }
    let title = grid.rows.first().filter(|row| row.is_apart());
    Ok(Document::of_table(
        title.map(|row| row.text()).unwrap_or_default(),
        grid,
    ))
}

/// Adds a list, or whatever holds some.
fn part(grid: &mut Grid, value: &Value) -> Result<(), ReadError> {
    match value {
        Value::Array(items) => items.iter().try_for_each(|value| item(grid, value)),
        Value::Object(fields) if names_a_word(fields) => entry(grid, None, fields),
        Value::Object(fields) if is_glossary(fields) => {
            let mut pairs = fields.iter().map(|(word, clue)| [word.clone(), text(clue)]);
            pairs.try_for_each(|pair| grid.append(&pair, Markup::Plain))
        }
        Value::Object(fields) => holder(grid, fields),
        _ => Ok(()),
    }
}

/// Adds an item of an array.
fn item(grid: &mut Grid, value: &Value) -> Result<(), ReadError> {
    let is_entry = |fields| names_a_word(fields) || !fields.values().any(is_list);
    let is_row = |cells: &[Value]| !cells.iter().any(Value::is_object) && !value[0].is_array();
    match value {
        Value::Object(fields) if is_entry(fields) => entry(grid, None, fields),
        Value::Object(fields) => holder(grid, fields),
        Value::Array(cells) if is_row(cells) => {
            grid.append(&Vec::from_iter(cells.iter().map(text)), Markup::Plain)
        }
        Value::Array(_) => part(grid, value),
        word => grid.append(&[text(word)], Markup::Plain),
    }
}

/// Adds what an object holds: entries by their words, or lists by their names. If it has a list that
/// is named for words, or arrays of objects, only those count.
fn holder(grid: &mut Grid, fields: &Fields) -> Result<(), ReadError> {
    grid.append(title(fields).as_slice(), Markup::Heading)?;
    let mut parts = Vec::from_iter(fields.iter().filter(|(_, value)| is_list(value)));
    let has_words = parts.iter().any(|(key, _)| is_words(key));
    let has_array = fields
        .values()
        .filter_map(Value::as_array)
        .flatten()
        .any(Value::is_object);
    parts.retain(|(key, value)| (!has_words || is_words(key)) && (!has_array || value.is_array()));
    let mut keys = parts
        .iter()
        .filter_map(|(_, value)| value.as_object()?.keys().next());
    let are_alike = keys.next().is_some_and(|first| Some(first) == keys.next());
    for (key, value) in &parts {
        match value.as_object().filter(|it| are_alike && !holds_words(it)) {
            Some(fields) => entry(grid, Some(key), fields)?,
            None => {
                grid.append((parts.len() > 1).then_some(key).as_slice(), Markup::Heading)?;
                part(grid, value)?;
            }
        }
    }
    Ok(())
}

/// Adds an entry that is an object, perhaps filed under its word. It takes the fields of objects in it.
fn entry(grid: &mut Grid, key: Option<&str>, fields: &Fields) -> Result<(), ReadError> {
    let key = key.filter(|_| !names_a_word(fields));
    let mut record = Vec::from_iter(key.map(|key| ("word", key.to_owned())));
    for (name, value) in fields {
        match value.get(0).unwrap_or(value) {
            Value::Object(inner) => {
                record.extend(inner.iter().map(|(name, it)| (&**name, text(it))))
            }
            _ => record.push((name, text(value))),
        }
    }
    grid.append_record(record)
}

/// Whether a value holds others.
fn is_list(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn is_words(key: &str) -> bool {
    names::role(key) == Some(Role::Word)
}

/// Whether an object has a field that is named for a word or a language, and is text.
fn names_a_word(fields: &Fields) -> bool {
    let is_named = |key| matches!(names::role(key), Some(Role::Word | Role::Language(_)));
    let has_word = || {
        fields
            .iter()
            .any(|(key, it)| it.is_string() && is_named(key))
    };
    fields.len() <= 20 && has_word() && !holds_words(fields)
}

/// Whether an object has a list of words or entries in it.
fn holds_words(fields: &Fields) -> bool {
    let is_named = |key| is_words(key) || is_among(key, "items,cards,entries,list");
    fields.iter().any(|(key, it)| is_list(it) && is_named(key))
}

/// Whether an object's keys are words, and its values a clue or two for each.
fn is_glossary(fields: &Fields) -> bool {
    let is_flat = |value: &Value| !value.is_object() && !is_list(&value[0]);
    let is_clue = |value: &Value| value.get(2).is_none() && !is_list(&value[1]);
    let are_clues =
        fields.len() > 5 && mostly(fields.values(), is_clue) || fields.values().all(is_clue);
    let names_parts = fields.keys().all(|key| names::is_section(key));
    are_clues && fields.values().all(is_flat) && !names_parts && !holds_words(fields)
}

/// What an object calls the list that it holds: its name, or "week 3".
fn title(fields: &Fields) -> Option<String> {
    let is_title = |key| is_among(key, "name,title,label") || names::role(key) == Some(Role::Group);
    match fields
        .iter()
        .find(|(key, it)| !is_list(it) && is_title(key))?
    {
        (key, Value::Number(number)) => Some(format!("{key} {number}")),
        (_, value) => Some(text(value)),
    }
}

/// A value as text. An array gives its strings and numbers.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => items.iter().filter(|it| !is_list(it)).map(text).join(", "),
        _ => String::new(),
    }
}
