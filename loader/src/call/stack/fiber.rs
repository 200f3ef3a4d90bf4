//! A fiber with a large stack, so that the call keeps what the library has stored for this thread.

use crate::bind::Symbol;
use std::ffi::c_void;
use std::ptr;

type Fiber = *mut c_void;

/// Each fiber keeps its own floating-point settings.
const FIBER_FLAG_FLOAT_SWITCH: u32 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn ConvertThreadToFiberEx(data: *mut c_void, flags: u32) -> Fiber;
    fn ConvertFiberToThread() -> i32;
    fn CreateFiberEx(
        committed: usize,
        reserved: usize,
        flags: u32,
        start: extern "system" fn(*mut c_void),
        data: *mut c_void,
    ) -> Fiber;
    fn SwitchToFiber(fiber: Fiber);
    fn DeleteFiber(fiber: Fiber);
}

struct Job<'a> {
    work: &'a mut dyn FnMut(),
    caller: Fiber,
}

/// Runs `work` on a stack of `size` bytes, and returns whether there was one.
///
/// # Safety
///
/// `work` must be sound on another thread, while this one waits.
pub(super) unsafe fn run(symbol: &Symbol, size: usize, work: &mut dyn FnMut()) -> bool {
    extern "system" fn start(job: *mut c_void) {
        // SAFETY: `run` keeps the job until this switches back, and never resumes this fiber.
        unsafe {
            let job = &mut *job.cast::<Job<'_>>();
            (job.work)();
            SwitchToFiber(job.caller);
        }
    }

    // SAFETY: The call takes no memory of ours.
    let caller = unsafe { ConvertThreadToFiberEx(ptr::null_mut(), FIBER_FLAG_FLOAT_SWITCH) };
    if caller.is_null() {
        // The program runs fibers of its own here, and no function tells which one to come back to.
        // SAFETY: The caller vouches for the work.
        return unsafe { super::thread::run(symbol, size, work) };
    }
    let mut job = Job { work, caller };
    // SAFETY: The job outlives the fiber, which has finished its work when the switch returns.
    unsafe {
        let job = (&raw mut job).cast();
        let fiber = CreateFiberEx(0, size, FIBER_FLAG_FLOAT_SWITCH, start, job);
        if !fiber.is_null() {
            SwitchToFiber(fiber);
            DeleteFiber(fiber);
        }
        ConvertFiberToThread();
        !fiber.is_null()
    }
}
