//! A temporary folder that is removed even when the user interrupts.

use std::ffi::c_int;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    /// With nothing to clean up, a signal ends the process at once as usual.
    idle: Arc<AtomicBool>,
    caught: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { idle: Arc::new(true.into()), caught: Arc::default() };
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // Registering fails only for signals that cannot be caught.
        let _ = flag::register_conditional_default(signal, signals.idle.clone());
        let _ = flag::register_usize(signal, signals.caught.clone(), signal as usize);
    }
    signals
});

/// Whether work in a scratch folder should wind up now.
pub fn interrupted() -> bool {
    SIGNALS.caught.load(Ordering::SeqCst) != 0
}

/// Does `work` in a new folder. A signal that comes meanwhile takes effect after the clean-up.
pub fn with_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    SIGNALS.idle.store(false, Ordering::SeqCst);
    let folder = tempfile::Builder::new().prefix("ordered-nim-").tempdir();
    let folder = folder.context("cannot make a scratch folder; set TMPDIR to a writable one");
    let outcome = folder.and_then(|folder| work(folder.path()));
    SIGNALS.idle.store(true, Ordering::SeqCst);
    if interrupted() {
        low_level::emulate_default_handler(SIGNALS.caught.load(Ordering::SeqCst) as c_int)?;
    }
    outcome
}
