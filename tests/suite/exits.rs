//! A process that ends while other threads are in a library.

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cuspan::nvfatbin::{self, UnavailableKind, nvFatbinResult};
use cuspan::nvrtc::owned::Program;
use test_support::child::{self, Child};

use crate::tools::shared_library;
use crate::workspace::{library_file, subject, variable};

static FAKE: LazyLock<PathBuf> = LazyLock::new(|| {
    shared_library(
        "destructors.so",
        include_str!("../fakes/destructors.c"),
        &[],
    )
});

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> i32;
}

fn with_fake(ending: &str) -> Child {
    Child::new(ending).env(variable("nvfatbin"), &*FAKE)
}

/// Returns once a thread is in the first of its calls, which take this long each.
fn start_calling(milliseconds: &'static str) -> JoinHandle<nvfatbin::Error> {
    let caller = thread::spawn(move || {
        loop {
            if let Err(error) = nvfatbin::create(&[milliseconds]) {
                return error;
            }
        }
    });
    while nvfatbin::get_error_string(nvFatbinResult::NVFATBIN_SUCCESS).unwrap() != "made" {
        thread::yield_now();
    }
    caller
}

/// If this returns, so do the test and then `main`.
fn end(ending: &str) {
    if ending == "exit" {
        // This thread has never called a library.
        thread::spawn(|| std::process::exit(7)).join().unwrap();
    }
}

const ENDINGS: [(&str, i32); 2] = [("return", 0), ("exit", 7)];

#[test]
fn an_exit_waits_for_the_call_that_has_just_registered_a_destructor() {
    extern "C" fn report() {
        println!("the handlers ran");
    }
    if let Some(ending) = child::argument() {
        atexit(report);
        start_calling("200");
        return end(&ending);
    }
    for (ending, status) in ENDINGS {
        let (code, printed) = with_fake(ending).ending();
        assert_eq!(code, Some(status), "{ending}");
        assert!(printed.contains("the handlers ran"), "{ending}");
    }
}

#[test]
fn a_call_that_never_returns_neither_hangs_the_exit_nor_changes_its_status() {
    if let Some(ending) = child::argument() {
        start_calling("2000000000");
        return end(&ending);
    }
    for (ending, status) in ENDINGS {
        assert_eq!(with_fake(ending).ending().0, Some(status), "{ending}");
    }
}

#[test]
fn an_exit_handler_can_call_the_library_and_join_a_thread_that_does() {
    static CALLER: Mutex<Option<JoinHandle<nvfatbin::Error>>> = Mutex::new(None);
    extern "C" fn join() {
        let own = nvfatbin::create(&[]).is_ok();
        let error = CALLER.lock().unwrap().take().unwrap().join().unwrap();
        println!("{own} {:?}", error.unavailable().map(|it| it.kind()));
    }
    if let Some(ending) = child::argument() {
        *CALLER.lock().unwrap() = Some(start_calling("1"));
        atexit(join);
        return end(&ending);
    }
    let (code, printed) = with_fake("return").ending();
    let expected = format!("true {:?}\n", Some(UnavailableKind::Exiting));
    assert!(code == Some(0) && printed.ends_with(&expected), "{printed}");
}

#[test]
fn the_real_compiler_survives_an_exit_at_any_moment() {
    if let Some(argument) = child::argument() {
        let (ending, delay) = argument.split_once(' ').unwrap();
        let (started, all_started) = mpsc::channel();
        for started in [started.clone(), started] {
            thread::spawn(move || {
                let source = "__global__ void k(float *x) { *x = sinf(*x); }";
                while let Ok(mut program) = Program::new(source, "k.cu") {
                    let _ = started.send(());
                    program.compile(&["-arch=sm_80"]).unwrap();
                }
            });
        }
        all_started.recv().unwrap();
        thread::sleep(Duration::from_millis(delay.parse().unwrap()));
        return end(ending);
    }
    for (release, _) in subject("nvrtc").tested_releases() {
        let file = library_file("nvrtc", release);
        for (ending, status) in ENDINGS {
            for delay in [0, 10, 30, 150] {
                let child = Child::new(&format!("{ending} {delay}")).env(variable("nvrtc"), &file);
                assert_eq!(child.ending().0, Some(status), "{release} {ending} {delay}");
            }
        }
    }
}
