//! Mounts the page. Everything it plays is in the library.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

/// Puts the game in place of the static shell.
#[cfg(target_arch = "wasm32")]
fn main() {
    yew::set_custom_panic_hook(Box::new(browser::page::report_crash));
    yew::Renderer::<ui::App>::with_root(browser::page::root()).render();
}

/// Says how to play, since there is no page outside a browser.
#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Hangman runs in a browser. Start it with scripts/serve.");
}
