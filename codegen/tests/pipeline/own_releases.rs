//! A library with releases of its own, which every command speaks of in its own numbers.

use crate::support::{RELEASES, Sandbox, assert_has, zip};

const OWN: &str = "specs/aux/releases.toml";

fn publish(sandbox: &Sandbox, version: &str, declarations: &str) -> String {
    let header = format!("#include <demo.h>\nint aux_start(DemoStream stream); {declarations}");
    let files = [("aux/include/aux.h", &*header)];
    sandbox.publish("aux-dev", version, &zip("aux-dev", version, "", &files))
}

/// Demo 1.0, and AUX 2.21 and 2.27, whose header includes Demo's. `aux_shrink` is only in 2.27.
fn project() -> Sandbox {
    let sandbox = Sandbox::from_wheel("typedef struct S *DemoStream; int demo_run(DemoStream s);");
    sandbox.add_library("aux");
    sandbox.append("specs/aux/library.toml", "wheels = [\"aux\", \"demo\"]\n");
    sandbox.write(
        OWN,
        "schema = 2\nproduct = \"AUX\"\nsettled = \"2.27\"\nbuilt_on = \"1.0\"\n",
    );
    for (release, declarations) in [("2.21", ""), ("2.27", "int aux_shrink(void);")] {
        let sha256 = publish(&sandbox, &format!("{release}.5"), declarations);
        let tables = format!(
            "\n[release.\"{release}\"]\nupdate = \"{release}.5\"\n\n[release.\"{release}\".wheels]\n\
             aux = {{ package = \"aux-dev\", version = \"{release}.5\", sha256 = \"{sha256}\" }}\n"
        );
        sandbox.append(OWN, &tables);
    }
    sandbox.generated()
}

#[test]
fn its_crate_has_its_own_numbers_and_the_types_of_the_project() {
    let sandbox = project();
    assert_has(
        &sandbox.read("generated/cuspan-aux/src/functions/general.rs"),
        &[
            "from AUX 2.21.5, 2.27.5.",
            "Since AUX 2.21 or earlier",
            "after 2.21, by 2.27",
        ],
    );
    assert_has(
        &sandbox.read("generated/cuspan-aux/Cargo.toml"),
        &["cuspan-types"],
    );
    assert_has(
        &sandbox.read("generated/cuspan-demo/src/lib.rs"),
        &["from Demo 1.0.1."],
    );
}

#[test]
fn show_and_diff_speak_its_numbers() {
    let sandbox = project();
    assert_has(
        &sandbox.run("show aux_shrink").succeeds(),
        &["after AUX 2.21, by 2.27"],
    );
    assert_has(
        &sandbox.run("show aux_start").succeeds(),
        &["AUX 2.21 or earlier"],
    );
    let diff = sandbox.run("diff 2.21 2.27 --lib aux").succeeds();
    assert_has(&diff, &["AUX 2.21.5 to 2.27.5", "aux_shrink"]);
    assert!(!sandbox.run("diff 1.0 1.0").succeeds().contains("aux"));
    sandbox.refuses("diff 1.0 1.0 --lib aux", &["of AUX", "2.21, 2.27"]);
    sandbox.refuses("diff 2.21 2.27", &["of Demo"]);
    sandbox.refuses(
        "diff 2.21 2.27 --lib aux,demo",
        &["number their releases apart"],
    );
}

#[test]
fn add_release_adds_to_its_file_alone_and_closes_a_gap() {
    let sandbox = project();
    let project_file = sandbox.read(RELEASES);
    publish(&sandbox, "2.26.3", "");
    let report = sandbox.run("add-release 2.26 --lib aux").succeeds();
    assert_has(&report, &["AUX 2.21.5 to 2.26.3"]);
    assert!(!report.contains("\ndemo\n"), "{report}");
    assert_eq!(sandbox.read(RELEASES), project_file);
    assert!(!sandbox.read(OWN).contains("demo-dev"));
    let shown = sandbox.run("show aux_shrink").succeeds();
    assert!(shown.contains("introduced   AUX 2.27\n"), "{shown}");
    sandbox.run("check --from-headers").succeeds();
    sandbox.refuses(
        "add-release 1.1 --lib demo",
        &["none of its own", "leave out --lib"],
    );
}

#[test]
fn a_release_of_the_project_leaves_it_alone() {
    let sandbox = project();
    let own = [OWN, "specs/aux/merged.json"].map(|it| sandbox.read(it));
    let header = "typedef struct S *DemoStream; int demo_run(DemoStream s); int demo_stop(void);";
    sandbox.publish_update("1.1.0", "1.1.3", header);
    let run = sandbox.run("add-release 1.1.0");
    assert!(!run.stderr.contains("aux"), "{}", run.stderr);
    let report = run.succeeds();
    assert!(
        report.contains("\ndemo\n") && !report.contains("\naux\n"),
        "{report}"
    );
    assert_eq!(
        [OWN, "specs/aux/merged.json"].map(|it| sandbox.read(it)),
        own
    );
}

#[test]
fn min_release_gives_a_minimum_for_each_product() {
    let sandbox = project();
    let calls = "let _ = (cuspan_demo::sys::demo_run, cuspan_aux::sys::aux_shrink);";
    sandbox.write("main.rs", format!("fn main() {{ {calls} }}"));
    sandbox.write_manifest(&["aux", "demo"]);
    assert_has(
        &sandbox
            .run("min-release main.rs --max 1.0 --max aux=2.27")
            .succeeds(),
        &[
            "minimum release: Demo 1.0",
            "minimum release: AUX 2.27",
            "after 2.21, by 2.27",
        ],
    );
    let run = sandbox.run("min-release main.rs --max aux=2.26").exits(1);
    assert_has(
        &run.stdout,
        &["needs AUX 2.27, which is more than --max aux=2.26"],
    );
    let run = sandbox.run("min-release main.rs --max demo=1.0").exits(2);
    assert_has(&run.stderr, &["name one of: aux"]);
}

#[test]
fn a_fault_in_its_file_is_reported_there() {
    let sandbox = project();
    let text = sandbox.read(OWN);
    for (old, new, said) in [
        (
            "built_on = \"1.0\"",
            "built_on = \"3.0\"",
            "Demo has no release 3.0",
        ),
        (
            "update = \"2.21.5\"",
            "update = \"2.22.5\"",
            "not an update of 2.21",
        ),
        (
            "version = \"2.21.5\"",
            "version = \"2.21.9\"",
            "could not download",
        ),
    ] {
        sandbox.write(OWN, text.replace(old, new));
        sandbox.refuses("regen", &[&format!("{OWN}:"), said]);
    }
}

#[test]
fn check_can_prove_what_is_cached_and_say_what_is_not() {
    let sandbox = project();
    sandbox.remove("../wheels");
    let headers = std::fs::read_dir(sandbox.path("../cache/headers")).unwrap();
    for folder in headers.map(|it| it.unwrap().path()) {
        if folder.to_string_lossy().contains("2.21.5") {
            std::fs::remove_dir_all(folder).unwrap();
        } else if folder.to_string_lossy().contains("2.27.5") {
            // A list that names the file would show the change as damage, and it would not be parsed.
            std::fs::write(folder.join(".cuspan-contents.json"), "{}").unwrap();
            std::fs::write(folder.join("aux.h"), "int aux_other(void);").unwrap();
        }
    }
    let run = sandbox.run("check --from-headers --cached").exits(1);
    assert_has(&run.stderr, &["not in the cache: 1 spec"]);
    assert_has(&run.stdout, &["specs/aux/merged.json: stale"]);
}
