//! Runs a parse on a thread of its own, and stops waiting for one that runs away.
//!
//! libclang has no limits of its own and can't be interrupted. `screen` refuses the usual ways to
//! overwhelm it at once; this catches the rest.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::{Error, ErrorKind, Result, limits};

/// Stack sizes to try. The first lets clang recurse once for each token of the longest expression
/// allowed; a host may refuse that much. Only the pages that are used take memory.
const STACK_SIZES: [usize; 2] = [1 << 30, 32 << 20];
/// Time is counted in polls, so that a machine that was suspended does not fail a parse.
const POLLS_PER_SECOND: u32 = 20;

/// The outer error says that `work` was given up; its thread then lasts until the program ends.
pub(crate) fn watched<T: Send + 'static>(
    work: impl FnOnce() -> T + Clone + Send + 'static,
) -> Result<T> {
    let start = |stack_size| {
        let (work, (sender, receiver)) = (work.clone(), mpsc::channel());
        let builder = thread::Builder::new().stack_size(stack_size);
        builder.spawn(move || drop(sender.send(work()))).ok()?;
        Some(receiver)
    };
    let failed = || {
        let remedy = "check that the machine has memory to spare, and run again";
        Error::new(ErrorKind::Tool, "the parser's thread failed", remedy)
    };
    let receiver = STACK_SIZES.into_iter().find_map(start).ok_or_else(failed)?;
    let mut polls = 0;
    loop {
        match receiver.recv_timeout(Duration::from_secs(1) / POLLS_PER_SECOND) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Disconnected) => return Err(failed()),
            Err(RecvTimeoutError::Timeout) => polls += 1,
        }
        limits::PARSE_SECONDS.check(polls / POLLS_PER_SECOND)?;
        limits::PARSE_MEMORY.check(resident_bytes().unwrap_or(0))?;
    }
}

/// The memory that this process holds, where the system says.
fn resident_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}
