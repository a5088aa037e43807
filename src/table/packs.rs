//! The words at hand: packs from the site, and the list last played.

use std::borrow::Cow;
use std::rc::Rc;

use fastrand::Rng;
use play::{Game, Hand, ListRef, Setup, Source, WordsId};
use records::{Store, lists};
use words::daily::{Edition, Schedule};
use words::descriptions::Descriptions;
use words::pack::{self, PackError};
use words::picture_words::{self, PicturePack};
use words::pinyin::Pinyin;
use words::{Dealt, Entry, WordList};

use crate::wording::{self, clues};

/// Built-in words that are downloaded when they are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asset {
    /// The pack of the language with this code.
    Pack(String),
    /// The picture words of the language with this code.
    Pictures(String),
    /// What the pictures show, in the interface's language with this code.
    Descriptions(String),
    /// A language's daily schedule.
    Schedule(Edition),
    /// The beginners' topics, for the meanings of words.
    Topics,
    /// The readings of Chinese characters.
    Pinyin,
}

impl Asset {
    /// Where it is on the site.
    pub fn path(&self) -> String {
        match self {
            Self::Pack(code) => format!("packs/{code}.txt"),
            Self::Pictures(code) => picture_words::path(code),
            Self::Descriptions(code) => Descriptions::path(code),
            Self::Schedule(edition) => edition.path(),
            Self::Topics => words::meaning::TOPICS.into(),
            Self::Pinyin => Pinyin::PATH.into(),
        }
    }

    /// The downloads that a source's words and clues are in.
    pub(super) fn of(source: &Source) -> Vec<Self> {
        match source {
            Source::Pack(choice) if choice.pictures => {
                let mut assets = vec![Self::Descriptions(wording::language())];
                for code in choice.picture_codes() {
                    assets.push(Self::Pictures(code.clone()));
                }
                assets
            }
            Source::Pack(choice) => vec![Self::Pack(choice.code.clone())],
            Source::Day(edition, _) => vec![Self::Schedule(*edition)],
            Source::List(_) => Vec::new(),
        }
    }
}

/// The words at hand.
#[derive(Debug)]
pub struct Packs {
    /// The English words that are compiled in.
    starter: WordList,
    /// Their text, which the English pack gains.
    starter_text: &'static str,
    schedules: Vec<(Edition, Schedule)>,
    /// The picture words that have come.
    pub pictures: Vec<PicturePack>,
    /// The beginners' topics, once they have.
    pub topics: String,
    /// The file of pinyin, once it has.
    pub pinyin: String,
    downloaded: Vec<WordList>,
    /// The list last played.
    list: Option<(WordsId, Rc<WordList>)>,
    /// What has been asked for, whether or not it came.
    requested: Vec<Asset>,
    /// What came.
    stocked: Vec<Asset>,
}

impl Packs {
    /// A language's pack, if it has been downloaded.
    pub fn pack(&self, code: &str) -> Option<&WordList> {
        self.downloaded
            .iter()
            .find(|pack| pack.alphabet().code() == code)
    }

    /// All the words of a source's pack, once they have come. Picture words wait for their
    /// descriptions too, without which a blind player would have no clue.
    pub fn whole(&self, source: &Source) -> Option<Cow<'_, WordList>> {
        match source {
            _ if !self.lacking(source).is_empty() => None,
            Source::Pack(choice) if choice.pictures => {
                choice.picture_words(&self.pictures).map(Cow::Owned)
            }
            Source::Pack(choice) => self.pack(&choice.code).map(Cow::Borrowed),
            _ => None,
        }
    }

    pub(super) fn new(starter_text: &'static str) -> Self {
        Self {
            starter: pack::read_with(starter_text, "en", "\n")
                .expect("a test reads the starter words"),
            starter_text,
            schedules: Vec::new(),
            pictures: Vec::new(),
            topics: String::new(),
            pinyin: String::new(),
            downloaded: Vec::new(),
            list: None,
            requested: Vec::new(),
            stocked: Vec::new(),
        }
    }

    pub(super) fn starter(&self) -> &WordList {
        &self.starter
    }

    pub(super) fn first_game(&self, rng: &mut Rng) -> Game {
        let pile: Vec<&Entry> = self.starter.entries().iter().collect();
        let entries = Dealt::default().deal(&pile, 1, &[], rng);
        let hand = Hand::new(rng.u32(..), entries, self.starter.alphabet());
        Game::new(records::new_id(rng), Setup::default(), hand)
            .expect("a test plays every starter word")
    }

    pub(super) fn schedule(&self, edition: Edition) -> Option<&Schedule> {
        let found = self.schedules.iter().find(|(known, _)| *known == edition);
        found.map(|(_, schedule)| schedule)
    }

    pub(super) fn list(
        &mut self,
        reference: &ListRef,
        store: &mut Store,
    ) -> Option<Option<Rc<WordList>>> {
        if let Some((_, list)) = self.list.as_ref().filter(|(id, _)| *id == reference.words) {
            return Some(Some(list.clone()));
        }
        let list = lists::words(store, &reference.words)?;
        list.iter()
            .for_each(|list| self.hold(reference, list.clone()));
        Some(list)
    }

    pub(super) fn hold(&mut self, reference: &ListRef, list: Rc<WordList>) {
        self.list = Some((reference.words.clone(), list));
    }

    pub(super) fn lacking(&self, source: &Source) -> Vec<Asset> {
        let mut assets = Asset::of(source);
        assets.retain(|asset| !self.stocked.contains(asset));
        assets
    }

    /// Notes that a download is asked for, and says whether that is the first time.
    pub(super) fn request(&mut self, asset: &Asset) -> bool {
        let is_new = !self.requested.contains(asset);
        self.requested.extend(is_new.then(|| asset.clone()));
        is_new
    }

    pub(super) fn stock(&mut self, asset: &Asset, text: &str) -> Result<(), PackError> {
        match asset {
            _ if self.stocked.contains(asset) => return Ok(()),
            Asset::Pack(code) => {
                self.downloaded
                    .push(pack::read_with(self.starter_text, code, text)?)
            }
            Asset::Pictures(code) => self.pictures.push(PicturePack::read(code, text)?),
            Asset::Descriptions(code) => clues::learn(code, Descriptions::read(text)?),
            Asset::Topics => self.topics = text.into(),
            Asset::Pinyin if Pinyin::is_whole(text) => self.pinyin = text.into(),
            Asset::Pinyin => return Err(PackError::Cut),
            &Asset::Schedule(edition) => self
                .schedules
                .push((edition, Schedule::read(edition, text)?)),
        }
        self.stocked.push(asset.clone());
        Ok(())
    }
}
