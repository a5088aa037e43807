//! Every language has every message, with English's variables and its own plural forms.

// These use the Fluent crate, which a browser build does not have.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use hangman::Language;
use words::descriptions::Descriptions;
use words::picture_words::{self, Clues, PicturePack};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation of a message must keep.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    /// Which of the file's parts it is in.
    part: usize,
    /// The variables that it shows or chooses by.
    variables: BTreeSet<String>,
    /// The variables that choose a plural form.
    counted: BTreeSet<String>,
    /// Each choice that is no plural form, after its variable.
    choices: BTreeSet<(String, String)>,
}

/// Adds a pattern to a shape, and notes each of its choices of plural that lacks one of these forms.
fn trace(
    pattern: &Pattern<&str>,
    forms: &BTreeSet<String>,
    shape: &mut Shape,
    lacking: &mut Vec<String>,
) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => (inline, &[][..]),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => (selector, &variants[..]),
        };
        let InlineExpression::VariableReference { id } = inline else {
            continue;
        };
        shape.variables.insert(id.name.into());
        let mut plurals = BTreeSet::new();
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if PLURALS.contains(&name) => {
                    plurals.insert(name.to_owned());
                }
                VariantKey::Identifier { name } => {
                    shape.choices.insert((id.name.into(), name.into()));
                }
                VariantKey::NumberLiteral { .. } => {}
            }
            trace(&variant.value, forms, shape, lacking);
        }
        if plurals.len() > 1 {
            shape.counted.insert(id.name.into());
            lacking.extend(forms.difference(&plurals).cloned());
        }
    }
}

/// The plural forms that a language's whole numbers take.
fn forms(code: &str) -> BTreeSet<String> {
    let variants = PLURALS.map(|form| {
        format!(
            "{}[{form}] {form}\n",
            if form == "other" { " *" } else { " " }
        )
    });
    let resource =
        FluentResource::try_new(format!("form = {{ $n ->\n{}}}", variants.concat())).unwrap();
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.add_resource(resource).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |n: u32| {
        bundle
            .format_pattern(
                pattern,
                Some(&FluentArgs::from_iter([("n", n)])),
                &mut Vec::new(),
            )
            .into_owned()
    };
    (0..1000).map(form).collect()
}

/// The shape of each of a language's messages, and what is wrong with any by itself.
fn shapes(code: &str) -> (BTreeMap<String, Shape>, Vec<String>) {
    let text = support::locale(code);
    let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| {
        panic!(
            "{code}.ftl, line {}: {}",
            text[..errors[0].pos.start].lines().count(),
            errors[0]
        )
    });
    let (forms, mut shapes, mut faults, mut part) = (forms(code), BTreeMap::new(), Vec::new(), 0);
    for entry in resource.body {
        match entry {
            Entry::ResourceComment(heading)
                if ["The lists page", "Pictures"]
                    .iter()
                    .any(|name| heading.content[0].starts_with(name)) =>
            {
                part += 1
            }
            Entry::Message(message) => {
                let (id, mut shape, mut lacking) = (
                    message.id.name,
                    Shape {
                        part,
                        ..Shape::default()
                    },
                    Vec::new(),
                );
                trace(&message.value.unwrap(), &forms, &mut shape, &mut lacking);
                faults.extend(
                    lacking
                        .iter()
                        .map(|form| format!("{code} {id}: no plural form `{form}`")),
                );
                faults.extend(
                    shapes
                        .insert(id.to_owned(), shape)
                        .map(|_| format!("{code} {id}: there twice")),
                );
            }
            _ => {}
        }
    }
    (shapes, faults)
}

#[test]
fn every_language_has_every_message_with_its_variables_and_plural_forms() {
    let ((english, _), mut faults) = (shapes("en"), Vec::new());
    for code in support::locales() {
        let (mut own, wrong) = shapes(&code);
        faults.extend(wrong);
        let has_plurals = forms(&code).len() > 1;
        for (id, wanted) in &english {
            // Where every number takes one form, there is nothing to choose.
            let shape = own.remove(id).map(|mut shape| {
                if !has_plurals {
                    shape.variables.extend(wanted.counted.clone());
                    shape.counted.extend(wanted.counted.clone());
                }
                shape
            });
            match shape {
                None => faults.push(format!("{code} {id}: missing")),
                Some(shape)
                    if (shape.part, &shape.variables, &shape.choices)
                        != (wanted.part, &wanted.variables, &wanted.choices)
                        || !shape.counted.is_superset(&wanted.counted) =>
                {
                    faults.push(format!(
                        "{code} {id}: {shape:?}, where English has {wanted:?}"
                    ));
                }
                Some(_) => {}
            }
        }
        faults.extend(own.keys().map(|id| format!("{code} {id}: not in English")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_a_name_and_describes_each_picture_without_its_word() {
    let mut faults = Vec::new();
    for code in support::locales() {
        assert!(
            Language::find(&code).is_some(),
            "{code} is not in crates/hangman/alphabets.txt"
        );
        let descriptions = Descriptions::read(&support::asset(&Descriptions::path(&code))).unwrap();
        for words in ["en", code.as_str()]
            .into_iter()
            .filter_map(picture_words::code_for)
        {
            let pack =
                PicturePack::read(words, &support::asset(&picture_words::path(words))).unwrap();
            let list = pack.words(Clues::Picture).unwrap();
            // An English word in a foreign sentence is chance, so only its picture is looked for.
            let is_lacking = |entry: &&words::Entry| {
                descriptions
                    .of(
                        &entry.clue,
                        if words == code {
                            pack.noun(entry.word.as_str())
                        } else {
                            "qq"
                        },
                    )
                    .is_none()
            };
            faults.extend(
                list.entries().iter().filter(is_lacking).map(|entry| {
                    format!("{code} {}: missing, or says “{}”", entry.clue, entry.word)
                }),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
