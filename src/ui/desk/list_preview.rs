//! How a list was read, and the controls that correct it.

use std::rc::Rc;

use crate::game::{LANGUAGES, Language};
use crate::import::message::{Choices, Preview};
use crate::text::labels;
use crate::words::EntryRecord;
use yew::prelude::*;

use crate::ui::controls::{checkbox, field, quoted, scroller, select, tag, text, when};

/// The most rows that are drawn, so that a long list cannot freeze the page.
const ROWS: usize = 100;

/// The preview. `given` are the user's corrections so far.
pub fn view(preview: &Preview, given: &Choices, on_correct: &Callback<Choices>) -> Html {
    let corrections = Corrections {
        preview,
        given,
        on_correct,
    };
    let doubts = preview.doubts.iter().map(|doubt| text("p", "doubt", doubt));
    tag(
        "div",
        "stack",
        vec![
            tag("div", "topic", doubts.collect()),
            tag(
                "div",
                "fields",
                vec![
                    corrections.sheet(),
                    corrections.columns(),
                    corrections.separator(),
                    corrections.language(),
                ],
            ),
            corrections.header(),
            when(!preview.list.entries.is_empty(), entries(preview)),
            when(!preview.skipped.is_empty(), skipped(preview)),
        ],
    )
}

/// The words and clues.
fn entries(preview: &Preview) -> Html {
    let lang = Language::known_code(&preview.list.language);
    let row = |entry: &EntryRecord| {
        let word = tag(
            "td",
            "",
            vec![
                quoted("", lang, &entry.word),
                quoted("note", lang, &labels::note(&entry.note)),
            ],
        );
        tag(
            "tr",
            "",
            vec![word, tag("td", "", vec![quoted("", None, &entry.clue)])],
        )
    };
    let head = tag(
        "tr",
        "",
        vec![text("th", "", labels::WORD), text("th", "", labels::CLUE)],
    );
    let rows = preview.list.entries.iter().take(ROWS).map(row).collect();
    let table = tag(
        "table",
        "",
        vec![tag("thead", "", vec![head]), tag("tbody", "", rows)],
    );
    scroller(
        "listing",
        labels::PREVIEW,
        vec![table, more(preview.list.entries.len())],
    )
}

/// The rows that gave no entry, each with its reason.
fn skipped(preview: &Preview) -> Html {
    let rows = preview
        .skipped
        .iter()
        .take(ROWS)
        .map(|row| text("li", "", &labels::skipped_row(row)));
    let parts = vec![
        text("h3", "", labels::SKIPPED),
        tag("ul", "", rows.collect()),
        more(preview.skipped.len()),
    ];
    scroller("listing skipped", labels::SKIPPED, parts)
}

/// How many of these rows were not drawn.
fn more(rows: usize) -> Html {
    when(
        rows > ROWS,
        text("p", "aside", &labels::more(rows.saturating_sub(ROWS))),
    )
}

/// A change to the choices, given the place of the option that was chosen.
type Change = dyn Fn(&mut Choices, usize);

/// The controls. Each shows what was used, and only where it applies to the file.
struct Corrections<'a> {
    preview: &'a Preview,
    given: &'a Choices,
    on_correct: &'a Callback<Choices>,
}

impl Corrections<'_> {
    /// A callback that makes a change.
    fn changing(&self, change: Rc<Change>) -> Callback<usize> {
        let given = self.given.clone();
        self.on_correct.reform(move |place| {
            let mut choices = given.clone();
            change(&mut choices, place);
            choices
        })
    }

    /// The sheet. Another one has its own header and columns.
    fn sheet(&self) -> Html {
        let names: Vec<&str> = self.preview.sheets.iter().map(String::as_str).collect();
        let change = Rc::new(|choices: &mut Choices, place| {
            *choices = Choices {
                sheet: Some(place as u32),
                ..Choices::default()
            }
        });
        let chosen = self.preview.choices.sheet.unwrap_or_default() as usize;
        when(
            names.len() > 1,
            select(labels::SHEET, &names, chosen, self.changing(change)),
        )
    }

    /// The columns of words and of clues. Giving one the other's column swaps them.
    fn columns(&self) -> Html {
        let mut names = vec![labels::NONE];
        names.extend(self.preview.columns.iter().map(String::as_str));
        let word = self.preview.choices.word_column.unwrap_or_default();
        let clue = self.preview.choices.clue_column.unwrap_or(-1);
        let choose_word = self.changing(Rc::new(move |choices, place| {
            choices.word_column = Some(place as u32);
            choices.clue_column = Some(if place as i32 == clue {
                word as i32
            } else {
                clue
            });
        }));
        let choose_clue =
            self.changing(Rc::new(move |choices, place| {
                let swapped = place == word as usize + 1 && clue >= 0;
                choices.word_column = (swapped || place != word as usize + 1)
                    .then_some(if swapped { clue as u32 } else { word });
                choices.clue_column = Some(place as i32 - 1);
            }));
        when(
            names.len() > 2,
            tag(
                "div",
                "together",
                vec![
                    select(labels::WORD_COLUMN, &names[1..], word as usize, choose_word),
                    select(
                        labels::CLUE_COLUMN,
                        &names,
                        (clue + 1) as usize,
                        choose_clue,
                    ),
                ],
            ),
        )
    }

    /// The separator: a usual one, or any text.
    fn separator(&self) -> Html {
        let Some(used) = &self.preview.choices.separator else {
            return Html::default();
        };
        let usual = labels::SEPARATORS
            .iter()
            .position(|(separator, _)| separator == used);
        let mut names: Vec<&str> = labels::SEPARATORS.iter().map(|(_, name)| *name).collect();
        names.extend(usual.is_none().then_some(used.as_str()));
        let language = self.given.language.clone();
        let separate = self.on_correct.reform(move |separator| Choices {
            separator: Some(separator),
            language: language.clone(),
            ..Choices::default()
        });
        let custom = used.clone();
        let choose = separate.reform(move |place: usize| {
            labels::SEPARATORS
                .get(place)
                .map_or(&*custom, |usual| usual.0)
                .into()
        });
        tag(
            "div",
            "together",
            vec![
                select(
                    labels::SEPARATOR,
                    &names,
                    usual.unwrap_or(labels::SEPARATORS.len()),
                    choose,
                ),
                field(labels::OTHER_SEPARATOR, "text", None, separate),
            ],
        )
    }

    /// The language. One that borrows its alphabet is shown by its code.
    fn language(&self) -> Html {
        let code = self.preview.list.language.as_str();
        let own = LANGUAGES.iter().position(|language| language.code == code);
        let mut names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
        names.extend(own.is_none().then_some(code));
        let change = Rc::new(|choices: &mut Choices, place: usize| {
            choices.language = LANGUAGES.get(place).map(|language| language.code.into());
        });
        select(
            labels::LANGUAGE,
            &names,
            own.unwrap_or(LANGUAGES.len()),
            self.changing(change),
        )
    }

    /// Whether the first row names the columns.
    fn header(&self) -> Html {
        let Some(header) = self.preview.choices.header else {
            return Html::default();
        };
        let toggle = self.changing(Rc::new(move |choices, _| choices.header = Some(!header)));
        checkbox(labels::HEADER, header, toggle.reform(|()| 0))
    }
}
