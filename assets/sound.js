// The game's sounds: a few notes each on a soft mallet, made with Web Audio.

/** @typedef {[semitones: number, start: number, length: number]} Note Its pitch above middle C, and its times in seconds. */

/** @type {Record<string, Note[]>} The notes of each sound. A turn starts late, since it follows a miss. */
const TUNES = {
  hit: [[16, 0, 0.16], [19, 0.07, 0.3]],
  miss: [[-3, 0, 0.18], [-7, 0.11, 0.28]],
  turn: [[7, 0.42, 0.14], [12, 0.53, 0.3]],
  tick: [[21, 0, 0.06]],
  win: [[12, 0, 0.2], [16, 0.09, 0.2], [19, 0.18, 0.2], [24, 0.27, 0.6], [16, 0.27, 0.6]],
  loss: [[4, 0, 0.3], [2, 0.18, 0.3], [0, 0.36, 0.6], [-5, 0.36, 0.6]],
  podium: [
    [7, 0, 0.16], [7, 0.13, 0.16], [7, 0.26, 0.16], [12, 0.39, 0.45], [4, 0.39, 0.45],
    [14, 0.78, 0.2], [5, 0.78, 0.2], [16, 0.97, 0.2], [7, 0.97, 0.2],
    [19, 1.16, 1.1], [24, 1.16, 1.1], [16, 1.16, 1.1], [0, 1.16, 1.1],
  ],
};

/** Middle C, in hertz. */
const MIDDLE_C = 261.63;
/** A note's loudest, which leaves room for a chord. */
const VOLUME = 0.18;
/** Seconds that a note takes to reach that. Any faster and it clicks. */
const ATTACK = 0.008;
/** Milliseconds after which a sound that the browser held back is no longer wanted. */
const STALE = 500;

/** @type {AudioContext | undefined} Made for the first sound, so that a silent game never wakes the speakers. */
let audio;

/**
 * Strikes one note.
 * @param {AudioContext} context
 * @param {Note} note
 */
function strike(context, [semitones, start, length]) {
  const [tone, loudness, at] = [context.createOscillator(), context.createGain(), context.currentTime + start];
  tone.type = "triangle";
  tone.frequency.value = MIDDLE_C * 2 ** (semitones / 12);
  loudness.gain.setValueAtTime(0, at);
  loudness.gain.linearRampToValueAtTime(VOLUME, at + ATTACK);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(loudness).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

/**
 * Plays a sound, where the browser can and will.
 * @param {string} name
 */
export async function sound(name) {
  const asked = performance.now();
  try {
    const context = (audio ??= new AudioContext());
    if (context.state !== "running") await context.resume();
    // The page answers a key first.
    await new Promise((later) => setTimeout(later));
    if (performance.now() - asked < STALE) TUNES[name]?.forEach((note) => strike(context, note));
  } catch {
    // Nothing is told by sound alone, so the game goes on without it.
  }
}
