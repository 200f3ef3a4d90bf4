//! What the compiler says of a use of `kernel_args!`.

use crate::tools::{cargo, scratch, write};
use crate::workspace::root;

const PROGRAM: &str = r#"use cuspan_loader::{KernelArg, kernel_args};

const CONSTANT: [KernelArg<'static>; 1] = kernel_args![1u32];

fn launch(_: &[KernelArg<'_>]) {}

fn generic<T: Copy>(value: T) {
    launch(&kernel_args![value]);
}

fn main() {
    let (mut x, list) = (1.0f32, vec![1u8]);
    launch(&kernel_args![x, 2, 0.5, [1, 2], list.len() as u32, list[0]]);
    launch(&kernel_args![&raw const x, &raw mut x, list.as_ptr()]);
    launch(&kernel_args![]);
    launch(&CONSTANT);
    generic(x);
    launch(&kernel_args![&x]); // warns
    launch(&kernel_args![x, "text"]); // warns
    launch(&kernel_args![list.as_slice()]); // warns
}
"#;

#[test]
fn a_reference_compiles_with_a_warning_and_nothing_else_warns() {
    let folder = scratch("kernel-args");
    let manifest = format!(
        "[workspace]\n[package]\nname = \"kernel-args\"\nedition = \"2024\"\n\
         [dependencies]\ncuspan-loader = {{ path = {:?} }}\n",
        root().join("loader"),
    );
    write(&folder.join("Cargo.toml"), &manifest);
    write(&folder.join("src/main.rs"), PROGRAM);
    let mut check = cargo(&folder, "check");
    let output = check.arg("--message-format=short").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{said}");

    let mut warned = Vec::new();
    for message in said
        .lines()
        .filter_map(|it| it.strip_prefix("src/main.rs:"))
    {
        assert!(message.contains("is a reference"), "{said}");
        warned.push(message.split(':').next().unwrap().parse::<usize>().unwrap());
    }
    let marked = (1..).zip(PROGRAM.lines());
    let marked = marked.filter(|(_, line)| line.ends_with("// warns"));
    let marked: Vec<usize> = marked.map(|(number, _)| number).collect();
    assert_eq!(warned, marked, "{said}");
}
