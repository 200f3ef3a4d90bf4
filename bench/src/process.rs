//! Measures the time and the memory that a program takes.

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

use crate::Result;
use crate::load::{self, Load};

/// What a program and the children it waited for have used.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// The most bytes that any one of them had resident.
    pub peak_bytes: f64,
    /// What other programs used meanwhile.
    pub load: Load,
}

impl Cost {
    /// The cost of running this and then `next`.
    pub fn then(self, next: Self) -> Self {
        Self {
            seconds: self.seconds + next.seconds,
            cpu_seconds: self.cpu_seconds + next.cpu_seconds,
            peak_bytes: self.peak_bytes.max(next.peak_bytes),
            load: self.load.and(next.load),
        }
    }
}

/// The cost of a program that must succeed.
pub fn cost(command: impl Into<Command>) -> Result<Cost> {
    let (cost, load) = Load::during(|| own_cost(command.into()));
    Ok(Cost { load, ..cost? })
}

fn own_cost(mut command: Command) -> Result<Cost> {
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let program = command.get_program().display().to_string();
    let start = Instant::now();
    let child = command.spawn();
    let mut child = child.map_err(|cause| format!("cannot start {program}: {cause}"))?;
    let mut errors = Vec::new();
    if let Some(mut pipe) = child.stderr.take() {
        pipe.read_to_end(&mut errors)?;
    }
    let mut status = 0;
    // SAFETY: `rusage` is plain integers.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: Both pointers are to locals, and nothing else waits for this child.
    if unsafe { libc::wait4(child.id().try_into()?, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error().into());
    }
    let seconds = start.elapsed().as_secs_f64();
    let status = ExitStatus::from_raw(status);
    if !status.success() {
        let errors = String::from_utf8_lossy(&errors);
        return Err(format!("{program} ended with {status}\n{errors}").into());
    }
    Ok(Cost {
        seconds,
        cpu_seconds: load::cpu_seconds(&usage),
        peak_bytes: usage.ru_maxrss as f64 * 1024.0,
        load: Load::default(),
    })
}
