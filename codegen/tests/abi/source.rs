//! Each kind of change to Rust source, made in a crate that is read from disk.

use crate::support::{Run, Toy};

const SOURCE: &str = "mine/src/lib.rs";

struct Crate(Toy);

impl Crate {
    fn new() -> Self {
        let toy = Toy::new(&[("1.0", "int toy_open(void);")]);
        toy.edit(
            "specs/releases.toml",
            "[project]\n",
            "[project]\nloader_path = \"mine\"\n",
        );
        toy.write(
            "mine/Cargo.toml",
            "[package]\nname = \"cuspan-loader\"\nversion = \"1.4.2\"\n",
        );
        toy.write(SOURCE, "");
        toy.accept();
        Self(toy)
    }

    fn change(&self, old: &str, new: &str) -> Run {
        self.0.write(SOURCE, old);
        self.0.run("abi accept --breaking").expect(0, &[]);
        self.0.write(SOURCE, new);
        self.0.run("abi check")
    }
}

#[test]
fn changes_that_can_stop_a_program_are_breaking() {
    let it = Crate::new();
    for (old, new, wanted) in [
        ("pub fn f() {}", "pub unsafe fn f() {}", "f: became unsafe"),
        (
            "pub const fn f() {}",
            "pub fn f() {}",
            "f: is no longer const",
        ),
        ("pub fn f() {}", "pub(crate) fn f() {}", "f: removed"),
        (
            "pub fn f() {}",
            "#[cfg(feature = \"x\")] pub fn f() {}",
            "f: its conditions changed",
        ),
        (
            "pub fn f<T>(_: T) {}",
            "pub fn f<T: Copy>(_: T) {}",
            "f: its signature changed",
        ),
        (
            "type A = u8; pub fn f(_: A) {}",
            "type A = i8; pub fn f(_: A) {}",
            "f: its signature changed",
        ),
        (
            "pub struct S(u8);",
            "pub struct S(*mut u8);",
            "S: lost the trait Send",
        ),
        (
            "pub struct S; bits!(S);",
            "pub struct S;",
            "S: lost the trait bits!",
        ),
        (
            "pub struct S; impl From<S> for u8 {}",
            "pub struct S;",
            "S: lost the trait From<S> for u8",
        ),
        (
            "pub struct S; impl S { pub fn m(&self) {} }",
            "pub struct S; impl S { pub fn m(&mut self) {} }",
            "S::m: its signature changed",
        ),
        (
            "pub struct S { pub a: u8 }",
            "pub struct S { pub a: u8, pub b: u8 }",
            "S.b: added to an exhaustive type",
        ),
        (
            "pub struct S { pub a: u8 }",
            "#[non_exhaustive] pub struct S { pub a: u8 }",
            "S: is no longer exhaustive",
        ),
        (
            "pub enum E { A }",
            "pub enum E { A, B }",
            "E::B: added to an exhaustive type",
        ),
        (
            "pub struct S(pub u8); pub use S as T;",
            "pub struct S(pub u8); pub type T = S;",
            "T: became a type alias",
        ),
        (
            "pub struct S; pub type T = S;",
            "pub struct S; pub struct T;",
            "T: became another type",
        ),
        ("pub trait T {}", "pub trait T { fn m(); }", "T: requires m"),
        (
            "#[macro_export] macro_rules! m { () => {} }",
            "",
            "m: removed",
        ),
        (
            "#[repr(C)] pub struct S(u64);",
            "#[repr(C)] pub struct S(core::ffi::c_long);",
            "S: its layout on Windows changed\n      old: size 8, alignment 8\n      new: size 4",
        ),
        (
            "#[repr(C)] pub struct S(u8, pub u64);",
            "#[repr(C, packed(2))] pub struct S(u8, pub u64);",
            "S.1: moved\n      old: u64 at offset 8\n      new: u64 at offset 2",
        ),
    ] {
        it.change(old, new)
            .expect(1, &[&format!("breaking: {wanted}")]);
    }
    it.0.run("abi accept --breaking")
        .expect(0, &["cuspan-loader needs a major version bump: 2.0.0"]);
}

#[test]
fn changes_that_only_allow_more_are_compatible() {
    let it = Crate::new();
    for (old, new, wanted) in [
        ("pub unsafe fn f() {}", "pub fn f() {}", "f: became safe"),
        (
            "pub struct S;",
            "#[derive(Debug)] pub struct S;",
            "S: gained the trait Debug",
        ),
        (
            "#[non_exhaustive] pub enum E { A }",
            "#[non_exhaustive] pub enum E { A, B }",
            "E::B: added",
        ),
        (
            "#[repr(C)] pub struct S { _p: [u8; 0] }",
            "#[repr(C)] pub struct S { pub a: u8 }",
            "S.a: added",
        ),
        (
            "pub struct S; impl S { pub const A: S = S; } pub fn f(_: &S) {}",
            "pub struct R; impl R { pub const A: Self = S; } pub use R as S; pub fn f(_: &R) {}",
            "R: added",
        ),
    ] {
        it.change(old, new)
            .expect(0, &[&format!("compatible: {wanted}")]);
    }
}

#[test]
fn another_spelling_is_no_change() {
    let it = Crate::new();
    for (old, new) in [
        (
            "pub struct S; pub fn f(_: S) {}",
            "mod a { pub struct S; } mod b { pub fn f(_: super::S) {} } pub use {a::S, b::*};",
        ),
        (
            "pub fn f() {} pub struct S { pub a: u8 } impl S { pub fn m() {} }",
            "/** Old. */ #[deprecated] pub fn f() {} \
             #[deprecated(note = \"old\")] pub struct S { /** A. */ #[deprecated] pub a: u8 } \
             impl S { /** M. */ #[deprecated] pub fn m() {} }",
        ),
        (
            "pub fn f(a: core::ffi::c_int) -> () {}",
            "pub fn f(b: i32) {}",
        ),
        (
            "pub fn f<'a, T: Copy>(_: &'a T) {}",
            "pub fn f<'x, U>(_: &'x U) where U: core::marker::Copy {}",
        ),
        (
            "pub fn f() -> Result<u8, ()> {}",
            "type R<T, E = ()> = core::result::Result<T, E>; pub fn f() -> R<u8> {}",
        ),
        (
            "pub const A: u8 = 16;",
            "const B: u8 = 0x4; pub const A: u8 = 1 << B;",
        ),
        (
            "#[derive(Debug)] pub struct S;",
            "use core::fmt; pub struct S; impl fmt::Debug for S {}",
        ),
        (
            "",
            "mod m { pub fn f() {} } #[cfg(test)] mod tests; pub(crate) fn g() {}",
        ),
    ] {
        it.change(old, new).expect(0, &["up to date"]);
    }
}

#[test]
fn a_symbol_keeps_its_meaning_on_the_releases_that_were_read() {
    let it = Crate::new();
    let source = |calls: &str| {
        format!(
            "static F: Symbol = Symbol::new(&L, c\"f\", V1_0){calls}; pub mod sys {{ pub fn f() {{ crate::F.call0() }} }}"
        )
    };
    let entry = ".entry(c\"f\", 3020, 7000)";
    for (old, new, status, wanted) in [
        (
            entry,
            ".entry(c\"f\", 4000, 7000)",
            1,
            "old: f at 3020, per thread at 7000\n      new: f at 4000",
        ),
        (entry, "", 1, "its entry point changed"),
        ("", entry, 0, "its entry point changed"),
        (
            ".per_thread(c\"f_ptsz\")",
            "",
            1,
            "old: f, per thread f_ptsz",
        ),
        ("", ".export(c\"g\")", 1, "its symbol on 1.0 changed"),
        (
            "",
            ".spans(&[Span::absent(V1_0), Span::bound(V1_1, c\"f\", None)])",
            1,
            "new: refused as absent",
        ),
        (
            "",
            ".spans(&[Span::bound(V1_0, c\"f\", None), Span::unverified(V1_1)])",
            0,
            "on other releases",
        ),
        (
            "",
            ".fallbacks(&[c\"f_1\"])",
            0,
            "its fallback symbols changed",
        ),
        (
            ".fallbacks(&[c\"f_1\"])",
            "",
            1,
            "its fallback symbols changed",
        ),
        (
            "",
            ".export(NAME)",
            2,
            "mine/src/lib.rs:1: cannot tell what the symbol `F` binds to",
        ),
    ] {
        it.change(&source(old), &source(new))
            .expect(status, &[wanted]);
    }
    let wrapper = source("") + "pub fn wrapper() { sys::f() }";
    it.change(&wrapper, &wrapper.replace("sys::f()", ""))
        .expect(1, &["wrapper: the C functions that it calls changed"]);
}

#[test]
fn source_that_cannot_be_read_is_an_error() {
    let it = Crate::new();
    for (source, wanted) in [
        ("pub fn", "mine/src/lib.rs:1:"),
        (
            "mod gone;",
            "mine/src/gone.rs: the module cuspan_loader::gone has no file",
        ),
        ("#[path = \"lib.rs\"] mod again;", "past the limit"),
        ("pub type A = (A, A);", "past the limit"),
        ("pub const A: u8 = A + A;", "past the limit"),
        (&"mod m {".repeat(5000), "not Rust"),
        (
            &format!("pub type A = {}u8;", "*mut ".repeat(9000)),
            "past the limit",
        ),
    ] {
        it.change("", source).expect(2, &[wanted]);
    }
}
