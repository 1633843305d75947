//! The tests of confinement. They show as ignored where the kernel cannot confine a process.

#![cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    allow(unused)
)]

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod promise;
#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../support/mod.rs"]
mod support;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod toolchains;

use libtest_mimic::{Arguments, Trial};

/// A test that is not listed is dead code, which the linter refuses.
macro_rules! trials {
    ($($module:ident::$test:ident,)*) => {
        vec![$(trial(concat!(stringify!($module), "::", stringify!($test)), $module::$test)),*]
    };
}

fn trial(name: &str, test: fn()) -> Trial {
    let run = move || {
        test();
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(!support::can_confine())
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn all() -> Vec<Trial> {
    let mut all = trials![
        promise::nothing_of_the_teachers_can_be_read,
        promise::a_mended_copy_is_tried_as_it_was_marked,
        promise::nothing_of_the_teachers_can_be_changed,
        promise::no_socket_or_outside_process_can_be_reached,
        promise::honest_work_has_a_folder_of_its_own_and_no_variables,
        promise::nothing_outlives_a_marking_that_ends_or_is_interrupted,
        promise::a_student_who_would_break_their_own_build_does_not_stop_the_class,
        promise::a_kernel_that_cannot_confine_is_refused_before_anything_runs,
        toolchains::a_virtual_environment_works_and_shows_only_its_tools,
        toolchains::a_toolchain_that_fails_when_confined_gives_no_verdict,
        toolchains::headers_that_the_teacher_offers_can_be_included,
        toolchains::a_compiler_from_homebrew_may_use_other_packages,
    ];
    let need_a_jdk = trials![toolchains::a_jdk_may_link_whole_folders_into_etc,];
    all.extend(need_a_jdk.into_iter().map(|trial| trial.with_ignored_flag(true)));
    all
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn all() -> Vec<Trial> {
    vec![trial("all", || panic!("confinement needs Linux on x86-64 or ARM64"))]
}

fn main() {
    libtest_mimic::run(&Arguments::from_args(), all()).exit();
}
