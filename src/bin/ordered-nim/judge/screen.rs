//! Shared runs as a quick way to find trouble. Only a run of its own condemns a case.

use std::sync::atomic::Ordering;

use anyhow::Result;
use ordered_nim::Layout;

use super::attempt::{Attempt, Runner};
use super::process::Unwanted;
use super::{Settings, Shape, Verdict};

impl Runner<'_> {
    /// The first of these layouts whose own run gets a failing verdict that is `sought`.
    pub fn screen(
        &self,
        layouts: &[Layout],
        sought: impl Fn(Verdict) -> bool,
        unwanted: Unwanted,
    ) -> Result<Option<(usize, Attempt)>> {
        let mut start = 0;
        while start < layouts.len() {
            let shared = self.attempt(&layouts[start..], unwanted)?;
            if shared.is_accepted() {
                break;
            }
            let (index, alone) = self.suspect(&shared, unwanted)?;
            if !alone.is_accepted() && sought(alone.verdict) {
                return Ok(Some((start + index, alone)));
            }
            if alone.is_accepted()
                && matches!(shared.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            {
                self.unconfirmed.store(true, Ordering::SeqCst);
            }
            start += index + 1;
        }
        Ok(None)
    }

    /// The case that most likely spoilt a shared run, and its own run.
    pub fn suspect(&self, shared: &Attempt, unwanted: Unwanted) -> Result<(usize, Attempt)> {
        let layouts = &shared.input;
        if layouts.len() == 1 {
            return Ok((0, shared.clone()));
        }
        let alone = |index: usize| self.attempt(&layouts[index..=index], unwanted);
        // These runs only look for the case, so they need not wait out the time limit.
        let hurry = if shared.verdict == Verdict::TimeLimit { 4 } else { 1 };
        let settings = Settings { cpu: self.settings.cpu / hurry, ..self.settings };
        let scout = Runner::new(self.runnable, settings, self.scratch);
        let start_passes = |length: usize| -> Result<bool> {
            Ok(length == 0 || scout.attempt(&layouts[..length], unwanted)?.is_accepted())
        };
        // A class has these limits anew for each case, so many cases may simply have added up.
        let added_up = shared.shape == Shape::Class
            && matches!(shared.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        let (mut passing, mut failing) = (0, layouts.len());
        if added_up || shared.verdict == Verdict::WrongAnswer || start_passes(shared.index)? {
            let blamed = alone(shared.index)?;
            if added_up || !blamed.is_accepted() {
                return Ok((shared.index, blamed));
            }
        } else if !start_passes(1)? {
            failing = 1;
        }
        // A crash can lose the answers before it, or come after its own case's. The shortest start
        // that fails ends in the cause.
        while passing + 1 < failing {
            let middle = passing.midpoint(failing);
            if start_passes(middle)? {
                passing = middle;
            } else {
                failing = middle;
            }
        }
        Ok((passing, alone(passing)?))
    }
}
