//! The three rule sets, each explained in a line.

use strum::VariantArray;
use yew::prelude::*;

use super::Editing;
use crate::message::{Worded, names};
use crate::play::{RuleSet, Setup};
use crate::t;

/// A radio button for each rule set.
#[component]
pub fn RuleCards(editing: &Editing) -> Html {
    let choose = editing.changing(Setup::change_rule_set);
    html! {
        <fieldset class="cards">
            <legend class="unseen">{ t!("rules") }</legend>
            for &rule_set in RuleSet::VARIANTS {
                <label class="radio">
                    <input type="radio" name="rules" checked={rule_set == editing.setup.rule_set}
                        onchange={choose.reform(move |_| rule_set)} />
                    <span><b>{ rule_set.worded() }</b>{ " " }<span>{ names::about(rule_set) }</span></span>
                </label>
            }
        </fieldset>
    }
}
