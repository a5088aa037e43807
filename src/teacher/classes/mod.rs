//! Classes: their registers, and deleting them.

pub mod drafts;
mod form;
mod headings;
mod notice;
mod pupil_name;
mod register;
pub mod trash;
#[cfg(target_arch = "wasm32")]
pub(super) mod view;

pub use form::{ClassError, ClassForm};
pub use notice::ClassNotice;
use records::{Class, ClassId, DraftId, RegisterDrafts, classes};
pub use register::{NamePart, Register, RegisterReading};

use super::context::{Context, Event, Route};
use super::sheet::Change;

/// Something that the teacher does with a class.
#[derive(Clone, Debug)]
pub enum Msg {
    /// The name in the form was changed.
    Name(String),
    /// Its register was changed.
    Type(String),
    /// The register's table was changed.
    Change(Change<NamePart>),
    /// Each cell of the register is a pupil, or else each line is.
    PupilACell(bool),
    /// Save the form's class.
    Save,
    /// Go on with a draft.
    OpenDraft(DraftId),
    /// Drop a draft.
    Discard(DraftId),
    /// Delete a class. Its lists stay.
    Delete(ClassId),
    /// Bring it back, with its lists.
    Undelete(ClassId),
    /// Let a deleted class go for good.
    Purge(ClassId),
}

/// The class that is being typed.
#[derive(Debug, Default)]
pub struct State {
    /// The form, which is on show if it `is_open`.
    pub form: ClassForm,
    is_open: bool,
    /// The draft that was asked for, in place of the latest.
    wanted: Option<DraftId>,
}

impl State {
    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Name(name) => {
                self.form.name = name;
                drafts::record(&mut self.form, cx);
            }
            Msg::Type(text) => {
                self.form.set_text(text);
                drafts::record(&mut self.form, cx);
            }
            Msg::Change(change) => {
                self.form.change(change);
                drafts::record(&mut self.form, cx);
            }
            Msg::PupilACell(is_so) => {
                self.form.set_layout(is_so);
                drafts::record(&mut self.form, cx);
            }
            Msg::OpenDraft(id) => {
                let class = cx
                    .store
                    .get::<RegisterDrafts>(&id)
                    .and_then(|draft| draft.class);
                self.wanted = Some(id);
                cx.go(class.map_or(Route::AddClass, Route::Class));
            }
            Msg::Discard(id) => drafts::discard(id, cx),
            Msg::Save => self.save(cx),
            Msg::Delete(id) => trash::mark(&id, true, cx),
            Msg::Undelete(id) => trash::mark(&id, false, cx),
            Msg::Purge(id) => trash::purge(id, cx),
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived => self.open(cx),
            Event::Loaded if !self.is_open => self.open(cx),
            Event::RecordsChanged => {
                trash::empty_old(cx);
                records::teams::follow_registers(&mut cx.store);
            }
            Event::Dismissed(dismissal) => match dismissal.accepted() {
                Some(ClassNotice::Purged(purged)) => purged.undo(cx),
                Some(ClassNotice::Discarded(id, draft)) => {
                    cx.store.put::<RegisterDrafts>(id, draft)
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// Opens the form that the address names, once the drafts have loaded: on its draft if it has one.
    fn open(&mut self, cx: &mut Context) {
        self.is_open = false;
        if !cx.store.load_all::<RegisterDrafts>() {
            return;
        }
        drafts::forget_classless(&mut cx.store);
        let (id, class) = match cx.route() {
            Route::AddClass => (None, Some(Class::default())),
            Route::Class(id) => (Some(id.clone()), classes::get(&cx.store, id)),
            _ => return,
        };
        let Some(class) = class else {
            return cx.turn_back(ClassNotice::Missing);
        };
        let (mut own, wanted) = (drafts::all(&cx.store), self.wanted.take());
        own.retain(|(key, draft)| {
            draft.class == id && wanted.as_ref().is_none_or(|wanted| wanted == key)
        });
        self.form = match own.into_iter().next() {
            Some((key, draft)) => ClassForm::resumed(key, draft),
            None => ClassForm::on(id, class),
        };
        self.is_open = true;
    }

    fn save(&mut self, cx: &mut Context) {
        let id = self.form.id.clone();
        let id = id.unwrap_or_else(|| records::new_id(&mut cx.rng));
        match self.form.class(&id, &cx.store) {
            Ok(class) => {
                cx.announce(Event::RegisterSaved {
                    class: id.clone(),
                    before: classes::get(&cx.store, &id).unwrap_or_default().register,
                    after: class.register.clone(),
                });
                classes::keep(&mut cx.store, &id, class, cx.clock.now);
                drafts::finish(&mut self.form, &mut cx.store);
                records::teams::follow_registers(&mut cx.store);
                self.form = ClassForm::default();
                cx.redirect(Route::Classes);
            }
            Err(error) => cx.notices.show(ClassNotice::CannotSave(error)),
        }
    }
}
