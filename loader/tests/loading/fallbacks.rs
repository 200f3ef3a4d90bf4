//! What helps users test their own fallbacks and report faults.

use crate::support::*;
use cuspan_loader::AddressError;
use std::ffi::c_int;
use std::os::fd::AsRawFd;

unsafe extern "C" {
    fn dup2(old: c_int, new: c_int) -> c_int;
}

static OLD: Symbol = Symbol::new(&FAKE, c"f", V12_4).spans(&[
    Span::bound(V12_4, c"f", None),
    Span::other_form(V13_0, V13_0),
]);
static REFORMED: Symbol = Symbol::new(&FAKE, c"f", V13_0).spans(&[
    Span::other_form(V12_4, V12_4),
    Span::bound(V13_0, c"f", None),
]);
static MIDDLE: Symbol = Symbol::new(&FAKE, c"g", V12_9);
static LATE: Symbol = Symbol::new(&FAKE, c"h", V13_0);
static TABLE: [&Symbol; 4] = [&OLD, &REFORMED, &MIDDLE, &LATE];

fn library<'a>(s: &'a mut Sandbox, limit: &str) -> &'a mut Sandbox {
    let functions = "int f() { return 1; } int g() { return 2; } int h() { return 3; }";
    s.compile("a.so", &format!("{}{functions}", version(13000)))
        .set("FAKE_LIBRARY", "a.so")
        .set("CUSPAN_MAX_RELEASE", limit)
}

isolated!(
    the_max_release_hides_later_functions_and_not_later_forms,
    |s| {
        library(&mut s, "12.9");
    },
    {
        assert_eq!(TABLE.map(Symbol::is_available), [false, true, true, false]);
        let error = LATE.address().unwrap_err();
        assert_eq!(error.kind(), UnavailableKind::TooOld);
        assert_says(error, "h needs CUDA 13.0, and CUSPAN_MAX_RELEASE hides it");
        assert_eq!(FAKE.library().unwrap().release(), Some(V13_0));

        let no_part_of_cuda = loader(TOOLKIT.kind(Kind::Plain));
        assert!(Box::leak(Box::new(Symbol::new(no_part_of_cuda, c"h", V13_0))).is_available());
    }
);

isolated!(
    a_junk_max_release_is_an_error,
    |s| {
        library(&mut s, "");
    },
    {
        for junk in ["12", "12.", "12.4x", "0.0", "latest", "12.99999999999"] {
            unsafe { std::env::set_var("CUSPAN_MAX_RELEASE", junk) };
            let error = MIDDLE.address().unwrap_err();
            assert_eq!(error.kind(), UnavailableKind::BadSetting, "{junk}");
            assert!(error.load_error().is_none());
            assert_says(error, "CUSPAN_MAX_RELEASE must be a release such as 12.4");
        }
    }
);

isolated!(
    a_name_gives_its_address_or_the_reason,
    |s| {
        library(&mut s, "12.9");
    },
    {
        let call = |name| {
            let function = address(&TABLE, &[("plain", "g")], name)?;
            Ok(unsafe {
                std::mem::transmute::<*mut std::ffi::c_void, extern "C" fn() -> c_int>(
                    function.as_ptr(),
                )
            }())
        };
        assert_eq!(
            ["f", "g", "plain"].map(|name| call(name).unwrap()),
            [1, 2, 2]
        );
        assert!(matches!(call("h"), Err(AddressError::Unavailable(why)) if why.function() == "h"));
        for unknown in ["", "ff", "z"] {
            assert!(matches!(call(unknown), Err(AddressError::UnknownName)));
        }
    }
);

isolated!(
    the_report_has_every_library,
    |s| {
        library(&mut s, "12.9");
    },
    {
        static ABSENT: Loader = Loader::with_profile(&DRIVER);
        let libraries: [Subject; 2] = [
            ("absent", || ABSENT.library(), Vec::new),
            ("fake", || FAKE.library(), || functions(&TABLE)),
        ];
        let text = report(&libraries, false);
        assert!(
            text.starts_with("absent: could not load the driver"),
            "{text}"
        );
        let end = format!(
            "\nfake: {}\n  found by the library's environment variable\n  \
             version 13.0.0, CUDA release 13.0\n  2 of 3 functions\n\
             CUSPAN_MAX_RELEASE: 12.9\nper-thread default stream: false\n",
            here("a.so").display()
        );
        assert!(text.ends_with(&end), "{text}");
        assert!(report(&libraries, true).contains("2 of 3 functions\n    h needs CUDA 13.0"));
    }
);

isolated!(
    the_log_has_each_step_when_it_is_asked_for,
    |s| {
        s.fake(&format!("{WHEEL_12}/libfake.so.12"), 12090)
            .set("VIRTUAL_ENV", "$/venv")
            .set("CUSPAN_LOG", "0");
    },
    {
        let file = std::fs::File::create("log").unwrap();
        unsafe { dup2(file.as_raw_fd(), 2) };
        let log = || std::fs::read_to_string("log").unwrap();
        static ABSENT: Loader = Loader::with_profile(&DRIVER);
        assert!(ABSENT.library().is_err());
        assert_eq!(log(), "");

        unsafe { std::env::set_var("CUSPAN_LOG", "1") };
        FAKE.library().unwrap();
        let (log, wheel) = (log(), here(WHEEL_12));
        assert!(
            log.contains("cuspan: the fake: libfake.so.13: not in the process yet\n"),
            "{log}"
        );
        let last = format!(
            "cuspan: the fake: {}/libfake.so.12: loaded\n",
            wheel.display()
        );
        assert!(log.ends_with(&last), "{log}");
    }
);
