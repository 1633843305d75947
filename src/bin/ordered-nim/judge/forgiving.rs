//! Whether a solution that fails for its form is right apart from that. It changes no verdict.
//!
//! The file is judged once more, as the class, and no text of it is changed:
//!
//! ```text
//! C++, Java, Python    the answer is the one player named in the result, or else in the call's prints
//! Java, Python         winner may be spelled in any letter case
//! Python               it may be a plain function, it gets a list, and an error in loading is passed over
//! ```

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::language::Language;
use super::run::names::players_in;
use super::{
    Cases, CompileErrorKind, Judge, Judgement, SearchResult, Settings, Shape, Solution, Verdict,
};
use crate::judge::report::facts::{fault, what_it_did};

/// If the tuple made a loop endless, a list ends it at once.
const SHORT_TRY: Duration = Duration::from_millis(200);

pub struct Forgiven {
    /// What the strict judging failed for, escaped.
    pub slip: String,
    pub judgement: Judgement,
}

impl Judge<'_> {
    /// `None` if forgiving shows nothing more of the `file` that got `strict`.
    pub fn forgive(self, file: &Path, strict: &Judgement) -> Result<Option<Forgiven>> {
        let language = Language::of(file);
        let could_be_the_class =
            language.starter.is_some() && self.settings.shape != Some(Shape::Program);
        let is_sure = strict.machine_cause.is_none()
            && !matches!(strict.result, SearchResult::NotRepeatable(_));
        let Some(slip) = slip(file, strict).filter(|_| could_be_the_class && is_sure) else {
            return Ok(None);
        };
        let solution = &Solution::File(file.to_owned());
        let settings = Settings { shape: Some(Shape::Class), forgives: true, ..self.settings };
        // In Python any failure could be the tuple's doing, as in `layout == [1]`. One run tells.
        if let Some(failed) =
            strict.failed_run().filter(|run| language.is_python() && run.shape == Shape::Class)
        {
            let cases = &Cases::just(failed.layout().heaps())?;
            let cpu = if failed.hit_a_limit() { settings.cpu.min(SHORT_TRY) } else { settings.cpu };
            let settings = Settings { cpu, only: true, is_for_a_mark: false, ..settings };
            let once = Judge { cases, settings, ..self }.judge(solution)?.only;
            if once.is_some_and(|run| run.ends_like(failed) || run.hit_a_limit()) {
                return Ok(None);
            }
        }
        let judgement = Self { settings, ..self }.judge(solution)?;
        let shows_something = judgement.has_played || judgement.machine_cause.is_some();
        Ok(shows_something.then_some(Forgiven { slip, judgement }))
    }
}

/// What must have been forgiven, if forgiving changes the first failure. `None` if it cannot.
fn slip(file: &Path, strict: &Judgement) -> Option<String> {
    let language = Language::of(file);
    let misnamed = || {
        let facts = Solution::File(file.to_owned()).facts().unwrap_or_default();
        let slip = if facts.holds_the_class {
            "its class has no method that is spelled exactly winner"
        } else {
            "winner is a plain function, not a method of the class OrderedNim"
        };
        language.looks_up_the_method().then(|| slip.to_owned())
    };
    if let Some(error) = &strict.compile_error {
        let void = || {
            (error.shape == Some(Shape::Class))
                .then(|| "winner is void, and prints the name".into())
        };
        return misnamed().or_else(void).filter(|_| error.kind == CompileErrorKind::Uncallable);
    }
    let run = strict.failed_run()?;
    let did = what_it_did(run);
    let error = fault(strict).map(|fault| format!(" ({fault})")).unwrap_or_default();
    let gave_no_name = run.verdict == Verdict::WrongAnswer && !run.returned_a_player();
    Some(match &players_in(run.received.as_deref().unwrap_or_default())[..] {
        _ if run.shape == Shape::Program => misnamed().filter(|_| !strict.has_played)?,
        [player] if gave_no_name => format!("it {did}, not exactly \"{player}\""),
        _ if gave_no_name && !players_in(&run.process.stdout.words).is_empty() => {
            "it printed the name, and did not return it".to_owned()
        }
        _ if !language.is_python() => return None,
        _ if !run.had_its_layout => {
            format!("its code outside the class fails when it is loaded{error}")
        }
        // The crash is in none of its own lines, so the method was not found.
        _ if run.verdict == Verdict::RuntimeError && error.is_empty() => misnamed()?,
        _ => format!("it treats the layout as a list, but is given a tuple{error}"),
    })
}
