//! Installs what a port needs, and builds the probe for it.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use test_support::checkout::{cargo, shell, target};
use test_support::programs;
use test_support::waivers::Waiver;
use xshell::{Cmd, Shell, cmd};

use crate::Result;
use crate::files::{c_source, mirror};
use crate::port::Port;

/// The oldest Rust that the crates support, from conda-forge.
const TOOLCHAIN: [&str; 4] = [
    "rust=1.85.1",
    "rust-std-x86_64-unknown-linux-gnu=1.85.1",
    "rust-std-x86_64-pc-windows-msvc=1.85.1",
    "rust-std-aarch64-unknown-linux-gnu=1.85.1",
];

/// A port that is ready to run.
pub struct Stage {
    pub port: Port,
    /// The folder `nvidia` of the wheels.
    pub wheels: PathBuf,
    /// A new folder for the cases' files. The probe is in `app` under it.
    pub folder: PathBuf,
    pub probe: PathBuf,
    pub wine_prefix: PathBuf,
}

pub fn prepare(port: Port) -> Result<Stage> {
    let sh = shell()?;
    let work = target().join("ports");
    let own = work.join(port.target());
    let folder = own.join("cases");
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;

    install_wheels(&sh, port, &own.join("wheels"))?;
    let built = build_probe(&sh, port, &work)?;
    let probe = folder
        .join("app")
        .join(built.file_name().unwrap_or_default());
    mirror(&built, &probe)?;
    let stage = Stage {
        port,
        wheels: own.join("wheels").join("nvidia"),
        folder,
        probe,
        wine_prefix: own.join("wine"),
    };
    if port == Port::Windows && !port.is_native() {
        stage.compile("bcryptprimitives.def", "app/bcryptprimitives.dll", &[])?;
    }
    Ok(stage)
}

impl Stage {
    /// Compiles a shared library for the port. `library` is relative to the cases' folder.
    pub fn compile(&self, source: &str, library: &str, options: &[&str]) -> Result {
        let sh = Shell::new()?;
        sh.change_dir(&self.folder);
        let (cc, source, library) = (
            self.port.c_compiler(),
            c_source(source),
            self.folder.join(library),
        );
        sh.create_dir(library.parent().unwrap_or(&self.folder))?;
        Ok(
            cmd!(sh, "{cc} -shared -fPIC -o {library} {source} {options...}")
                .quiet()
                .run()?,
        )
    }
}

/// Installs the programs that `port` needs, where it may. Returns a waiver if any stays missing.
pub fn provide_tools(port: Port) -> Option<Waiver> {
    let lacking =
        |why: &str, remedy: &str| Some(Waiver::new("ports", &format!("{port:?}"), why, remedy));
    if port.is_native() {
        return None;
    }
    if (OS, ARCH) != ("linux", "x86_64") {
        let remedy = format!("use x86-64 Linux or a {} machine", port.target());
        return lacking("this machine can't emulate it", &remedy);
    }
    if !programs::is_there("micromamba") {
        let remedy = "install micromamba, and put it on PATH";
        return lacking("micromamba is missing", remedy);
    }
    let (tools, packages) = ([port.emulator(), port.c_compiler()], port.debian_packages());
    if !programs::provide(&tools, &packages) {
        let why = format!("{} is missing", tools.join(" or "));
        return lacking(&why, &programs::remedy(&packages));
    }
    None
}

/// Has `install` fill `folder` with `packages`, unless an earlier run finished doing so.
fn install_once(sh: &Shell, folder: &Path, packages: &[&str], install: Cmd<'_>) -> Result {
    let (receipt, list) = (folder.join("installed"), packages.join("\n"));
    if sh.read_file(&receipt).ok().as_ref() != Some(&list) {
        eprintln!("installing into {}", folder.display());
        sh.remove_path(folder)?;
        install.args(packages).quiet().ignore_stdout().run()?;
        sh.write_file(receipt, list)?;
    }
    Ok(())
}

fn install_wheels(sh: &Shell, port: Port, folder: &Path) -> Result {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let platforms = port
        .wheel_platforms()
        .iter()
        .flat_map(|it| ["--platform", it]);
    let pip = cmd!(
        sh,
        "{python} -m pip install --no-deps --no-compile --only-binary=:all: {platforms...} --target {folder}"
    );
    install_once(sh, folder, &port.wheels(), pip)
}

fn build_probe(sh: &Shell, port: Port, work: &Path) -> Result<PathBuf> {
    let mut build = cargo(sh, "rustc")
        .env("CARGO_INCREMENTAL", "0")
        .args(["--quiet", "--package", "cuspan-ports-probe"])
        .args(["--target", port.target(), "--target-dir"])
        .arg(work.join("build"))
        .arg("--");
    if !port.is_native() {
        let rust = work.join("rust");
        let create = cmd!(
            sh,
            "micromamba create --yes --no-deps --override-channels -c conda-forge -p {rust}"
        );
        install_once(sh, &rust, &TOOLCHAIN, create)?;
        let linking = match port {
            Port::Windows => mingw_options(sh, &rust, &work.join("mingw"))?,
            Port::Arm => vec![format!("-Clinker={}", port.c_compiler())],
        };
        build = build.env("RUSTC", rust.join("bin/rustc")).args(linking);
    }
    build.run()?;
    let name = match port {
        Port::Windows => "ports-probe.exe",
        Port::Arm => "ports-probe",
    };
    let built = work.join("build").join(port.target());
    Ok(built.join("debug").join(name))
}

/// rustc's options to link for the msvc target without Microsoft's libraries, which no registry
/// has. MinGW's import libraries describe the same DLLs, and need only be given the names expected.
fn mingw_options(sh: &Shell, rust: &Path, folder: &Path) -> Result<Vec<String>> {
    let gcc = Port::Windows.c_compiler();
    let find = |name: &str| cmd!(sh, "{gcc} -print-file-name=lib{name}.a").read();
    sh.create_dir(folder)?;
    for name in [
        "advapi32", "dbghelp", "kernel32", "ntdll", "userenv", "ws2_32",
    ] {
        sh.copy_file(find(name)?, folder.join(format!("{name}.lib")))?;
    }
    sh.copy_file(find("ucrtbase")?, folder.join("msvcrt.lib"))?;
    let (source, start) = (c_source("start.c"), folder.join("start.o"));
    cmd!(sh, "{gcc} -c {source} -o {start}").quiet().run()?;

    let linker = rust.join("lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld");
    let mut options = vec![
        format!("-Clinker={}", linker.display()),
        // Unwinding would need Microsoft's C++ runtime.
        "-Cpanic=abort".into(),
        format!("-L{}", folder.display()),
    ];
    for argument in [
        &start.display().to_string(),
        // Thread-local storage.
        &find("mingw32")?,
        // The stack probe, which has another name here.
        &find("gcc")?,
        "/alternatename:__chkstk=___chkstk_ms",
        "/include:___chkstk_ms",
        "/alternatename:??_7type_info@@6B@=type_info_table",
        "/entry:mainCRTStartup",
        "/debug:none",
    ] {
        options.push(format!("-Clink-arg={argument}"));
    }
    Ok(options)
}
