//! The time until the next daily word.

use crate::app::Action;
use crate::text::labels;
use crate::words::daily::Day;
use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::Dispatch;
use crate::browser::clock;

/// The countdown's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The day that the model believes it is.
    pub today: Day,
    /// Told when that day is over.
    pub send: Dispatch,
}

/// A clock that ticks down to local midnight.
pub struct Countdown {
    _ticker: Interval,
}

impl Component for Countdown {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self {
            _ticker: Interval::new(1000, move || link.send_message(())),
        }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if clock::today() != context.props().today {
            context.props().send.emit(Action::Refresh);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let left = labels::countdown(clock::seconds_to_midnight());
        html! { <p class="countdown" role="timer">{ format!("{} {left}", labels::NEXT_DAILY) }</p> }
    }
}
