//! The choices for a game, showing only those that apply.

use play::{Setup, View};
use yew::prelude::*;

use super::register::Dealer;
use super::rule_cards::RuleCards;
use super::seats::Seats;
use super::{Editing, PartyFields, Registers, WayOfPlaying};
use crate::t;
use crate::ui::{Form, MoreOptions, Select};

/// The form's properties.
#[derive(Properties, PartialEq)]
pub struct SetupFormProps {
    /// The setup.
    pub editing: Editing,
    /// The classes that can be dealt into teams.
    pub registers: Registers,
    /// Starts the game.
    pub on_start: Callback<()>,
    /// The fields that choose the words, where they are not settled.
    #[prop_or_default]
    pub words: Html,
    /// What to offer under More options.
    #[prop_or_default]
    pub more: Html,
    /// What else to offer, above Start.
    #[prop_or_default]
    pub children: Html,
}

/// The form.
#[component]
pub fn SetupForm(
    SetupFormProps {
        editing,
        registers,
        on_start,
        words,
        more,
        children,
    }: &SetupFormProps,
) -> Html {
    let (setup, has) = (&editing.setup, editing.setup.has());
    html! {
        <Form on_submit={on_start}>
            <div class="stack setup">
                <RuleCards ..editing.clone() />
                if setup.is_seated_here() {
                    <WayOfPlaying ..editing.clone() />
                    <Seats ..editing.clone() />
                    <Dealer editing={editing.clone()} registers={registers.clone()} />
                }
                <div class="fields">
                    { words.clone() }
                    if has.lives && !setup.is_learn() {
                        <Select label={t!("lives")} options={editing.lives()} />
                    }
                    if setup.allows_boards() && setup.view == View::Board {
                        <Select label={t!("boards")} options={editing.boards()} />
                    }
                </div>
                <MoreOptions starts_open={is_unusual(setup)}>
                    if has.roster {
                        <PartyFields ..editing.clone() />
                    }
                    { more.clone() }
                </MoreOptions>
                { children.clone() }
            </div>
            <div class="actions pinned"><button type="submit" class="primary">{ t!("start") }</button></div>
        </Form>
    }
}

/// Whether a remembered choice changes the game so much that it must not be hidden in the fold.
fn is_unusual(setup: &Setup) -> bool {
    setup.evil || setup.view != View::Board
}
