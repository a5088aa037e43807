//! How a page's features are wired to its loop, in two groups: those that come with it, and the rest.

use std::any::Any;

use play::Setup;

use crate::table::{Context, Event, ROUNDS, Rounds, Tool};
#[cfg(target_arch = "wasm32")]
use crate::{table::view::Slots, ui::Sender};

/// The features that come with a page. They send only the table's messages.
pub trait FirstFeatures: Any {
    /// Hands an event to each of them.
    fn hear(&mut self, event: &Event, cx: &mut Context);

    /// How the page plays games, if it has any.
    fn rounds(&self) -> Option<&'static Rounds> {
        Some(&ROUNDS)
    }

    /// Whether a game can be played with no others.
    fn can_play(&self, setup: &Setup) -> bool;

    /// Whether what stands in a game's place can go no further without the others.
    fn awaits_rest(&self, _: &Context) -> bool {
        false
    }

    /// Whether something on screen takes letters from the keys.
    fn takes_keys(&self, cx: &Context) -> bool {
        cx.table.is_laid()
    }

    /// Whether the first touch of the page is a reason to fetch the others.
    fn prefetches(&self) -> bool {
        true
    }

    /// Whether they do all that a link, a tool or a panel asks for.
    fn serve(&self, request: &Event) -> bool;

    /// Draws their parts of the page.
    #[cfg(target_arch = "wasm32")]
    fn draw(&self, slots: &mut Slots, cx: &Context, table: &Sender<crate::table::Msg>);
}

/// The rest of a page's features. Only this trait's object leads to their code, which a release
/// therefore keeps in a download of its own.
pub trait Features<F>: Any {
    /// Hands a message to the one that it is for.
    fn update(&mut self, msg: F, cx: &mut Context);

    /// Hands an event to each of them.
    fn hear(&mut self, event: &Event, cx: &mut Context);

    /// The main button after a round, if one of them has its own.
    fn way_on(&self, cx: &Context) -> Option<Tool>;

    /// Draws their parts of the page.
    #[cfg(target_arch = "wasm32")]
    fn draw(
        &self,
        slots: &mut Slots,
        cx: &Context,
        table: &Sender<crate::table::Msg>,
        send: &Sender<F>,
    );
}

/// What makes the rest of a page, once its code has come.
pub type MakeRest<F> = fn() -> Box<dyn Features<F>>;
