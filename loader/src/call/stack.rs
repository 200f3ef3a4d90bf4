//! Runs a compiler on a stack that is deep enough for it.
//!
//! Compilers recurse over their input: NVRTC takes 5 KiB for each level of an expression, and a Rust
//! thread has 2 MiB. The stack here is only reserved, so a call pays for the pages that it touches.

#[cfg(all(windows, not(miri)))]
#[path = "stack/fiber.rs"]
mod system;
#[cfg(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64"),
    not(miri)
))]
#[path = "stack/switch.rs"]
mod system;
#[cfg(not(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64"),
    not(miri)
)))]
mod thread;
#[cfg(any(
    miri,
    not(any(
        windows,
        all(
            target_os = "linux",
            target_env = "gnu",
            any(target_arch = "x86_64", target_arch = "aarch64")
        )
    ))
))]
use self::thread as system;

use crate::bind::Symbol;
use crate::error::Failure;
use crate::{LoadError, Unavailable, UnavailableKind};

/// The first is eight times what text of the greatest depth needs. The others are for a process
/// whose address space is limited.
const SIZES_IN_MIB: [usize; 3] = [4096, 256, 16];

static FAILURE: Failure = Failure::of_call(
    UnavailableKind::NoStack,
    "the system refused 16 MiB for its stack. Free memory, or raise the process's limit",
);

/// Makes `call`, which is one of `symbol`, on a deep stack.
///
/// # Safety
///
/// `call` must be sound on another thread, while this one waits.
#[inline]
pub unsafe fn on_deep_stack<T>(
    symbol: &'static Symbol,
    call: impl FnOnce() -> Result<T, Unavailable>,
) -> Result<T, Unavailable> {
    let (mut call, mut result) = (Some(call), None);
    let mut work = || result = call.take().map(|call| call());
    for size in SIZES_IN_MIB {
        // SAFETY: The caller vouches for the work.
        if unsafe { system::run(symbol, size.saturating_mul(1 << 20), &mut work) } {
            break;
        }
    }
    result.unwrap_or(Err(Unavailable {
        symbol,
        load_error: Some(LoadError(&FAILURE)),
    }))
}
