//! Look-up functions that a tool has replaced. Each fake stands for the driver and the tool.

use crate::support::*;

/// Each export returns its variant, plus 10 for the per-thread stream. Hooks add 100.
const EXPORTS: &str = r#"
    #include <string.h>
    #define IS(text) !strcmp(name, text)
    int create_v2(void) { return 2; }
    int create_v3(void) { return 3; }
    int advise(void) { return 1; }
    int advise_v2(void) { return 2; }
    int alloc(void) { return 1; }
    int alloc_v2(void) { return 2; }
    int copy(void) { return 1; }
    int copy_ptds(void) { return 11; }
    void *answer(const char *name, int version);
    int look_up(const char *name, void **p, int version, unsigned long flags, int *found) {
        *p = answer(name, version);
        return *found = 0;
    }
"#;

static CREATE_V2: Symbol = Symbol::new(&FAKE, c"create_v2", V12_4).entry(c"create", 3020, 3020);
static CREATE_V3: Symbol = Symbol::new(&FAKE, c"create_v3", V12_4).entry(c"create", 11040, 11040);
static ADVISE: Symbol = Symbol::new(&FAKE, c"advise", V12_4).entry(c"advise", 8000, 8000);
static ADVISE_V2: Symbol = Symbol::new(&FAKE, c"advise_v2", V12_4).entry(c"advise", 12020, 12020);
static ALLOC_V2: Symbol = Symbol::new(&FAKE, c"alloc_v2", V12_4).entry(c"alloc", 3020, 3020);
static COPY: Symbol = Symbol::new(&FAKE, c"copy", V12_4)
    .per_thread(c"copy_ptds")
    .entry(c"copy", 4000, 7000);

fn interpose<'a>(s: &'a mut Sandbox, tool: &str) -> &'a mut Sandbox {
    s.compile("a.so", &format!("{}{EXPORTS}{tool}", version(12080)))
        .set("FAKE_LIBRARY", "a.so")
}

fn call(symbol: &'static Symbol) -> i32 {
    unsafe { symbol.call0() }.unwrap()
}

isolated!(
    another_variants_export_is_never_called,
    |s| {
        let tool = r#"void *answer(const char *name, int version) {
            return IS("create") ? create_v3 : IS("advise") ? advise_v2 : IS("alloc") ? alloc : copy;
        }"#;
        interpose(&mut s, tool).set("CUSPAN_PER_THREAD_DEFAULT_STREAM", "1");
    },
    {
        let all = [
            &CREATE_V2, &CREATE_V3, &ADVISE, &ADVISE_V2, &ALLOC_V2, &COPY,
        ];
        assert_eq!(all.map(call), [2, 3, 1, 2, 2, 11]);
        static ONE_FOR_BOTH_STREAMS: Symbol = Symbol::new(&FAKE, c"copy", V12_4)
            .per_thread(c"copy_ptsz")
            .entry(c"copy", 4000, 7000);
        assert_eq!(call(&ONE_FOR_BOTH_STREAMS), 1);
        static UNEXPORTED: Symbol =
            Symbol::new(&FAKE, c"create_v4", V12_4).entry(c"create", 12050, 12050);
        assert_eq!(
            UNEXPORTED.address().unwrap_err().kind(),
            UnavailableKind::Missing
        );
    }
);

isolated!(
    a_hook_that_ignores_the_version_is_called_only_where_it_can_mean_one_variant,
    |s| {
        let tool = "static int hook(void) { return 100; }
            void *answer(const char *name, int version) { return hook; }";
        interpose(&mut s, tool);
    },
    {
        let all = [
            &CREATE_V2, &CREATE_V3, &ADVISE, &ADVISE_V2, &ALLOC_V2, &COPY,
        ];
        assert_eq!(all.map(call), [2, 3, 1, 2, 100, 100]);
    }
);

isolated!(
    a_hook_that_heeds_the_version_is_called_and_forwards_rightly,
    |s| {
        let tool = "static int (*real)(void);
            static int hook(void) { return 100 + real(); }
            static int hook_v3(void) { return 100 + real(); }
            void *answer(const char *name, int version) {
                real = version < 11040 ? create_v2 : create_v3;
                return version < 11040 ? hook : hook_v3;
            }";
        interpose(&mut s, tool);
    },
    {
        assert_eq!([&CREATE_V2, &CREATE_V3].map(call), [102, 103]);
    }
);
