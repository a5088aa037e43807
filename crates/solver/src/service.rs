//! The worker's side of the conversation: a request and an asset in, a response out.

use hangman::{Alphabet, Language};

use super::message::{Request, Response, SolverError, Task};
use super::player::Solver;
use super::sight::Sight;

/// Answers requests. A solver takes megabytes, so only the last is kept.
#[derive(Debug, Default)]
pub struct Service {
    /// That solver, and its asset. Comparing that costs far less than building it again.
    loaded: Option<(Solver, Vec<u8>)>,
}

impl Service {
    /// Answers a request. The asset is the file at [`super::asset::path`] for the sight's language.
    pub fn answer(&mut self, request: &Request, asset: &[u8]) -> Result<Response, SolverError> {
        let Request {
            task,
            strength,
            sight,
            others,
        } = request;
        let solver = self.solver(sight, asset)?;
        let mut response = Response::default();
        match task {
            Task::Advise => response.advice = solver.advise(sight, *strength)?,
            Task::Review => {
                let sights = [std::slice::from_ref(sight), others].concat();
                response.review = solver.review(&sights, *strength)?;
            }
            Task::Pool => response.pool = solver.pool(sight)?,
        }
        Ok(response)
    }

    /// The solver for a sight, which is built unless the last had these keys and this asset.
    fn solver(&mut self, sight: &Sight, asset: &[u8]) -> Result<&Solver, SolverError> {
        let language = Language::find(&sight.language).ok_or(SolverError::Language)?;
        let alphabet = Alphabet::of(language).with_accents(sight.accents);
        let kept = self.loaded.take();
        let kept = kept.filter(|(solver, own)| solver.speller.alphabet == alphabet && own == asset);
        let loaded = kept.or_else(|| Some((Solver::load(alphabet, asset)?, asset.into())));
        Ok(&self.loaded.insert(loaded.ok_or(SolverError::Asset)?).0)
    }
}
