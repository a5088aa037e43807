//! Who handed in an assignment, who has not, and whom the teacher must be asked about.
//!
//! A sender is a pupil as one device knows them. One becomes a pupil on a register by the teacher's answer,
//! or by a name that fits only that pupil, unless another has a better claim in the same assignment.

use std::collections::{BTreeSet, HashMap};

use play::Pupil;
use play::marks::Activity;
use records::{ClassId, Gradebook, Submission};

use super::names::{Fit, Name};
use super::register::{Listed, Registers};

/// A sender who matches nobody on the register, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// Who.
    pub sender: Pupil,
    /// How many senders of that name come before this one.
    pub namesakes: usize,
    /// The pupils that it may well be.
    pub likely: Vec<Listed>,
}

/// Those of a class who have handed nothing in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Absent {
    /// The id of the class.
    pub class: ClassId,
    /// What it is called.
    pub class_name: String,
    /// Who they are.
    pub pupils: Vec<Listed>,
}

/// Someone who handed in.
#[derive(Default)]
pub(super) struct Person<'a> {
    /// The name on the register, or else as it was typed.
    pub name: String,
    /// How many others of that name come first.
    pub namesakes: usize,
    /// The place on the registers.
    pub listed: Option<usize>,
    /// Who they are on each device that they used. There is at least one.
    pub senders: Vec<Pupil>,
    /// The attempts, the first first. There is at least one.
    pub results: Vec<&'a Submission>,
    /// The same attempts as they also came, under other spellings of the name.
    copies: Vec<&'a Submission>,
    /// If the teacher is to be asked who it is, the places of the likely pupils.
    likely: Option<Vec<usize>>,
}

/// The people of one assignment.
pub(super) struct Attendance<'a> {
    /// Those who handed in, by name.
    pub people: Vec<Person<'a>>,
    /// The ids of the classes that it was set for, as far as can be told.
    pub classes: BTreeSet<ClassId>,
}

impl Person<'_> {
    /// Whether the teacher has yet to say who it is.
    pub fn is_in_doubt(&self) -> bool {
        self.likely.is_some()
    }

    /// The ids of one of the results, and of its copies.
    pub fn ids(&self, result: &Submission) -> Vec<String> {
        let copies = self.copies.iter().copied();
        let copies = copies.filter(|copy| is_same_attempt(copy, result));
        let all = [result].into_iter().chain(copies);
        all.map(|result| result.id.clone()).collect()
    }

    /// Orders the results: by device as they were first heard from, and then by attempt. Of one
    /// attempt that was handed in under two spellings of the name, the fuller stands. Learn has no
    /// first attempt, so there the device with the most words known comes first.
    fn put_in_order(&mut self) {
        let (mut results, mut first) = (std::mem::take(&mut self.results), HashMap::new());
        results.sort_by_key(|result| result.time);
        for (place, result) in results.iter().enumerate() {
            first.entry(result.origin()).or_insert(place);
        }
        let attempt = |result: &Submission| (first[result.origin()], result.attempt);
        results.sort_by_key(|result| (attempt(result), std::cmp::Reverse(result.played)));
        for result in results {
            match self.results.last() {
                Some(last) if is_same_attempt(last, result) => self.copies.push(result),
                _ => self.results.push(result),
            }
        }
        if self
            .results
            .iter()
            .all(|result| result.activity == Activity::Learn)
        {
            self.results
                .sort_by_key(|result| std::cmp::Reverse(result.score().points));
        }
    }
}

impl<'a> Attendance<'a> {
    /// The people in a gradebook, which may have been set for the class with an id.
    pub fn of(book: &'a Gradebook, filed: Option<ClassId>, registers: &Registers) -> Self {
        let mut people = senders(book);
        let fits: Vec<_> = people
            .iter()
            .map(|person| registers.fits(&person.name))
            .collect();
        let answers: Vec<_> = people
            .iter()
            .map(|person| registers.answer(&person.senders[0].id))
            .collect();
        let classes = classes_in_play(filed, &fits, &answers, registers);
        let mut claims = Vec::new();
        for (sender, (mut fits, answer)) in fits.into_iter().zip(answers).enumerate() {
            people[sender].listed = answer.flatten();
            if answer.is_none() && (!classes.is_empty() || !best(&fits).is_empty()) {
                fits.sort_by_key(|(_, fit)| std::cmp::Reverse(*fit));
                people[sender].likely = Some(fits.iter().map(|(place, _)| *place).collect());
                fits.retain(|(place, fit)| {
                    classes.contains(registers.class(*place)) && *fit > Fit::Near
                });
                let said = classes
                    .iter()
                    .find_map(|class| registers.answer_for_name(class, &people[sender].name));
                claims.extend(claim(&fits, said).map(|(place, fit)| (sender, place, fit)));
            }
        }
        settle(&mut people, claims);
        Self {
            people: by_name(joined(people, registers)),
            classes,
        }
    }

    /// The senders to ask the teacher about.
    pub fn doubts(&self, registers: &Registers) -> Vec<Doubt> {
        let doubt = |person: &Person| {
            let mut likely = person.likely.clone()?;
            let is_in_play = |place: &usize| self.classes.contains(registers.class(*place));
            likely.sort_by_key(|place| !is_in_play(place));
            Some(Doubt {
                sender: person.senders[0].clone(),
                namesakes: person.namesakes,
                likely: likely
                    .iter()
                    .map(|place| registers.pupils[*place].clone())
                    .collect(),
            })
        };
        self.people.iter().filter_map(doubt).collect()
    }

    /// For each of its classes, who has handed nothing in.
    pub fn absent(&self, registers: &Registers) -> Vec<Absent> {
        let present: BTreeSet<_> = self
            .people
            .iter()
            .filter_map(|person| person.listed)
            .collect();
        let mut classes: Vec<Absent> = Vec::new();
        for (place, pupil) in registers.pupils.iter().enumerate() {
            let class = &pupil.alias.class;
            if self.classes.contains(class)
                && classes.last().is_none_or(|last| last.class != *class)
            {
                classes.push(Absent {
                    class: class.clone(),
                    class_name: pupil.class_name.clone(),
                    pupils: Vec::new(),
                });
            }
            if let Some(last) = classes.last_mut().filter(|last| last.class == *class) {
                last.pupils
                    .extend((!present.contains(&place)).then(|| pupil.clone()));
            }
        }
        classes
    }
}

/// A person for each sender in a gradebook, in the order that they first handed in.
fn senders(book: &Gradebook) -> Vec<Person<'_>> {
    let mut results: Vec<_> = book.kept().collect();
    results.sort_by_key(|result| result.time);
    let (mut people, mut places) = (Vec::new(), HashMap::new());
    for result in results {
        let place = *places.entry(&result.pupil.id).or_insert(people.len());
        if place == people.len() {
            people.push(Person::default());
        }
        people[place].results.push(result);
    }
    for person in &mut people {
        let latest = person.results.iter().max_by_key(|result| result.named);
        person
            .senders
            .extend(latest.map(|result| result.pupil.clone()));
        person.name.clone_from(&person.senders[0].name);
    }
    people
}

/// The place that a name can be filed under with no question: the only one that it fits, or else the
/// one that the teacher said before of that name, if it fits no other.
fn claim(fits: &[(usize, Fit)], said: Option<usize>) -> Option<(usize, Fit)> {
    match *fits {
        [(place, fit)] if fit >= Fit::Part && said.is_none_or(|said| said == place) => {
            Some((place, fit))
        }
        _ => said
            .filter(|said| fits.iter().all(|(place, _)| place == said))
            .map(|said| (said, Fit::Short)),
    }
}

/// The best of some fits, if they are good enough to go by.
fn best(fits: &[(usize, Fit)]) -> Vec<(usize, Fit)> {
    let best = fits
        .iter()
        .map(|(_, fit)| *fit)
        .max()
        .filter(|fit| *fit >= Fit::Part);
    fits.iter()
        .copied()
        .filter(|(_, fit)| Some(*fit) == best)
        .collect()
}

/// The class that it was set for, and those that senders are known to be in. Beside
/// the first, a first name is too little to go by: it may be short for someone there.
fn classes_in_play(
    filed: Option<ClassId>,
    fits: &[Vec<(usize, Fit)>],
    answers: &[Option<Option<usize>>],
    registers: &Registers,
) -> BTreeSet<ClassId> {
    let known = |(fits, answer): (&Vec<(usize, Fit)>, &Option<Option<usize>>)| {
        answer.unwrap_or_else(|| {
            let is_filed =
                |(place, _): &(usize, Fit)| Some(registers.class(*place)) == filed.as_ref();
            let best = best(fits);
            let (place, fit) = *best.first()?;
            let is_one_class = best
                .iter()
                .all(|(other, _)| registers.class(*other) == registers.class(place));
            let is_sure = filed.is_none() || (fit == Fit::Whole && !fits.iter().any(is_filed));
            (is_one_class && is_sure).then_some(place)
        })
    };
    let places = fits.iter().zip(answers).filter_map(known);
    let classes = places.map(|place| registers.class(place).clone());
    classes.chain(filed.clone()).collect()
}

/// Grants senders' claims to places on the registers: to one device each, by the teacher's answer,
/// then by the better fit, then to the earlier. So two pupils of one name stay two.
fn settle(people: &mut [Person], mut claims: Vec<(usize, usize, Fit)>) {
    let device = |person: &Person| person.results[0].origin().to_owned();
    let mut holders: HashMap<usize, Vec<String>> = HashMap::new();
    for person in people.iter() {
        if let Some(place) = person.listed {
            holders.entry(place).or_default().push(device(person));
        }
    }
    claims.sort_by_key(|(.., fit)| std::cmp::Reverse(*fit));
    for (sender, place, _) in claims {
        let person = &mut people[sender];
        let devices = holders.entry(place).or_insert_with(|| vec![device(person)]);
        if devices.contains(&device(person)) {
            (person.listed, person.likely) = (Some(place), None);
        }
    }
}

/// The people, with the senders who are one pupil joined under that pupil's name.
fn joined<'a>(senders: Vec<Person<'a>>, registers: &Registers) -> Vec<Person<'a>> {
    let (mut people, mut places): (Vec<Person>, _) = (Vec::new(), HashMap::new());
    for mut person in senders {
        if let Some(listed) = person.listed {
            let place = *places.entry(listed).or_insert(people.len());
            if let Some(known) = people.get_mut(place) {
                known.senders.extend(person.senders);
                known.results.extend(person.results);
                continue;
            }
            person.name.clone_from(&registers.pupils[listed].alias.name);
        }
        people.push(person);
    }
    people.iter_mut().for_each(Person::put_in_order);
    people
}

/// Whether two of a pupil's results are of one attempt.
fn is_same_attempt(one: &Submission, other: &Submission) -> bool {
    one.origin() == other.origin() && one.attempt == other.attempt
}

/// The people in the order of their names. One who is on no register is numbered after any namesake.
fn by_name(mut people: Vec<Person>) -> Vec<Person> {
    people.sort_by_cached_key(|person| {
        (
            Name::of(&person.name).order(),
            person.listed.is_none(),
            person.listed,
        )
    });
    let mut counts = HashMap::new();
    for person in &mut people {
        let count = counts.entry(person.name.to_lowercase()).or_insert(0);
        if person.listed.is_none() {
            person.namesakes = *count;
        }
        *count += 1;
    }
    people
}
