//! Runs the bindings on Windows and on Arm, against NVIDIA's wheels for each.
//!
//! On such a machine they run as they are, and on x86-64 Linux under Wine and qemu.

mod cases;
mod check;
mod files;
mod port;
mod setup;

use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use test_support::waivers::{self, Waiver};

use self::port::Port;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Run the bindings on Windows and on Arm, or under Wine and qemu
#[derive(Parser)]
#[command(bin_name = "cargo xtask ports")]
struct Arguments {
    /// The ports to run
    #[arg(default_values = ["windows", "arm"])]
    ports: Vec<Port>,
}

fn main() -> ExitCode {
    let mut status = 0;
    for port in Arguments::parse().ports {
        let start = Instant::now();
        if let Some(waiver) = setup::provide_tools(port) {
            // Under `cargo xtask test` this is a waiver. When run by itself, it is an error.
            if std::env::var_os(waivers::VARIABLE).is_none() || waiver.clone().report().is_err() {
                let Waiver { why, remedy, .. } = waiver;
                eprintln!("error: {port:?} could not be run, because {why}; {remedy}");
                status = 2;
            }
            continue;
        }
        match setup::prepare(port).and_then(|stage| cases::run(&stage)) {
            Ok(tally) => {
                let seconds = start.elapsed().as_secs();
                println!("{port:?}: {tally}, in {seconds} s");
                status = status.max(u8::from(tally.failed > 0));
            }
            Err(error) => {
                eprintln!("error: {port:?} could not be run: {error}");
                status = 2;
            }
        }
    }
    ExitCode::from(status)
}
