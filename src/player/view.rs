//! Where each of the page's features is drawn, and what it is given.

use yew::prelude::*;

use super::{
    First, Msg, Rest, backup, daily, duel, meaning, new_game, other_games, settings, statistics,
    today,
};
use crate::features::{help, lesson, sound};
use crate::t;
use crate::table::view::{Slots, header};
use crate::table::{self, Context, Exit, Panel};
use crate::ui::{Button, Icon, IconButton, Sender, Sheet};

pub fn draw_first(first: &First, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
    let opens = |panel| table.sends(table::Msg::Open(panel));
    let game = cx.table.game();
    // A class needs the room, and has no use for the row.
    let is_alone = !game.setup.has().roster && !game.setup.traits().lesson;
    if is_alone {
        slots.today = today::view::row(&first.today, game, table);
    }
    slots.header = html! {
        <>
            <IconButton icon={Icon::NEW} label={t!("new-game")} on_press={opens(Panel::NewGame)} />
            if !is_alone {
                <IconButton icon={Icon::DAILY} label={t!("daily-word")} on_press={opens(Panel::Daily)} />
            }
            <IconButton icon={Icon::LISTS} label={t!("word-lists")} on_press={table.sends(table::Msg::Leave(Exit::Lists("")))} />
            <IconButton icon={Icon::STATS} label={t!("statistics")} on_press={opens(Panel::Statistics)} />
            { sound::view::switch(cx.settings.sound, "roomy", table) }
            { header::language(table) }
            <IconButton icon={Icon::SETTINGS} label={t!("settings")} on_press={opens(Panel::Settings)} />
            <IconButton icon={Icon::HELP} class="roomy" label={t!("help")} on_press={opens(Panel::Help)} />
            { header::full_screen("roomy", table) }
        </>
    };
    if first.other_games.has_any {
        slots.game_tools = html! { <Button id="continue" class="link" label={t!("continue")} on_press={opens(Panel::Continue)} /> };
    }
}

pub fn draw_rest(
    rest: &Rest,
    slots: &mut Slots,
    cx: &Context,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) {
    let (game, store) = (cx.table.game(), &cx.store);
    rest.shared
        .draw(slots, false, cx, table, &send.of(Msg::Shared));
    lesson::view::draw(slots, &rest.lesson, game, cx.panel(), table);
    slots.streak = rest.statistics.streak(game);
    if let Some(shown) = &rest.meanings.shown {
        slots.summary = meaning::view::line(shown, game);
    }
    slots.caption = duel::view::score(game, store);
    daily::view::draw(
        slots,
        game,
        store,
        cx.clock.today,
        table,
        &send.of(Msg::Daily),
    );
    if let Some(sheet) = cx
        .panel()
        .and_then(|panel| sheet(panel, rest, cx, table, send))
    {
        slots.sheet = Some(sheet);
    }
}

fn sheet(
    panel: &Panel,
    rest: &Rest,
    cx: &Context,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) -> Option<Sheet> {
    let (game, store, today) = (cx.table.game(), &cx.store, cx.clock.today);
    let close = table.sends(table::Msg::Close);
    let sheet = |title, body| Sheet::new(title, body, close.clone());
    let ask = |warning, label, on_yes| Sheet::question(warning, label, on_yes, close.clone());
    Some(match panel {
        Panel::NewGame => sheet(
            t!("new-game"),
            new_game::view::form(
                &rest.new_game.setup,
                store,
                cx.table.packs(),
                table,
                &send.of(Msg::NewGame),
            ),
        ),
        Panel::ReplaceRound => ask(
            t!("replace-round-warning"),
            t!("replace-round"),
            send.sends(Msg::NewGame(new_game::Msg::ReplaceRound)),
        ),
        Panel::Stump => sheet(t!("stump"), new_game::view::stump(&send.of(Msg::NewGame))),
        Panel::Continue => sheet(
            t!("continue"),
            other_games::view::panel(
                &other_games::listed(game, store),
                &duel::view::cards(store, &send.of(Msg::Duel)),
                table,
                &send.of(Msg::OtherGames),
            ),
        ),
        Panel::Help => help::for_player(table),
        Panel::Settings => sheet(
            t!("settings"),
            settings::panel(
                &cx.settings,
                cx.picture(),
                backup::view::buttons(store, &send.of(Msg::Backup)),
                table,
            ),
        ),
        Panel::Statistics => sheet(
            t!("statistics"),
            statistics::view::panel(
                &rest.statistics,
                |edition| {
                    (
                        daily::tally(store, edition, today),
                        daily::calendar::leaf(store, edition, today, 0, &send.of(Msg::Daily)),
                    )
                },
                table,
            ),
        ),
        Panel::ResetStatistics => ask(
            t!("reset-stats-warning"),
            t!("reset-stats"),
            send.sends(Msg::ResetStatistics),
        ),
        Panel::Daily => sheet(
            t!("daily-word"),
            daily::view::word_panel(&rest.daily, cx, table, &send.of(Msg::Daily)),
        ),
        Panel::DailySet => sheet(
            t!("daily-set"),
            daily::view::set_panel(&rest.daily, cx, table, &send.of(Msg::Daily)),
        ),
        Panel::GiveUpDay => ask(
            if game.setup.is_set() {
                t!("give-up-set-warning")
            } else {
                t!("give-up-day-warning")
            },
            t!("give-up"),
            send.sends(Msg::Daily(daily::Msg::GiveUp)),
        ),
        Panel::Duel(id) => sheet(
            t!("duel"),
            duel::view::panel(id, store, table, &send.of(Msg::Duel)),
        ),
        Panel::ReadingBackup | Panel::Restore | Panel::TakeBack => {
            backup::view::sheet(&rest.backup, close.clone(), &send.of(Msg::Backup))
        }
        _ => return None,
    })
}
