//! Calls the fake driver's empty `cuCtxSynchronize` through one binding, and prints seconds.
//!
//! `program BINDING` times the first call. `program BINDING ITERATIONS THREADS` times a later one.

use std::ffi::{c_char, c_int, c_void};
use std::sync::Barrier;
use std::time::Instant;

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
}

/// The same loop for each binding: call, and stop unless the call succeeded.
#[inline(always)]
fn repeat(iterations: u64, call: impl Fn() -> bool) -> bool {
    (0..iterations).all(|_| call())
}

// SAFETY, in what follows: the fake driver's function takes nothing and does nothing.

#[inline(never)]
fn bare(iterations: u64) -> bool {
    const RTLD_LAZY: c_int = 1;
    let function: Option<unsafe extern "C" fn() -> c_int> = unsafe {
        let library = dlopen(c"libcuda.so.1".as_ptr(), RTLD_LAZY);
        std::mem::transmute(dlsym(library, c"cuCtxSynchronize".as_ptr()))
    };
    function.is_some_and(|function| repeat(iterations, || unsafe { function() } == 0))
}

#[inline(never)]
fn cuspan(iterations: u64) -> bool {
    repeat(iterations, || cuspan::driver::ctx_synchronize().is_ok())
}

#[inline(never)]
fn cudarc(iterations: u64) -> bool {
    repeat(iterations, || {
        unsafe { cudarc::driver::sys::cuCtxSynchronize() }
            .result()
            .is_ok()
    })
}

#[cfg(feature = "cuda-bindings")]
#[inline(never)]
fn nvidia(iterations: u64) -> bool {
    repeat(
        iterations,
        || unsafe { cuda_bindings::cuCtxSynchronize() } == 0,
    )
}

fn seconds_per_iteration(binding: fn(u64) -> bool, iterations: u64) -> f64 {
    let start = Instant::now();
    assert!(binding(iterations), "the call failed");
    start.elapsed().as_secs_f64() / iterations as f64
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let binding = match arguments.first().map(String::as_str) {
        Some("bare") => bare,
        Some("cuspan") => cuspan,
        Some("cudarc") => cudarc,
        #[cfg(feature = "cuda-bindings")]
        Some("cuda-bindings") => nvidia,
        _ => return Err("name a binding".into()),
    };
    // The clock's own first use is slow.
    seconds_per_iteration(|_| true, 1);
    let mut seconds = seconds_per_iteration(binding, 1);
    if let [_, iterations, threads] = &arguments[..] {
        let (iterations, threads) = (iterations.parse()?, threads.parse()?);
        let start = Barrier::new(threads);
        let work = || {
            start.wait();
            seconds_per_iteration(binding, iterations)
        };
        let total: f64 = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|it| it.join().unwrap()).sum()
        });
        seconds = total / threads as f64;
    }
    println!("{seconds:e}");
    Ok(())
}
