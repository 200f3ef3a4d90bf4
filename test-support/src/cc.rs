//! Compiles fake libraries with the C compiler.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run;

/// Compiles the C file `source` into the shared library `library`.
#[track_caller]
pub fn compile_file(source: &Path, library: &Path, flags: &[&str]) {
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o"]).args([library, source]);
    run(cc.args(flags));
}

/// Compiles the C code `source` into the shared library `library`, and creates its folder.
///
/// The library appears by one rename, so tests that run at once never load half of it.
#[track_caller]
pub fn compile(source: &str, library: &Path, flags: &[&str]) {
    let folder = library.parent().expect("a library is in a folder");
    fs::create_dir_all(folder).unwrap();
    let work = tempfile::tempdir_in(folder).unwrap();
    let (file, built) = (work.path().join("fake.c"), work.path().join("fake.so"));
    fs::write(&file, source).unwrap();
    compile_file(&file, &built, flags);
    fs::rename(built, library).unwrap();
}
