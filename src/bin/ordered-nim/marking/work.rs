//! All that is known of what one student handed in.

use std::path::PathBuf;

use crate::homework::{Other, Problem};
use crate::judge::{Finding, Judgement, Lack, Shape, Solution, Survey, Unjudged, Verdict};

#[derive(Default)]
pub struct Work {
    pub student: String,
    pub sources: Vec<Source>,
    pub others: Vec<Other>,
    pub problems: Vec<Problem>,
    /// The level of the download from which its paths start, unless a platform named the student.
    pub depth: Option<usize>,
    /// Some come from a zip whose names are not UTF-8.
    pub has_garbled_names: bool,
}

pub struct Source {
    /// Within the student's work.
    pub path: PathBuf,
    pub solution: Solution,
    pub survey: Survey,
    pub outcome: Result<Judgement, Unjudged>,
}

impl Source {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_ref().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement().map(Judgement::verdict)
    }

    pub fn passes(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub(super) fn language(&self) -> &'static str {
        self.judgement().map_or(self.solution.language(), |judgement| judgement.language)
    }

    pub(super) fn shape(&self) -> Option<Shape> {
        self.judgement()?.shape
    }

    /// It has the class, or gets it from another file.
    pub(super) fn uses_the_class(&self) -> bool {
        self.survey.names_the_class || self.shape() == Some(Shape::Class)
    }

    pub(super) fn lacks_a_definition(&self) -> bool {
        let error = self.judgement().and_then(|judgement| judgement.compile_error.as_ref());
        error.is_some_and(|error| error.lacks_a_definition)
    }

    pub(super) fn is_unsteady(&self) -> bool {
        self.judgement().is_some_and(|judgement| matches!(judgement.finding, Finding::Unsteady(_)))
    }

    pub(super) fn is_unreadable(&self) -> bool {
        self.outcome.as_ref().is_err_and(|unjudged| unjudged.lack == Lack::Source)
    }
}
