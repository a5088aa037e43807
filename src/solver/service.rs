//! The worker's side of the conversation: a request and an asset in, a response out.

use super::asset;
use super::evidence::ViewError;
use super::message::{Request, Response, Task};
use super::player::Solver;
use crate::game::{Alphabet, Language};
use crate::words::pack;

/// Why a request has no answer.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Failure {
    /// The language has no pack.
    #[error("the solver does not know this language")]
    Language,
    /// The asset is cut, altered or some other file.
    #[error("the dictionary is damaged")]
    Asset,
    /// No game could have shown the view.
    #[error("the board makes no sense: {0}")]
    View(#[from] ViewError),
}

/// A solver, with what it was built from.
#[derive(Debug)]
struct Loaded {
    /// The code of its language.
    code: &'static str,
    /// The asset. Comparing it costs far less than checking it again.
    asset: Vec<u8>,
    /// The solver.
    solver: Solver,
}

/// Answers requests, keeping a solver for each language that it has met.
#[derive(Debug, Default)]
pub struct Service {
    /// The solvers built so far.
    loaded: Vec<Loaded>,
}

impl Service {
    /// Answers a request. The asset is `assets/dictionary/en.bin` for English, and the language's
    /// pack otherwise. A bad asset or view gives [`Response::error`].
    pub fn answer(&mut self, request: &Request, asset: &[u8]) -> Response {
        self.try_answer(request, asset)
            .unwrap_or_else(|failure| Response {
                error: Some(failure.to_string()),
                ..Response::default()
            })
    }

    /// The answer, or why there is none.
    fn try_answer(&mut self, request: &Request, asset: &[u8]) -> Result<Response, Failure> {
        let Request {
            task,
            strength,
            view,
        } = request;
        let solver = self.solver(&view.language, asset)?;
        let mut response = Response::default();
        match task {
            Task::Advise => response.advice = solver.advise(view, *strength)?,
            Task::Review => response.review = solver.review(view, *strength)?,
            Task::Pool => response.pool = solver.pool(view)?,
        }
        Ok(response)
    }

    /// The solver for a language, which is built unless this very asset was seen last time.
    fn solver(&mut self, code: &str, asset: &[u8]) -> Result<&Solver, Failure> {
        let same = |loaded: &Loaded| loaded.code == code && loaded.asset == asset;
        if let Some(place) = self.loaded.iter().position(same) {
            return Ok(&self.loaded[place].solver);
        }
        let language = Language::find(code).filter(|_| pack::CODES.contains(&code));
        let language = language.ok_or(Failure::Language)?;
        let words = asset::read(code, asset).ok_or(Failure::Asset)?;
        self.loaded.retain(|loaded| loaded.code != code);
        self.loaded.push(Loaded {
            code: language.code,
            asset: asset.into(),
            solver: Solver::new(words, Alphabet::of(language)),
        });
        Ok(&self.loaded[self.loaded.len() - 1].solver)
    }
}
