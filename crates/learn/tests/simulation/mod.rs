//! Made-up pupils. They forget by a rule of their own, which is not the scheduler's.

use std::collections::HashMap;

use fastrand::Rng;
use learn::{Exercise, Learner, Log, Reply, Step, Task, Unit, Wanted};
use play::Setup;
use words::daily::Day;
use words::{Entry, WordList};

const WORDS: &str = "der Hund=dog,die Katze=cat,das Pferd=horse,die Kuh=cow,das Schaf=sheep,der Vogel=bird,der Fisch=fish,die Maus=mouse,\
das Haus=house,die Schule=school,der Tisch=table,der Stuhl=chair,das Fenster=window,die Tür=door,das Buch=book,der Bleistift=pencil,\
der Apfel=apple,das Brot=bread,der Käse=cheese,die Milch=milk,laufen=to run,schwimmen=to swim,schreiben=to write,lesen=to read,\
spielen=to play,schlafen=to sleep,groß=big,klein=small,schnell=fast,langsam=slow,grün=green,gelb=yellow,heute=today,gestern=yesterday,\
immer=always,vielleicht=perhaps,guten Morgen=good morning,wie geht es dir=how are you,bis bald=see you soon,es tut mir leid=I am sorry";

/// Milliseconds in a day.
pub const DAY: u64 = 86_400_000;

/// How someone learns.
#[derive(Clone, Copy)]
pub struct Pupil {
    /// The share of what they do not know of a word that one step teaches them.
    gain: f64,
    /// The days in which they forget half of a new word. Each later day's work on it makes that half as long again.
    half_life: f64,
    /// The milliseconds that they take over a key or a tap.
    pace: u64,
}

pub const STRONG: Pupil = Pupil {
    gain: 0.5,
    half_life: 10.0,
    pace: 1000,
};
pub const WEAK: Pupil = Pupil {
    gain: 0.2,
    half_life: 2.0,
    pace: 1800,
};
/// They learn nothing, but copy what is shown, know the commonest letters, and tap anything.
pub const GUESSER: Pupil = Pupil {
    gain: 0.0,
    half_life: 1.0,
    pace: 700,
};

/// What came of some weeks.
pub struct Term {
    /// How long each sitting took.
    pub seconds: Vec<u64>,
    /// How many words were known at the end.
    pub known: usize,
}

/// How well a word is had, as of a day, and how many times the first its half-life is.
type Grasp = (f64, Day, f64);

pub fn unit(code: &str, setup: Setup, words: &str) -> Unit {
    let entry = |text: &str| {
        let mut cells = text.split('=');
        let [word, clue, note] = [(); 3].map(|()| cells.next().unwrap_or_default());
        Entry::new(word, clue, note).unwrap()
    };
    Unit::new(
        setup,
        &WordList::new("", Some(code), words.split(',').map(entry).collect()).unwrap(),
    )
}

/// Plays a sitting each school day, until every word is known or the days have passed.
pub fn term(pupil: Pupil, days: i32, seed: u64) -> Term {
    let mut learner = Learner::new(
        unit("de", Setup::default(), WORDS),
        Log::default(),
        false,
        seed,
    );
    let (mut rng, mut grasps, mut term) = (
        Rng::with_seed(!seed),
        HashMap::new(),
        Term {
            seconds: Vec::new(),
            known: 0,
        },
    );
    for today in (0..days).filter(|day| day % 7 < 5).map(Day) {
        let began = today.0 as u64 * DAY;
        learner.begin(Wanted::Due, today, began);
        let ended = pupil.sit(&mut learner, &mut grasps, (today, began), &mut rng);
        term.seconds
            .extend((ended > began).then(|| (ended - began) / 1000));
        let tally = learner.unit.tally(learner.log(), today);
        // Nothing may hide a word that a guesser knew for a day.
        term.known = term.known.max(tally.known);
        if tally.known == tally.size {
            break;
        }
    }
    term
}

/// The reply that is right, or leads that way.
pub fn right_reply(task: &Task) -> Reply {
    let word = task.question.entry().word.letters();
    match &task.exercise {
        _ if task.is_done => Reply::Next,
        Exercise::Meet | Exercise::Spell { is_shown: true, .. } => Reply::Next,
        Exercise::Choice(choice) => Reply::Pick(choice.right),
        Exercise::Find { game, .. } => {
            let (alphabet, guessed) = (game.round().alphabet(), game.round().letters_guessed());
            let mut letters = alphabet
                .spell(word)
                .unwrap()
                .into_iter()
                .map(|key| alphabet.keys()[usize::from(key.0)]);
            Reply::Key(letters.find(|letter| !guessed.contains(*letter)).unwrap())
        }
        Exercise::Build(build) => {
            let next = build.word.iter().find(|piece| !piece.is_placed);
            Reply::Pick(
                build
                    .tray
                    .iter()
                    .position(|piece| Some(piece) == next)
                    .unwrap(),
            )
        }
        Exercise::Spell { .. } | Exercise::Copy { .. } => Reply::Answer(word.into()),
    }
}

impl Pupil {
    /// Plays to the end of the sitting, and gives the time then.
    fn sit(
        self,
        learner: &mut Learner,
        grasps: &mut HashMap<String, Grasp>,
        (today, mut now): (Day, u64),
        rng: &mut Rng,
    ) -> u64 {
        while let Some(task) = learner.task() {
            let (chance, day, hold) = grasps
                .entry(task.question.entry().word.to_string())
                .or_insert((0.0, today, 1.0));
            if *day != today {
                (*chance, *day, *hold) = (
                    *chance * 0.5_f64.powf(f64::from(today.0 - day.0) / (self.half_life * *hold)),
                    today,
                    *hold * 1.5,
                );
            }
            let serial = learner.serial();
            while let Some(task) = learner.task().filter(|_| learner.serial() == serial) {
                let is_sure = task.step == Step::Copy || rng.f64() < *chance;
                let reply = if is_sure || task.is_done {
                    right_reply(task)
                } else {
                    guess(task, rng)
                };
                now += self.pace
                    * if let Reply::Answer(typed) = &reply {
                        2 + typed.chars().count() as u64 / 2
                    } else {
                        1
                    };
                learner.reply(reply, now);
            }
            now += self.pace * 2;
            *chance += (1.0 - *chance) * self.gain;
        }
        now
    }
}

/// A reply that takes no knowledge of the word. A spelling has its length, and some of its letters anywhere.
fn guess(task: &Task, rng: &mut Rng) -> Reply {
    match &task.exercise {
        Exercise::Choice(choice) => Reply::Pick(rng.usize(..choice.options.len())),
        Exercise::Build(build) => Reply::Pick(rng.usize(..build.tray.len())),
        Exercise::Find { game, .. } => Reply::Key(
            "ENISRATDHULCGMOBWFKZPVÜÄÖßJYXQ"
                .chars()
                .find(|key| !game.round().letters_guessed().contains(*key))
                .unwrap(),
        ),
        Exercise::Spell { .. } => {
            let letters: Vec<_> = task.question.entry().word.as_str().chars().collect();
            let letters = letters.iter().map(|_| {
                if rng.bool() {
                    letters[rng.usize(..letters.len())]
                } else {
                    rng.lowercase()
                }
            });
            Reply::Answer(letters.collect())
        }
        Exercise::Meet | Exercise::Copy { .. } => right_reply(task),
    }
}
