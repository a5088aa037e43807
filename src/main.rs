//! The module of index.html.

#[cfg(target_arch = "wasm32")]
fn main() {
    use pages::player::{self, First, Msg};
    use pages::playing::root::{Root, TabGame, Wiring};
    use pages::playing::{FirstFeatures, MakeRest};
    use pages::table::Venue;

    struct Game;

    impl Wiring for Game {
        type Msg = Msg;
        const TAB_GAME: TabGame = TabGame::GAME;
        const STARTER: &'static str = words::pack::STARTER;

        fn first(_: &Venue) -> Box<dyn FirstFeatures> {
            Box::new(First::default())
        }

        async fn rest() -> Option<MakeRest<Msg>> {
            pages::late!(player::rest, Msg)
        }
    }

    pages::ui::mount::<Root<Game>>();
}

/// Says how to play, since there is no page outside a browser.
#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Hangman runs in a browser. Start it with scripts/serve.");
}
