//! The tool, run as a user runs it.

mod cases;
mod check;
mod explain;
#[cfg(unix)]
mod judge;
#[cfg(target_os = "linux")]
mod judge_cache;
#[cfg(unix)]
mod judge_entry;
#[cfg(unix)]
mod judge_many;
#[cfg(target_os = "linux")]
mod judge_processes;
#[cfg(unix)]
mod judge_report;
#[cfg(target_os = "linux")]
mod machines;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod mark;
#[cfg(unix)]
mod mark_cache;
#[cfg(unix)]
mod mark_code;
#[cfg(unix)]
mod mark_feedback;
#[cfg(unix)]
mod mark_forms;
#[cfg(unix)]
mod mark_grades;
#[cfg(unix)]
mod mark_keep;
#[cfg(unix)]
mod mark_keep_edits;
#[cfg(target_os = "linux")]
mod mark_machine;
#[cfg(unix)]
mod mark_zips;
mod play;
mod refusals;
mod saved;
mod solve;
mod streams;

#[path = "../support/mod.rs"]
mod support;

use support::*;
