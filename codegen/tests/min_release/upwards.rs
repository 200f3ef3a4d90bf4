//! As a guard, `min-release` never gives too low an answer in silence.
//!
//! In a program's text, a line `--- NAME` starts another file. The first file is `main.rs`.

use std::fs;
use std::path::Path;
use std::process::Command;

use cuspan_codegen::inspect::min_release::min_release;
use cuspan_codegen::lower::call_index::Index;

const INDEX: &str = r#"{"schema": 1, "product": "Toy", "releases": ["1.0", "1.2"], "umbrella": true, "calls": [
    {"lib": "toy", "paths": ["sys::toyOpen", "open"], "methods": [{"owner": "Device", "name": "open"}], "since": "1.0"},
    {"lib": "toy", "paths": ["sys::toyReadLog", "read_log"], "methods": [{"owner": "Device", "name": "log_size"}], "since": "1.2"},
    {"lib": "toy", "paths": ["sys::toyFlush", "flush"], "methods": [{"owner": "Device", "name": "drain"}], "since": "1.2"}
]}"#;

/// Each calls a function of 1.2 in some build.
const NEWER: &[&str] = &[
    // Conditions.
    "#[cfg(test)] use crate::mock as t; #[cfg(not(test))] use cuspan_toy as t; mod mock { pub fn flush() {} } fn main() { t::flush(); }",
    "#[cfg(not(test))] use cuspan_toy as t; #[cfg(test)] use crate::mock as t; mod mock { pub fn flush() {} } fn main() { t::flush(); }",
    "use cuspan_toy::*; #[cfg(test)] fn flush() {} fn main() { flush(); }",
    "#[cfg(unix)] use cuspan_toy::open as go; #[cfg(windows)] use cuspan_toy::flush as go; fn main() { go(); }",
    "#[cfg(test)] mod cuspan_toy { pub fn flush() {} } fn main() { cuspan_toy::flush(); }",
    "#[cfg(a)] extern crate mock as t; #[cfg(not(a))] extern crate cuspan_toy as t; fn main() { t::flush(); }",
    "mod m { pub fn flush() {} } #[cfg(a)] use m::*; #[cfg(not(a))] use cuspan_toy::*; fn main() { flush(); }",
    "mod m { #[cfg(a)] pub fn flush() {} #[cfg(not(a))] pub use cuspan_toy::flush; } use m::flush as go; fn main() { go(); }",
    "use cuspan_toy::flush; fn main() { #[cfg(test)] fn flush() {} flush(); }",
    "use cuspan_toy::flush; fn main() { #[cfg(test)] let flush = || (); flush(); }",
    "use cuspan_toy::flush; fn f(#[cfg(test)] flush: fn()) { flush(); }",
    "use cuspan_toy::flush; fn main() { let f = |#[cfg(test)] flush| flush(); }",
    "use cuspan_toy::flush; fn f(s: S) { let S { #[cfg(test)] flush, .. } = s; flush(); }",
    "use cuspan_toy::sys::*; #[cfg(a)] unsafe extern \"C\" { fn toyFlush(); } fn main() { unsafe { toyFlush() }; }",
    "use cuspan_toy::*; #[cfg_attr(a, cfg(b))] fn flush() {} fn main() { flush(); }",
    "fn main() { if cfg!(windows) { cuspan_toy::flush(); } }",
    "cfg_if::cfg_if! { if #[cfg(a)] { fn go() {} } else { use cuspan_toy::flush as go; } } fn main() { go(); }",
    // Other files.
    "#[cfg(windows)] #[path = \"w.rs\"] mod gpu; #[cfg(unix)] #[path = \"u.rs\"] mod gpu; fn main() { gpu::flush(); }
--- w.rs\npub fn flush() {}\n--- u.rs\npub use cuspan_toy::*;",
    "#[cfg_attr(windows, path = \"w.rs\")] #[cfg_attr(unix, path = \"u.rs\")] mod gpu;
--- w.rs\n\n--- u.rs\nfn f() { cuspan_toy::flush(); }",
    "#[cfg_attr(test, path = \"mock.rs\")] mod gpu;\n--- mock.rs\n\n--- gpu.rs\nfn f() { cuspan_toy::flush(); }",
    "use cuspan_toy::*; mod sys; fn main() { sys::toyFlush(); }\n--- sys.rs\n#![cfg(test)] pub fn toyFlush() {}",
    "cfg_if! { if #[cfg(a)] { mod gpu; } }\n--- gpu.rs\nfn f() { cuspan_toy::flush(); }",
    "macro_rules! m { () => { mod gpu; } } m!();\n--- gpu.rs\nfn f() { cuspan_toy::flush(); }",
    "use cuspan_toy::flush as go; include!(\"more.in\");\n--- more.in\nfn f() { go(); }",
    "fn main() { let x = include!(\"value.in\"); }\n--- value.in\ncuspan_toy::flush()",
    "mod a { use cuspan_toy::open as go; include!(\"f.in\"); } mod b { use cuspan_toy::flush as go; include!(\"f.in\"); }
--- f.in\nfn f() { go(); }",
    // Macros.
    "macro_rules! t { ($f:ident($($a:expr),*)) => { cuspan_toy::sys::$f($($a),*) } } fn main() { t!(toyFlush(0)); }",
    "macro_rules! t { ($f:ident) => { cuspan_toy::$f() } } fn main() { t!(flush); }",
    "fn flush() {} macro_rules! t { ($f:ident) => { cuspan_toy::$f() } } fn main() { t!(flush); }",
    "macro_rules! t { ($($f:ident)*) => { $(fn $f() { cuspan_toy::$f() })* } } t!(open flush);",
    "macro_rules! t { ($m:ident) => { $m::flush() } } fn main() { t!(cuspan_toy); }",
    "macro_rules! t { () => { cuspan_toy::flush() } } fn main() { t!(); }",
    "pub use cuspan_toy as toy; macro_rules! t { () => { $crate::toy::flush() } }",
    "macro_rules! t { () => { use cuspan_toy::{flush as go}; } } t!(); fn main() { go(); }",
    "macro_rules! t { () => { use cuspan_toy as gpu; } } t!(); fn main() { gpu::flush(); }",
    "macro_rules! t { () => { go() } } mod m { use cuspan_toy::flush as go; fn f() { t!(); } }",
    "fn main() { assert!(matches!(cuspan_toy::flush(), Ok(n) if n > 0)); }",
    "use cuspan_toy::*; async fn f() { tokio::select! { _ = ready() => flush() } }",
    "lazy_static! { static ref LOG: u8 = cuspan_toy::read_log(); }",
    "fn main() { tracing::info!(size = ?cuspan_toy::read_log(), \"read\"); }",
    "#[derive(Parser)] struct A { #[arg(default_value_t = cuspan_toy::flush())] a: u8 }",
    "#[derive(Deserialize)] struct A { #[serde(default = \"cuspan_toy::flush\")] a: u8 }",
    // Names that come through a crate that is not read.
    "fn main() { common::gpu::read_log(); }",
    "fn main() { common::toy::flush(); }",
    "use common::prelude::*; fn main() { flush(); }",
    "use common::read_log as go; fn main() { go(); }",
    "fn main() { common::device().log_size(); }",
    "use common::Gpu; fn f(d: Gpu) { Gpu::log_size(&d); }",
    // Methods.
    "struct S; impl Mine for S { type D = cuspan_toy::owned::Device; fn f(d: Self::D) { Self::D::drain(&d) } }",
    "use cuspan_toy::owned::*; fn main() { Device::open().drain(); }",
    "type Gpu = cuspan_toy::owned::Device; fn main() { let f = Gpu::drain; }",
    "fn main() { let f = <cuspan_toy::owned::Device>::drain; }",
    "use cuspan_toy::owned::Device; impl Mine for Device { fn go(&self) { Self::drain(self) } }",
    "#[cfg(a)] struct Device; #[cfg(not(a))] use cuspan_toy::owned::Device; fn f(d: Device) { d.drain(); }",
    "macro_rules! get { ($d:expr, $m:ident) => { $d.$m() } } fn f(d: cuspan_toy::owned::Device) { get!(d, drain); }",
    "fn f(d: cuspan_toy::owned::Device) { matches!(d.drain(), Ok(n) if n > 0); }",
];

/// No file here names a function of 1.2, but the program may call one.
const UNREAD: &[&str] = &[
    "include!(concat!(env!(\"OUT_DIR\"), \"/calls.rs\"));",
    "#[cfg(a)] mod written_later;",
    "macro_rules! m { ($name:ident) => { mod $name; } } m!(gpu);",
    "fn main() { paste::paste! { cuspan_toy::[<read_ log>](); } }",
];

/// Each runs on 1.0, and a guard that refused it would be of no use.
const OLDER: &[&str] = &[
    "use cuspan_toy::*; fn main() { open(); std::io::stdout().flush(); vec![1].drain(..); }",
    "use cuspan_toy::*; fn read_log() {} fn main() { read_log(); }",
    "#[cfg(unix)] fn flush() {} #[cfg(windows)] fn flush() {} fn main() { flush(); }",
    "use rayon::prelude::*; fn main() { a_b::flush(); }\n--- Cargo.toml\n[dependencies]\na-b = \"1\"",
    "fn main() { other::flush(); File::flush(&f); }",
    "use cuspan_toy::*; fn main() { let flush = 1; assert!(matches!(flush, n if n > 0)); }",
    "macro_rules! t { ($f:ident) => { cuspan_toy::$f() } } fn main() { t!(open); }",
    "macro_rules! twice { ($x:expr) => { $x + $x } } fn main() { let flush = 1; twice!(flush); }",
    "struct S; impl S { fn log_size(&self) {} } fn main() { S.log_size(); }",
    "/// Not `cuspan_toy::flush()`.\nfn main() { stringify!(cuspan_toy::flush()); }",
];

fn folder_with(program: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in format!("main.rs\n{program}").split("\n--- ") {
        let (name, text) = file.split_once('\n').unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Fails with each of `programs` whose report and verdict under `--max 1.0` are not `right`.
fn assert_all(programs: &[&str], right: impl Fn(&str, bool) -> bool) {
    let (index, limits) = (Index::read(INDEX).unwrap(), ["1.0".parse().unwrap()]);
    let mut wrong = String::new();
    for program in programs {
        let folder = folder_with(program);
        let (text, fails) =
            min_release(&index, folder.path(), &["main.rs".into()], &limits).unwrap();
        if !right(&text, fails) {
            wrong += &format!("{program}\n{text}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_newer_call_in_any_build_fails_the_check() {
    assert_all(NEWER, |text, fails| {
        fails && text.starts_with("minimum release: Toy 1.2\n")
    });
}

#[test]
fn code_that_cannot_be_read_gets_a_warning() {
    assert_all(UNREAD, |text, fails| {
        !fails && text.contains("warning: main.rs:1: not counted: ")
    });
}

#[test]
fn a_program_without_a_newer_call_passes() {
    assert_all(OLDER, |text, fails| !fails && !text.contains("warning"));
}

fn run_in(folder: &Path, arguments: &str) -> std::process::Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cuspan-codegen"));
    let command = command.args(arguments.split(' ')).current_dir(folder);
    command.output().unwrap()
}

#[test]
fn the_program_exits_with_1_for_a_cuda_call_behind_a_mock() {
    let folder = folder_with(
        "use cuspan_driver::*; #[cfg(test)] fn logs_current() {} fn main() { logs_current(); }",
    );
    let output = run_in(folder.path(), "min-release main.rs --max 12.4");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.starts_with(b"minimum release: CUDA 12.9\n"));
}

#[test]
#[cfg(unix)]
fn a_linked_folder_is_searched_if_named_and_else_gets_a_warning() {
    let outside = folder_with("fn main() { cuspan_driver::logs_current(); }");
    let folder = folder_with("fn main() {}");
    std::os::unix::fs::symlink(outside.path(), folder.path().join("examples")).unwrap();
    let warnings = run_in(folder.path(), "min-release .").stderr;
    assert!(String::from_utf8_lossy(&warnings).contains("examples is a link"));
    let output = run_in(folder.path(), "min-release examples --max 12.4");
    assert_eq!(output.status.code(), Some(1));
}

/// `cublasLtMatmulDescGetAttribute` is in every release, and its `A_SCALE_MODE` came with 12.8.
#[test]
fn a_getter_needs_the_release_of_its_attribute() {
    let folder = folder_with("fn f(d: cuspan_cublaslt::owned::MatmulDesc) { d.a_scale_mode(); }");
    let output = run_in(folder.path(), "min-release main.rs");
    assert!(output.stdout.starts_with(b"minimum release: CUDA 12.8\n"));
}
