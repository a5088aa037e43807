//! What is in the editor and not yet in a list. It is recorded whenever the user changes it.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use import::{Choices, Role};
use play::{ListId, WordsId};
use records::{DraftId, Store};
use serde::{Deserialize, Serialize};
use words::{ListRecord, WordList};

use super::Editor;
use super::released::Amendment;
use crate::teacher::context::{Context, Route};
use crate::teacher::sheet::Corrections;

/// The drafts in the store.
pub type Drafts = records::Drafts<Draft>;

/// A draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The id of the list that it changes, unless it is of a new one.
    pub list: Option<ListId>,
    /// The id of that list's words when the draft began.
    pub base: WordsId,
    /// That list as it was then.
    pub saved: Option<Rc<ListRecord>>,
    /// The name, once the user has given one.
    pub name: Option<String>,
    /// What was typed.
    pub text: String,
    /// The file that was picked.
    pub file: Option<DraftFile>,
    /// The corrections to how the file is read, or the text if there is no file.
    pub choices: Choices,
    /// The changes in the table of each [`Source`](super::Source).
    pub corrections: [Corrections<Role>; 3],
    /// The code of the clues' language, once the user has given one.
    pub clue_language: Option<String>,
    /// The pattern, once the user has given one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) amendments: Vec<Amendment>,
    /// When it was last changed, in milliseconds since 1970.
    pub changed: u64,
}

/// A picked file, which a browser would not hand over again after a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftFile {
    /// What it is called.
    pub name: String,
    /// Its bytes, in base64.
    contents: Rc<str>,
}

impl DraftFile {
    /// A file with this name and these bytes.
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self {
            name,
            contents: STANDARD.encode(bytes).into(),
        }
    }

    /// Its bytes.
    pub fn bytes(&self) -> Rc<[u8]> {
        STANDARD.decode(&*self.contents).unwrap_or_default().into()
    }
}

impl Draft {
    /// A draft of changes to a list, whose words have some id.
    pub(super) fn of_list(id: ListId, base: WordsId, list: &WordList) -> Self {
        Self {
            list: Some(id),
            base,
            name: Some(list.name().into()),
            saved: Some(list.record().into()),
            ..Self::default()
        }
    }

    /// Whether there is nothing in it to keep.
    fn is_empty(&self) -> bool {
        self.list.is_none()
            && self.text.is_empty()
            && self.file.is_none()
            && self.corrections.iter().all(Corrections::is_empty)
            && self.name.as_deref().is_none_or(str::is_empty)
    }
}

/// The id of an editor's draft, unless another tab has changed that since.
pub(super) fn own_id(editor: &Editor, store: &Store) -> Option<DraftId> {
    let (id, recorded) = editor.recorded.as_ref()?;
    (store.get::<Drafts>(id).as_ref() == Some(recorded)).then(|| id.clone())
}

/// Records what is in an editor. If another tab has changed the same draft, this one goes on as a second.
pub(super) fn record(editor: &mut Editor, cx: &mut Context) {
    editor.draft.changed = cx.clock.now;
    let id = own_id(editor, &cx.store).unwrap_or_else(|| records::new_id(&mut cx.rng));
    if editor.draft.is_empty() {
        cx.store.remove::<Drafts>(&id);
        editor.recorded = None;
        cx.set_address(Route::Add);
    } else {
        cx.store.put::<Drafts>(&id, &editor.draft);
        editor.recorded = Some((id.clone(), editor.draft.clone()));
        cx.set_address(Route::Draft(id));
    }
}
