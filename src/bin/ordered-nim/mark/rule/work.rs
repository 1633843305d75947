//! All that is known of what one student handed in.

use std::path::PathBuf;

use crate::judge::Forgiven;
use crate::judge::{Judgement, NoVerdict, Run, Shape, Solution, SourceFacts, Verdict};
use crate::mark::submission::{Content, WorkFile};

#[derive(Default)]
pub struct Work {
    pub student: String,
    pub sources: Vec<JudgedFile>,
    pub others: Vec<WorkFile>,
    pub skipped: Vec<String>,
    /// The level of the download from which its paths start, unless a platform named the student.
    pub depth: Option<usize>,
}

pub struct JudgedFile {
    /// Within the student's work.
    pub path: PathBuf,
    pub content: Content,
    pub facts: SourceFacts,
    pub outcome: Result<Judgement, NoVerdict>,
    /// Only for the one attempt, if it fails for its form.
    pub forgiven: Option<Forgiven>,
}

impl JudgedFile {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_ref().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement().map(Judgement::verdict)
    }

    pub fn passes(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    /// The forgiving judging, if that was passed.
    pub fn passes_apart_from_its_form(&self) -> Option<&Forgiven> {
        self.forgiven.as_ref().filter(|forgiven| forgiven.judgement.verdict() == Verdict::Accepted)
    }

    pub fn language(&self) -> &'static str {
        let by_its_name = Solution::File(self.path.clone()).language();
        self.judgement().map_or(by_its_name, |judgement| judgement.language)
    }

    /// The comments may differ, unless they hold a solution.
    pub fn is_an_untouched_starter(&self) -> bool {
        self.facts.is_a_starter && self.content == Content::OtherText
    }

    pub fn has_played(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.has_played)
    }

    pub fn was_called_as_the_class(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.shape == Some(Shape::Class))
    }

    /// The file was run as a program for want of the class, and ended without reading its input.
    pub fn was_taken_for_a_program(&self) -> bool {
        let ended_unread =
            |run: &Run| run.ignored_its_input() && run.verdict == Verdict::WrongAnswer;
        !self.shape_was_given() && self.failed_run().is_some_and(ended_unread)
    }

    /// The file was run as a program, and read its input.
    pub fn is_a_program(&self) -> bool {
        let has_read =
            self.passes() || self.failed_run().is_some_and(|run| !run.ignored_its_input());
        has_read && !self.was_called_as_the_class()
    }

    /// The file has the class, or gets it from another.
    pub(super) fn uses_the_class(&self) -> bool {
        self.facts.names_the_class || (self.was_called_as_the_class() && self.has_played())
    }

    pub fn shape_was_given(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.shape_was_given)
    }

    fn failed_run(&self) -> Option<&Run> {
        self.judgement()?.failed_run()
    }
}
