//! The root component: the one place that updates the page and runs its effects.

mod effects;
mod screen;

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use play::Setting;
use records::settings;
use yew::prelude::*;

use self::effects::Effects;
use super::controls::commands;
use super::{Command, Effect, Msg, Page, Route};
use crate::browser::{clock, database, focus, frame, language, location, page};
use crate::page::Clock;
use crate::t;
use crate::ui::{Button, InterfaceSelect, Modal, heard_on_focus, notices, seed};

/// The teacher's page.
pub struct ListsPage {
    page: Page,
    send: Callback<Msg>,
    effects: Effects,
    /// The name of the screen that was last drawn.
    drawn: Cell<&'static str>,
    /// That of the last one that was given the focus.
    entered: Option<&'static str>,
    /// Whether anything had the focus before the last update.
    had_focus: bool,
    would_lose_work: Rc<Cell<bool>>,
    _listeners: Vec<EventListener>,
}

impl Component for ListsPage {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|msg| msg);
        let mut cx = super::Context::new(seed(), now(), location::game_address());
        cx.own_languages = page::own_languages();
        let would_lose_work = Rc::new(Cell::new(false));
        send.emit(Msg::Page(Command::Arrive(location::fragment())));
        Self {
            page: Page::new(cx),
            effects: Effects::new(send.clone()),
            drawn: Cell::default(),
            entered: None,
            had_focus: false,
            _listeners: listen(&send.reform(Msg::Page), would_lose_work.clone()),
            would_lose_work,
            send,
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: Msg) -> bool {
        self.had_focus = !focus::is_on("body");
        let effects = self.page.update(msg, now());
        self.would_lose_work.set(self.page.would_lose_work());
        for effect in effects {
            let is_risky =
                matches!(effect, Effect::Leave(_) | Effect::Update) && self.would_lose_work.get();
            if !is_risky || page::may_leave(&t!("leave-unsaved")) {
                self.effects.run(effect);
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (cx, command) = (&self.page.cx, self.send.reform(Msg::Page));
        let screen = screen::current(&self.page, &self.send);
        self.drawn.set(screen.name);
        let on_dismiss =
            command.reform(|(place, is_accepted)| Command::Dismiss { place, is_accepted });
        html! {
            <div class="lists-page">
                <header class="masthead">
                    <h1>{ t!("title") }</h1>
                    <nav>
                        <InterfaceSelect on_choose={command.reform(|code| Command::Set(Setting::Interface(code)))} />
                        <Button label={t!("back-to-game")} on_press={commands(&command, Command::Leave)} />
                    </nav>
                </header>
                // The key has every component drawn afresh in another language.
                <main key={language::current()} class={screen.class}>
                    <div class="screen-head">
                        <h2 key={screen.name} tabindex="-1">{ heard_on_focus(screen.title) }</h2>
                        if *cx.route() != Route::Lists {
                            <Button class="link" label={t!("back-to-lists")} on_press={commands(&command, Command::Go(Route::Lists))} />
                        }
                    </div>
                    { notices(&cx.notices, &on_dismiss) }
                    { own_tab() }
                    { screen::prompt(&self.page, &self.send) }
                    <key={screen.name}>{ screen.body }</>
                </main>
                <Modal sheet={screen::sheet(&self.page, &self.send)} />
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let store = &self.page.cx.store;
        if !store.is_ready() {
            return;
        }
        let settings = settings::read(store);
        page::set_theme(settings.theme.into());
        page::set_reading(settings.reading);
        if !language::want(None, &settings.interface) {
            return;
        }
        let before = self.entered.replace(self.drawn.get());
        if before.is_none() {
            page::signal("hangman-ready");
        }
        // A new screen is entered at its field or its heading, and so is one whose focused button has gone.
        if before != self.entered {
            focus::give(&["main form > .field > :is(input, textarea)", "main h2"]);
        } else if std::mem::take(&mut self.had_focus) && focus::is_on("body") {
            focus::give(&["main h2"]);
        }
    }
}

/// In another site's frame, the way to a tab of the page's own.
fn own_tab() -> Html {
    html! {
        if frame::is_foreign() {
            <div class="slip draft">
                <p>{ t!("in-frame") }</p>
                <a class="button" href={location::LISTS} target="_blank">{ t!("own-tab") }</a>
            </div>
        }
    }
}

fn now() -> Clock {
    Clock {
        now: clock::now(),
        today: clock::today(),
    }
}

fn listen(command: &Callback<Command>, would_lose_work: Rc<Cell<bool>>) -> Vec<EventListener> {
    let on = |event, make: fn() -> Command| {
        let command = command.clone();
        page::listen(event, Box::new(move |_| command.emit(make())))
    };
    let mut listeners = database::listen(&command.reform(Command::Store));
    listeners.extend([
        on("hashchange", || Command::Arrive(location::fragment())),
        on(language::CHANGED, || Command::LanguageChanged),
        on(page::UPDATE_READY, || Command::UpdateReady),
        on(language::FAILED, || Command::LanguageFailed),
        page::ask_before_leaving(move || would_lose_work.get()),
    ]);
    listeners
}
