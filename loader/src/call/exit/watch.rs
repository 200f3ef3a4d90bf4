//! Learns of an exit before any library's destructor runs.
//!
//! An `atexit` handler is not enough. Handlers run newest first, and C++ registers the destructor of
//! a function's static when the function first runs, which may be in the very call that is under
//! way. So there are two earlier signs, and the handler is for the exits that show neither:
//!
//! - When `main` returns, glibc destroys the main thread's thread-locals before it runs a handler.
//! - `process::exit` on any thread calls `exit` through this module's table of imports.

use super::{IS_EXITING, STATE, UNWATCHED, begin_exit, imports};
use std::ffi::{c_char, c_int, c_void};
use std::ptr;
use std::sync::atomic::Ordering::SeqCst;

const RTLD_NEXT: *mut c_void = ptr::without_provenance_mut(usize::MAX);

type Exit = unsafe extern "C" fn(c_int) -> !;

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
    safe fn on_exit(handler: extern "C" fn(c_int, *mut c_void), data: *mut c_void) -> c_int;
    safe fn _exit(status: c_int) -> !;
    safe fn getpid() -> c_int;
    fn fflush(file: *mut c_void) -> c_int;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
    fn syscall(number: std::ffi::c_long, ...) -> std::ffi::c_long;
}

/// Only the main thread makes one, before `main`. So it is that thread's last to be dropped.
struct MainThread;

thread_local! {
    static MAIN_THREAD: MainThread = const { MainThread };
}

impl Drop for MainThread {
    fn drop(&mut self) {
        exiting();
    }
}

#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = {
    extern "C" fn at_start() {
        if is_main_thread() {
            MAIN_THREAD.with(|_| ());
        }
    }
    at_start
};

/// A shared library may be loaded by another thread, whose end is not the process's.
fn is_main_thread() -> bool {
    // glibc has `gettid` only from 2.30 on.
    let gettid = match std::env::consts::ARCH {
        "x86_64" => 186,
        "aarch64" => 178,
        _ => return false,
    };
    // SAFETY: This system call takes no argument, and only returns a number.
    unsafe { syscall(gettid) == getpid().into() }
}

/// Called before the first call that is counted.
pub(super) fn start() {
    atexit(exiting);
    if real_exit().is_some() {
        // SAFETY: The replacement has the signature of `exit`, and ends by calling it.
        unsafe { imports::redirect(c"exit", announce_and_exit as *const c_void) };
    }
}

/// Puts the handler ahead of the destructors that a library has registered while it loaded.
pub(super) fn after_load() {
    atexit(exiting);
}

fn real_exit() -> Option<Exit> {
    // SAFETY: The name ends in a NUL. The result is null, or the C library's function of this type.
    unsafe { std::mem::transmute::<*mut c_void, Option<Exit>>(dlsym(RTLD_NEXT, c"exit".as_ptr())) }
}

extern "C" fn announce_and_exit(status: c_int) -> ! {
    exiting();
    match real_exit() {
        // SAFETY: This is the call that the caller meant to make.
        Some(exit) => unsafe { exit(status) },
        None => _exit(status),
    }
}

extern "C" fn exiting() {
    if STATE.load(SeqCst) != UNWATCHED && !IS_EXITING.get() && !begin_exit() {
        // As the newest handler it runs next, and it is told the status.
        on_exit(skip_destructors, ptr::null_mut());
    }
}

/// Ends the process while a call is still under way, which a destructor would crash.
extern "C" fn skip_destructors(status: c_int, _: *mut c_void) {
    // SAFETY: Null stands for all of C's files, which `exit` would have flushed too.
    unsafe { fflush(ptr::null_mut()) };
    _exit(status);
}
