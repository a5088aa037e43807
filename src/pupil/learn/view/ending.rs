//! The end of a sitting, or a day with nothing to do: stars, what is known, and the ways on.

use learn::{Sitting, Standings, Tally, Wanted};
use words::daily::Day;
use yew::prelude::*;

use super::{Focused, Scene, wording};
use crate::browser::clock;
use crate::t;
use crate::table::view::drawing;
use crate::table::{Msg, Panel, Said};
use crate::ui::{Button, Icon, Quoted, heard_on_focus};
use crate::wording::{names, sentences};

/// The screen, with today's sitting if there was one, and with the page's own ways on.
pub fn ending(scene: &Scene, sitting: Option<&Sitting>, today: Day, ways_on: Html) -> Html {
    let (learner, unit) = (scene.learner, &scene.learner.unit);
    let standings = Standings::of(learner.log());
    let tally = standings.tally(unit.words(), today);
    let (known, has_more) = (
        t!("score-known", count = tally.known, size = tally.size),
        tally.due + tally.new > 0,
    );
    let nearly = if tally.nearly > 0 {
        t!("learn-nearly", count = tally.nearly)
    } else {
        String::new()
    };
    let outlook = wording::outlook(&tally, today, clock::date);
    let hand_in = scene.send.sends(Msg::Open(Panel::HandIn));
    html! {
        <section key="ending" class="learn ending">
            <p class="aside"><Quoted text={unit.setup.list().map(names::list).unwrap_or_default()} /></p>
            <div class="scene">{ drawing::at_rest(scene.picture(), "won") }</div>
            <div>{ sitting.map(stars) }</div>
            <h2 tabindex="-1" aria-describedby="outlook">{ heard_on_focus(known) }</h2>
            { meter(&tally) }
            // Orca passes over the heading's description, but says a live region that is new.
            <p id="outlook" aria-live="polite">{ sentences(&[nearly, outlook]) }</p>
            <ul class="grown" aria-label={t!("words")}>{ for sitting.iter().flat_map(|sitting| &sitting.words).filter_map(|word| grown(word, &standings, scene)) }</ul>
            <div class="row ways-on">
                if has_more {
                    <Button label={t!("learn-keep-going")} class="primary" on_press={scene.says(Said::Sit(Wanted::Due))} />
                }
                if scene.hands_in {
                    <Button label={t!("hand-in")} class={(!has_more).then_some("primary")} on_press={hand_in} />
                }
                { ways_on }
                if !has_more {
                    <Button label={t!("learn-early")} class="link" on_press={scene.says(Said::Sit(Wanted::Early))} />
                }
            </div>
            <p class="aside">{ t!("learn-rule") }</p>
            <Focused moment={(learner.serial(), true)} />
        </section>
    }
}

fn stars(sitting: &Sitting) -> Html {
    let count = sitting.stars();
    html! {
        <p class="stars" role="img" aria-label={t!("learn-stars", count = count)}>
            for place in 0..3 {
                <span class={(place < count).then_some("won")} style={format!("--place:{place}")}>{ Icon::STAR.view() }</span>
            }
        </p>
    }
}

/// The share of the words that are known, and of those that nearly are.
fn meter(tally: &Tally) -> Html {
    let share = |count: usize| count * 100 / tally.size.max(1);
    html! { <div class="meter" style={format!("--known:{}%;--nearly:{}%", share(tally.known), share(tally.known + tally.nearly))} /> }
}

/// A word of the sitting, with a dot for each of the two days that make it known.
fn grown(word: &str, standings: &Standings, scene: &Scene) -> Option<Html> {
    let standing = standings.get(word)?;
    let (dots, name) = match standing.right_days() {
        _ if standing.is_known() => ("●●", t!("grade-known")),
        0 => ("○○", t!("grade-learning")),
        _ => ("●○", t!("grade-learning")),
    };
    Some(html! {
        <li class={standing.is_known().then_some("had")}>
            <Quoted lang={scene.learner.unit.language().code} text={word.trim_end().to_owned()} />{ " " }<span class="dots" role="img" aria-label={name}>{ dots }</span>
        </li>
    })
}
