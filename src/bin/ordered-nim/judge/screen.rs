//! Lets the quick build pass most cases. Every failure is the real build's, unless it is by chance.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use anyhow::Result;
use ordered_nim::Layout;

use super::language::Purpose;
use super::process::Unwanted;
use super::run::Run;
use super::search::{REPEATS, Subject};

pub struct Screen<'a> {
    real: &'a dyn Subject,
    quick: &'a dyn Subject,
    /// Set once the builds are seen to behave differently. Only the real one runs from then on.
    differ: AtomicBool,
}

impl<'a> Screen<'a> {
    pub fn new(real: &'a dyn Subject, quick: &'a dyn Subject) -> Self {
        Self { real, quick, differ: false.into() }
    }

    /// If so, the passes of the quick build prove nothing.
    pub fn builds_differ(&self) -> bool {
        self.differ.load(SeqCst)
    }

    fn quick_fails_again(&self, input: &[Layout], unwanted: Unwanted) -> Result<bool> {
        for _ in 0..REPEATS {
            let again = self.quick.run(input, Purpose::Judge, unwanted)?;
            if again.is_accepted() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Subject for Screen<'_> {
    fn workers(&self) -> usize {
        self.real.workers()
    }

    fn time_spent(&self) -> Duration {
        self.real.time_spent()
    }

    fn run(&self, input: &[Layout], purpose: Purpose, unwanted: Unwanted) -> Result<Run> {
        if purpose != Purpose::Screen || self.builds_differ() {
            return self.real.run(input, purpose, unwanted);
        }
        let quick = self.quick.run(input, purpose, unwanted)?;
        if quick.is_accepted() {
            return Ok(quick);
        }
        let real = self.real.run(input, purpose, unwanted)?;
        if !real.is_accepted() {
            return Ok(real);
        }
        if !self.quick_fails_again(input, unwanted)? {
            return Ok(quick);
        }
        self.differ.store(true, SeqCst);
        Ok(real)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;
    use crate::judge::language::Shape;
    use crate::judge::process::Finished;

    /// Whether each run passes. The last one goes for all later runs.
    struct Script(&'static [bool], AtomicUsize);

    impl Subject for Script {
        fn workers(&self) -> usize {
            1
        }

        fn time_spent(&self) -> Duration {
            Duration::ZERO
        }

        fn run(&self, input: &[Layout], _: Purpose, _: Unwanted) -> Result<Run> {
            let turn = self.1.fetch_add(1, SeqCst).min(self.0.len() - 1);
            let answer = if self.0[turn] { "First" } else { "Second" };
            Ok(Run::graded(Shape::Program, input, answer.as_bytes(), Finished::default()))
        }
    }

    /// Whether the case passes, and whether the builds are found to differ.
    fn screen(purpose: Purpose, quick: &'static [bool], real: &'static [bool]) -> [bool; 2] {
        let [quick, real] = [quick, real].map(|script| Script(script, 0.into()));
        let screen = Screen::new(&real, &quick);
        let run = screen.run(&[Layout::new([1]).unwrap()], purpose, &|| false).unwrap();
        [run.is_accepted(), screen.builds_differ()]
    }

    #[test]
    fn only_a_failure_of_the_real_build_or_by_chance_counts() {
        assert_eq!(screen(Purpose::Screen, &[false], &[true]), [true, true]);
        assert_eq!(screen(Purpose::Screen, &[false], &[false]), [false, false]);
        assert_eq!(screen(Purpose::Screen, &[false, true], &[true]), [false, false]);
        assert_eq!(screen(Purpose::Judge, &[true], &[false]), [false, false]);
    }
}
