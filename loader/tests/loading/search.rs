use crate::support::*;
use std::path::Path;

const STUB: &str = "int version(int *v) { return 34; }";

isolated!(
    the_newest_python_of_a_virtual_environment_comes_first,
    |s| {
        s.fake(&format!("{WHEEL_12}/libfake.so.12"), 12040)
            .set("VIRTUAL_ENV", "$/venv");
        s.fake(
            "venv/lib/python3.9/site-packages/nvidia/fake/lib/libfake.so.12",
            12050,
        );
        s.write(&format!("{WHEEL_12}/../include/fake.h"), "");
        s.fake("conda/lib/libfake.so.13", 13000)
            .set("CONDA_PREFIX", "$/conda");
    },
    {
        assert!(!FAKE.is_loaded());
        let library = FAKE.library().unwrap();
        assert_eq!(
            (library.found_by(), library.release()),
            (Source::VirtualEnv, Some(V12_4))
        );
        assert_eq!(
            FAKE.include_dirs().unwrap(),
            [here(WHEEL_12).with_file_name("include")]
        );
    }
);

isolated!(
    a_broken_file_is_passed_over_and_the_system_comes_before_cuda_home,
    |s| {
        s.write("conda/lib/libfake.so.13", "junk")
            .set("CONDA_PREFIX", "$/conda");
        s.fake("system/libfake.so.12", 12040)
            .set("LD_LIBRARY_PATH", "$/system");
        s.fake("home/lib64/libfake.so.13", 13000)
            .set("CUDA_HOME", "$/home");
    },
    {
        let library = FAKE.library().unwrap();
        assert_eq!(
            (library.found_by(), library.path()),
            (Source::System, &*here("system/libfake.so.12"))
        );
    }
);

isolated!(
    a_copy_in_the_process_comes_first,
    |s| {
        s.fake("own/libfake.so.12", 12090)
            .set("LD_PRELOAD", "$/own/libfake.so.12");
        s.fake(&format!("{WHEEL_13}/libfake.so.13"), 13000)
            .set("VIRTUAL_ENV", "$/venv");
    },
    {
        let library = FAKE.library().unwrap();
        assert_eq!(
            (library.found_by(), library.release()),
            (Source::InProcess, Some(V12_9))
        );
    }
);

isolated!(
    a_named_file_that_fails_ends_the_search,
    |s| {
        s.fake("home/lib64/libfake.so.12", 12040)
            .set("CUDA_HOME", "$/home")
            .set("FAKE_LIBRARY", "gone.so");
    },
    {
        let error = FAKE.library().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::NotFound);
        assert_says(
            error,
            "gone.so: no such file\nNothing else was tried. Unset or correct FAKE_LIBRARY.",
        );
    }
);

isolated!(
    empty_variables_and_relative_folders_are_unset,
    |s| {
        s.fake("home/lib64/libfake.so.12", 12040)
            .set("CUDA_HOME", "home")
            .set("CUDA_PATH", "$/home");
        s.fake("lib/libfake.so.13", 13000)
            .set("CONDA_PREFIX", ".")
            .set("VIRTUAL_ENV", "");
        s.set("FAKE_LIBRARY", "").set("CUSPAN_CUDA_MAJOR", "");
    },
    {
        let library = FAKE.library().unwrap();
        assert_eq!(
            (library.found_by(), library.path()),
            (Source::CudaHome, &*here("home/lib64/libfake.so.12"))
        );
    }
);

isolated!(
    a_failed_search_is_remembered_and_load_from_still_works,
    |s| {
        s.fake("a.so", 12040)
            .fake("b.so", 12090)
            .set("CUDA_HOME", "$");
    },
    {
        static VERSION: Symbol = Symbol::new(&FAKE, c"version", V12_4);
        let old = VERSION.address().unwrap_err();
        let message = old.to_string();
        assert_says(
            old,
            &format!("{}: no such file", here("lib64/libfake.so.12").display()),
        );
        std::fs::create_dir("lib64").unwrap();
        std::fs::copy("b.so", "lib64/libfake.so.12").unwrap();
        assert!(FAKE.library().is_err());

        let load = |file| unsafe { FAKE.load_from(Path::new(file)) };
        for bad in ["", "lib64", "fake.c", "nul\0"] {
            assert_eq!(load(bad).unwrap_err().kind(), LoadErrorKind::NotFound);
        }
        assert_eq!(load("a.so").unwrap().found_by(), Source::LoadFrom);
        assert!(load("lib64/../a.so").is_ok() && VERSION.is_available());
        assert_eq!(
            load("b.so").unwrap_err().kind(),
            LoadErrorKind::AlreadyLoaded
        );
        assert_eq!(
            (old.kind(), old.to_string()),
            (UnavailableKind::NoLibrary, message)
        );
    }
);

isolated!(
    the_working_folder_and_stubs_on_the_library_path_are_never_opened,
    |s| {
        let fatal = "__attribute__((constructor)) void run(void) { __builtin_trap(); }";
        s.compile("libfake.so.12", fatal)
            .compile("stubs/libfake.so.13", fatal);
        s.fake("real/libfake.so.12", 12040)
            .set("LD_LIBRARY_PATH", ":$/stubs:$/real");
    },
    {
        assert_eq!(FAKE.library().unwrap().path(), here("real/libfake.so.12"));
        let error = unsafe { loader(TOOLKIT).load_from(&here("stubs/libfake.so.13")) }.unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::Stub);
    }
);

isolated!(
    a_stub_is_known_by_its_status_and_closed,
    |s| {
        s.compile("link/libfake.so.12", STUB)
            .set("LD_LIBRARY_PATH", "$/link");
    },
    {
        let error = FAKE.library().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::Stub);
        assert_says(error, "link/libfake.so.12: a stub");
        assert!(!is_mapped("libfake"));
    }
);

isolated!(
    a_real_library_behind_a_stub_is_found,
    |s| {
        s.compile("link/libfake.so.12", STUB)
            .fake("real/libfake.so.12", 12040);
        s.set("LD_LIBRARY_PATH", "$/link:$/real");
    },
    {
        assert_eq!(FAKE.library().unwrap().path(), here("real/libfake.so.12"));
    }
);

isolated!(
    companions_load_from_the_librarys_folder,
    |s| {
        let source = "int helper(void); int (*need)(void) = helper;";
        s.compile("lib/libfake.so.12", &version(12090))
            .set("FAKE_LIBRARY", "lib/libfake.so.12");
        s.compile("lib/libbefore.so.12", "")
            .compile("lib/libafter.so.12.9", "")
            .compile("lib/libbroken.so.12", source);
    },
    {
        let linux_companions = &[
            "libbroken.so.{major}",
            "libbefore.so.{major}",
            "libafter.so.{major}.{minor}",
            "libgone.so",
        ];
        loader(TOOLKIT.linux_companions(linux_companions))
            .library()
            .unwrap();
        assert!(is_mapped("libbefore.so.12") && is_mapped("libafter.so.12.9"));
    }
);

isolated!(
    a_plain_library_has_nothing_to_do_with_cuda,
    |s| {
        s.fake("lib64/libfake.so.12", 12040)
            .set("CUDA_HOME", "$")
            .set("CUSPAN_CUDA_MAJOR", "junk");
    },
    {
        let error = loader(TOOLKIT.kind(Kind::Plain)).library().unwrap_err();
        assert!(
            !error.to_string().to_lowercase().contains("cuda"),
            "{error}"
        );
        let error = loader(TOOLKIT.linux(&[])).library().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::Unsupported);
    }
);

isolated!(
    a_constructor_may_call_back_in,
    |s| {
        let source = "char *getenv(char *); unsigned long strtoul(char *, char **, int);
        __attribute__((constructor)) void run(void) {
            ((void (*)(void))strtoul(getenv(\"HOOK\"), 0, 10))();
        }";
        s.compile("a.so", &(version(12040) + source))
            .set("FAKE_LIBRARY", "a.so");
    },
    {
        extern "C" fn hook() {
            FAKE.library().unwrap();
        }
        unsafe { std::env::set_var("HOOK", (hook as extern "C" fn() as usize).to_string()) };
        assert_eq!(FAKE.library().unwrap().release(), Some(V12_4));
    }
);
