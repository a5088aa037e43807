//! From the opening balances and the facts to totals and streaks.

use std::collections::BTreeMap;
use std::rc::Rc;

use play::Stats;
use store::{Record, Store};
use words::daily::Edition;

use super::{Balances, Days, Ending, Rounds};

/// The weeks of rounds that have been decoded, so that one more round decodes only its own.
#[derive(Debug, Default)]
pub struct Ledger {
    weeks: BTreeMap<String, (Rc<str>, Vec<Ending>)>,
}

impl Ledger {
    /// Everything that counts, once it has been [loaded](super::load).
    pub fn read(&mut self, store: &Store) -> Stats {
        self.catch_up(store);
        let (mut stats, mut counted) = opening(store);
        count_days(store, &mut stats);
        counted.sort_unstable();
        let rounds = self.weeks.values().flat_map(|(_, endings)| endings);
        let rounds = rounds
            .filter(|ending| !ending.has_day() && counted.binary_search(&ending.hand).is_err());
        count_in_order(
            &mut stats,
            rounds.map(|&ending| (ending, Edition::default())).collect(),
        );
        stats
    }

    fn catch_up(&mut self, store: &Store) {
        let mut known = std::mem::take(&mut self.weeks);
        for id in store.ids::<Rounds>() {
            let Some(text) = store.contents().text(&Rounds::key(&id)) else {
                continue;
            };
            let week = known.remove(&id).filter(|(decoded, _)| decoded == text);
            let week = week
                .unwrap_or_else(|| (text.clone(), store.get::<Rounds>(&id).unwrap_or_default()));
            self.weeks.insert(id, week);
        }
    }
}

/// The figures of a language's daily words, which need nothing to be loaded.
pub fn daily(store: &Store, edition: Edition) -> Stats {
    let (mut stats, _) = opening(store);
    count_days(store, &mut stats);
    stats.edition(edition)
}

/// The opening balances as one, and the hands that they are known to hold.
fn opening(store: &Store) -> (Stats, Vec<u32>) {
    let mut balances = store.all::<Balances>();
    let (mut stats, mut counted) = (Stats::default(), Vec::new());
    // They are few, and a sort for their type would be more to download.
    while let Some(first) = (0..balances.len()).min_by_key(|&place| balances[place].1.until) {
        let (_, balance) = balances.remove(first);
        stats.add(&balance.totals);
        counted.extend(balance.counted);
    }
    (stats, counted)
}

fn count_days(store: &Store, stats: &mut Stats) {
    let mut days = Vec::new();
    for (id, endings) in store.all::<Days>() {
        if let Some(edition) = id
            .split('-')
            .next()
            .and_then(|code| code.parse::<Edition>().ok())
        {
            days.extend(
                endings
                    .into_iter()
                    .filter(Ending::has_day)
                    .map(|ending| (ending, edition)),
            );
        }
    }
    count_in_order(stats, days);
}

fn count_in_order(stats: &mut Stats, mut endings: Vec<(Ending, Edition)>) {
    endings.sort_unstable_by_key(|(ending, _)| *ending);
    // Two tabs that each made up this browser's id can keep one ending under both.
    endings.dedup();
    for (ending, edition) in endings {
        stats.count(ending.counted_as, edition, ending.won_in);
    }
}
