//! The system calls that a confined process may make.
//!
//! Any other fails as if the kernel lacked it, so a library falls back on an older one. That goes
//! for sockets, `io_uring` and calls yet to be invented. Another architecture's call ends the run.

use std::collections::BTreeMap;
use std::ffi::c_long;
use std::io;

use anyhow::Result;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

macro_rules! calls {
    ($($name:ident)*) => { &[$(libc::$name),*] };
}

/// These reach only the process itself, what it has open, and files as far as Landlock lets them.
const ALLOWED: &[c_long] = calls! {
    // Open files
    SYS_read SYS_write SYS_readv SYS_writev SYS_pread64 SYS_pwrite64 SYS_lseek SYS_close
    SYS_close_range SYS_dup SYS_dup3 SYS_pipe2 SYS_sendfile SYS_copy_file_range SYS_ftruncate
    SYS_fsync SYS_fdatasync SYS_flock SYS_fstat SYS_fstatfs SYS_getdents64 SYS_sendto SYS_recvfrom
    SYS_sendmsg SYS_recvmsg SYS_shutdown SYS_getsockname SYS_getsockopt
    // Paths
    SYS_openat SYS_newfstatat SYS_statx SYS_statfs SYS_faccessat SYS_faccessat2 SYS_readlinkat
    SYS_getcwd SYS_chdir SYS_fchdir SYS_mkdirat SYS_unlinkat SYS_renameat2 SYS_linkat SYS_truncate
    SYS_umask
    // Memory
    SYS_brk SYS_mmap SYS_munmap SYS_mremap SYS_mprotect SYS_madvise SYS_msync SYS_mincore
    SYS_membarrier
    // Threads and processes
    SYS_execve SYS_exit SYS_exit_group SYS_wait4 SYS_waitid SYS_futex SYS_set_tid_address
    SYS_set_robust_list SYS_rseq SYS_prctl SYS_sched_yield
    // Signals that it gets
    SYS_rt_sigaction SYS_rt_sigprocmask SYS_rt_sigreturn SYS_rt_sigsuspend SYS_rt_sigpending
    SYS_rt_sigtimedwait SYS_sigaltstack SYS_restart_syscall
    // Time and waiting
    SYS_clock_gettime SYS_clock_getres SYS_clock_nanosleep SYS_nanosleep SYS_gettimeofday SYS_times
    SYS_getitimer SYS_setitimer SYS_timer_create SYS_timer_settime SYS_timer_delete SYS_ppoll
    SYS_pselect6 SYS_epoll_create1 SYS_epoll_ctl SYS_epoll_pwait SYS_eventfd2
    // Facts
    SYS_getpid SYS_getppid SYS_gettid SYS_getpgid SYS_getuid SYS_geteuid SYS_getgid SYS_getegid
    SYS_getresuid SYS_getresgid SYS_getgroups SYS_getrusage SYS_getrandom SYS_getcpu
    SYS_sched_getaffinity SYS_uname SYS_sysinfo
};

/// Landlock cannot hold these to one folder, and the last two would leave the group. They succeed
/// and do nothing, since honest code makes them on the way, as when it copies a file.
const IGNORED: &[c_long] = calls! {
    SYS_fchmod SYS_fchmodat SYS_fchown SYS_fchownat SYS_utimensat SYS_listxattr SYS_llistxattr
    SYS_setsid SYS_setpgid
};

/// Older forms of the calls above, to allow and to ignore.
#[cfg(target_arch = "x86_64")]
const OLDER: [&[c_long]; 2] = [
    calls! {
        SYS_open SYS_creat SYS_stat SYS_lstat SYS_access SYS_readlink SYS_getdents SYS_mkdir
        SYS_rmdir SYS_unlink SYS_rename SYS_renameat SYS_link SYS_dup2 SYS_pipe SYS_fork SYS_vfork
        SYS_arch_prctl SYS_poll SYS_select SYS_pause SYS_alarm SYS_time SYS_epoll_create
        SYS_epoll_wait SYS_getpgrp SYS_getrlimit SYS_setrlimit
    },
    calls! { SYS_chmod SYS_chown SYS_lchown SYS_utime SYS_utimes },
];
/// The number is `renameat`'s, which the libc crate does not name for every C library.
#[cfg(target_arch = "aarch64")]
const OLDER: [&[c_long]; 2] = [&[38], &[]];

/// Stands for the first process's id, which is known only after the fork. No real one is so large.
const OWN_ID: i32 = 0x6f77_6e00;

pub struct Filters {
    ignoring: BpfProgram,
    allowing: BpfProgram,
}

impl Filters {
    pub fn new() -> Result<Self> {
        let always = |lists: &[&[c_long]]| -> CallRules {
            lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
        };
        let ignored = always(&[IGNORED, OLDER[1]]);
        let mut allowed = always(&[ALLOWED, IGNORED, OLDER[0], OLDER[1]]);
        allowed.extend(allowed_in_part()?);
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        Ok(Self {
            ignoring: compile(ignored, SeccompAction::Errno(0), SeccompAction::Allow)?,
            allowing: compile(allowed, SeccompAction::Allow, missing)?,
        })
    }

    /// Binds the calling thread for good. It is safe between fork and exec.
    pub fn apply(&mut self) -> io::Result<()> {
        let own_id = std::process::id();
        for step in self.allowing.iter_mut().filter(|step| step.k == OWN_ID as u32) {
            step.k = own_id;
        }
        // The second would deny the call that adds the first.
        for filter in [&self.ignoring, &self.allowing] {
            apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// For each call, the rules of which one has to hold. Without any, it always matches.
type CallRules = BTreeMap<c_long, Vec<SeccompRule>>;

fn allowed_in_part() -> Result<CallRules> {
    use libc::*;
    let thread_or_process = CLONE_VM
        | CLONE_FS
        | CLONE_FILES
        | CLONE_SIGHAND
        | CLONE_VFORK
        | CLONE_THREAD
        | CLONE_SYSVSEM
        | CLONE_SETTLS
        | CLONE_PARENT_SETTID
        | CLONE_CHILD_SETTID
        | CLONE_CHILD_CLEARTID
        | CLONE_DETACHED
        | CLONE_UNTRACED
        | CLONE_PIDFD
        | CSIGNAL;
    // Other requests can change a file's flags, or have signals sent to any process.
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let controls =
        [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW];
    // Unlike a pair for datagrams, these cannot send to any other address.
    let pairs = [SOCK_STREAM, SOCK_SEQPACKET];
    Ok(CallRules::from([
        (SYS_clone, one_of(0, masked(!thread_or_process), &[0])?),
        (SYS_kill, one_of(0, Eq, &[0, OWN_ID])?),
        (SYS_tgkill, one_of(0, Eq, &[OWN_ID])?),
        (SYS_tkill, one_of(0, Eq, &[OWN_ID])?),
        (SYS_prlimit64, one_of(0, Eq, &[0])?),
        // The other modes get past the limit on a file's size.
        (SYS_fallocate, one_of(1, Eq, &[0])?),
        (SYS_ioctl, one_of(1, Eq, &requests.map(|request| request as i32))?),
        (SYS_fcntl, one_of(1, Eq, &controls)?),
        (SYS_socketpair, one_of(1, masked(!(SOCK_CLOEXEC | SOCK_NONBLOCK)), &pairs)?),
    ]))
}

fn masked(bits: i32) -> SeccompCmpOp {
    MaskedEq((bits as u32).into())
}

/// The kernel reads only the low 32 bits of each of these arguments.
fn one_of(argument: u8, test: SeccompCmpOp, values: &[i32]) -> Result<Vec<SeccompRule>> {
    let rule = |&value: &i32| {
        let value = (value as u32).into();
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test.clone(), value)?;
        Ok(SeccompRule::new(vec![condition])?)
    };
    values.iter().map(rule).collect()
}

fn compile(
    rules: CallRules,
    matching: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram> {
    let architecture = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, otherwise, matching, architecture)?.try_into()?)
}
