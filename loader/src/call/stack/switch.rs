//! Another stack for this thread, so that the call keeps the thread's context and capture mode.

use crate::bind::Symbol;
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr;

const PROT_NONE: c_int = 0;
const PROT_READ_WRITE: c_int = 3;
/// `MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK`.
const MAP_FLAGS: c_int = 0x2 | 0x20 | 0x4000 | 0x2_0000;
/// The part at the stack's end that can't be touched. C's frames may be large, and have no probes.
const GUARD: usize = 1 << 20;

/// `ucontext_t`, which has 968 bytes on x86-64 and 4560 on Arm.
#[repr(C, align(16))]
struct Registers {
    flags: usize,
    next: *mut Registers,
    stack: *mut c_void,
    stack_flags: c_int,
    stack_size: usize,
    rest: [u8; 4560],
}

unsafe extern "C" {
    fn mmap(
        start: *mut c_void,
        length: usize,
        protection: c_int,
        flags: c_int,
        file: c_int,
        offset: i64,
    ) -> *mut c_void;
    fn munlock(start: *const c_void, length: usize) -> c_int;
    fn mprotect(start: *mut c_void, length: usize, protection: c_int) -> c_int;
    fn munmap(start: *mut c_void, length: usize) -> c_int;
    fn getcontext(registers: *mut Registers) -> c_int;
    fn makecontext(registers: *mut Registers, function: extern "C" fn(), arguments: c_int, ...);
    fn swapcontext(old: *mut Registers, new: *const Registers) -> c_int;
}

thread_local! {
    /// The address of a `&mut dyn FnMut()`, since `makecontext` passes only `int`s.
    static WORK: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

struct Stack {
    start: *mut c_void,
    size: usize,
}

impl Stack {
    fn new(size: usize) -> Option<Self> {
        // SAFETY: The system chooses a place that nothing uses.
        let start = unsafe { mmap(ptr::null_mut(), size, PROT_NONE, MAP_FLAGS, -1, 0) };
        if start.addr() == usize::MAX {
            return None;
        }
        let stack = Self { start, size };
        // SAFETY: Both ranges are within the new mapping.
        let status = unsafe {
            // After `mlockall`, every page would be filled as it becomes writable.
            munlock(start, size);
            mprotect(start.byte_add(GUARD), size - GUARD, PROT_READ_WRITE)
        };
        (status == 0).then_some(stack)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        // SAFETY: The mapping is this value's, and the work on it has returned.
        unsafe { munmap(self.start, self.size) };
    }
}

/// Runs `work` on a stack of `size` bytes, and returns whether there was one.
///
/// # Safety
///
/// Nothing is required here. The other system's function has this signature.
pub(super) unsafe fn run(_: &Symbol, size: usize, mut work: &mut dyn FnMut()) -> bool {
    extern "C" fn start() {
        // SAFETY: `run` has just stored this address, and waits for this function to return.
        unsafe { (*WORK.get().cast::<&mut dyn FnMut()>())() }
    }

    let Some(stack) = Stack::new(size) else {
        return false;
    };
    let mut both = [const { MaybeUninit::<Registers>::zeroed() }; 2];
    let [caller, callee] = both.each_mut().map(MaybeUninit::as_mut_ptr);
    WORK.set((&raw mut work).cast());
    // SAFETY: The registers and the stack outlive the switch. `getcontext` returns only once, as
    // `makecontext` replaces its place to resume. `start` can't unwind, and its return resumes
    // `next`, which makes `swapcontext` return like any function.
    unsafe {
        if getcontext(callee) != 0 {
            return false;
        }
        ((*callee).stack, (*callee).stack_size) = (stack.start, stack.size);
        (*callee).next = caller;
        makecontext(callee, start, 0);
        swapcontext(caller, callee) == 0
    }
}
