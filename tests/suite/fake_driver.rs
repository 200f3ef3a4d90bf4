//! The driver crate against a fake that answers from `tests/data/driver-entry-points.json`, which
//! was measured on an H200 with driver 580.178.04 (CUDA 13.0). It stands in for the releases up to
//! that one, and does what no real driver can be made to do. `real_drivers` has the later ones.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::fmt::Write;
use std::path::PathBuf;
use std::ptr::NonNull;
use std::sync::{Barrier, LazyLock};

use cuspan::driver::{self, UnavailableKind, loader};
use serde::Deserialize;
use test_support::child::{self, Child};

use crate::tools::shared_library;

/// The export that each version of a base name gives.
#[derive(Clone, Deserialize)]
struct Steps {
    legacy: Vec<(u32, String)>,
    per_thread: Vec<(u32, String)>,
}

static TABLE: LazyLock<BTreeMap<String, Steps>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../data/driver-entry-points.json")).unwrap()
});

static FAKE: LazyLock<PathBuf> = LazyLock::new(|| {
    let body = include_str!("../fakes/driver.c");
    let (mut exports, mut rows) = (BTreeSet::new(), String::new());
    for (name, steps) in &*TABLE {
        for (per_thread, steps) in [&steps.legacy, &steps.per_thread].into_iter().enumerate() {
            for (version, export) in steps {
                let rest = if body.contains(&format!("int {export}(")) {
                    ";"
                } else {
                    " { return 0; }"
                };
                exports.insert(format!("int {export}(){rest}\n"));
                writeln!(rows, "{{\"{name}\", {per_thread}, {version}, {export}}},").unwrap();
            }
        }
    }
    let table = "static const struct step { const char *name; int per_thread, version; void *function; } steps[]";
    let source = format!(
        "{}{table} = {{\n{rows}{{0}}}};\n{body}",
        String::from_iter(exports)
    );
    shared_library("driver.so", &source, &["-std=gnu11"])
});

fn at(version: u32) -> Child {
    Child::new("")
        .env("CUSPAN_DRIVER_LIBRARY", &*FAKE)
        .env("FAKE_VERSION", version.to_string())
}

/// The name of the export at `address`.
pub fn symbol_at(address: NonNull<c_void>) -> String {
    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    }
    let mut info = [std::ptr::null(); 4];
    // SAFETY: `Dl_info` is four pointers, and the third is the name of the symbol that was found.
    unsafe {
        assert!(dladdr(address.as_ptr(), &mut info) != 0 && !info[2].is_null());
        CStr::from_ptr(info[2]).to_string_lossy().into()
    }
}

/// A line for each function: its name and its export, or a dash.
fn bindings(_: &str) -> String {
    let line = |it: &loader::FunctionInfo| {
        format!(
            "{} {}\n",
            it.name(),
            it.address().map_or("-".into(), symbol_at)
        )
    };
    loader::functions().iter().map(line).collect()
}

#[test]
fn every_function_binds_to_the_export_that_the_real_driver_gives() {
    child::enter(bindings);
    for version in [12040, 12050, 12060, 12080, 12090, 13000] {
        for per_thread in [false, true] {
            let output = at(version)
                .env(
                    "CUSPAN_PER_THREAD_DEFAULT_STREAM",
                    if per_thread { "1" } else { "0" },
                )
                .run();
            for (name, export) in output.lines().map(|line| line.split_once(' ').unwrap()) {
                let steps = TABLE.values().map(|it| {
                    if per_thread {
                        &it.per_thread
                    } else {
                        &it.legacy
                    }
                });
                let is_it = |(since, export): &&(u32, String)| {
                    *since <= version
                        && export.trim_end_matches("_ptsz").trim_end_matches("_ptds") == name
                };
                let expected = steps
                    .flatten()
                    .rfind(is_it)
                    .map_or("-", |(_, export)| export);
                assert_eq!(
                    export, expected,
                    "{name} at {version}, per thread: {per_thread}"
                );
            }
            let bound = output.lines().filter(|line| !line.ends_with('-')).count();
            assert!(bound >= 430, "{bound} at {version}");
        }
    }
}

#[test]
fn the_log_functions_arrive_in_12_9() {
    child::enter(|_| {
        let logs = loader::functions()
            .into_iter()
            .filter(|it| it.name().starts_with("cuLogs"));
        let count = logs.filter(|it| it.address().is_ok()).count();
        assert!(
            loader::is_available("cuMemAlloc")
                && loader::is_available("cuMemAlloc_v2")
                && !loader::is_available("cuNothing")
        );
        driver::logs_current(0)
            .map_or_else(|error| format!("{count} {error}"), |_| count.to_string())
    });
    assert_eq!(at(12090).run(), "5");
    let message = format!(
        "0 cuLogsCurrent needs CUDA 12.9; the driver at {} is 12.8",
        FAKE.display()
    );
    assert_eq!(at(12080).run(), message);
}

#[test]
fn with_one_function_taken_away_only_that_one_fails() {
    child::enter(bindings);
    let (whole, lacking) = (
        at(13000).run(),
        at(13000).env("FAKE_HIDE", "cuCtxGetLimit").run(),
    );
    let changed: Vec<_> = lacking
        .lines()
        .zip(whole.lines())
        .filter(|(a, b)| a != b)
        .collect();
    assert_eq!(
        changed,
        [("cuCtxGetLimit -", "cuCtxGetLimit cuCtxGetLimit")]
    );
}

#[test]
fn sixty_four_threads_make_their_first_call_together() {
    child::enter(|_| {
        let start = Barrier::new(64);
        let call = || {
            start.wait();
            driver::init(0).is_ok()
        };
        let succeeded = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..64).map(|_| scope.spawn(call)).collect();
            threads
                .into_iter()
                .map(|thread| usize::from(thread.join().unwrap()))
                .sum::<usize>()
        });
        succeeded.to_string()
    });
    let log = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(
        at(12040)
            .env("FAKE_SLOW", "1")
            .env("FAKE_LOG", log.path())
            .run(),
        "64"
    );
    let log = std::fs::read_to_string(log).unwrap();
    let (loads, asked): (Vec<_>, Vec<_>) = log.lines().partition(|line| line.starts_with("loaded"));
    assert_eq!(loads.len(), 1);
    assert_eq!(
        BTreeSet::from_iter(asked),
        ["cuInit 2000 0"].into(),
        "nothing else is looked up"
    );
}

#[test]
fn a_callback_may_make_a_first_call_of_its_own() {
    child::enter(|_| {
        unsafe extern "C" fn callback(answer: *mut c_void) {
            // SAFETY: the data is the integer below, which outlives this call.
            unsafe { *answer.cast() = driver::driver_get_version().unwrap_or(-1) };
        }
        let mut answer: c_int = 0;
        // SAFETY: the fake calls the callback before it returns.
        unsafe {
            driver::launch_host_func(
                driver::CUstream::NULL,
                Some(callback),
                (&raw mut answer).cast(),
            )
        }
        .unwrap();
        answer.to_string()
    });
    assert_eq!(at(12060).run(), "12060");
}

#[test]
fn the_stream_mode_is_chosen_once_and_junk_is_an_error() {
    child::enter(|_| match driver::init(0).map_err(|error| error.kind()) {
        Err(driver::ErrorKind::Unavailable(cause))
            if cause.kind() == UnavailableKind::BadSetting =>
        {
            "refused".into()
        }
        result => {
            let mode = loader::per_thread_default_stream().unwrap();
            assert!(result.is_ok() && loader::set_per_thread_default_stream(!mode).is_err());
            mode.to_string()
        }
    });
    for (setting, expected) in [
        ("", "false"),
        ("0", "false"),
        ("1", "true"),
        ("perhaps", "refused"),
    ] {
        assert_eq!(
            at(12040)
                .env("CUSPAN_PER_THREAD_DEFAULT_STREAM", setting)
                .run(),
            expected
        );
    }
}
