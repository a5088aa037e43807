//! The storage that tabs share, doing what `assets/database.js` and `src/browser` do with the real one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use codec::json::decode;
use records::{
    Change, KINDS, Kind, News, Reading, RecordsJob, Snapshot, Store, StoreEffect, StoreEvent,
    Stored, Texts, Trouble,
};

use crate::support;

pub const OLD_NAMES: [&str; 6] = ["settings", "stats", "dealt", "lists", "daily", "game"];

#[derive(Clone, Default)]
pub struct Profile {
    /// Each record's revision and text.
    pub records: BTreeMap<String, (String, Rc<str>)>,
    pub local: BTreeMap<String, Rc<str>>,
    /// The most bytes that the database takes.
    pub quota: Option<usize>,
    /// Why the database does not open.
    pub closed: Option<Trouble>,
    pub has_no_local_storage: bool,
    pub is_persistent: bool,
    /// The keys of each write that was made.
    pub writes: Vec<Vec<String>>,
    /// How many tabs have been opened, which seeds the next.
    pub visits: u64,
}

pub type Browser = Rc<RefCell<Profile>>;

/// A browser as version 1 left it. Every later release must open it whole.
pub fn version_1() -> Browser {
    let entry = |name| {
        (
            format!("hangman:{name}"),
            support::file(&format!("tests/fixtures/v1/{name}.json")).into(),
        )
    };
    Rc::new(RefCell::new(Profile {
        local: OLD_NAMES.map(entry).into(),
        ..Profile::default()
    }))
}

/// A browser that holds a fixture's records: an object with the text of each under its key.
pub fn version_4(records: &serde_json::Value) -> Browser {
    let browser = Browser::default();
    for (key, text) in records.as_object().unwrap() {
        let stored = ("frozen-1-3".into(), text.as_str().unwrap().into());
        browser.borrow_mut().records.insert(key.clone(), stored);
    }
    browser
}

/// A browser in which version 2 stored these records, after the upgrade in `assets/database.js`.
pub fn version_2(records: impl IntoIterator<Item = (String, String)>) -> Browser {
    let stored = |(key, text): (String, String)| (key, ("frozen-1".into(), text.into()));
    let mut records: BTreeMap<_, _> = records.into_iter().map(stored).collect();
    if records.remove("newcomer:").is_none() {
        let gallows = ("upgrade-1-3".into(), r#"{"picture":"gallows"}"#.into());
        records.entry("setting:picture".into()).or_insert(gallows);
    }
    Rc::new(RefCell::new(Profile {
        records,
        ..Profile::default()
    }))
}

#[test]
fn the_database_script_reads_on_demand_just_the_kinds_that_say_so() {
    let on_demand = KINDS
        .iter()
        .filter(|kind| kind.reading == Reading::OnDemand);
    let mut names: Vec<_> = on_demand.map(|kind| kind.name).collect();
    names.sort_unstable();
    let line = format!("const ON_DEMAND = {names:?};");
    assert!(
        support::file("assets/database.js").contains(&line),
        "{line}"
    );
}

impl Profile {
    pub fn size(&self) -> usize {
        self.records
            .iter()
            .map(|(key, (_, text))| key.len() + text.len())
            .sum()
    }

    pub fn keys(&self, kind: &str) -> Vec<String> {
        self.records
            .keys()
            .filter(|key| key.starts_with(kind))
            .cloned()
            .collect()
    }

    /// Changes a record as something other than the game would.
    pub fn tamper(&mut self, key: &str, text: &str) {
        self.records.insert(
            key.into(),
            (format!("tampered-{}", text.len()), text.into()),
        );
    }

    /// A store with no page, once it has been read.
    pub fn open(&mut self) -> Store {
        self.visits += 1;
        let mut store = records::open(self.visits as u32);
        self.serve(&mut store);
        store
    }

    /// Does all that a store asks for, and gives what it has to tell.
    pub fn serve(&mut self, store: &mut Store) -> Vec<News> {
        let mut news = Vec::new();
        loop {
            let effects = store.effects();
            if effects.is_empty() {
                return news;
            }
            for event in effects.into_iter().filter_map(|effect| self.run(effect)) {
                news.extend(store.hear(event));
            }
        }
    }

    pub fn run(&mut self, effect: StoreEffect) -> Option<StoreEvent> {
        match effect {
            StoreEffect::Read {
                known,
                load,
                followed,
            } => {
                return Some(StoreEvent::Read(self.read(&known, &load, &followed)));
            }
            StoreEffect::Write(changes, revision) => {
                return Some(StoreEvent::Written(self.write(changes, &revision)));
            }
            StoreEffect::Upgrade(outdated) => {
                let answer = RecordsJob::Upgrade(outdated, 1).run(&[]);
                return Some(StoreEvent::Upgraded(decode(&answer.unwrap())));
            }
            StoreEffect::Journal { .. } if self.has_no_local_storage => {}
            StoreEffect::Journal { key, text, adopted } => {
                self.local.remove(&key);
                self.local.extend(text.map(|text| (key, text.into())));
                self.forget(&adopted);
            }
            StoreEffect::Forget(entries) => self.forget(&entries),
            StoreEffect::Persist => self.is_persistent = true,
            StoreEffect::Wait => {}
        }
        None
    }

    fn forget(&mut self, entries: &Texts) {
        self.local
            .retain(|key, text| !entries.contains(&(key.clone(), text.clone())));
    }

    fn read(&self, known: &[(String, String)], load: &[String], followed: &[&str]) -> Snapshot {
        let record = |(key, (revision, text)): (&String, &(String, Rc<str>))| {
            let is_lazy = Kind::find(KINDS, key).is_some_and(|kind| {
                kind.reading == Reading::OnDemand && !followed.contains(&kind.name)
            });
            let is_new = !is_lazy && !known.contains(&(key.clone(), revision.clone()));
            Stored {
                key: key.clone(),
                revision: revision.clone(),
                text: (is_new || load.contains(key)).then(|| text.clone()),
            }
        };
        Snapshot {
            records: self
                .closed
                .map_or_else(|| Ok(self.records.iter().map(record).collect()), Err),
            local: self.local.clone().into_iter().collect(),
        }
    }

    fn write(&mut self, changes: Vec<Change>, revision: &str) -> Result<bool, Trouble> {
        self.closed.map_or(Ok(()), Err)?;
        if changes.iter().any(|change| {
            change.base.as_ref() != self.records.get(&change.key).map(|(revision, _)| revision)
        }) {
            return Ok(false);
        }
        let (before, keys) = (
            self.records.clone(),
            changes.iter().map(|change| change.key.clone()).collect(),
        );
        for Change { key, text, .. } in changes {
            self.records.remove(&key);
            self.records
                .extend(text.map(|text| (key, (revision.into(), text))));
        }
        if self.quota.is_some_and(|quota| self.size() > quota) {
            self.records = before;
            return Err(Trouble::Unwritable);
        }
        self.writes.push(keys);
        Ok(true)
    }
}
