//! Lists the libraries for `suite/crates.rs`, so that a new one is tested with no further step.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=../generated/cuspan/Cargo.toml");
    let mut names = Vec::new();
    for entry in fs::read_dir("../specs").unwrap() {
        let folder = entry.unwrap().path();
        if folder.join("library.toml").exists() {
            names.push(folder.file_name().unwrap().to_str().unwrap().to_owned());
        }
    }
    names.sort();
    let item = format!(
        "pub const ALL: [Crate; {}] = crates!({});",
        names.len(),
        names.join(" ")
    );
    fs::write(
        Path::new(&env::var("OUT_DIR").unwrap()).join("crates.rs"),
        item,
    )
    .unwrap();
}
