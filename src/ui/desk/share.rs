//! The link and QR code for a list or a challenge.

use std::rc::Rc;

use crate::app::{Action, Effect, Panel};
use crate::errand::{self, Errand, Qr, Shared};
use crate::link::share;
use crate::named::Named;
use crate::setup::{RuleSet, Setup};
use crate::text::labels;
use yew::prelude::*;

use super::options::Draft;
use crate::browser::location;
use crate::browser::worker::Worker;
use crate::ui::Dispatch;
use crate::ui::controls::{button, lines, live, push, tag, text, when};
use crate::ui::effects::spawn;

/// The panel's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The game to share.
    pub setup: Setup,
    /// Where changes go.
    pub send: Dispatch,
}

/// What the panel hears of.
pub enum Message {
    /// The link is to be made, again.
    Make,
    /// The worker finished the link with this number.
    Made(u32, Result<Shared, String>),
}

/// The sharing panel. The importer's worker makes its link.
pub struct Share {
    worker: Rc<Worker>,
    /// The number of the link for the setup as it stands.
    wanted: u32,
    made: Option<Result<Shared, String>>,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Make);
        Self {
            worker: Worker::new("importer"),
            wanted: 0,
            made: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.make(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Make => self.make(context),
            Message::Made(number, made) if number == self.wanted => self.made = Some(made),
            Message::Made(..) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { setup, send } = context.props();
        let shared = self.made.as_ref().and_then(|made| made.as_ref().ok());
        let (link, qr) = shared.map_or((None, None), |shared| {
            (shared.link.as_ref(), shared.qr.as_ref())
        });
        let controls = vec![
            text("p", "aside", labels::SHARE_ABOUT),
            options(Draft {
                setup,
                panel: Panel::Share,
                send,
            }),
            link.map(|link| lines(labels::LINK, link.clone().into(), "", None))
                .unwrap_or_default(),
            live("warning", self.shortfall().into()),
            self.buttons(context, link),
        ];
        tag(
            "div",
            "sharing",
            vec![
                tag("div", "stack", controls),
                qr.map(code).unwrap_or_default(),
            ],
        )
    }
}

impl Share {
    /// Asks for the link to the setup as it stands. The last one shows until it comes.
    fn make(&mut self, context: &Context<Self>) {
        self.wanted += 1;
        let contents = share::contents(&context.props().setup).unwrap_or_default();
        let (worker, link, number) = (self.worker.clone(), context.link().clone(), self.wanted);
        spawn(Box::pin(async move {
            let answer = worker
                .call(
                    Errand::Share.name(),
                    &location::address(),
                    contents.as_bytes(),
                )
                .await;
            link.send_message(Message::Made(
                number,
                answer.and_then(|answer| errand::parse(&answer)),
            ));
        }));
    }

    /// The ways to send the game, or to try making its link again.
    fn buttons(&self, context: &Context<Self>, link: Option<&String>) -> Html {
        let Props { setup, send } = context.props();
        let copy = link.map(|link| {
            button(
                send,
                "primary",
                labels::COPY_LINK,
                Action::Run(Effect::Copy(link.clone())),
            )
        });
        let file = setup.lesson().map(|list| {
            button(
                send,
                "",
                labels::DOWNLOAD_LIST,
                Action::Run(Effect::Export(list.clone())),
            )
        });
        let retry = push(
            labels::RETRY.into(),
            "",
            None,
            context.link().callback(|()| Message::Make),
        );
        let buttons = vec![
            copy.unwrap_or_default(),
            file.unwrap_or_default(),
            when(matches!(self.made, Some(Err(_))), retry),
        ];
        tag("div", "row", buttons)
    }

    /// Why there is no link or no code.
    fn shortfall(&self) -> &str {
        match &self.made {
            None => labels::WORKING,
            Some(Err(error)) => error,
            Some(Ok(Shared { link: None, .. })) => labels::NO_LINK,
            Some(Ok(Shared { qr: None, .. })) => labels::NO_QR,
            Some(Ok(_)) => "",
        }
    }
}

/// The settings that the link carries.
fn options(draft: Draft) -> Html {
    let change =
        Rc::new(|setup: &mut Setup, place: usize| setup.change_rule_set(RuleSet::NAMES[place].0));
    let rules = draft.select(
        labels::RULES,
        &labels::RULE_SETS,
        draft.setup.rule_set.place(),
        change,
    );
    let boards = when(draft.setup.lesson().is_some(), draft.boards());
    tag(
        "div",
        "stack",
        vec![
            tag(
                "div",
                "fields",
                vec![rules, draft.lives(), boards, draft.picture()],
            ),
            tag("div", "ticks", vec![draft.clues(), draft.hints()]),
        ],
    )
}

/// A QR code: black on white in every theme, as scanners need.
fn code(Qr { side, path }: &Qr) -> Html {
    html! {
        <svg class="qr" role="img" aria-label={labels::QR} viewBox={format!("0 0 {side} {side}")}>
            <path d={path.clone()} />
        </svg>
    }
}
