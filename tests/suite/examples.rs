//! Runs the example in each crate's README, and in the project's, against the real libraries, and compiles
//! those of the manual.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::process::Command;

use cuspan_codegen::spec::Release;

use crate::tools::{Consumer, cargo, run, write};
use crate::workspace::{SUBJECTS, dependency_path, library_file, root, variable};

/// These need a driver. Without one they must end with its error, and not with a panic.
const NEED_A_DRIVER: [&str; 6] = [
    "project",
    "cuspan",
    "cuspan_cupti",
    "cuspan_driver",
    "cuspan_nvml",
    "cuspan_runtime",
];

/// What those errors say, with no driver and with a driver that has no GPU.
const NO_DRIVER: [&str; 7] = [
    "could not load the driver",
    "could not load NVML",
    "cudaErrorInsufficientDriver",
    "cudaErrorNoDevice",
    "CUDA_ERROR_NO_DEVICE",
    "NVML_ERROR_DRIVER_NOT_LOADED",
    "CUPTI_ERROR_UNKNOWN",
];

fn with_every_layer(name: &str) -> Consumer {
    let mut features = crate::crates::FEATURES.to_vec();
    features.extend(["gpu", "owned"]);
    Consumer::with_features(name, "", &features)
}

#[test]
fn each_readme_s_example_runs() {
    let crates = root()
        .join("generated")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> = crates.filter(|path| path.is_dir()).collect();
    folders.sort();
    let consumer = with_every_layer("readmes");
    let mut manifest = std::fs::read_to_string(consumer.0.join("Cargo.toml")).unwrap();
    let (mut modules, mut arms, mut names) = (String::new(), String::new(), Vec::new());
    for folder in folders.iter().map(|it| &**it).chain([root()]) {
        let package = if folder == root() {
            "project"
        } else {
            folder.file_name().unwrap().to_str().unwrap()
        };
        let readme = std::fs::read_to_string(folder.join("README.md")).unwrap();
        let code = readme
            .split("```rust\n")
            .nth(1)
            .and_then(|rest| rest.split("```").next());
        let (name, code) = (
            package.replace('-', "_"),
            code.unwrap_or_else(|| panic!("{package} has no example")),
        );
        writeln!(
            modules,
            "mod of_{name} {{ {} }}",
            code.replace("fn main", "pub fn main")
        )
        .unwrap();
        writeln!(
            arms,
            "{name:?} => of_{name}::main().map_err(|error| error.to_string()),"
        )
        .unwrap();
        if package.starts_with("cuspan-") {
            writeln!(manifest, "{package} = {{ path = {folder:?} }}").unwrap();
        }
        names.push(name);
    }
    write(&consumer.0.join("Cargo.toml"), &manifest);
    let main = format!(
        "let result = match &*std::env::args().nth(1).unwrap() {{ {arms} _ => unreachable!() }}; print!(\"{{result:?}}\");"
    );
    write(
        &consumer.0.join("src/main.rs"),
        &format!("{modules}fn main() {{ {main} }}"),
    );
    let program = consumer.build();

    let in_wheels = SUBJECTS
        .iter()
        .filter(|it| crate::wheels::has_library_in_wheel(it.library));
    let newest: BTreeMap<&str, Release> = in_wheels
        .map(|it| (it.name(), it.tested_releases().last().unwrap().0))
        .collect();
    let libraries: Vec<_> = newest
        .iter()
        .map(|(name, release)| (variable(name), library_file(name, *release)))
        .collect();
    assert_eq!(names.len(), SUBJECTS.len() + 3);
    for name in names {
        let mut command = Command::new(&program);
        command.arg(&name).envs(libraries.clone());
        let library = name.trim_start_matches("cuspan_");
        if let Some(&release) = newest.get(library) {
            command.env("LD_LIBRARY_PATH", dependency_path(library, release));
        }
        let output = run(&mut command);
        let lacks_a_driver =
            NEED_A_DRIVER.contains(&&*name) && NO_DRIVER.iter().any(|it| output.contains(it));
        assert!(
            output.ends_with("Ok(())") || lacks_a_driver,
            "{name}: {output}"
        );
    }
}

#[test]
fn each_example_of_the_manual_compiles() {
    let consumer = with_every_layer("manual");
    let mut main = String::from("#![deny(warnings)]\n#![allow(dead_code)]\nfn main() {}\n");
    for page in [
        "README",
        "docs/guide",
        "docs/owned",
        "docs/migrating",
        "docs/profiling",
    ] {
        let text = std::fs::read_to_string(root().join(format!("{page}.md"))).unwrap();
        let mut examples = text.match_indices("```rust").peekable();
        assert!(examples.peek().is_some(), "{page} has no example");
        for (start, _) in examples {
            let (_, rest) = text[start..].split_once('\n').unwrap();
            let (code, _) = rest.split_once("```").unwrap();
            // An error then names the page and the line.
            let line = text[..start].lines().count() + 1;
            let module = format!("{}_line_{line}", page.replace('/', "_").to_lowercase());
            write(&consumer.0.join(format!("src/{module}.rs")), code);
            writeln!(main, "mod {module};").unwrap();
        }
    }
    write(&consumer.0.join("src/main.rs"), &main);
    run(&mut cargo(&consumer.0, "check"));
}

#[test]
fn the_three_promised_programs_compile_with_three_features() {
    let source = include_str!("../programs/contract.rs");
    let consumer = Consumer::with_features("contract", source, &["nvrtc", "nvml", "gpu"]);
    run(&mut cargo(&consumer.0, "check"));
}
