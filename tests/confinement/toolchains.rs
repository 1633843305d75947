//! Toolchains that lie outside the system's folders, each imitated by a small tree.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::promise::{MARK, add, teachers_folder};
use crate::support::{add_program, assert_has, folder_of, run_in};

fn add_link(folder: &TempDir, name: &str, target: &str) {
    let link = folder.path().join(name);
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    symlink(target.replace("TOP", folder.path().to_str().unwrap()), link).unwrap();
}

pub fn a_virtual_environment_works_and_shows_only_its_tools() {
    let folder = teachers_folder(&[
        ("inside", "import sys; assert sys.prefix + '/' == TOP"),
        ("reads", "open(TOP + 'private')"),
    ]);
    let marking = |out: &str| {
        let script =
            format!("python3 -m venv --without-pip . && . bin/activate && {MARK} --out {out}");
        run_in(&folder, &script)
    };
    let progress = marking("out").err;
    assert_has(&progress, "inside: AC");
    assert_has(&progress, "reads: WA");
    assert_has(&marking("lib/out").error(), "the students' code could read ");
}

pub fn a_toolchain_that_fails_when_confined_gives_no_verdict() {
    let folder = teachers_folder(&[("python", "pass")]);
    add(&folder, "cpp/nim.cpp", &fs::read_to_string("submission/OrderedNim.cpp").unwrap());
    add_program(&folder, "compiler", "cat TOP/cases > /dev/null && exec c++ \"$@\"");
    let run = run_in(&folder, &format!("CXX=$PWD/compiler {MARK} --out out"));
    assert_has(&run.err, "cpp: not judged");
    assert_has(&run.err, "python: AC");
}

pub fn headers_that_the_teacher_offers_can_be_included() {
    let class = fs::read_to_string("submission/OrderedNim.cpp").unwrap();
    let student = format!("#include <course.h>\n{class}");
    let folder = folder_of(&[("cases", "1"), ("offered/course.h", ""), ("class/a.cpp", &student)]);
    let marking = format!("CPATH=$PWD/offered {MARK} --out out");
    assert_has(&run_in(&folder, &marking).err, "a: AC");
}

pub fn a_jdk_may_link_whole_folders_into_etc() {
    let class = "class OrderedNim { String winner(int[] a) throws Exception {\n\
        java.nio.file.Files.readAllBytes(new java.io.File(FILE).toPath()); return \"Alice\"; } }";
    let folder = folder_of(&[("etc/java/security", ""), ("etc/pki/keys", ""), ("etc/shadow", "")]);
    for (student, file) in [("settings", "jdk/conf/keys"), ("secret", "etc/shadow")] {
        let file = format!("{:?}", folder.path().join(file));
        fs::create_dir_all(folder.path().join("class")).unwrap();
        fs::write(
            folder.path().join(format!("class/{student}.java")),
            class.replace("FILE", &file),
        )
        .unwrap();
    }
    add_link(&folder, "jdk/conf", "TOP/etc/java");
    add_link(&folder, "etc/java/keys", "../pki/keys");
    add_link(&folder, "jdk/top", "/");
    let real = run_in(&folder, "dirname \"$(dirname \"$(readlink -f \"$(command -v javac)\")\")\"");
    add_link(&folder, "jdk/real", real.quiet().trim());
    for name in ["java", "javac"] {
        let script = format!(
            "case $1 in *showSettings*) echo 'java.home = TOP/jdk' >&2; exit; esac\n\
             cat TOP/jdk/conf/security && exec TOP/jdk/real/bin/{name} \"$@\""
        );
        add_program(&folder, &format!("jdk/bin/{name}"), &script);
    }
    let progress =
        run_in(&folder, "PATH=$PWD/jdk/bin:$PATH ordered-nim mark class --cases - --out out");
    assert_has(&progress.err, "settings: AC");
    assert_has(&progress.err, "secret: RE");
}

pub fn a_compiler_from_homebrew_may_use_other_packages() {
    let folder = folder_of(&[
        ("brew/Cellar/gmp/6/lib/numbers", ""),
        ("brew/etc/gcc/settings", ""),
        ("brew/var/secret", "puts(\"First\");"),
        ("class/right.c", &fs::read_to_string("tests/solutions/c/right.c").unwrap()),
    ]);
    let reads =
        format!("int main() {{\n#include \"{}/brew/var/secret\"\n}}", folder.path().display());
    fs::write(folder.path().join("class/secret.c"), reads).unwrap();
    add_link(&folder, "brew/opt/gmp", "../Cellar/gmp/6");
    add_link(&folder, "brew/Cellar/gcc/15/etc", "../../../etc/gcc");
    add_link(&folder, "brew/bin/gcc-15", "../Cellar/gcc/15/bin/gcc-15");
    let compiler =
        "cat TOP/brew/opt/gmp/lib/numbers TOP/brew/Cellar/gcc/15/etc/settings && exec cc \"$@\"";
    add_program(&folder, "brew/Cellar/gcc/15/bin/gcc-15", compiler);
    let progress =
        run_in(&folder, "CC=$PWD/brew/bin/gcc-15 ordered-nim mark class --cases - --out out");
    assert_has(&progress.err, "right: AC");
    assert_has(&progress.err, "secret: CE");
}
