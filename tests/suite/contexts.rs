//! Owning types whose library keeps state in a context of the driver.

#![forbid(unsafe_code)]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;

use cuspan::cufft::{cufftProperty, owned::Plan};
use cuspan::driver::owned::{Context, Device};
use cuspan::driver::{self, CUcontext};
use cuspan::nvjpeg;
use test_support::child::{self, Child};

use crate::tools::shared_library;
use crate::workspace::variable;

static FAKE: LazyLock<PathBuf> =
    LazyLock::new(|| shared_library("contexts.so", include_str!("../fakes/contexts.c"), &[]));

fn with_fakes(body: fn()) {
    child::enter(|_| {
        body();
        "done".into()
    });
    let mut child = Child::new("");
    for name in ["driver", "cufft", "nvjpeg"] {
        child = child.env(variable(name), &*FAKE);
    }
    assert_eq!(child.run(), "done");
}

/// The device's primary context, made current.
fn open(device: i32) -> Context {
    let context = Device::new(device).unwrap().primary_context().unwrap();
    context.synchronize().unwrap();
    context
}

/// The fake tells their number where the driver only says whether there is one.
fn references(device: i32) -> i32 {
    driver::device_primary_ctx_get_state(device).unwrap().1
}

fn current() -> CUcontext {
    driver::ctx_get_current().unwrap()
}

fn touch(plan: &mut Plan) {
    let property = cufftProperty::NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT;
    plan.reset_property(property).unwrap();
}

#[test]
fn a_handle_keeps_its_primary_context_alive_and_then_lets_it_go() {
    with_fakes(|| {
        let context = open(1);
        let mut plan = Plan::new().unwrap();
        drop(context);
        touch(&mut plan);
        drop(plan);
        assert_eq!((references(0), references(1)), (0, 0));
    });
}

#[test]
fn a_handle_and_what_it_made_enter_their_context_and_restore_the_threads_own() {
    with_fakes(|| {
        let _context = open(1);
        let handle = nvjpeg::owned::Handle::new().unwrap();
        let other_thread = thread::spawn(move || {
            let first = handle.jpeg_state().unwrap();
            assert_eq!(current(), CUcontext::NULL);
            let own = open(0);
            drop((first, handle.jpeg_state().unwrap()));
            drop(handle);
            assert_eq!(current(), own.as_raw());
        });
        other_thread.join().unwrap();
    });
}

#[test]
fn a_thread_without_a_context_gets_the_first_devices() {
    with_fakes(|| {
        let mut plan = Plan::new().unwrap();
        assert_eq!(driver::ctx_get_device().unwrap(), 0);
        let _other = open(1);
        touch(&mut plan);
    });
}

#[test]
fn a_primary_context_that_ended_while_it_was_current_is_started_again() {
    with_fakes(|| {
        drop(open(1));
        let _plan = Plan::new().unwrap();
        assert_eq!((references(0), references(1)), (0, 1));
    });
}

#[test]
fn another_context_is_entered_and_starts_no_primary_one() {
    with_fakes(|| {
        driver::ctx_create(Default::default(), 1).unwrap();
        let mut plan = Plan::new().unwrap();
        assert_eq!(references(1), 0);
        thread::spawn(move || touch(&mut plan)).join().unwrap();
    });
}
