//! The records of settings, statistics, dealt words and own lists.

use std::rc::Rc;

use miniserde::{Deserialize, Serialize};

use super::game_record::SetupRecord;
use super::seal::Stored;
use super::{DealtPacks, OwnList};
use crate::named::Named;
use crate::settings::Settings;
use crate::setup::{Setup, Source};
use crate::stats::{LAST_BAR, Stats, Tally};
use crate::words::ListRecord;
use crate::words::daily::Day;

/// [`Settings`]. The page's loader reads `theme` too, before the first paint.
#[derive(Serialize, Deserialize)]
pub struct SettingsRecord {
    theme: String,
    layout: String,
    picture: String,
    shortcuts: bool,
    daily_open: bool,
    last: SetupRecord,
}

impl Stored for Settings {
    type Record = SettingsRecord;

    fn record(&self) -> SettingsRecord {
        SettingsRecord {
            theme: self.theme.name().into(),
            layout: self.layout.name().into(),
            picture: self.picture.name().into(),
            shortcuts: self.shortcuts,
            daily_open: self.daily_open,
            last: self.last.record(),
        }
    }

    fn restore(record: SettingsRecord) -> Option<Self> {
        let last =
            Setup::restore(record.last).filter(|last| matches!(last.source, Source::Pack(_)));
        Some(Self {
            theme: Named::named(&record.theme)?,
            layout: Named::named(&record.layout)?,
            picture: Named::named(&record.picture)?,
            shortcuts: record.shortcuts,
            daily_open: record.daily_open,
            last: last?,
        })
    }
}

/// [`Stats`], with days counted from 1970-01-01.
#[derive(Serialize, Deserialize)]
pub struct StatsRecord {
    classic: TallyRecord,
    unlimited: TallyRecord,
    daily: TallyRecord,
    days_won: Vec<i32>,
    days_lost: Vec<i32>,
    days_revisited: Vec<i32>,
    counted: Vec<u32>,
}

/// A [`Tally`].
#[derive(Serialize, Deserialize)]
pub struct TallyRecord {
    lost: u32,
    wins: Vec<u32>,
    streak: u32,
    best: u32,
}

impl Stored for Stats {
    type Record = StatsRecord;

    fn record(&self) -> StatsRecord {
        let numbers = |days: &[Day]| days.iter().map(|day| day.0).collect();
        StatsRecord {
            classic: self.classic.record(),
            unlimited: self.unlimited.record(),
            daily: self.daily.record(),
            days_won: numbers(&self.days_won),
            days_lost: numbers(&self.days_lost),
            days_revisited: numbers(&self.days_revisited),
            counted: self.counted.clone(),
        }
    }

    fn restore(record: StatsRecord) -> Option<Self> {
        let days = |numbers: Vec<i32>| {
            let in_order = numbers.is_sorted_by(|a, b| a < b);
            in_order.then(|| numbers.into_iter().map(Day).collect())
        };
        Some(Self {
            classic: Tally::restore(record.classic)?,
            unlimited: Tally::restore(record.unlimited)?,
            daily: Tally::restore(record.daily)?,
            days_won: days(record.days_won)?,
            days_lost: days(record.days_lost)?,
            days_revisited: days(record.days_revisited)?,
            counted: record.counted,
        })
    }
}

impl Stored for Tally {
    type Record = TallyRecord;

    fn record(&self) -> TallyRecord {
        TallyRecord {
            lost: self.lost,
            wins: self.wins.clone(),
            streak: self.streak,
            best: self.best,
        }
    }

    fn restore(
        TallyRecord {
            lost,
            wins,
            streak,
            best,
        }: TallyRecord,
    ) -> Option<Self> {
        let tally = Self {
            lost,
            wins,
            streak,
            best,
        };
        (tally.wins.len() <= LAST_BAR + 1 && streak <= best && best <= tally.won()).then_some(tally)
    }
}

/// The words dealt from each pack.
#[derive(Serialize, Deserialize)]
pub struct DealtRecord {
    en: Vec<String>,
    es: Vec<String>,
    fr: Vec<String>,
    de: Vec<String>,
}

impl Stored for DealtPacks {
    type Record = DealtRecord;

    fn record(&self) -> DealtRecord {
        let [en, es, fr, de] = self.each_ref().map(|dealt| dealt.words().to_vec());
        DealtRecord { en, es, fr, de }
    }

    fn restore(DealtRecord { en, es, fr, de }: DealtRecord) -> Option<Self> {
        Some([en, es, fr, de].map(|words| words.as_slice().into()))
    }
}

/// The player's own lists, and their ids in the same order.
#[derive(Serialize, Deserialize)]
pub struct ListsRecord {
    ids: Vec<u32>,
    lists: Vec<ListRecord>,
}

impl Stored for Vec<OwnList> {
    type Record = ListsRecord;

    fn record(&self) -> ListsRecord {
        ListsRecord {
            ids: self.iter().map(|own| own.id).collect(),
            lists: self.iter().map(|own| own.list.record()).collect(),
        }
    }

    fn restore(record: ListsRecord) -> Option<Self> {
        let mut lists = Vec::new();
        for (&id, list) in record.ids.iter().zip(&record.lists) {
            lists.push(OwnList {
                id,
                list: Rc::new(list.check().ok()?),
            });
        }
        (lists.len() == record.lists.len()).then_some(lists)
    }
}
