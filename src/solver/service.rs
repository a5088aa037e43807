//! The worker's side of the conversation: a request and an asset in, a response out.

use super::asset;
use super::message::{Request, Response, SolverError, Task};
use super::player::Solver;
use crate::game::{Alphabet, Language};
use crate::words::pack;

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
    /// Answers a request. The asset is the file at [`asset::path`] for the sight's language.
    pub fn answer(&mut self, request: &Request, asset: &[u8]) -> Result<Response, SolverError> {
        let Request {
            task,
            strength,
            sight,
        } = request;
        let solver = self.solver(&sight.language, asset)?;
        let mut response = Response::default();
        match task {
            Task::Advise => response.advice = solver.advise(sight, *strength)?,
            Task::Review => response.review = solver.review(sight, *strength)?,
            Task::Pool => response.pool = solver.pool(sight)?,
        }
        Ok(response)
    }

    /// The solver for a language, which is built unless this very asset was seen last time.
    fn solver(&mut self, code: &str, asset: &[u8]) -> Result<&Solver, SolverError> {
        let same = |loaded: &Loaded| loaded.code == code && loaded.asset == asset;
        if let Some(place) = self.loaded.iter().position(same) {
            return Ok(&self.loaded[place].solver);
        }
        let language = Language::find(code).filter(|_| pack::CODES.contains(&code));
        let language = language.ok_or(SolverError::Language)?;
        let words = asset::read(code, asset).ok_or(SolverError::Asset)?;
        self.loaded.retain(|loaded| loaded.code != code);
        self.loaded.push(Loaded {
            code: language.code,
            asset: asset.into(),
            solver: Solver::new(words, Alphabet::of(language)),
        });
        Ok(&self.loaded[self.loaded.len() - 1].solver)
    }
}
