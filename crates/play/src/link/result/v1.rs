//! A result as the second release made it: not sealed, from a browser and a name, and with a Test
//! played by letters after each try.
//!
//! Its data is packed as in a share link, and holds one result. Its pairs have no `for`, and `by` is the
//! browser's id. A word's cells are the word, the help, the given letters, a try at the whole word, and
//! the moves. A result with any try is a Test, and is marked by its tries.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use codec::checksum;
use hangman::limits;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use words::Entry;

use super::{KIND, LENGTH, ResultError, sheet};
use crate::link::LinkError;
use crate::link::envelope::{self, cells};
use crate::marks::Activity;
use crate::{Answer, Asked, AssignmentId, Effort, Homework, Played, PupilId, Work};

/// The id of whoever used a name in a browser.
pub fn pupil_id(browser: &str, name: &str) -> PupilId {
    checksum::fingerprint([browser, &name.to_lowercase()]).into()
}

/// The result in a fragment that was checked when it was stored.
pub fn stored(fragment: &str) -> Option<Homework> {
    let (_, data) = envelope::version(KIND, fragment)?;
    let homework = as_played(super::packed(data).ok()?).ok()?;
    if has_try(&homework) {
        by_tries(homework)
    } else {
        Some(homework)
    }
}

/// The pupil's name in the start of some data. No checksum vouches for it.
pub fn sender(data: &str) -> Option<String> {
    /// More bytes than a first line has.
    const FIRST_LINE: usize = 2048;
    let packed = data.as_bytes().get(LENGTH..)?;
    let bytes = URL_SAFE_NO_PAD
        .decode(&packed[..packed.len() / 4 * 4])
        .ok()?;
    let start = decompress_to_vec_with_limit(bytes.get(size_of::<u32>()..)?, FIRST_LINE)
        .unwrap_or_else(|error| error.output);
    let start = String::from_utf8_lossy(&start);
    Some(sheet::head(start.split_once('\n')?.0)?.pupil.name)
}

/// The result in what follows a link's length.
pub(super) fn read(packed: &str) -> Result<Homework, ResultError> {
    let homework = as_played(packed)?;
    if !has_try(&homework) {
        return Ok(homework);
    }
    homework
        .marks()
        .and_then(|_| by_tries(homework))
        .ok_or(ResultError::Impossible)
}

/// The result with all its moves, as if it were a Practice.
fn as_played(packed: &str) -> Result<Homework, LinkError> {
    let contents = envelope::unpack(KIND, &format!("{KIND}=1.{packed}"))?;
    let mut lines = contents.lines();
    let mut homework = lines
        .next()
        .and_then(sheet::head)
        .ok_or(LinkError::Damaged)?;
    let words: Option<Vec<_>> = lines.take(homework.size + 1).map(played).collect();
    homework.words = words
        .filter(|words| words.len() <= homework.size)
        .ok_or(LinkError::Damaged)?;
    homework.activity = Activity::Practice;
    homework.browser = homework.pupil.id.to_string();
    homework.pupil.id = pupil_id(&homework.browser, &homework.pupil.name);
    Ok(homework)
}

fn played(line: &str) -> Option<Played> {
    let [word, help, given, tried, moves] = cells(line);
    let effort = Effort {
        tried: tried.into(),
        ..sheet::effort(help, given, moves)
    };
    (tried.chars().count() <= limits::WORD).then(|| Played {
        word: word.into(),
        sense: String::new(),
        work: Work::Letters(effort),
    })
}

fn tried(played: &Played) -> &str {
    match &played.work {
        Work::Letters(effort) => &effort.tried,
        Work::Typed(answer) => &answer.typed,
        Work::Learnt(_) => "",
    }
}

fn has_try(homework: &Homework) -> bool {
    homework
        .words
        .iter()
        .any(|played| !tried(played).is_empty())
}

/// The result as a Test, in which only the tries count.
fn by_tries(mut homework: Homework) -> Option<Homework> {
    for played in &mut homework.words {
        played.work = Work::Typed(Answer {
            question: Entry::new(&played.word, "", "").ok()?.into(),
            asked: Asked::Clue,
            typed: tried(played).into(),
            time: 0,
        });
    }
    Some(Homework {
        assignment: AssignmentId::of_list(&homework.assignment, Activity::Test),
        activity: Activity::Test,
        ..homework
    })
}
