//! The driver's look-ups against NVIDIA's own drivers, which answer them with no GPU.
//!
//! The crate asks `cuGetProcAddress` for a base name and a version. The oracle is `dlsym` on the
//! same file, for the symbol that a C program would link with.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int, c_void};
use std::path::PathBuf;

use cuspan::driver::{UnavailableKind, loader};
use cuspan_codegen::config::Exception;
use cuspan_codegen::spec::Release;
use serde::{Deserialize, Serialize};
use test_support::child::{self, Child};

use crate::needs::has_conda;
use crate::tools::conda;
use crate::workspace::{release, subject};

/// Each release, with the version of `cuda-compat-impl` that holds its driver.
const DRIVERS: [(&str, &str); 3] = [
    ("12.9", "575.57.08"),
    ("13.1", "590.48.01"),
    ("13.2", "595.45.04"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Streams {
    Legacy,
    PerThread,
}

/// What became of one function on one driver.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Outcome {
    TheExport,
    AnotherAddress,
    TooOld,
    Removed {
        is_exported: bool,
    },
    /// It is missing, and the driver has no such export either.
    NotExported,
    UnavailableOtherwise(String),
}

fn driver_file(version: &str) -> PathBuf {
    let prefix = conda(&[&format!("cuda-compat-impl={version}")]);
    prefix
        .expect("each test asks `has_conda` first")
        .join("cuda-compat/libcuda.so.1")
}

/// The address of `symbol` in the driver that the crate has loaded; null if it has none.
fn dlsym_in_driver(symbol: &str) -> *mut c_void {
    unsafe extern "C" {
        fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, symbol: *const c_char) -> *mut c_void;
    }
    const RTLD_LAZY: c_int = 1;
    let path = std::env::var("CUSPAN_DRIVER_LIBRARY").unwrap();
    let [path, symbol] = [&*path, symbol].map(|it| CString::new(it).unwrap());
    // SAFETY: both texts end in a NUL, and the file is the driver, which is loaded already.
    unsafe {
        let library = dlopen(path.as_ptr(), RTLD_LAZY);
        assert!(!library.is_null());
        dlsym(library, symbol.as_ptr())
    }
}

/// In the child: from each function's export to its outcome, both as JSON.
fn look_up(exports: &str) -> String {
    let exports: BTreeMap<String, String> = serde_json::from_str(exports).unwrap();
    let mut outcomes = BTreeMap::new();
    for function in loader::functions() {
        let address = function.address();
        let export = dlsym_in_driver(&exports[function.name()]);
        let outcome = match address.map_err(|error| error.kind()) {
            Ok(address) if address.as_ptr() == export => Outcome::TheExport,
            Ok(_) => Outcome::AnotherAddress,
            Err(UnavailableKind::TooOld) => Outcome::TooOld,
            Err(UnavailableKind::Removed) => Outcome::Removed {
                is_exported: !export.is_null(),
            },
            Err(UnavailableKind::Missing) if export.is_null() => Outcome::NotExported,
            // If a name has several forms, report the one that this driver has.
            Err(UnavailableKind::OtherForm) => continue,
            Err(kind) => Outcome::UnavailableOtherwise(format!("{kind:?}")),
        };
        outcomes.insert(function.name(), outcome);
    }
    serde_json::to_string(&outcomes).unwrap()
}

/// The symbol that the header of `number` gives each function; failing that, the newest header.
fn exports(number: Release, streams: Streams) -> BTreeMap<&'static str, &'static str> {
    let mut exports = BTreeMap::new();
    for history in &subject("driver").spec.functions {
        let function = history.at(number).unwrap_or(history.newest());
        let export = match (&function.per_thread_symbol, streams) {
            (Some(symbol), Streams::PerThread) => symbol,
            _ => &function.name,
        };
        exports.insert(history.name(), &**export);
    }
    exports
}

/// Runs the crate in the mode `used`, and compares it with the exports of the mode `expected`.
fn faults((number, version): (&str, &str), used: Streams, expected: Streams) -> Vec<String> {
    let number = release(number);
    let setting = if used == Streams::PerThread { "1" } else { "0" };
    let output = Child::new(&serde_json::to_string(&exports(number, expected)).unwrap())
        .env("CUSPAN_DRIVER_LIBRARY", driver_file(version))
        .env("CUSPAN_PER_THREAD_DEFAULT_STREAM", setting)
        .run();
    let outcomes: BTreeMap<String, Outcome> = serde_json::from_str(&output).unwrap();
    let mut faults = Vec::new();
    for history in &subject("driver").spec.functions {
        let outcome = outcomes.get(history.name());
        let is_right = match outcome {
            // A driver may have a function before its header does, and after.
            Some(Outcome::TheExport) => true,
            Some(Outcome::TooOld) => number < history.introduced(),
            Some(Outcome::Removed { is_exported }) => {
                !is_exported && history.removed().is_some_and(|since| since <= number)
            }
            Some(Outcome::NotExported) => {
                let listed = &subject("driver").library.config.loading.not_exported;
                Exception::reason_for(listed, history.name()).is_some()
            }
            _ => false,
        };
        if !is_right {
            let name = history.name();
            faults.push(format!("{name} on {number}, {used:?}: {outcome:?}"));
        }
    }
    let count = |wanted: Outcome| outcomes.values().filter(|it| **it == wanted).count();
    let (bound, too_old) = (count(Outcome::TheExport), count(Outcome::TooOld));
    println!("{number}, {used:?}: {bound} are the export, and {too_old} need a newer driver");
    assert!(
        too_old > 0,
        "the driver of {number} has every later function"
    );
    faults
}

#[test]
fn every_function_is_the_export_that_the_header_names_or_says_why_not() {
    child::enter(look_up);
    if !has_conda() {
        return;
    }
    let mut all = Vec::new();
    for driver in DRIVERS {
        for streams in [Streams::Legacy, Streams::PerThread] {
            all.extend(faults(driver, streams, streams));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn the_exports_of_the_other_stream_mode_are_told_apart() {
    child::enter(look_up);
    if !has_conda() {
        return;
    }
    let faults = faults(DRIVERS[0], Streams::Legacy, Streams::PerThread);
    let is_about = |name: &str| faults.iter().any(|it| it.starts_with(&format!("{name} ")));
    assert!(is_about("cuStreamSynchronize") && is_about("cuMemcpyHtoD_v2"));
    assert!(!is_about("cuMemAlloc_v2"));
}
