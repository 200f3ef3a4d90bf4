//! `abi check` and `abi accept`, on projects made of a few lines of C.

mod baselines;
mod loader;
mod releases;
mod source;
#[path = "../abi_support/mod.rs"]
mod support;

use support::{Run, Toy};

impl Toy {
    fn accept(&self) {
        self.run("regen").expect(0, &[]);
        self.run("abi accept").expect(0, &[]);
    }

    fn check(&self) -> Run {
        self.run("regen").expect(0, &[]);
        self.run("abi check")
    }

    #[track_caller]
    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "no {old:?} in {path}");
        self.write(path, &text.replace(old, new));
    }
}
