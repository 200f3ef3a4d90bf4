//! Lists the libraries for `suite/crates.rs`, so that a new one is tested with no further step.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=../generated/cuspan/Cargo.toml");
    let (mut names, mut loaded) = (Vec::new(), Vec::new());
    for entry in fs::read_dir("../specs").unwrap() {
        let folder = entry.unwrap().path();
        let Ok(config) = fs::read_to_string(folder.join("library.toml")) else {
            continue;
        };
        let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
        if !config.lines().any(|line| line == "[injection]") {
            loaded.push(name.clone());
        }
        names.push(name);
    }
    names.sort();
    loaded.sort();
    let item = format!(
        "/// The feature of each library.
        pub const FEATURES: &[&str] = &{names:?};
        /// The crates that load a library.
        pub const ALL: [Crate; {}] = crates!({});",
        loaded.len(),
        loaded.join(" ")
    );
    fs::write(
        Path::new(&env::var("OUT_DIR").unwrap()).join("crates.rs"),
        item,
    )
    .unwrap();
}
