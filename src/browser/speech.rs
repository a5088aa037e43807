//! Saying a word aloud.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::property;

/// Whether the browser has a voice for the language with this code.
pub fn has_voice(code: &str) -> bool {
    voice(code).is_some()
}

/// Says some text in a language.
pub fn say(text: &str, code: &str) -> Option<()> {
    let (synthesis, voice) = (synthesis()?, voice(code)?);
    let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis.cancel();
    synthesis.speak(&utterance);
    Some(())
}

/// Listens for voices, which arrive some time after the page.
pub fn on_voices(handler: Box<dyn Fn(&Event)>) -> Option<EventListener> {
    let synthesis =
        synthesis().filter(|synthesis| property(synthesis, "addEventListener").is_some())?;
    Some(EventListener::new(&synthesis, "voiceschanged", handler))
}

/// The browser's speech, if it has any.
fn synthesis() -> Option<SpeechSynthesis> {
    Some(property(&window(), "speechSynthesis")?.unchecked_into())
}

/// A voice on this device. A remote one would send the word away.
fn voice(code: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices();
    voices
        .iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>)
        .find(|voice| {
            let remote = property(voice, "localService").is_some_and(|local| local.is_falsy());
            !remote && voice.lang().split(['-', '_']).next() == Some(code)
        })
}
