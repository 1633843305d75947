//! Judgements of solutions that were never run, for the tests of other modules.

use ordered_nim::Layout;

use super::process::ProcessResult;
use super::{CompileError, Diagnosis, Failure, Judgement, Run, SearchResult, Shape};

pub fn accepted(shape: Shape) -> Judgement {
    Judgement { language: "Python", shape: Some(shape), has_played: true, ..Judgement::default() }
}

/// A solution that gives `answer` for a layout that Alice wins.
pub fn answering(shape: Shape, answer: &str) -> Judgement {
    let input = [Layout::new([1]).unwrap()];
    let mark = if shape == Shape::Class { ">=" } else { "" };
    let mut process = ProcessResult::default();
    if shape == Shape::Program {
        process.stdout.words = answer.into();
    }
    let run = Run::graded(shape, &input, format!("{mark}{answer}").as_bytes(), process);
    Judgement {
        has_played: run.shows_play(),
        result: SearchResult::Failed(Failure::new(0, run)),
        ..accepted(shape)
    }
}

/// A solution that is accepted, though it reads out of bounds.
pub fn lucky() -> Judgement {
    let diagnosis = Diagnosis {
        file: "nim.cpp".into(),
        line: None,
        cause: "an index is past the end".into(),
        layout: Layout::new([1]).unwrap(),
    };
    Judgement { diagnosis: Some(diagnosis), ..accepted(Shape::Class) }
}

/// Such as a helper, or a demo that prints `text`.
pub fn never_reading(text: &str) -> Judgement {
    let mut judgement = answering(Shape::Program, text);
    if let SearchResult::Failed(failure) = &mut judgement.result {
        failure.first.had_its_layout = false;
    }
    Judgement { has_played: false, ..judgement }
}

pub fn unsteady() -> Judgement {
    let mut judgement = answering(Shape::Class, "Bob");
    if let SearchResult::Failed(failure) = std::mem::take(&mut judgement.result) {
        judgement.result = SearchResult::NotRepeatable(failure);
    }
    judgement
}

pub fn not_built() -> Judgement {
    Judgement {
        language: "C++",
        compile_error: Some(CompileError::default()),
        ..Judgement::default()
    }
}
