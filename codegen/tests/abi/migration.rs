//! Baselines of schemas 1 and 2, as two earlier commits had them, against today's specs.

use crate::support::Toy;

/// This project, with the stored baselines of `commit`. Its other crates have none.
fn project_with_baselines_of(commit: &str) -> Toy {
    let toy = Toy::new(&[("1.0", "")]);
    std::fs::remove_dir_all(toy.path("specs")).unwrap();
    toy.copy("specs", "specs");
    toy.copy(&format!("codegen/tests/data/baselines/{commit}"), "abi");
    for license in ["LICENSE-APACHE", "LICENSE-MIT"] {
        toy.write(license, "A licence.");
    }
    toy
}

#[test]
fn baselines_of_schema_1_show_no_break_and_are_rewritten() {
    let toy = project_with_baselines_of("54502d5");
    toy.run("abi accept").expect(
        0,
        &[
            "cuspan-nvfatbin: 0 breaking",
            "cuspan: 0 breaking",
            "abi/cuspan-loader.json: behind: a crate that is written by hand",
            "1 removed",
        ],
    );
    assert!(
        toy.read("abi/cuspan-nvfatbin.json")
            .contains("\"schema\": 3")
    );
}

#[test]
fn baselines_of_schema_2_show_no_false_break_and_keep_their_promises() {
    let toy = project_with_baselines_of("2bebadf");
    let config = "specs/nvfatbin/library.toml";
    toy.replace(config, "nvfatbin/lib", "elsewhere/lib");
    let run = toy.run("abi check");
    run.expect(
        1,
        &[
            "breaking: (loading): \"wheel_folder\"",
            "\n1 breaking change\n",
        ],
    );
    run.expect(
        1,
        &[
            "cuspan: 0 breaking",
            "abi/cuspan-nvtx.json: behind, with no change",
        ],
    );
}
