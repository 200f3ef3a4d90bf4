//! A thread with a large stack, where this thread's own can't be switched.

use crate::bind::Symbol;
use crate::call::Context;
use crate::profile::Kind;
use std::thread;

struct Work<'a>(&'a mut dyn FnMut());

// SAFETY: The caller of `run` vouches for it.
unsafe impl Send for Work<'_> {}

impl Work<'_> {
    fn run(self) {
        (self.0)();
    }
}

/// Runs `work` on a stack of `size` bytes, and returns whether there was one.
///
/// # Safety
///
/// `work` must be sound on another thread, while this one waits.
pub(super) unsafe fn run(symbol: &Symbol, size: usize, work: &mut dyn FnMut()) -> bool {
    // Miri has no stack to overflow.
    if cfg!(miri) {
        work();
        return true;
    }
    // Loading the driver may be what the work does first, and a context may be current already.
    let _ = symbol.loader.library();
    let context = match symbol.loader.profile.kind {
        Kind::Driver => Context::borrow_current(symbol.loader),
        _ => Context::NONE,
    };
    let work = Work(work);
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(size);
        let spawned = builder.spawn_scoped(scope, || {
            let _entered = context.enter();
            work.run();
        });
        spawned.is_ok()
    })
}
