//! One secret word, hidden as it is typed, for a friend or the computer to guess.

use std::rc::Rc;

use crate::app::{Action, Notice, Panel};
use crate::game::{LANGUAGES, Language};
use crate::setup::{Picture, Purpose, Seat, Setup, Source};
use crate::text::{labels, notices};
use crate::words::{EntryRecord, Level, WordList, pack};
use yew::prelude::*;

use crate::ui::Dispatch;
use crate::ui::controls::{checkbox, field, form, push, select, submit, tag, text, when};

/// The computer's lives, as in the solver's benchmark.
const COMPUTER_LIVES: usize = 6;

/// The panel's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whom the word is for.
    pub purpose: Purpose,
    /// The picture that a link starts with.
    pub picture: Picture,
    /// Where the game goes.
    pub send: Dispatch,
}

/// What the panel hears of.
pub enum Message {
    /// The word was changed.
    Word(String),
    /// The clue was changed.
    Clue(String),
    /// The language in this place was chosen.
    Language(usize),
    /// The word is to be shown, or hidden again.
    Peek,
    /// The game is to be played here.
    Play,
    /// The game is to be sent.
    Share,
}

/// The panel for a secret word.
#[derive(Default)]
pub struct Secret {
    entry: EntryRecord,
    language: usize,
    shown: bool,
}

impl Component for Secret {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Word(word) => self.entry.word = word,
            Message::Clue(clue) => self.entry.clue = clue,
            Message::Language(place) => self.language = place,
            Message::Peek => self.shown ^= true,
            Message::Play => self.send(props, &Action::Start),
            Message::Share => {
                self.send(props, &|setup| {
                    Action::Open(Panel::Share(Setup {
                        picture: Some(props.picture),
                        ..setup
                    }))
                });
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let for_friend = context.props().purpose == Purpose::Challenge;
        let (about, play) = if for_friend {
            (labels::CHALLENGE_ABOUT, labels::PLAY_HERE)
        } else {
            (labels::STUMP_ABOUT, labels::START)
        };
        let kind = if self.shown { "text" } else { "password" };
        let on_word = link.callback(Message::Word);
        let on_peek = link.callback(|()| Message::Peek);
        let on_clue = link.callback(Message::Clue);
        let on_share = link.callback(|()| Message::Share);
        let share = push(labels::SEND.into(), "", None, on_share);
        let clue = field(labels::OPTIONAL_CLUE, "text", None, on_clue);
        let parts = vec![
            text("p", "aside", about),
            field(labels::SECRET_WORD, kind, None, on_word),
            checkbox(labels::SHOW_WORD, self.shown, on_peek),
            when(for_friend, clue),
            self.language(context),
            tag(
                "div",
                "actions",
                vec![when(for_friend, share), submit(play)],
            ),
        ];
        form(link.callback(|()| Message::Play), parts)
    }
}

impl Secret {
    /// The choice of the word's language.
    fn language(&self, context: &Context<Self>) -> Html {
        let name = |language: Option<&Language>| {
            language.map_or(labels::AUTOMATIC, |language| language.name)
        };
        let languages = languages(context.props().purpose);
        let names: Vec<&str> = languages.into_iter().map(name).collect();
        let on_choose = context.link().callback(Message::Language);
        select(labels::LANGUAGE, &names, self.language, on_choose)
    }

    /// Sends the word's game on, or says why it cannot be played, without giving the word away.
    fn send(&self, props: &Props, action: &dyn Fn(Setup) -> Action) {
        let code = languages(props.purpose)[self.language].map(|language| language.code);
        let entry = self
            .entry
            .check()
            .map_err(|error| notices::cannot_start(&error));
        let list = entry.and_then(|entry| {
            WordList::new("", code, vec![entry]).map_err(|error| notices::cannot_start(&error))
        });
        props.send.emit(match list {
            Ok(list) => action(setup(props.purpose, list)),
            Err(why) => Action::Notify(Notice::new(why)),
        });
    }
}

/// The languages on offer: those that the solver knows, or for a friend any, or a guess.
fn languages(purpose: Purpose) -> Vec<Option<&'static Language>> {
    if purpose == Purpose::Stump {
        pack::CODES.into_iter().map(Language::find).collect()
    } else {
        [None]
            .into_iter()
            .chain(LANGUAGES.iter().map(Some))
            .collect()
    }
}

/// The game on one word.
fn setup(purpose: Purpose, list: WordList) -> Setup {
    let mut setup = Setup::classic(Source::List(purpose, Rc::new(list)));
    setup.clues_shown = true;
    if purpose == Purpose::Stump {
        setup.lives = COMPUTER_LIVES;
        setup.seats.push(Seat {
            name: labels::COMPUTER.into(),
            computer: Some(Level::Hard),
        });
    }
    setup
}
