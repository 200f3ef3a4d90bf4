//! Installs what a port needs, and builds the probe for it.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::port::Port;
use crate::shell::{c_source, install_once, mirror, remove, root, run};
use crate::waivers::Waiver;
use crate::{Result, programs};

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
    let target = root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let work = target.join("ports");
    let own = work.join(port.target());
    let folder = own.join("cases");
    remove(&folder)?;
    fs::create_dir_all(&folder)?;

    install_wheels(port, &own.join("wheels"))?;
    let built = build_probe(port, &work)?;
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
        let library = self.folder.join(library);
        fs::create_dir_all(library.parent().unwrap_or(&self.folder))?;
        let mut compiler = Command::new(self.port.c_compiler());
        compiler.current_dir(&self.folder);
        compiler.args(["-shared", "-fPIC", "-o"]).arg(library);
        run(compiler.arg(c_source(source)).args(options))?;
        Ok(())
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

fn install_wheels(port: Port, folder: &Path) -> Result {
    let mut pip = Command::new(if cfg!(windows) { "python" } else { "python3" });
    pip.args(["-m", "pip", "install", "--no-deps", "--no-compile"]);
    for platform in port.wheel_platforms() {
        pip.args(["--platform", platform]);
    }
    pip.args(["--only-binary=:all:", "--target"]);
    install_once(folder, &port.wheels(), &mut pip)
}

fn build_probe(port: Port, work: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).env("CARGO_INCREMENTAL", "0");
    cargo.args(["rustc", "--package", "cuspan-ports-probe"]);
    cargo.args(["--target", port.target(), "--target-dir"]);
    cargo.arg(work.join("build")).arg("--");
    if !port.is_native() {
        let rust = work.join("rust");
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--no-deps", "--override-channels"]);
        install_once(&rust, &TOOLCHAIN, create.args(["-c", "conda-forge", "-p"]))?;
        cargo.env("RUSTC", rust.join("bin/rustc"));
        match port {
            Port::Windows => link_with_mingw(&mut cargo, &rust, &work.join("mingw"))?,
            Port::Arm => _ = cargo.arg(format!("-Clinker={}", port.c_compiler())),
        }
    }
    run(&mut cargo)?;
    let name = match port {
        Port::Windows => "ports-probe.exe",
        Port::Arm => "ports-probe",
    };
    let built = work.join("build").join(port.target());
    Ok(built.join("debug").join(name))
}

/// Adds rustc's options to link for the msvc target without Microsoft's libraries, which no registry
/// has. MinGW's import libraries describe the same DLLs, and need only be given the names expected.
fn link_with_mingw(cargo: &mut Command, rust: &Path, folder: &Path) -> Result {
    let gcc = || Command::new(Port::Windows.c_compiler());
    let find = |name: &str| run(gcc().arg(format!("-print-file-name=lib{name}.a")));
    fs::create_dir_all(folder)?;
    for name in [
        "advapi32", "dbghelp", "kernel32", "ntdll", "userenv", "ws2_32",
    ] {
        fs::copy(find(name)?, folder.join(format!("{name}.lib")))?;
    }
    fs::copy(find("ucrtbase")?, folder.join("msvcrt.lib"))?;
    let start = folder.join("start.o");
    run(gcc()
        .arg("-c")
        .arg(c_source("start.c"))
        .arg("-o")
        .arg(&start))?;

    let linker = rust.join("lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld");
    cargo.arg(format!("-Clinker={}", linker.display()));
    // Unwinding would need Microsoft's C++ runtime.
    cargo.args(["-Cpanic=abort", "-L"]).arg(folder);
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
        cargo.arg(format!("-Clink-arg={argument}"));
    }
    Ok(())
}
