//! What the processes of a group are using now. Without Linux's `/proc`, the group seems empty.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

#[derive(Default)]
pub struct Usage {
    /// Of all the processes together, with the children that they have reaped.
    pub cpu: Duration,
    /// The resident bytes of the largest process. A sum would count shared pages twice.
    pub memory: u64,
    /// Whether any process was seen that has not ended.
    pub alive: bool,
    /// Whether any thread is running, or only waits for a free core.
    pub busy: bool,
}

pub fn usage(group: Pid) -> Usage {
    let mut usage = Usage::default();
    for process in members(group) {
        let Some(stat) = stat_from_third(&process) else { continue };
        let ticks: u64 = (14..=17).map(|number| field(&stat, number)).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        usage.memory = usage.memory.max(resident_bytes(&stat));
        usage.alive |= !stat.starts_with('Z');
        let mut threads = entries(&process.join("task")).filter_map(|task| stat_from_third(&task));
        usage.busy = usage.busy || threads.any(|stat| stat.starts_with('R'));
    }
    usage
}

/// The most that a fork of the judge holds before its exec. Pages of files are not copied.
pub fn inherited_memory() -> u64 {
    const TOUCHED_BEFORE_THE_EXEC: u64 = 3 << 20;
    let pages = fs::read_to_string("/proc/self/statm").unwrap_or_default();
    let pages: Vec<u64> = pages.split(' ').filter_map(|count| count.parse().ok()).collect();
    let [_, resident, of_files, ..] = pages[..] else { return 0 };
    resident.saturating_sub(of_files) * page_size() as u64 + TOUCHED_BEFORE_THE_EXEC
}

fn resident_bytes(stat: &str) -> u64 {
    field(stat, 24) * page_size() as u64
}

/// Fields are numbered as in proc_pid_stat(5).
fn field(stat: &str, number: usize) -> u64 {
    stat.split(' ').nth(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0)
}

/// The second field is a name, which may hold anything.
fn stat_from_third(task: &Path) -> Option<String> {
    let stat = fs::read(task.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.to_owned())
}

fn members(group: Pid) -> impl Iterator<Item = PathBuf> {
    entries(Path::new("/proc")).filter(move |entry| {
        let id = entry.file_name().and_then(|name| name.to_str()?.parse().ok());
        // Far cheaper than reading every process's stat. The wrapper in rustix cannot be used:
        // it assumes a positive result, and kernel threads are in group 0.
        #[expect(unsafe_code)]
        // SAFETY: the call takes and returns plain numbers.
        id.is_some_and(|id| unsafe { libc::getpgid(id) } == group.as_raw_nonzero().get())
    })
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
