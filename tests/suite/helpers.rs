//! `cuspan-types` does not depend on the loader, so it is given copies of two of its files.

use crate::workspace::root;

#[test]
fn the_shared_types_have_the_same_helpers_as_the_loader() {
    for name in ["bits", "print"] {
        let read = |path: String| std::fs::read_to_string(root().join(path)).unwrap();
        let original = read(format!("loader/src/call/{name}.rs"));
        let copy = read(format!("templates/call-{name}.rs.j2"));
        assert!(
            copy == original,
            "copy loader/src/call/{name}.rs to templates/call-{name}.rs.j2"
        );
    }
}
