//! A system on which nothing can be confined.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

pub fn check() -> Result<()> {
    bail!("that needs Linux on x86-64 or ARM64")
}

pub fn confine(_: &mut Command, _: &super::Confinement, _: &[&Path]) -> Result<()> {
    check()
}
