//! Version 2's records, backups and journals as today's records.
//!
//! Its totals (`stats:`) become opening balances, its latest rounds (`result:`) facts, and `restore:last`
//! a way back. A list's results (`results:`) become one assignment for its Practice and one for its Test.

mod gradebooks;
mod memory;
mod pupil;
mod stats;

use std::collections::BTreeMap;
use std::rc::Rc;

use codec::json::decode;
use play::{Picture, Setting};
use store::{Change, DamagedRecords, Record, Texts, kind_of};

use super::Takeover;
use crate::Words;
use crate::restore::records::Records;
use crate::restore::way_back::{self, Import, ImportLog, Step};
use crate::settings::Preferences;

/// What the key of its journal starts with. The tab follows.
const JOURNAL: &str = "hangman:journal:";

/// The mark of a browser whose picture was the balloons until one was chosen. For any other it was the gallows.
const NEWCOMER: &str = "newcomer:";

/// Its one way back from a restore.
const WAY_BACK: &str = "restore:last";

/// Whether a key is that of its journal, or of a record that is no longer kept so.
pub(super) fn is_its(key: &str) -> bool {
    key.starts_with(JOURNAL)
        || key == WAY_BACK
        || [stats::RESULT, stats::TOTALS].contains(&kind_of(key))
        || is_homework(key)
}

fn is_homework(key: &str) -> bool {
    [gradebooks::KIND, memory::KIND].contains(&kind_of(key)) || pupil::is_its(key)
}

/// The records that stand for its homework, which is in the old ones and in the games that are here.
pub(super) fn homework(old: &Texts, here: &mut Records, now: u64) -> Texts {
    [
        gradebooks::convert(old, here),
        pupil::convert(old, here, now),
        memory::convert(old),
    ]
    .concat()
}

/// Converts a backup's records.
pub(crate) fn backup(records: Texts) -> Texts {
    let (picture, gallows) = gallows();
    let has_picture = records
        .iter()
        .any(|(key, _)| key == NEWCOMER || *key == picture);
    let (totals, mut records): (Texts, Texts) = records
        .into_iter()
        .partition(|(key, _)| kind_of(key) == stats::TOTALS);
    records.retain(|(key, _)| key != NEWCOMER && (is_homework(key) || !is_its(key)));
    records.extend((!has_picture).then_some((picture, gallows)));
    records.extend(stats::balances(totals, 0));
    with_homework(records)
}

/// Converts the homework among a backup's records.
pub(super) fn with_homework(records: Texts) -> Texts {
    let (old, records): (Texts, Texts) = records.into_iter().partition(|(key, _)| is_homework(key));
    let mut records = Records(records.into_iter().collect());
    let converted = homework(&old, &mut records, 0);
    records.0.into_iter().chain(converted).collect()
}

/// The record that chooses the gallows.
pub(super) fn gallows() -> (String, Rc<str>) {
    let setting = Setting::Picture(Picture::Gallows);
    (
        Preferences::key((&setting).into()),
        Preferences::write(&setting),
    )
}

/// Converts its records, and takes over what its tabs had yet to write. Gives those that are left
/// for [`homework`].
pub(super) fn convert(takeover: &mut Takeover, entries: &Texts, now: u64) -> Texts {
    let records = std::mem::take(&mut takeover.records.0).into_iter();
    let (mut old, current): (Texts, Texts) = records.partition(|(key, _)| is_its(key));
    takeover.records.0.extend(current);
    for (key, text) in entries {
        old.extend(finish_journal(takeover, key, text));
    }
    let of_kind = |kind| {
        old.iter()
            .filter(move |(key, _)| kind_of(key) == kind)
            .cloned()
    };
    takeover.add_all(stats::balances(of_kind(stats::TOTALS).collect(), now));
    let facts = stats::facts(of_kind(stats::RESULT).collect(), &mut takeover.records, now);
    takeover.add_all(facts);
    if let Some((_, text)) = old.iter().find(|(key, _)| key == WAY_BACK) {
        keep_way_back(&mut takeover.records, text);
    }
    old.retain(|(key, _)| is_homework(key));
    old
}

/// Takes over what a tab had yet to write, if this entry is its journal, and gives the results and homework in it.
///
/// The tab may still be open, with a view of the records that ended at the upgrade. So a change
/// replaces or deletes a record only if that is as the tab last saw it, and is otherwise merged with it.
fn finish_journal(takeover: &mut Takeover, entry: &str, text: &str) -> Texts {
    let (mut results, mut merged) = (Texts::new(), Texts::new());
    let Some(tab) = entry.strip_prefix(JOURNAL) else {
        return results;
    };
    let batches: Vec<Vec<Change>> = decode(text).unwrap_or_else(|| {
        merged.push(DamagedRecords::copy_of(entry, text));
        Vec::new()
    });
    for Change { key, text, base } in batches.into_iter().flatten() {
        let stored = takeover.stored.iter().find(|stored| stored.key == key);
        let is_as_seen = stored
            .is_some_and(|stored| Some(&stored.revision) == base.as_ref() || stored.tab() == tab);
        match text {
            Some(text) if kind_of(&key) == stats::RESULT || is_homework(&key) => {
                results.push((key, text))
            }
            // Its totals only add up results that have been taken over one by one.
            _ if key == NEWCOMER || is_its(&key) => {}
            // It cannot know what has come to refer to them.
            None if kind_of(&key) == Words::KIND => {}
            None if is_as_seen => takeover.records.set(key, None),
            None => {}
            Some(text) if is_as_seen => {
                takeover.is_new(&key, &text);
                takeover.records.set(key, Some(text));
            }
            Some(text) => merged.push((key, text)),
        }
    }
    takeover.add_all(merged);
    results
}

/// Keeps the way back from its last restore.
fn keep_way_back(records: &mut Records, text: &str) {
    let steps: Vec<Step> = decode(text).unwrap_or_default();
    let earlier = steps
        .iter()
        .filter_map(|(key, before, _)| Some((key.clone(), before.clone()?)));
    let mut earlier: BTreeMap<_, _> = with_homework(earlier.collect()).into_iter().collect();
    let steps = steps
        .into_iter()
        .filter(|(key, ..)| key != NEWCOMER && !is_homework(key));
    let mut steps: Vec<Step> = steps
        .filter_map(|(key, _, after)| {
            stats::step((key.clone(), earlier.remove(&key), after), records)
        })
        .collect();
    // No record has this fingerprint, so homework is merged back and none is taken away.
    earlier.remove(NEWCOMER);
    steps.extend(
        earlier
            .into_iter()
            .map(|(key, before)| (key, Some(before), String::new())),
    );
    let (mut imports, mut import) = (
        records.get::<ImportLog>("").unwrap_or_default(),
        Import::default(),
    );
    let (key, text) = way_back::keep(&mut import, &steps, "0".into());
    imports.done.insert(0, import);
    records.set(key, text);
    records.put::<ImportLog>("", &imports);
}
