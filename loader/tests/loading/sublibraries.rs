//! An add-on that, like cuDNN, is a small file which opens larger ones by name.

use crate::support::*;
use std::ffi::c_int;

const V9_1: Release = Release::new(9, 1);

static NET: Loader = Loader::with_profile(
    &Profile::new("Net", "NET", "Net", V9_1, Release::new(9, 29))
        .addon(
            12,
            13,
            &Addon::new().linux_sublibraries(&[
                "libnet_graph.so.9",
                "libnet_ops.so.9",
                "libnet_absent.so.9",
            ]),
        )
        .linux(&[FileName::new("libnet.so.9")])
        .probes(&[VersionProbe::new(Style::ReturnedNumber(c"version"))]),
);
static OPS: Symbol = Symbol::new(&NET, c"ops", V9_1);

/// It looks beside itself only if the system loader has nothing, as a run path would have it do.
const FRONT: &str = r#"
    #include <dlfcn.h>
    #include <stdio.h>
    #include <stdlib.h>
    static int ask(const char *name) {
        char beside[200];
        sprintf(beside, "./FOLDER/%s", name);
        void *part = dlopen(name, RTLD_LAZY);
        if (!part && !(part = dlopen(beside, RTLD_LAZY))) abort();
        return *(int *)dlsym(part, "build");
    }
    long version(void) { return ask("libnet_graph.so.9"); }
    int ops(void) { return ask("libnet_ops.so.9"); }
"#;

fn install(s: &mut Sandbox, folder: &str, build: u32) {
    let part = format!("int build = {build};");
    s.compile(
        &format!("{folder}/libnet.so.9"),
        &FRONT.replace("FOLDER", folder),
    )
    .compile(&format!("{folder}/libnet_graph.so.9"), &part)
    .compile(&format!("{folder}/libnet_ops.so.9"), &part);
}

fn build_of_ops() -> c_int {
    let ops: extern "C" fn() -> c_int = unsafe { std::mem::transmute(OPS.address().unwrap()) };
    ops()
}

isolated!(
    those_that_it_would_find_itself_wait_until_they_are_needed,
    |s| {
        install(&mut s, "own", 91901);
        s.set("NET", "$/own/libnet.so.9");
    },
    {
        NET.library().unwrap();
        assert!(!is_mapped("libnet_ops"));
        assert_eq!(build_of_ops(), 91901);
    }
);

isolated!(
    another_build_on_the_library_path_is_never_mixed_in,
    |s| {
        install(&mut s, "own", 91901);
        install(&mut s, "system", 91400);
        s.set("NET", "$/own/libnet.so.9")
            .set("LD_LIBRARY_PATH", "$/system");
    },
    {
        assert_eq!(NET.library().unwrap().release(), Some(Release::new(9, 19)));
        assert_eq!(build_of_ops(), 91901);
        assert!(!is_mapped("system/"));
    }
);

isolated!(
    a_link_gets_those_beside_its_target,
    |s| {
        install(&mut s, "own", 91901);
        s.link("links/libnet.so", "own/libnet.so.9")
            .set("NET", "$/links/libnet.so");
    },
    {
        NET.library().unwrap();
        assert!(is_mapped("own/libnet_ops"));
    }
);

isolated!(
    another_build_in_the_process_is_a_conflict,
    |s| {
        install(&mut s, "own", 91901);
        s.compile("other/libnet_ops.so.9", "char larger[9000] = {1};")
            .set("LD_PRELOAD", "$/other/libnet_ops.so.9")
            .set("NET", "$/own/libnet.so.9");
    },
    {
        let error = NET.library().unwrap_err();
        assert_says(error, "it needs the libnet_ops.so.9 beside it");
        assert_says(error, "other/libnet_ops.so.9");
    }
);

isolated!(
    without_the_first_it_is_refused_before_it_can_abort,
    |s| {
        s.compile("alone/libnet.so.9", FRONT)
            .compile("broken/libnet.so.9", FRONT)
            .write("broken/libnet_graph.so.9", "not a library");
    },
    {
        let load = |file| unsafe { NET.load_from(&here(file)) }.unwrap_err();
        assert_says(load("alone/libnet.so.9"), "needs libnet_graph.so.9 beside");
        assert_says(load("broken/libnet.so.9"), "beside it doesn't load");
    }
);

isolated!(
    a_file_of_another_major_needs_none_and_is_unverified,
    |s| {
        s.compile("libnet.so.8", "long version(void) { return 8907; }")
            .set("NET", "$/libnet.so.8");
    },
    {
        assert_eq!(NET.library().unwrap().release(), Some(Release::new(8, 9)));
        let error = OPS.address().unwrap_err();
        assert_eq!(error.kind(), UnavailableKind::Unverified);
    }
);
