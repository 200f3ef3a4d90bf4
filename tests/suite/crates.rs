//! The generated crates, by name.

use cuspan::driver::loader::{FunctionInfo, Library, LoadError};

pub struct Crate {
    pub name: &'static str,
    pub library: fn() -> Result<&'static Library, LoadError>,
    pub functions: fn() -> Vec<FunctionInfo>,
}

macro_rules! crates {
    ($($name:ident)*) => {
        [$(Crate {
            name: stringify!($name),
            library: cuspan::$name::loader::library,
            functions: cuspan::$name::loader::functions,
        }),*]
    };
}

include!(concat!(env!("OUT_DIR"), "/crates.rs"));

pub fn named(name: &str) -> Crate {
    ALL.into_iter().find(|it| it.name == name).unwrap()
}

#[test]
fn each_crate_lists_exactly_the_functions_of_its_spec() {
    test_support::child::enter(|name| {
        (named(name).functions)()
            .iter()
            .map(|it| format!("{} {}\n", it.name(), it.introduced()))
            .collect()
    });
    for subject in ALL.map(|it| crate::workspace::subject(it.name)) {
        let introduced = |name: &str| subject.api.forms_of(name)[0].lifetime.introduced;
        let expected: Vec<_> = subject
            .spec
            .functions
            .iter()
            .map(|it| format!("{} {}", it.name(), introduced(it.name())))
            .collect();
        assert_eq!(
            test_support::child::Child::new(subject.name()).run(),
            expected.join("\n")
        );
    }
}
