// Speaks for src/browser/speech.rs, in the best of the device's own voices. A network voice would send the word away.

/** Apple's joke voices, whose ids keep these names in every language. */
const NOVELTY = /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
/** Voices that are better than none, but robotic. */
const POOR = /eloquence|espeak|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
/** What makers call their best. */
const FINE = /premium|enhanced|natural|neural/i;
/** Errors that are no fault of the voice. */
const PASSING = ["canceled", "interrupted", "not-allowed", "audio-busy"];

/** The voices that failed to speak. Android lists those of languages that are not installed. */
const failed = new Set();

/**
 * The language of a tag. Firefox on Android writes `eng-US-f000`, Norwegian has two codes, and Hong Kong's
 * Chinese is Cantonese, which pinyin does not spell.
 * @param {string} tag
 */
function languageOf(tag) {
  if (/^zh.*[-_](HK|MO|yue)/i.test(tag)) return "yue";
  try {
    return Intl.getCanonicalLocales(tag.split(/[-_]/)[0])[0].split("-")[0].replace(/^no$/, "nb");
  } catch {
    return undefined;
  }
}

/**
 * How good a voice is: by its quality, then by the user's own region and choice.
 * @param {SpeechSynthesisVoice} voice
 */
function merit(voice) {
  const names = `${voice.name} ${voice.voiceURI}`;
  const isLocal = navigator.languages.includes(voice.lang.replace("_", "-"));
  return Number(FINE.test(names)) * 4 - Number(POOR.test(names)) * 8 + Number(isLocal) * 2 + Number(Boolean(voice.default));
}

/**
 * The best voice for a language.
 * @param {string} code
 * @returns {SpeechSynthesisVoice | undefined}
 */
function best(code) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService !== false && !failed.has(voice.voiceURI) && !NOVELTY.test(`${voice.name} ${voice.voiceURI}`));
  return usable.filter(({ lang }) => languageOf(lang) === languageOf(code)).sort((a, b) => merit(b) - merit(a))[0];
}

/** Has the page ask again which voices there are. */
function notify() {
  dispatchEvent(new Event("hangman-voices"));
}

/**
 * Says some text, in the next best voice if one fails.
 * @param {string} text
 * @param {string} code
 */
function say(text, code) {
  const voice = best(code);
  if (!voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
  utterance.onerror = ({ error }) => {
    if (PASSING.includes(error)) return;
    failed.add(voice.voiceURI);
    notify();
    say(text, code);
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

// Voices arrive some time after the page. Safari 15 has no such event.
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", notify);

Object.assign(globalThis, { hangmanSpeech: { say, hasVoice: (/** @type {string} */ code) => Boolean(best(code)) } });
