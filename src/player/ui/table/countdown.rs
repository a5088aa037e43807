//! The time until the next daily word.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;
use crate::player::Action;
use crate::player::ui::PageProps;
use crate::t;

/// A clock that ticks down to local midnight, and then tells the model.
#[component]
pub fn Countdown(PageProps { page }: &PageProps) -> Html {
    let redraw = use_force_update();
    let send = page.send.clone();
    use_effect_with(page.model().clock.today, move |&today| {
        let tick = move || {
            if clock::today() == today {
                redraw.force_update()
            } else {
                send.emit(Action::Refresh)
            }
        };
        let ticker = Interval::new(1000, tick);
        || drop(ticker)
    });
    let left = clock::seconds_to_midnight();
    let time = format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
    html! { <p class="countdown" role="timer">{ t!("next-daily", time = time) }</p> }
}
