use std::fs::{self, File};
use std::process::Command;

use crate::oracle::layouts;

const DRIVER: &str = r#"
#include "OrderedNim.cpp"
#include <iostream>
int main() {
    for (size_t count; std::cin >> count;) {
        std::vector<int> layout(count);
        for (int& stones : layout) std::cin >> stones;
        std::cout << OrderedNim().winner(layout) << '\n';
    }
}
"#;

#[test]
fn the_class_compiles_cleanly_and_agrees_with_the_library() {
    let mut cases = layouts(7, 4);
    for ones in 0..50 {
        cases.push(vec![1; ones + 1]);
        cases.push([vec![1; ones], vec![1_000_000_000; 50 - ones]].concat());
    }
    let mut input = String::new();
    let mut expected = String::new();
    for heaps in &cases {
        input +=
            &format!("{} {}\n", heaps.len(), format!("{heaps:?}").replace(['[', ',', ']'], ""));
        expected += &format!("{}\n", ordered_nim::winner(heaps).unwrap());
    }

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("driver.cpp"), DRIVER).unwrap();
    fs::write(path("input"), input).unwrap();
    let compiled = Command::new("c++")
        .args(["-std=c++17", "-Wall", "-Wextra", "-Werror", "-Isubmission", "-o"])
        .args([path("driver"), path("driver.cpp")])
        .status()
        .expect("this test needs a C++ compiler");
    assert!(compiled.success());
    let run = Command::new(path("driver")).stdin(File::open(path("input")).unwrap()).output();
    assert!(run.unwrap().stdout == expected.as_bytes());
}
