//! What single facts of a profile do.

use crate::support::*;

const fn profile(title: &'static str, variable: &'static str) -> Profile {
    Profile::new(title, variable, "CUDA", V12_4, V13_1)
}

static BUILT_DRIVER: Profile = profile("the driver", "FAKE_DRIVER")
    .kind(Kind::Driver)
    .probes(&[VersionProbe::new(Style::Number(c"version"))]);

static BUILT: Loader = Loader::with_profile(
    &profile("the fake", "FAKE_LIBRARY")
        .kind(Kind::Toolkit)
        .linux(&[
            FileName::new("libfake.so.13").major(13),
            FileName::new("libfake.so.12").major(12),
        ])
        .wheel_folder("fake/lib")
        .linux_companions(&["libmate.so.{major}.{minor}"])
        .include_dirs(&["../include"])
        .stub_status(34)
        .probes(&[VersionProbe::new(Style::Number(c"version")).own_versions(
            2,
            &[([1, 9, 0], V12_4), ([1, 14, 0], V12_9), ([1, 16, 0], V13_1)],
        )])
        .driver(&BUILT_DRIVER),
);

isolated!(
    a_profile_decides_the_file_its_release_its_companions_and_its_headers,
    |s| {
        s.fake(&format!("{WHEEL_12}/libfake.so.12"), 1140)
            .fake(&format!("{WHEEL_13}/libfake.so.13"), 1160)
            .compile(&format!("{WHEEL_12}/libmate.so.12.9"), "")
            .write(&format!("{WHEEL_12}/../include/fake.h"), "")
            .fake("driver.so", 12040);
        s.set("VIRTUAL_ENV", "$/venv")
            .set("FAKE_DRIVER", "$/driver.so");
    },
    {
        let library = BUILT.library().unwrap();
        assert_eq!(library.path(), here(WHEEL_12).join("libfake.so.12"));
        assert_eq!(library.release(), Some(V12_9));
        assert!(is_mapped("libmate.so.12.9") && !is_mapped("libfake.so.13"));
        let headers = here(WHEEL_12).with_file_name("include");
        assert_eq!(BUILT.include_dirs().unwrap(), [headers]);
    }
);

isolated!(
    a_profile_knows_a_stub_by_its_status,
    |s| {
        s.compile("stub.so", "int version(int *v) { return 34; }")
            .set("FAKE_LIBRARY", "stub.so");
    },
    {
        assert_eq!(BUILT.library().unwrap_err().kind(), LoadErrorKind::Stub);
    }
);

/// As CUPTI's: its version function may be called only before one export came, or after another.
static TRACER: Profile = profile("the tracer", "TRACER")
    .kind(Kind::Toolkit)
    .linux(&[FileName::new("libtracer.so")])
    .extra_folder("extras/tracer/lib64")
    .probes(&[
        VersionProbe::new(Style::NumberByHundreds(c"version")).if_exported(c"mended"),
        VersionProbe::new(Style::Export(c"broken", V13_0)),
        VersionProbe::new(Style::NumberByHundreds(c"version"))
            .own_versions(3, &[([0, 0, 22], V12_4), ([0, 0, 28], V12_9)]),
    ]);

isolated!(
    a_probe_is_made_only_where_its_export_allows,
    |s| {
        let crashes = "int broken; int version(int *v) { __builtin_trap(); }";
        s.fake("old.so", 22)
            .compile("broken.so", crashes)
            .compile("mended.so", &(version(130101) + "int broken, mended;"));
    },
    {
        for (file, release) in [
            ("old.so", V12_4),
            ("broken.so", V13_0),
            ("mended.so", V13_1),
        ] {
            let loader = Box::leak(Box::new(Loader::with_profile(&TRACER)));
            let library = unsafe { loader.load_from(&here(file)) }.unwrap();
            assert_eq!(library.release(), Some(release), "{file}");
        }
    }
);

isolated!(
    a_toolkit_may_have_the_file_in_an_extra_folder,
    |s| {
        s.fake("cuda/extras/tracer/lib64/libtracer.so", 28)
            .set("CUDA_HOME", "$/cuda");
    },
    {
        static LOADER: Loader = Loader::with_profile(&TRACER);
        assert_eq!(LOADER.library().unwrap().release(), Some(V12_9));
    }
);

isolated!(
    a_companions_major_is_cudas_though_the_files_name_ends_in_another,
    |s| {
        s.fake(&format!("{WHEEL_13}/libsparse.so.12"), 13010)
            .compile(&format!("{WHEEL_13}/libmate.so.12"), "")
            .compile(&format!("{WHEEL_13}/libmate.so.13"), "")
            .set("VIRTUAL_ENV", "$/venv");
    },
    {
        static SPARSE: Loader = Loader::with_profile(
            &profile("the fake", "FAKE_LIBRARY")
                .kind(Kind::Toolkit)
                .linux(&[FileName::new("libsparse.so.12")])
                .linux_companions(&["libmate.so.{major}"]),
        );
        SPARSE.library().unwrap();
        assert!(is_mapped("libmate.so.13") && !is_mapped("libmate.so.12"));
    }
);
