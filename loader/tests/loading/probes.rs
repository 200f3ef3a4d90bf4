use crate::support::*;

const SOURCE: &str = r#"
    int number;
    int set(int n) { number = n; return 0; }
    int version(int *v) { *v = number; return 0; }
    int fails(char *text, unsigned size) { return 1; }
    int pair(int *a, int *b) { *a = 12; *b = 9; return 0; }
    int property(int which, int *v) { *v = which + 3; return 0; }
    const char *text(void) { return "1.3.1.7-beta"; }
    const char *null(void) { return 0; }
    int buffer(char *text, unsigned size) { __builtin_strcpy(text, "580.178.04"); return 0; }
"#;

/// The version and release that the probes find, as text.
fn identify(probes: Vec<VersionProbe>) -> String {
    let library = loader(TOOLKIT.probes(probes.leak())).library().unwrap();
    let version = library
        .version()
        .map_or("-".into(), |version| version.to_string());
    let release = library
        .release()
        .map_or("-".into(), |release| release.to_string());
    format!("{version} {release}")
}

isolated!(
    each_style_answers_and_the_first_answer_wins,
    |s| {
        s.compile("libp.so.7.8", SOURCE)
            .set("FAKE_LIBRARY", "libp.so.1");
    },
    {
        std::os::unix::fs::symlink("libp.so.7.8", "libp.so.1").unwrap();
        for (style, expected) in [
            (Style::Pair(c"pair"), "12.9.0 12.9"),
            (Style::Property(c"property"), "3.4.5 3.4"),
            (Style::Text(c"text"), "1.3.1 1.3"),
            (Style::TextBuffer(c"buffer"), "580.178.4 580.178"),
            (Style::PrefixedTextBuffer(c"buffer"), "178.4.0 178.4"),
            (Style::FileName, "7.8.0 7.8"),
            (Style::Export(c"pair", V13_0), "- 13.0"),
        ] {
            let silent = [
                Style::Number(c"absent"),
                Style::Number(c"version"),
                Style::TextBuffer(c"fails"),
                Style::Text(c"null"),
                Style::StubText(c"null"),
                Style::StubText(c"text"),
            ];
            let styles = silent.into_iter().chain([style, Style::Pair(c"pair")]);
            assert_eq!(identify(styles.map(VersionProbe::new).collect()), expected);
        }
        assert_eq!(
            identify(vec![VersionProbe::new(Style::Export(c"absent", V13_0))]),
            "- -"
        );
    }
);

isolated!(
    an_own_version_maps_to_a_release,
    |s| {
        s.compile("libp.so.1", SOURCE)
            .set("FAKE_LIBRARY", "libp.so.1");
    },
    {
        static SET: Symbol = Symbol::new(&FAKE, c"set", V12_4);
        let own = || {
            VersionProbe::new(Style::Number(c"version")).own_versions(
                2,
                &[([1, 9, 1], V12_4), ([1, 14, 0], V12_9), ([1, 16, 1], V13_1)],
            )
        };
        // A version outside the table tells no release. Functions are still chosen as for the
        // nearest one, which is in the last column.
        for (number, expected, nearest) in [
            (1090, "1.9.0 12.4", V12_4),
            (1100, "1.10.0 12.9", V12_9),
            (1147, "1.14.7 12.9", V12_9),
            (1080, "1.8.0 -", Release::new(12, 3)),
            (990, "0.99.0 -", Release::new(11, 9)),
            (1170, "1.17.0 -", Release::new(13, 2)),
            (2000, "2.0.0 -", Release::new(14, 0)),
        ] {
            assert_eq!(unsafe { SET.call1::<i32, i32>(number) }.unwrap(), 0);
            assert_eq!(
                identify(vec![own(), VersionProbe::new(Style::FileName)]),
                expected
            );

            // A function that only the nearest release has. The driver's are called in any major.
            let only_there = vec![
                Span::absent(Release::new(1, 0)),
                Span::bound(nearest, c"set", None),
                Span::absent(Release::new(nearest.major, nearest.minor + 1)),
            ];
            let library = loader(TOOLKIT.kind(Kind::Driver).probes(vec![own()].leak()));
            let function = Symbol::new(library, c"set", V12_4).spans(only_there.leak());
            assert!(Box::leak(Box::new(function)).is_available(), "{number}");
        }
        // Between two majors, and like neither more than the other.
        assert_eq!(unsafe { SET.call1::<i32, i32>(1150) }.unwrap(), 0);
        assert_eq!(identify(vec![own()]), "1.15.0 -");
        assert_eq!(unsafe { SET.call1::<i32, i32>(2000) }.unwrap(), 0);
        assert_eq!(
            identify(vec![own(), VersionProbe::new(Style::Pair(c"pair"))]),
            "2.0.0 12.9"
        );
    }
);

isolated!(
    a_text_may_start_with_the_name_of_the_library,
    |s| {
        let source = r#"
            #include <stdlib.h>
            #include <string.h>
            const char *text(void) { return getenv("TEXT"); }
            int buffer(char *text, size_t size) { memset(text, '7', size); strcpy(text, getenv("TEXT")); return size != 96; }
        "#;
        s.compile("libn.so", source)
            .set("FAKE_LIBRARY", "$/libn.so");
    },
    {
        for (text, expected) in [
            ("libcurl/8.5.0 OpenSSL/3.0.13", "8.5.0"),
            ("SDL2 2.26.5", "2.26.5"),
            ("libpng16 v1.6", "1.6.0"),
            ("7", "7.0.0"),
            ("build 42", "-"),
            ("x 99999999999.1 y", "-"),
            ("", "-"),
        ] {
            // SAFETY: This test has a process to itself.
            unsafe { std::env::set_var("TEXT", text) };
            for style in [Style::Text(c"text"), Style::TextBuffer(c"buffer")] {
                let profile = Profile::new("it", "FAKE_LIBRARY", "It", V12_4, V13_1)
                    .probes(vec![VersionProbe::new(style)].leak());
                let loader = Box::leak(Box::new(Loader::with_profile(&profile)));
                let version = loader.library().unwrap().version();
                assert_eq!(
                    version.map_or("-".into(), |it| it.to_string()),
                    expected,
                    "{text}"
                );
            }
        }
    }
);
