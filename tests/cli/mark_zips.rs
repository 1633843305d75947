//! Zips that are odd, broken or too large, and a machine that fails.

use std::fs;

use crate::mark::{RIGHT, WRONG, assert_rows, mark, sheet, zip_of};
use crate::{assert_has, finish, folder_of, mark_flags, shell};

/// Where a field lies in an entry of a zip's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

/// Overwrites a field of the first entry.
fn patched(mut zip: Vec<u8>, offset: usize, field: &[u8]) -> Vec<u8> {
    let start = zip.windows(4).position(|four| four == b"PK\x01\x02").unwrap() + offset;
    zip[start..start + field.len()].copy_from_slice(field);
    zip
}

fn replaced(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let places: Vec<usize> = memchr::memmem::find_iter(&zip, old).collect();
    places.into_iter().for_each(|at| zip[at..at + new.len()].copy_from_slice(new));
    zip
}

fn good() -> Vec<u8> {
    zip_of(&[("nim.py", RIGHT)])
}

fn with_empty_files(count: usize) -> Vec<u8> {
    let names: Vec<String> = (0..count).map(|file| file.to_string()).collect();
    let mut files: Vec<(&str, &str)> = names.iter().map(|name| (&**name, "")).collect();
    files.push(("nim.py", RIGHT));
    zip_of(&files)
}

fn within_zips(count: usize) -> Vec<u8> {
    (1..count).fold(good(), |zip, _| zip_of(&[("z.zip", zip)]))
}

fn within_folders(count: usize) -> Vec<u8> {
    zip_of(&[(&*("x/".repeat(count) + "nim.py"), RIGHT)])
}

/// Each zip is a student's, and its row ends as given.
fn assert_zips(zips: Vec<(Vec<u8>, &str)>) {
    let folder = folder_of(&[("in/z.py", RIGHT)]);
    let mut rows: Vec<String> = Vec::new();
    for (name, (zip, reason)) in ('a'..).zip(zips) {
        fs::write(folder.path().join(format!("in/{name}.zip")), zip).unwrap();
        rows.push(match reason {
            "AC" => format!("1|{name}||AC|"),
            _ => format!("|{name}||not judged|||||cannot be unpacked: {name}.zip*{reason}"),
        });
    }
    rows.push("1|z|".to_owned());
    assert_rows(&folder, "in", &rows.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_bad_zip_is_its_students_reason() {
    assert_zips(vec![
        (good()[..60].to_vec(), ": invalid Zip"),
        (patched(good(), FLAGS, &[1]), "nim.py: it is encrypted"),
        (patched(good(), METHOD, &[14]), "nim.py: it is packed with Lzma"),
        (patched(good(), METHOD, &[12]), "nim.py: it is packed with Bzip2"),
        (patched(good(), SIZE, &[9, 0, 0, 0]), "nim.py: "),
        (patched(good(), CHECKSUM, &[1, 2, 3, 4]), "nim.py: Invalid checksum"),
        (
            replaced(zip_of(&[("nim.py", RIGHT), ("NIM.py", WRONG)]), b"NIM", b"nim"),
            "two files of the same name",
        ),
        (zip_of(&[("../../up.py", RIGHT)]), "AC"),
        (zip_of(&[("/nim.py", RIGHT)]), "AC"),
        // Without matches of 258 bytes, a Deflate stream is a Deflate64 stream too.
        (patched(good(), METHOD, &[9]), "AC"),
    ]);
}

#[test]
fn the_limits_are_exact() {
    let claiming = |bytes: u32| patched(good(), SIZE, &bytes.to_le_bytes());
    assert_zips(vec![
        (with_empty_files(9_999), "AC"),
        (with_empty_files(10_000), "it holds over 10000 files"),
        (within_zips(4), "AC"),
        (within_zips(5), "over 4 zips lie inside"),
        (within_folders(40), "AC"),
        (within_folders(41), "its folders are over 40 deep"),
        // It is admitted, inner zip and all, and only then found to be shorter.
        (zip_of(&[("inner.zip", claiming(512 << 20))]), "inner.zip/nim.py: "),
        (claiming((512 << 20) + 1), "it holds over 512 MB"),
    ]);
}

#[test]
fn a_huge_index_is_refused() {
    let folder = folder_of(&[]);
    let write = "python3 -c \"import zipfile; z = zipfile.ZipFile('in.zip', 'w'); \
        [z.writestr(str(n), '') for n in range(100_001)]; z.close()\"";
    finish(shell(write).current_dir(&folder)).quiet();
    assert_has(&mark(&folder, "in.zip", "out").error(), "it lists over 100000 entries");

    // A second end, which is damaged, claims that there is just one entry.
    let mut zip = fs::read(folder.path().join("in.zip")).unwrap();
    let start = zip.len() as u32;
    zip.extend([&b"PK\x01\x02"[..], &[0xff; 43]].concat());
    let (size, start) = (46_u32.to_le_bytes(), start.to_le_bytes());
    zip.extend([&b"PK\x05\x06\0\0\0\0\x01\0\x01\0"[..], &size, &start, b"\0\0"].concat());
    fs::write(folder.path().join("in.zip"), zip).unwrap();
    assert_has(&mark(&folder, "in.zip", "out").error(), "it lists over 100000 entries");
}

#[test]
fn names_that_are_not_utf8_join_no_students() {
    let zip = zip_of(&[
        ("##a.py", RIGHT),
        ("##b.py", WRONG),
        (&*format!("c/{}.py", "%".repeat(120)), RIGHT),
    ]);
    // In Shift-JIS, the second byte of this letter is that of a backslash.
    let zip = replaced(replaced(zip, b"##", b"\x95\\"), &[b'%'; 120], &[0xb0; 120]);
    let folder = folder_of(&[]);
    fs::write(folder.path().join("in.zip"), zip).unwrap();
    let (run, _) = assert_rows(&folder, "in.zip", &["1|c|", "1|ò\\a|", "0|ò\\b|"]);
    assert_has(&run.err, "note: a zip has names that are not UTF-8");
}

#[test]
fn work_that_cannot_be_written_is_no_verdict() {
    let folder = folder_of(&[("in/a.py", RIGHT), ("cases", "1 2")]);
    let zip = zip_of(&[("nim.py", RIGHT), ("data.csv", &"1".repeat(2 << 20))]);
    fs::write(folder.path().join("in/b.zip"), zip).unwrap();
    let capped = "trap '' XFSZ; ulimit -f 1024; ordered-nim mark in --out out --cases cases";
    let error =
        finish(shell(&format!("{capped} {}", mark_flags().concat())).current_dir(&folder)).error();
    assert_has(
        &error,
        "stopped at b, with 1 row kept in out/marks.csv: cannot unpack into the scratch",
    );
    assert_eq!(sheet(&folder.path().join("out")).0, ["1|a||AC|a.py|Python||||"]);
}
