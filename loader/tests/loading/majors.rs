use crate::support::*;
use cuspan_loader::set_cuda_major;

/// A library with one name in both majors.
const SHARED: Profile =
    toolkit("the fake", "SHARED_LIBRARY").linux(&[FileName::new("libshared.so.0")]);

fn both_wheels(s: &mut Sandbox) -> &mut Sandbox {
    s.fake(&format!("{WHEEL_12}/libfake.so.12"), 12090);
    s.fake(&format!("{WHEEL_13}/libfake.so.13"), 13010)
        .set("VIRTUAL_ENV", "$/venv")
}

fn driver(s: &mut Sandbox, number: u32) -> &mut Sandbox {
    s.fake("driver.so", number)
        .set("FAKE_DRIVER", "$/driver.so")
}

fn release(loader: &'static Loader) -> Release {
    loader.library().unwrap().release().unwrap()
}

isolated!(
    with_no_driver_the_newest_wins,
    |s| {
        both_wheels(&mut s);
    },
    {
        assert_eq!(release(&FAKE), V13_1);
        assert!(set_cuda_major(13).is_ok());
        assert_says(set_cuda_major(12).unwrap_err(), "CUDA 13 is already in use");
    }
);

isolated!(
    a_later_step_wins_if_the_driver_can_run_only_that,
    |s| {
        s.fake(&format!("{WHEEL_13}/libfake.so.13"), 13010)
            .set("VIRTUAL_ENV", "$/venv");
        driver(&mut s, 12040)
            .fake("lib64/libfake.so.12", 12090)
            .set("CUDA_HOME", "$");
    },
    {
        assert_eq!(release(&FAKE), V12_9);
        assert!(!is_mapped("libfake.so.13"));
    }
);

isolated!(
    a_major_too_new_for_the_driver_is_better_than_none,
    |s| {
        driver(&mut s, 12040)
            .fake("lib64/libfake.so.13", 13000)
            .set("CUDA_HOME", "$");
    },
    {
        assert_eq!(release(&FAKE), V13_0);
    }
);

isolated!(
    the_driver_that_the_program_loaded_decides,
    |s| {
        driver(both_wheels(&mut s), 13000).fake("old.so", 12040);
    },
    {
        static LOADER: Loader = Loader::with_profile(&DRIVER);
        unsafe { LOADER.load_from(&here("old.so")) }.unwrap();
        assert_eq!(release(&FAKE), V12_9);
    }
);

isolated!(
    the_driver_stays_unloaded_when_it_could_change_nothing,
    |s| {
        driver(&mut s, 13000)
            .fake(&format!("{WHEEL_12}/libfake.so.12"), 12090)
            .set("VIRTUAL_ENV", "$/venv");
    },
    {
        assert_eq!(release(&FAKE), V12_9);
        assert!(!is_mapped("/driver.so"));
    }
);

isolated!(
    later_libraries_keep_to_the_first_ones_major,
    |s| {
        s.fake("a.so", 12040)
            .set("FAKE_LIBRARY", "a.so")
            .fake("b.so", 13000);
        s.compile(&format!("{WHEEL_13}/libshared.so.0"), "")
            .set("VIRTUAL_ENV", "$/venv");
        s.fake("conda/lib/libshared.so.0", 13000)
            .set("CONDA_PREFIX", "$/conda");
        s.fake("home/lib64/libshared.so.0", 12090)
            .set("CUDA_HOME", "$/home");
    },
    {
        assert_eq!(release(&FAKE), V12_4);
        assert!(unsafe { loader(SHARED).load_from(&here("b.so")) }.is_ok());
        assert_eq!(release(loader(SHARED)), V12_9);
        assert!(!is_mapped("cu13"));
    }
);

isolated!(
    the_variable_chooses_the_major,
    |s| {
        both_wheels(&mut s).set("CUSPAN_CUDA_MAJOR", "12");
    },
    {
        assert_eq!(release(&FAKE), V12_9);
    }
);

isolated!(
    junk_is_an_error_until_the_function_overrules_it,
    |s| {
        both_wheels(&mut s).set("CUSPAN_CUDA_MAJOR", "12.4");
    },
    {
        let error = FAKE.library().unwrap_err();
        assert_eq!(error.kind(), LoadErrorKind::BadSetting);
        assert_says(error, "CUSPAN_CUDA_MAJOR is `12.4`");
        assert!(set_cuda_major(0).is_err());
        set_cuda_major(11).unwrap();
        assert_says(
            FAKE.library().unwrap_err(),
            "it is for CUDA 13, and set_cuda_major chose 11",
        );
        set_cuda_major(12).unwrap();
        assert_eq!(release(&FAKE), V12_9);
    }
);

/// A test that the shared library loads as `$release`, with CUDA 11's in the active environment.
macro_rules! beside_cuda_11 {
    ($name:ident, $release:expr, |$s:ident| $prepare:expr) => {
        isolated!(
            $name,
            |$s| {
                $s.fake("conda/lib/libshared.so.0", 11080)
                    .set("CONDA_PREFIX", "$/conda");
                $prepare;
            },
            { assert_eq!(release(loader(SHARED)), $release) }
        );
    };
}

beside_cuda_11!(an_older_major_gives_way_to_pythons_packages, V12_9, |s| {
    s.fake("site/nvidia/fake/lib/libshared.so.0", 12090)
        .set("PYTHONPATH", "$/site")
});

beside_cuda_11!(and_to_a_major_too_new_for_the_driver, V13_0, |s| {
    driver(&mut s, 12040)
        .fake("lib64/libshared.so.0", 13000)
        .set("CUDA_HOME", "$")
});

beside_cuda_11!(but_is_better_than_none, Release::new(11, 8), |s| {
    driver(&mut s, 12040)
});
