use crate::support::*;
use UnavailableKind::*;
use cuspan_loader::{per_thread_default_stream, set_per_thread_default_stream};

const FUNCTIONS: &str = "
    int f(void) { return 1; }
    int f_v2(void) { return 2; }
    int f_ptsz(void) { return 3; }
    double sum(int a, double b, char c) { return a + b + c; }
";

/// Like the driver's, it succeeds with a null pointer when it doesn't know the name.
const LOOK_UP: &str = r#"
    int look_up(const char *name, void **p, int version, unsigned long flags, int *found) {
        if (version > 12090) { *p = f; return 1; }
        *p = 0;
        if (!__builtin_strcmp(name, "base") && version == 3020 && flags == 0) *p = f_v2;
        if (!__builtin_strcmp(name, "base") && version == 7000 && flags == 2) *p = f_ptsz;
        *found = !*p;
        return 0;
    }
"#;

fn library<'a>(s: &'a mut Sandbox, start: &str, end: &str) -> &'a mut Sandbox {
    s.compile("a.so", &format!("{start}{FUNCTIONS}{end}"))
        .set("FAKE_LIBRARY", "a.so")
}

fn f() -> Symbol {
    Symbol::new(&FAKE, c"f", V12_4)
}

fn call(symbol: Symbol) -> Result<i32, UnavailableKind> {
    unsafe { Box::leak(Box::new(symbol)).call0() }.map_err(|error| error.kind())
}

fn spans(spans: impl Into<Vec<Span>>) -> Symbol {
    f().spans(spans.into().leak())
}

isolated!(
    exports_resolve_and_failures_are_explained,
    |s| {
        library(&mut s, &version(12090), "");
    },
    {
        static SUM: Symbol = Symbol::new(&FAKE, c"sum", V13_1).removed(V12_4);
        static NEW: Symbol = Symbol::new(&FAKE, c"g", V13_0);
        assert_eq!(
            unsafe { SUM.call3::<i32, f64, i8, f64>(1, 0.5, 2) }.unwrap(),
            3.5
        );
        assert_eq!(call(f().export(c"f_v2")), Ok(2));
        assert_eq!(
            call(f().export(c"g").fallbacks(&[c"h", c"f_v2", c"f"])),
            Ok(2)
        );
        assert_eq!(call(f().entry(c"base", 3020, 7000)), Ok(1));
        assert_eq!(call(f().export(c"g")), Err(Missing));
        assert_eq!(call(f().export(c"g").removed(V12_9)), Err(Removed));
        let error = NEW.address().unwrap_err();
        assert_eq!((error.function(), error.kind()), ("g", TooOld));
        assert_eq!(
            error.to_string(),
            format!(
                "g needs CUDA 13.0; the fake at {} is 12.9",
                here("a.so").display()
            )
        );
        assert!(error.load_error().is_none());
    }
);

isolated!(
    the_release_picks_a_span,
    |s| {
        library(&mut s, &version(12090), "");
    },
    {
        let bound = |from| Span::bound(from, c"f_v2", None);
        assert_eq!(call(spans([bound(V12_4), Span::absent(V13_0)])), Ok(2));
        assert_eq!(call(spans([bound(V13_0)])), Ok(2));
        assert_eq!(
            call(spans([bound(V12_4), Span::absent(V12_9)])),
            Err(Removed)
        );
        assert_eq!(
            call(spans([Span::absent(V12_4), bound(V13_0)])),
            Err(TooOld)
        );
        assert_eq!(
            call(spans([bound(V12_4), Span::unverified(V12_9)])),
            Err(Unverified)
        );

        static OLD: Symbol = Symbol::new(&FAKE, c"f", V12_4).spans(&[
            Span::bound(V12_4, c"f", None),
            Span::other_form(V12_9, V12_9),
        ]);
        static NEW: Symbol = Symbol::new(&FAKE, c"f", V12_9);
        static GONE: Symbol = Symbol::new(&FAKE, c"g", V12_9);
        static OLD_GONE: Symbol =
            Symbol::new(&FAKE, c"g", V12_4).spans(&[Span::other_form(V12_4, V12_9)]);
        static TABLE: [&Symbol; 4] = [&OLD, &NEW, &OLD_GONE, &GONE];
        static ALIASES: [(&str, &str); 1] = [("plain", "f")];
        assert_says(OLD.address().unwrap_err(), "module v12_9");
        let available =
            ["f", "plain", "g", "unknown"].map(|name| is_available(&TABLE, &ALIASES, name));
        assert_eq!(available, [true, true, false, false]);
        let all = functions(&TABLE);
        assert_eq!(
            (all[0].name(), all[0].introduced(), all[0].address().ok()),
            ("f", V12_4, NEW.address().ok())
        );
        assert_eq!(all[1].address().unwrap_err().kind(), Missing);
    }
);

isolated!(
    spans_need_a_release,
    |s| {
        library(&mut s, "", "");
    },
    {
        static FORM: Symbol =
            Symbol::new(&FAKE, c"f", V12_4).spans(&[Span::bound(V12_4, c"f", None)]);
        assert_eq!(call(f()), Ok(1));
        assert_eq!(FORM.address().unwrap_err().kind(), Unverified);
        assert_says(FORM.address().unwrap_err(), "doesn't tell its release");
    }
);

isolated!(
    only_the_driver_is_trusted_in_an_unread_major,
    |s| {
        library(&mut s, &version(14000), "");
    },
    {
        assert!(FAKE.library().is_ok());
        assert_eq!(call(f()), Err(Unverified));
        assert_eq!(
            call(Symbol::new(loader(TOOLKIT.kind(Kind::Driver)), c"f", V12_4)),
            Ok(1)
        );
    }
);

isolated!(
    the_look_up_function_has_the_last_word,
    |s| {
        library(&mut s, &version(12090), LOOK_UP);
    },
    {
        assert_eq!(call(f().entry(c"base", 3020, 7000)), Ok(2));
        assert_eq!(
            call(spans([Span::bound(V12_4, c"f", None)]).entry(c"base", 3020, 7000)),
            Ok(2)
        );
        assert_eq!(call(f().entry(c"unknown", 3020, 7000)), Err(Missing));
        assert_eq!(call(f().entry(c"base", 13000, 13000)), Err(Missing));
        assert!(set_per_thread_default_stream(false).is_ok());
        assert_says(
            set_per_thread_default_stream(true).unwrap_err(),
            "legacy default stream is already in use",
        );
    }
);

isolated!(
    the_per_thread_stream_binds_only_its_own_forms,
    |s| {
        library(&mut s, &version(12090), LOOK_UP).set("CUSPAN_PER_THREAD_DEFAULT_STREAM", "1");
    },
    {
        assert_eq!(call(f().entry(c"base", 3020, 7000)), Ok(3));
        assert_eq!(call(f().per_thread(c"f_ptsz")), Ok(3));
        assert_eq!(call(f().per_thread(c"g")), Err(Missing));
        assert_eq!(call(f()), Ok(1));
        assert!(set_per_thread_default_stream(false).is_err());
    }
);

isolated!(
    a_junk_stream_variable_is_an_error_until_the_function_overrules_it,
    |s| {
        library(&mut s, &version(12090), "").set("CUSPAN_PER_THREAD_DEFAULT_STREAM", "yes");
    },
    {
        static F: Symbol = Symbol::new(&FAKE, c"f", V12_4).per_thread(c"f_ptsz");
        assert!(per_thread_default_stream().is_err());
        let error = F.address().unwrap_err();
        set_per_thread_default_stream(true).unwrap();
        assert_eq!(unsafe { F.call0::<i32>() }.unwrap(), 3);
        assert!(error.kind() == BadSetting && error.load_error().is_none());
        assert_says(error, "CUSPAN_PER_THREAD_DEFAULT_STREAM must be");
    }
);
