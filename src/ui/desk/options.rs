//! The controls for a setup that "New game" and "Share" have in common.

use std::rc::Rc;

use crate::app::{Action, Panel};
use crate::game::limits;
use crate::named::Named;
use crate::setup::{Picture, RuleSet, Setup};
use crate::text::labels;
use yew::prelude::*;

use crate::ui::Dispatch;
use crate::ui::controls::{checkbox, select, tag, text, tick, when};

/// A change to a setup, given the place of the option that was chosen.
type Change = dyn Fn(&mut Setup, usize);

/// A setup being edited in a panel. A change opens that panel again with the changed setup.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    /// The setup as it stands.
    pub setup: &'a Setup,
    /// The panel that holds it.
    pub panel: fn(Setup) -> Panel,
    /// Where changes go.
    pub send: &'a Dispatch,
}

impl Draft<'_> {
    /// A callback that makes a change.
    pub fn changing(self, change: Rc<Change>) -> Callback<usize> {
        let (setup, panel) = (self.setup.clone(), self.panel);
        self.send.reform(move |place| {
            let mut setup = setup.clone();
            change(&mut setup, place);
            Action::Open(panel(setup))
        })
    }

    /// A select that makes a change.
    pub fn select(
        self,
        label: &'static str,
        options: &[&str],
        chosen: usize,
        change: Rc<Change>,
    ) -> Html {
        select(label, options, chosen, self.changing(change))
    }

    /// A checkbox that makes a change.
    pub fn checkbox(self, label: &str, checked: bool, change: Rc<Change>) -> Html {
        checkbox(label, checked, self.changing(change).reform(|()| 0))
    }

    /// The three rule sets, each explained in a line.
    pub fn rule_sets(self) -> Html {
        let choose = self.changing(Rc::new(|setup, place| {
            setup.change_rule_set(RuleSet::NAMES[place].0)
        }));
        let card = |place: usize| {
            let label = vec![
                text("b", "", labels::RULE_SETS[place]),
                " ".into(),
                text("span", "", labels::RULE_SETS_ABOUT[place]),
            ];
            let chosen = place == self.setup.rule_set.place();
            tick(
                "radio",
                tag("span", "", label),
                chosen,
                choose.reform(move |()| place),
            )
        };
        let mut cards = vec![text("legend", "unseen", labels::RULES)];
        cards.extend((0..RuleSet::NAMES.len()).map(card));
        tag("fieldset", "cards", cards)
    }

    /// The number of lives, where they are limited.
    pub fn lives(self) -> Html {
        let change = Rc::new(|setup: &mut Setup, place| setup.lives = place + 1);
        when(
            self.setup.traits().lives,
            self.number(labels::LIVES, limits::LIVES, self.setup.lives, change),
        )
    }

    /// The number of boards, where there can be several.
    pub fn boards(self) -> Html {
        let change = Rc::new(|setup: &mut Setup, place| setup.boards = Some(place + 1));
        let offered = self.setup.traits().boards && !self.setup.evil;
        when(
            offered,
            self.number(
                labels::BOARDS,
                limits::BOARDS,
                self.setup.board_count(),
                change,
            ),
        )
    }

    /// The picture that a link carries, where there is one.
    pub fn picture(self) -> Html {
        let chosen = self.setup.picture.map_or(0, Named::place);
        let change = Rc::new(|setup: &mut Setup, place: usize| {
            setup.picture = Some(Picture::NAMES[place].0)
        });
        when(
            self.setup.traits().lives,
            self.select(labels::PICTURE, &labels::PICTURES, chosen, change),
        )
    }

    /// Direction hints.
    pub fn hints(self) -> Html {
        self.checkbox(
            labels::HINTS,
            self.setup.hints,
            Rc::new(|setup, _| setup.hints ^= true),
        )
    }

    /// Whether clues always show. An evil word has none.
    pub fn clues(self) -> Html {
        let change = Rc::new(|setup: &mut Setup, _| setup.clues_shown ^= true);
        when(
            !self.setup.evil,
            self.checkbox(labels::CLUES_SHOWN, self.setup.clues_shown, change),
        )
    }

    /// A select of the numbers from 1 to `most`.
    fn number(self, label: &'static str, most: usize, chosen: usize, change: Rc<Change>) -> Html {
        let numbers: Vec<String> = (1..=most).map(|number| number.to_string()).collect();
        self.select(
            label,
            &numbers.iter().map(String::as_str).collect::<Vec<_>>(),
            chosen - 1,
            change,
        )
    }
}
