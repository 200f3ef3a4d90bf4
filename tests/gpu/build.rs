//! Compiles `forward.c`. The tests run only on Linux, but the workspace builds anywhere.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=forward.c");
    if !cfg!(target_os = "linux") {
        return;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let status = Command::new("cc")
        .args(["-shared", "-fPIC", "forward.c", "-o"])
        .arg(folder.join("libfake_cuda.so"))
        .status()
        .expect("the tests need a C compiler, as `cc`");
    assert!(status.success(), "forward.c did not compile");
}
