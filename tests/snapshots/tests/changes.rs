//! Each kind of change to a hand-written crate, and whether its snapshot shows it.

use std::fs;

use cuspan_snapshots::{Mode, Result, review};

const MANIFEST: &str = "[workspace]\n[package]\nname = \"mine\"\nedition = \"2021\"\n\
                        rust-version = \"1.70\"\n[features]\nextra = []\n";

/// Source before, source after, and a part of a line that the change removes or adds.
#[rustfmt::skip]
const CHANGES: &[(&str, &str, &str)] = &[
    ("pub fn a() {}", "pub unsafe fn a() {}", "+ pub unsafe fn mine::a()"),
    ("pub const fn b() {}", "pub fn b() {}", "- pub const fn mine::b()"),
    ("pub fn c() {}", "#[doc(hidden)] pub fn c() {}", "- pub fn mine::c()"),
    ("#[doc(hidden)] pub mod r { pub struct R; impl R { pub fn m() {} } } pub use r::R;", "#[doc(hidden)] pub mod r { pub struct R; } pub use r::R;", "R::m()"),
    ("pub fn d<T>(_: T) {}", "pub fn d<T: Copy>(_: T) {}", "- pub fn mine::d<T>"),
    ("pub struct E(u8);", "pub struct E(*mut u8);", "- impl core::marker::Send for mine::E"),
    ("pub struct F; impl From<F> for u8 { fn from(_: F) -> u8 { 0 } }", "pub struct F;", "- impl core::convert::From<mine::F> for u8"),
    ("pub struct G; impl G { pub fn m(&self) {} }", "pub struct G; impl G { pub fn m(&mut self) {} }", "- pub fn mine::G::m(&self)"),
    ("pub struct H { pub a: u8 }", "pub struct H { pub a: u8, pub b: u8 }", "+ pub mine::H::b: u8"),
    ("pub struct I { pub a: u8 }", "#[non_exhaustive] pub struct I { pub a: u8 }", "+ #[non_exhaustive] pub struct mine::I"),
    ("pub enum J { A }", "pub enum J { A, B }", "+ pub mine::J::B"),
    ("pub struct K(pub u8); pub use K as L;", "pub struct K(pub u8); pub type L = K;", "+ pub type mine::L"),
    ("pub trait M {}", "pub trait M { fn m(); }", "+ pub fn mine::M::m()"),
    ("#[macro_export] macro_rules! n { () => {} }", "", "- pub macro mine::n!"),
    ("#[repr(C)] pub struct O(u8);", "pub struct O(u8);", "- #[repr(C)] pub struct mine::O"),
    ("macro_rules! p { ($n:ident) => { pub fn $n() {} } } p!(q);", "macro_rules! p { ($n:ident) => { pub fn $n(_: u8) {} } } p!(q);", "- pub fn mine::q()"),
];

struct Crate(tempfile::TempDir);

impl Crate {
    fn accepted(source: &str) -> Self {
        let it = Self(tempfile::tempdir().unwrap());
        fs::create_dir(it.0.path().join("src")).unwrap();
        it.write("Cargo.toml", MANIFEST);
        it.write("src/lib.rs", source);
        assert!(it.review(Mode::Accept).unwrap().contains("no snapshot yet"));
        it
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.0.path().join(path), text).unwrap();
    }

    fn review(&self, mode: Mode) -> Result<String> {
        review(self.0.path(), &["mine"], mode)
    }
}

#[test]
fn a_change_to_the_api_shows_until_it_is_accepted() {
    let it = Crate::accepted(&String::from_iter(CHANGES.iter().map(|row| row.0)));
    it.write(
        "src/lib.rs",
        &String::from_iter(CHANGES.iter().map(|row| row.1)),
    );
    it.write(
        "Cargo.toml",
        &MANIFEST.replace("1.70", "1.80").replace("extra", "other"),
    );
    let report = it.review(Mode::Check).unwrap();
    let of_manifest = ["- rust-version 1.70", "- feature extra"];
    for wanted in CHANGES.iter().map(|row| row.2).chain(of_manifest) {
        assert!(report.contains(wanted), "no {wanted:?} in:\n{report}");
    }
    assert_eq!(it.review(Mode::Accept).unwrap(), report);
    assert_eq!(it.review(Mode::Check).unwrap(), "");
}

#[test]
fn docs_bodies_private_or_hidden_items_and_parameter_names_are_no_change() {
    let it = Crate::accepted("pub fn f(a: u8) -> u8 { a }");
    it.write(
        "src/lib.rs",
        "/** One. */ pub fn f(b: u8) -> u8 { g(b) } fn g(b: u8) -> u8 { b } #[doc(hidden)] pub mod h { pub fn h() {} }",
    );
    assert_eq!(it.review(Mode::Check).unwrap(), "");
}

#[test]
fn source_that_does_not_parse_is_an_error() {
    let it = Crate::accepted("");
    it.write("src/lib.rs", "pub fn");
    assert!(it.review(Mode::Check).is_err());
}
