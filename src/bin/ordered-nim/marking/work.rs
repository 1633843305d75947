//! All that is known of what one student handed in.

use std::path::PathBuf;

use crate::homework::{Content, Origin, SkippedPart, WorkFile};
use crate::judge::{Judgement, NoVerdict, Shape, Solution, SourceFacts, Verdict};

#[derive(Default)]
pub struct Work {
    pub student: String,
    pub sources: Vec<Source>,
    pub others: Vec<WorkFile>,
    pub skipped: Vec<SkippedPart>,
    /// Where each file or folder of the download was put.
    pub origins: Vec<(PathBuf, Origin)>,
    /// The level of the download from which its paths start, unless a platform named the student.
    pub depth: Option<usize>,
    /// Some come from a zip whose names are not UTF-8.
    pub has_garbled_names: bool,
}

pub struct Source {
    /// Within the student's work.
    pub path: PathBuf,
    pub content: Content,
    pub solution: Solution,
    pub facts: SourceFacts,
    pub outcome: Result<Judgement, NoVerdict>,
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

    pub fn language(&self) -> &'static str {
        self.judgement().map_or(self.solution.language(), |judgement| judgement.language)
    }

    /// Its comments may differ, unless they hold a solution.
    pub fn is_an_untouched_starter(&self) -> bool {
        self.facts.is_a_starter && self.content == Content::OtherText
    }

    pub fn was_called_as_the_class(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.shape == Some(Shape::Class))
    }

    /// It was run as a program for want of the class, and ended without reading its input.
    pub fn was_taken_for_a_program(&self) -> bool {
        let failure = self.judgement().and_then(|judgement| judgement.result.failure());
        failure.is_some_and(|failure| {
            failure.first.ignored_its_input && failure.first.verdict == Verdict::WrongAnswer
        })
    }

    /// It has the class, or one whose name is nearly that.
    pub(super) fn is_a_class(&self) -> bool {
        let is_misnamed = self.facts.misspells_the_class && !self.uses_the_class();
        self.facts.holds_the_class || self.has_the_class_at_hand() || is_misnamed
    }

    /// It reads the input and answers. The text has to speak for one that did not get as far.
    pub fn is_a_program(&self) -> bool {
        let failure = self.judgement().and_then(|judgement| judgement.result.failure());
        let run = failure.map(|failure| &failure.first);
        let reads = self.facts.reads_input || run.is_some_and(|run| !run.ignored_its_input);
        let answers = self.facts.names_a_player || run.is_some_and(|run| run.printed_a_name());
        !self.was_called_as_the_class() && (self.passes() || (reads && answers))
    }

    /// It has the class, or gets it from another file.
    pub(super) fn uses_the_class(&self) -> bool {
        self.facts.names_the_class || self.has_the_class_at_hand()
    }

    /// Under `--as class` every file is called so, even a helper.
    fn has_the_class_at_hand(&self) -> bool {
        self.was_called_as_the_class() && (self.passes() || !self.shape_was_given())
    }

    pub fn shape_was_given(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.shape_was_given)
    }
}
