//! Own lists, backups, and what goes wrong with storage.

use std::rc::Rc;

use super::{Action, Chore, Effect, Model, Notice, Panel};
use crate::save::{Backup, OwnList, Stored, Trouble};
use crate::setup::{Purpose, Source};
use crate::stats::Stats;
use crate::text::{labels, notices};
use crate::words::WordList;

impl Model {
    /// Tells the player of storage troubles, once each.
    pub fn report(&mut self, troubles: Vec<Trouble>) {
        for trouble in troubles {
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble);
                self.notices
                    .push(Notice::new(notices::trouble(trouble)).lasting());
            }
        }
    }

    /// The list of the lesson on screen, if it is not among the player's own.
    pub fn list_to_keep(&self) -> Option<&Rc<WordList>> {
        let Source::List(Purpose::Lesson, list) = &self.game().setup.source else {
            return None;
        };
        self.saved
            .lists
            .iter()
            .all(|own| own.list != *list)
            .then_some(list)
    }

    /// Keeps a list, and goes back from the editor to the lists.
    pub(super) fn save_list(&mut self, id: Option<u32>, list: Rc<WordList>) {
        if let Some(Panel::EditList(_)) = self.panel {
            self.open(Panel::Lists);
        }
        let in_play = self.saved.game.setup.lesson();
        let outdates_lesson = self
            .saved
            .lists
            .iter()
            .any(|own| Some(own.id) == id && Some(&own.list) == in_play && own.list != list);
        self.notify(Notice::new(if outdates_lesson {
            notices::LESSON_KEEPS_WORDS.into()
        } else {
            notices::list_saved(labels::list_name(&list))
        }));
        let id = id.unwrap_or_else(|| self.rng.u32(..));
        let lists = self.saved.lists.edit();
        match lists.iter_mut().find(|own| own.id == id) {
            Some(own) => own.list = list,
            None => lists.insert(0, OwnList { id, list }),
        }
    }

    /// Carries out one of the desk's chores.
    pub(super) fn do_chore(&mut self, chore: Chore) {
        match chore {
            Chore::Adjust(settings) => *self.saved.settings.edit() = settings,
            Chore::DeleteList(id) => self.delete_list(id),
            Chore::ResetStats => self.reset_stats(),
            Chore::ExportBackup => self.export_backup(),
            Chore::ReadBackup(bytes) => self.read_backup(&bytes),
            Chore::Restore(backup) => Rc::unwrap_or_clone(backup).replace(&mut self.saved),
        }
    }

    /// Deletes a list, and offers to undo that.
    fn delete_list(&mut self, id: u32) {
        if let Some(place) = self.saved.lists.iter().position(|own| own.id == id) {
            let list = self.saved.lists.edit().remove(place).list;
            let notice = Notice::new(notices::list_deleted(labels::list_name(&list)));
            self.notices
                .push(notice.offering(labels::UNDO, Action::SaveList(Some(id), list)));
        }
    }

    /// Erases the results. The rounds already counted stay known, so no other tab counts them again.
    fn reset_stats(&mut self) {
        let stats = self.saved.stats.edit();
        *stats = Stats {
            counted: std::mem::take(&mut stats.counted),
            ..Stats::default()
        };
        self.open(Panel::Stats);
    }

    /// Downloads everything as one file.
    fn export_backup(&mut self) {
        let backup = Backup::of(&self.saved).seal();
        self.effects
            .push(Effect::Download(labels::BACKUP_FILE.into(), backup));
    }

    /// Checks a backup file, and asks before it replaces anything.
    fn read_backup(&mut self, bytes: &[u8]) {
        match Backup::read(bytes) {
            Ok(backup) => {
                let warning = notices::replace_all(backup.size());
                self.open(Panel::confirm(
                    warning,
                    labels::REPLACE_ALL,
                    Action::Desk(Chore::Restore(Rc::new(backup))),
                ));
            }
            Err(error) => self.notify(Notice::new(error.to_string())),
        }
    }
}
