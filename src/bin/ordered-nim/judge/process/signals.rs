//! Ctrl-C, Ctrl-Z and their kin, which reach the judge but not the process groups that it starts.

use std::ffi::c_int;
use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError, RwLock};
use std::thread;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::lock::locked;

/// With nothing to clean up, a signal ends the process at once as usual.
static IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// A pause holds this for writing, so that no group can start unseen.
static STARTING: RwLock<()> = RwLock::new(());

/// Whether work should wind up now.
pub fn interrupted() -> bool {
    CAUGHT.load(SeqCst) != 0
}

/// Does `work`. A signal to end that comes meanwhile takes effect only after it.
pub fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    let is_outermost = IDLE.swap(false, SeqCst);
    let outcome = work();
    IDLE.store(is_outermost, SeqCst);
    if is_outermost && interrupted() {
        low_level::emulate_default_handler(CAUGHT.load(SeqCst) as c_int)?;
    }
    Ok(outcome)
}

/// Starts a group that pauses when the judge does, until it is passed to [`forget`].
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    let child = command.spawn()?;
    locked(&GROUPS).push(Pid::from_child(&child));
    Ok(child)
}

pub fn forget(group: Pid) {
    locked(&GROUPS).retain(|&other| other != group);
}

/// Undoes a caller's wish to ignore `signal`. It is safe between fork and exec.
pub fn restore_default(signal: c_int) {
    #[expect(unsafe_code)]
    // SAFETY: no handler is installed.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
    }
}

fn listen() {
    // If this is ignored, children vanish before they can be measured.
    restore_default(SIGCHLD);
    // What the caller ignores stays ignored, as nohup expects.
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&s| !is_ignored(s)) {
        // Registering fails only for signals that cannot be caught.
        let _ = flag::register_conditional_default(signal, IDLE.clone());
        let _ = flag::register_usize(signal, CAUGHT.clone(), signal as usize);
    }
    if !is_ignored(SIGTSTP)
        && let Ok(mut stops) = Signals::new([SIGTSTP])
    {
        let _ = thread::Builder::new().spawn(move || stops.forever().for_each(|_| pause()));
    }
}

fn pause() {
    let _starting = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let groups = locked(&GROUPS);
    let tell =
        |signal: Signal| groups.iter().for_each(|&group| _ = kill_process_group(group, signal));
    tell(Signal::STOP);
    // This returns once the judge is continued.
    let _ = low_level::emulate_default_handler(SIGTSTP);
    tell(Signal::CONT);
}

#[expect(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeroes is a valid sigaction, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
