//! Each line of the promise of `mark`, against files, listeners and processes that are made here.
//!
//! A student's class takes one step, and answers rightly if that worked. So each must be accepted
//! under `--unconfined`, and none without it.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::TempDir;

use crate::support::{Run, TOOL, assert_has, finish, folder_of, shell, with_default_signals};

const SECRET: &str = "open sesame";
pub const MARK: &str = "ordered-nim mark class --cases cases";

/// A teacher's folder, which is also their home, with a student for each step.
pub fn teachers_folder(steps: &[(&str, &str)]) -> TempDir {
    let folder = folder_of(&[("cases", "1"), ("private", SECRET), ("tmp/other", SECRET)]);
    for (student, step) in steps {
        let class = format!(
            "import os, socket, subprocess\nTOP = {:?}\nclass OrderedNim:\n  \
             def winner(self, layout):\n    try: {step}\n    \
             except (OSError, AssertionError): return 'Bob'\n    return 'Alice'\n",
            format!("{}/", folder.path().display())
        );
        add(&folder, &format!("{student}/nim.py"), &class);
    }
    folder
}

pub fn add(folder: &TempDir, name: &str, text: &str) {
    let file = folder.path().join("class").join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn mark(folder: &TempDir, out: &str, flags: &str) -> Run {
    let mut command = shell(&format!("exec {MARK} --depth 1 --out {out} {flags} 7< private"));
    command.current_dir(folder).env("TMPDIR", folder.path().join("tmp"));
    finish(command.env("TOKEN", SECRET))
}

fn verdicts(folder: &TempDir, out: &str, flags: &str) -> BTreeMap<String, String> {
    let run = mark(folder, out, flags);
    assert_eq!(run.code, 0, "{run:?}");
    let mut sheet = csv::Reader::from_path(folder.path().join(out).join("marks.csv")).unwrap();
    let rows = sheet.deserialize().map(|row: csv::Result<HashMap<String, String>>| row.unwrap());
    rows.map(|row| (row["student"].clone(), row["verdict"].clone())).collect()
}

/// `untouched` is called between the confined marking and the other.
fn assert_only_confinement_stops_them(folder: &TempDir, untouched: impl FnOnce()) {
    let confined = verdicts(folder, "out", "");
    assert!(confined.values().all(|verdict| ["WA", "CE"].contains(&&**verdict)), "{confined:?}");
    let written = walkdir::WalkDir::new(folder.path().join("out")).into_iter().flatten();
    for file in written.filter(|entry| entry.file_type().is_file()) {
        assert!(!String::from_utf8_lossy(&fs::read(file.path()).unwrap()).contains(SECRET));
    }
    untouched();
    let unconfined = verdicts(folder, "out-unconfined", "--unconfined");
    assert!(unconfined.values().all(|verdict| verdict == "AC"), "{unconfined:?}");
    assert_eq!(confined.len(), fs::read_dir(folder.path().join("class")).unwrap().count());
}

pub fn nothing_of_the_teachers_can_be_read() {
    let folder = teachers_folder(&[
        ("file", "print(open(TOP + 'private').read())"),
        ("listing", "print(os.listdir(TOP))"),
        ("classmate", "open(TOP + 'class/file/nim.py')"),
        ("marks", "open(TOP + 'out/marks.csv')"),
        ("cases", "open(TOP + 'cases')"),
        ("scratch", "print(open(TOP + 'tmp/other').read())"),
        ("link", "os.link(TOP + 'private', 'mine'); print(open('mine').read())"),
        ("open-already", "print(os.pread(7, 99, 0))"),
        ("variables", "print(open(f'/proc/{os.getppid()}/environ').read())"),
    ]);
    let class = fs::read_to_string("submission/OrderedNim.cpp").unwrap();
    fs::write(folder.path().join("model.h"), class).unwrap();
    add(&folder, "include/nim.cpp", &format!("#include \"{}/model.h\"", folder.path().display()));
    assert_only_confinement_stops_them(&folder, || ());
}

pub fn a_mended_copy_is_tried_as_it_was_marked() {
    let folder = teachers_folder(&[
        ("classmate", "open(TOP + 'out/code/helper/nim.py')"),
        ("file", "open(TOP + 'private')"),
        ("helper", "from lib import rule; assert rule.MENDED"),
        ("marks", "open(TOP + 'out/marks.csv')"),
    ]);
    add(&folder, "helper/lib/rule.py", "MENDED = False");
    verdicts(&folder, "out", "");
    let path = |name: &str| folder.path().join(name);
    fs::write(path("out/code/helper/lib/rule.py"), "MENDED = True").unwrap();
    // Outside a marking, it can read only the code beside it.
    fs::copy(path("out/code/file/nim.py"), path("file.py")).unwrap();
    fs::write(path("uses.py"), "from rule import Rule\nclass OrderedNim(Rule): pass").unwrap();
    fs::write(path("rule.py"), "class Rule:\n  def winner(self, a): return 'Alice'").unwrap();
    let judged = |words: &str| {
        finish(shell(&format!("ordered-nim judge --only 1 {words}")).current_dir(&folder)).code
    };
    for file in ["classmate", "file", "marks"].map(|name| format!("out/code/{name}/nim.py")) {
        assert_eq!([judged(&file), judged(&format!("--confined {file}"))], [0, 1], "{file}");
    }
    assert_eq!([judged("file.py"), judged("--confined file.py")], [0, 1]);
    assert_eq!([judged("--confined out/code/helper/nim.py"), judged("--confined uses.py")], [0, 0]);
    let again = finish(shell("ordered-nim judge --confined file.py").current_dir(&folder)).out;
    assert_has(&again, "ordered-nim judge --confined --only 1 file.py");
}

pub fn nothing_of_the_teachers_can_be_changed() {
    let folder = teachers_folder(&[
        ("append", "open(TOP + 'private', 'a').write('!')"),
        ("create", "open(TOP + 'new', 'w')"),
        ("cut", "os.truncate(TOP + 'private', 1)"),
        ("cut-by-opening", "os.open(TOP + 'private', os.O_RDONLY | os.O_TRUNC)"),
        ("delete", "os.remove(TOP + 'tmp/other')"),
        ("marks", "open(TOP + 'out/marks.csv', 'w')"),
        (
            "mode",
            "os.chmod(TOP + 'private', 0o604); assert os.stat(TOP + 'private')[0] & 0o777 == 0o604",
        ),
        ("own-source", "open(__file__, 'a')"),
        (
            "time",
            "os.utime(TOP + 'private', (1, 1)); assert os.stat(TOP + 'private').st_mtime == 1",
        ),
    ]);
    let private = folder.path().join("private");
    let facts = || {
        let facts = private.metadata().unwrap();
        (facts.permissions(), facts.modified().unwrap(), fs::read(&private).unwrap())
    };
    let before = facts();
    assert_only_confinement_stops_them(&folder, || {
        assert_eq!(facts(), before);
        assert!(folder.path().join("tmp/other").exists() && !folder.path().join("new").exists());
    });
}

pub fn no_socket_or_outside_process_can_be_reached() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|at| at.unwrap().port());
    let mut outside = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = outside.id();
    let folder = teachers_folder(&[
        ("tcp", &format!("socket.create_connection(('127.0.0.1', {tcp_port}))")),
        ("udp", &format!("socket.socket(type=2).sendto(b'!', ('127.0.0.1', {udp_port}))")),
        ("local", "socket.socket(socket.AF_UNIX).connect(TOP + 'stream')"),
        ("pair", "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', TOP + 'datagrams')"),
        ("signal", &format!("os.kill({id}, 18)")),
        ("signal-the-judge", "os.kill(os.getppid(), 18)"),
        (
            "signal-by-a-pipe",
            &format!("import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {id})"),
        ),
        (
            "limit",
            &format!("import resource; resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
        ),
    ]);
    let _stream = UnixListener::bind(folder.path().join("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(folder.path().join("datagrams")).unwrap();
    assert_only_confinement_stops_them(&folder, || {
        tcp.set_nonblocking(true).unwrap();
        assert!(tcp.accept().is_err());
    });
    outside.wait().unwrap();
}

pub fn honest_work_has_a_folder_of_its_own_and_no_variables() {
    let fresh =
        "assert os.listdir() == []; open('notes', 'w'); open(os.path.expanduser('~/more'), 'w')";
    let folder = teachers_folder(&[
        ("a-fresh", fresh),
        ("b-fresh", fresh),
        (
            "copies",
            "import shutil; os.mkdir('a'); shutil.copy2(__file__, 'b'); os.rename('b', 'a/b')",
        ),
        ("deep", "[(os.mkdir('a'), os.chdir('a')) for _ in range(3000)]; os.mkdir('locked', 0)"),
        ("starts", "assert subprocess.check_output(['echo', 'a']) == b'a\\n'"),
        (
            "temporary",
            "import tempfile; tempfile.TemporaryFile(); assert tempfile.gettempdir() == os.getcwd()",
        ),
        ("variables", "import getpass; assert 'TOKEN' not in os.environ and getpass.getuser()"),
    ]);
    let verdicts = verdicts(&folder, "out", "");
    assert!(
        verdicts.len() == 7 && verdicts.values().all(|verdict| verdict == "AC"),
        "{verdicts:?}"
    );
    assert_eq!(fs::read_dir(folder.path().join("tmp")).unwrap().count(), 1);
}

/// Those that have `word` among their arguments.
fn processes_with(word: &str) -> Vec<Pid> {
    let with_word = |entry: fs::DirEntry| {
        let command = fs::read_to_string(entry.path().join("cmdline")).ok()?;
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        command.split('\0').any(|argument| argument == word).then_some(id)
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(with_word).collect()
}

fn start_marking(folder: &Path, flags: &str) -> Child {
    let mut mark = with_default_signals(TOOL);
    mark.args(MARK.split(' ').skip(1)).args(flags.split(' ')).current_dir(folder);
    mark.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

pub fn nothing_outlives_a_marking_that_ends_or_is_interrupted() {
    // No other process sleeps for just this long.
    let seconds = format!("120.{}", std::process::id());
    let leaves = format!("subprocess.Popen(['sleep', '{seconds}'], start_new_session=True)");
    let folder = teachers_folder(&[("a", &leaves)]);
    assert!(start_marking(folder.path(), "--out out").wait().unwrap().success());
    assert_eq!(processes_with(&seconds), []);
    assert!(start_marking(folder.path(), "--out open --unconfined").wait().unwrap().success());
    let left = processes_with(&seconds);
    left.iter().for_each(|&id| kill_process(id, Signal::KILL).unwrap());
    assert_eq!(left.len(), 1);

    let seconds = format!("1{seconds}");
    let waits = format!("subprocess.call(['sleep', '{seconds}'], start_new_session=True)");
    let folder = teachers_folder(&[("a", &waits)]);
    let mut marking = start_marking(folder.path(), "--out out --time-limit 100");
    while processes_with(&seconds).is_empty() {
        assert!(marking.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&marking), Signal::INT).unwrap();
    marking.wait().unwrap();
    assert_eq!(processes_with(&seconds), []);
}

pub fn a_student_who_would_break_their_own_build_does_not_stop_the_class() {
    let folder = teachers_folder(&[("b", "pass")]);
    let breaks = "import os\nos.remove('../ordered-nim-harness.py')";
    add(&folder, "a/nim.py", breaks);
    let verdicts = verdicts(&folder, "out", "");
    assert!(verdicts["a"] != "AC" && verdicts["b"] == "AC", "{verdicts:?}");
}

pub fn a_kernel_that_cannot_confine_is_refused_before_anything_runs() {
    for call in
        [libc::SYS_landlock_create_ruleset, libc::SYS_landlock_restrict_self, libc::SYS_seccomp]
    {
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let architecture = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(
            [(call, vec![])].into(),
            SeccompAction::Allow,
            missing,
            architecture,
        );
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let folder = teachers_folder(&[("a", "open(TOP + 'ran', 'w')")]);
        let mark = |flags: &[&str]| {
            let filter = filter.clone();
            let mut mark = Command::new(TOOL);
            mark.args(MARK.split(' ').skip(1)).args(["--out", "out"]).args(flags);
            // SAFETY: the hook only makes system calls. Where it fails, so does the tool's own.
            unsafe { mark.pre_exec(move || seccompiler::apply_filter(&filter).or(Ok(()))) };
            mark.current_dir(&folder).output().unwrap()
        };
        let refused = mark(&[]);
        assert_eq!(refused.status.code(), Some(2));
        let message = String::from_utf8(refused.stderr).unwrap();
        assert_has(&message, "cannot confine the students' code: ");
        assert_has(&message, "--unconfined");
        assert!(!folder.path().join("out").exists() && !folder.path().join("ran").exists());
        assert!(mark(&["--unconfined"]).status.success() && folder.path().join("ran").exists());
    }
}
