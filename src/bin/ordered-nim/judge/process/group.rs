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
    pub running: bool,
}

pub fn usage(group: Pid) -> Usage {
    let mut usage = Usage::default();
    for stat in members(group).filter_map(|process| fs::read(process.join("stat")).ok()) {
        // Fields are numbered as in proc_pid_stat(5). The second is a name and may hold anything.
        let stat = String::from_utf8_lossy(&stat);
        let from_third: Vec<&str> =
            stat.rsplit(')').next().unwrap_or("").split_whitespace().collect();
        let field = |number: usize| -> u64 {
            from_third.get(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0)
        };
        let ticks: u64 = (14..=17).map(field).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        usage.memory = usage.memory.max(field(24) * page_size() as u64);
        usage.running |= from_third.first() != Some(&"Z");
    }
    usage
}

/// The longest that any of the group's threads has been kept waiting for a free core.
pub fn time_queued(group: Pid) -> Duration {
    let threads = members(group).flat_map(|process| entries(&process.join("task")));
    let waits = threads.filter_map(|thread| {
        fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    });
    Duration::from_nanos(waits.max().unwrap_or(0))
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
