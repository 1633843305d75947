//! A temporary folder that is removed even when the user interrupts.

use std::ffi::c_int;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

/// With nothing to clean up, a signal ends the process at once as usual.
static IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
    let caught: Arc<AtomicUsize> = Arc::default();
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // Registering fails only for signals that cannot be caught.
        let _ = flag::register_conditional_default(signal, IDLE.clone());
        let _ = flag::register_usize(signal, caught.clone(), signal as usize);
    }
    caught
});

/// Whether work in a scratch folder should wind up now.
pub fn interrupted() -> bool {
    CAUGHT.load(Ordering::SeqCst) != 0
}

/// Does `work` in a new folder. A signal that comes meanwhile takes effect after the clean-up.
pub fn with_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    LazyLock::force(&CAUGHT);
    IDLE.store(false, Ordering::SeqCst);
    let folder = tempfile::Builder::new().prefix("ordered-nim-").tempdir();
    let folder = folder.context("cannot make a scratch folder; set TMPDIR to a writable one");
    let outcome = folder.and_then(|folder| work(folder.path()));
    IDLE.store(true, Ordering::SeqCst);
    if interrupted() {
        low_level::emulate_default_handler(CAUGHT.load(Ordering::SeqCst) as c_int)?;
    }
    outcome
}
