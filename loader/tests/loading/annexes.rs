//! Functions that a second file beside the library exports.

use crate::support::*;
use std::ffi::c_int;

const ANNEX: Annex = Annex::new("far").linux(&[
    FileName::new("libfar.so.2").major(13),
    FileName::new("libfar.so.1").major(12),
]);
const PROFILE: Profile = Profile::new("the fake", "FAKE_LIBRARY", "CUDA", V12_4, V13_1)
    .kind(Kind::Toolkit)
    .linux(&[FileName::new("libfake.so")])
    .probes(&[VersionProbe::new(Style::Number(c"version"))])
    .annex(&ANNEX);
static LIBRARY: Loader = Loader::with_profile(&PROFILE);
static NEAR: Symbol = Symbol::new(&LIBRARY, c"near", V12_4);
static FAR: Symbol = Symbol::new(&LIBRARY, c"far", V12_4);
static FAR_ABSENT: Symbol = Symbol::new(&LIBRARY, c"far_absent", V12_4);

fn library(s: &mut Sandbox) -> &mut Sandbox {
    let source = version(12090) + "int near() { return 7; }";
    s.compile("lib/libfake.so", &source)
        .set("FAKE_LIBRARY", "$/lib/libfake.so")
}

fn call(symbol: &'static Symbol) -> c_int {
    let function: extern "C" fn() -> c_int =
        unsafe { std::mem::transmute(symbol.address().unwrap()) };
    function()
}

isolated!(
    the_annex_of_the_librarys_major_opens_for_its_first_function,
    |s| {
        library(&mut s)
            .compile("lib/libfar.so.1", "int far() { return 1; }")
            .compile("lib/libfar.so.2", "int far() { return 2; }");
    },
    {
        assert_eq!(call(&NEAR), 7);
        assert!(!is_mapped("libfar"));
        assert_eq!(call(&FAR), 1);
        assert!(is_mapped("libfar.so.1") && !is_mapped("libfar.so.2"));
        let error = FAR_ABSENT.address().unwrap_err();
        assert_eq!(error.kind(), UnavailableKind::Missing);
    }
);

isolated!(
    an_annex_is_taken_from_no_other_folder,
    |s| {
        library(&mut s)
            .compile("other/libfar.so.1", "int far() { return 1; }")
            .set("LD_LIBRARY_PATH", "$/other");
    },
    {
        let error = FAR.address().unwrap_err();
        assert_eq!(error.kind(), UnavailableKind::NoLibrary);
        assert_says(error, "far is unavailable: it is in a second file of");
        assert_says(error, "lib/libfake.so, and libfar.so.1 is not there");
        assert_eq!(call(&NEAR), 7);
    }
);

isolated!(
    a_broken_annex_is_named,
    |s| {
        library(&mut s).write("lib/libfar.so.1", "no library");
    },
    {
        assert_says(FAR.address().unwrap_err(), "libfar.so.1 doesn't load: ");
    }
);

isolated!(
    a_linked_library_takes_the_annex_beside_its_target,
    |s| {
        library(&mut s)
            .compile("lib/libfar.so.1", "int far() { return 1; }")
            .compile("links/libfar.so.1", "int far() { return 2; }")
            .link("links/libfake.so", "lib/libfake.so")
            .set("FAKE_LIBRARY", "$/links/libfake.so");
    },
    {
        assert_eq!(call(&FAR), 1);
    }
);
