//! First calls that meet another thread's load, or a `fork`.

use crate::support::*;
use cuspan_loader::set_cuda_major;
use std::ffi::{c_char, c_int, c_void};
use std::time::Duration;
use std::{fs, thread};

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
    fn fork() -> c_int;
    fn waitpid(child: c_int, status: *mut c_int, options: c_int) -> c_int;
    safe fn alarm(seconds: u32) -> u32;
    safe fn _exit(status: c_int) -> !;
}

/// After this many seconds a process counts as hung, and its alarm ends it.
const PATIENCE: u32 = 60;

/// `hold` makes the file `held`, and returns once the file `go` exists.
const HOLD: &str = r#"
    #include <fcntl.h>
    #include <unistd.h>
    static void hold(void) { creat("held", 0600); while (access("go", F_OK)) usleep(1000); }
"#;

fn wait_until_held() {
    while !here("held").exists() {
        thread::sleep(Duration::from_millis(1));
    }
}

fn let_go() {
    fs::write("go", "").unwrap();
}

/// A library of CUDA 13 whose first answer to a probe holds up the search.
fn slow_to_answer() -> String {
    format!("{HOLD} int n; int version(int *v) {{ if (!n++) hold(); *v = 13000; return 0; }}")
}

isolated!(
    a_plugins_constructor_makes_a_first_call_during_another_threads,
    |s| {
        s.compile("a.so", &slow_to_answer())
            .compile("host.so", "void (*callback)(void);")
            .compile(
                "plugin.so",
                "extern void (*callback)(void);
                 __attribute__((constructor)) static void start(void) { callback(); }",
            )
            .set("FAKE_LIBRARY", "a.so");
    },
    {
        const NOW_AND_GLOBAL: c_int = 0x102;
        // The other thread is in mid-search, and next needs the system loader's lock, held here.
        extern "C" fn callback() {
            let_go();
            FAKE.library().unwrap();
        }
        alarm(PATIENCE);
        let other = thread::spawn(|| FAKE.library().unwrap());
        wait_until_held();
        unsafe {
            let host = dlopen(c"./host.so".as_ptr(), NOW_AND_GLOBAL);
            *dlsym(host, c"callback".as_ptr()).cast::<extern "C" fn()>() = callback;
            assert!(!dlopen(c"./plugin.so".as_ptr(), NOW_AND_GLOBAL).is_null());
        }
        assert!(std::ptr::eq(other.join().unwrap(), FAKE.library().unwrap()));
    }
);

isolated!(
    the_child_of_a_fork_during_a_load_can_load,
    |s| {
        let constructor = "__attribute__((constructor)) static void start(void) { hold(); }";
        s.compile("a.so", &format!("{HOLD}{constructor}{}", version(12090)))
            .set("FAKE_LIBRARY", "a.so");
    },
    {
        static VERSION: Symbol = Symbol::new(&FAKE, c"version", V12_4);
        alarm(2 * PATIENCE);
        let other = thread::spawn(|| VERSION.is_available());
        wait_until_held();
        let child = unsafe { fork() };
        if child == 0 {
            alarm(PATIENCE);
            let works = set_cuda_major(12).is_ok() && VERSION.is_available();
            _exit(c_int::from(!works));
        }
        let mut status = -1;
        unsafe { waitpid(child, &mut status, 0) };
        let_go();
        assert_eq!((status, other.join().unwrap()), (0, true));
    }
);

isolated!(
    a_search_starts_again_if_another_major_was_settled_meanwhile,
    |s| {
        s.compile(&format!("{WHEEL_13}/libfake.so.13"), &slow_to_answer())
            .fake(&format!("{WHEEL_12}/libfake.so.12"), 12090)
            .fake("other.so", 12090)
            .fake("driver.so", 13000)
            .set("FAKE_DRIVER", "driver.so")
            .set("VIRTUAL_ENV", "$/venv");
    },
    {
        alarm(PATIENCE);
        let search = thread::spawn(|| FAKE.library().unwrap().release());
        wait_until_held();
        let other = loader(toolkit("the other", "FAKE_LIBRARY"));
        unsafe { other.load_from(&here("other.so")) }.unwrap();
        let_go();
        assert_eq!(search.join().unwrap(), Some(V12_9));
    }
);
