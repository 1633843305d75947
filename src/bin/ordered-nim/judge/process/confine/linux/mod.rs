//! Confinement by the Linux kernel.

mod calls;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, anyhow};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Confinement;
use calls::Filters;

/// The first version that guards a file against being cut short.
const LANDLOCK: ABI = ABI::V3;

/// Fails, with the cause, if this system cannot confine a process.
pub fn check() -> Result<()> {
    let files = file_rules(&Confinement::new(), &[]).map_err(|_| {
        anyhow!(
            "that needs Landlock's ABI 3, turned on and allowed; it came with Linux 6.2, and RHEL \
             has it from 9.6"
        )
    })?;
    let mut calls = Filters::new()?;
    // All the restrictions bind only the thread that asks for them.
    let trial = thread::Builder::new().spawn(move || restrict(Some(files), &mut calls))?;
    let outcome = trial.join().map_err(|_| anyhow!("a trial of it broke down"))?;
    outcome.context("the kernel refuses to restrict a process")
}

pub fn confine(command: &mut Command, places: &Confinement, writable: &[&Path]) -> Result<()> {
    let mut files = Some(file_rules(places, writable)?);
    let mut calls = Filters::new()?;
    let hook = move || restrict(files.take(), &mut calls);
    #[expect(unsafe_code)]
    // SAFETY: the hook only makes system calls; it neither allocates nor locks.
    unsafe {
        command.pre_exec(hook);
    }
    Ok(())
}

/// A place that does not exist gets no rule.
fn file_rules(places: &Confinement, writable: &[&Path]) -> Result<RulesetCreated> {
    let reading = AccessFs::from_read(LANDLOCK);
    // Without links and pipes, nothing that it leaves can mislead or block the judge.
    let writing = make_bitflags!(
        AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer}
    );
    let rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&places.readable, reading))?
        .add_rules(path_beneath_rules(&places.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(writable, reading | writing))?;
    Ok(rules)
}

fn restrict(files: Option<RulesetCreated>, calls: &mut Filters) -> io::Result<()> {
    close_inherited_files()?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // This also keeps root from getting its capabilities back at the next exec.
    let files = files.ok_or(io::ErrorKind::InvalidInput)?;
    files.restrict_self().map_err(|_| io::Error::last_os_error())?;
    calls.apply()
}

/// Landlock does not guard what is open already, as the teacher's shell may have left it.
fn close_inherited_files() -> io::Result<()> {
    #[expect(unsafe_code)]
    // SAFETY: the call takes plain numbers, and closes nothing before the exec.
    let result =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
