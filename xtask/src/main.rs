//! `cargo xtask`: the generator's commands, and the project's own tasks.

mod package;
#[allow(dead_code, reason = "the tests use the rest")]
mod programs;
#[allow(dead_code, reason = "the tests use the rest")]
mod scope;
mod shell;
mod test;
#[allow(dead_code, reason = "the tests use the rest")]
mod waivers;
mod wheels;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, Parser};
use cuspan_codegen::Result;
use cuspan_codegen::cli::{self, Host};
use cuspan_codegen::extract::Libclang;

use self::shell::{cargo, root, samples_runner};

/// As in the installed program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The generator's commands, and the project's own tasks.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", version = cuspan_codegen::VERSION)]
enum Task {
    #[command(flatten)]
    Generator(cli::Command),
    /// Fetch what the tests need, run them, and list what was waived
    Test(test::Options),
    /// Run the samples, and print which passed, were waived and failed
    #[command(disable_help_flag = true)]
    Samples(PassedOn),
    /// Run the bindings on Windows and on Arm, or under Wine and qemu
    #[command(disable_help_flag = true)]
    Ports(PassedOn),
    /// Measure builds, calls and the generator beside their peers
    #[command(disable_help_flag = true)]
    Bench(PassedOn),
    /// Package every crate, and prove that the packages work alone; publishes nothing
    Package,
}

#[derive(Args)]
struct PassedOn {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Generator(command) => {
            // The checkout has templates and specs of its own, so none are built in.
            return cli::run(
                command,
                Host {
                    program: "cargo xtask",
                    templates: &[],
                },
            );
        }
        Task::Test(options) => test::test(options).map(|()| ExitCode::SUCCESS),
        Task::Samples(passed) => {
            samples_runner().and_then(|mut runner| shell::status(runner.args(passed.arguments)))
        }
        Task::Ports(passed) => shell::status(
            cargo("run")
                .args(["--quiet", "--package", "cuspan-ports", "--"])
                .args(passed.arguments),
        ),
        Task::Bench(passed) => bench(&passed.arguments),
        Task::Package => package::package().map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {}", error.clone().relative_to(root()));
        ExitCode::from(if error.kind() == cuspan_codegen::ErrorKind::Failed {
            1
        } else {
            2
        })
    })
}

fn bench(arguments: &[OsString]) -> Result<ExitCode> {
    let mut command = cargo("run");
    command.args([
        "--quiet",
        "--release",
        "--manifest-path",
        "bench/Cargo.toml",
        "--",
        "--generator",
    ]);
    command.arg(shell::myself()?.get_program()).args(arguments);
    shell::status(command.env("LIBCLANG_PATH", Libclang::get()?.path()))
}
