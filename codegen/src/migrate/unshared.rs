//! The types that `types.all_shared` put into `cuspan-types`, behind its feature `unshared`.
//!
//! Only one library had each of them, and now defines it itself. An old baseline of that library
//! calls them shared, and the one of `cuspan-types` lists them.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::baselines::path;
use crate::{Result, text};

const FEATURE: &str = "unshared";

/// The paths that those types had in `cuspan-types`.
pub(crate) struct Unshared(BTreeSet<String>);

impl Unshared {
    /// `file` is the baseline of `cuspan-types`. If it is broken, `abi check` reports that by itself.
    pub(crate) fn read(file: &Path) -> Result<Self> {
        let text = text::read_lossy(file)?.unwrap_or_default();
        let baseline: Value = serde_json::from_str(&text).unwrap_or_default();
        let items = baseline["items"].as_array().into_iter().flatten();
        let paths = items
            .filter(|it| is_behind_the_feature(it))
            .map(|it| path(it).into());
        Ok(Self(paths.collect()))
    }

    /// Makes `items`, of any crate, what they would have been without `all_shared`.
    pub(super) fn move_back(&self, items: &mut Vec<Value>) {
        let is_feature = |item: &Value| path(item) == FEATURE && item["feature"].is_array();
        if items.iter().any(is_feature) {
            let is_member = |item: &Value| {
                let owner = path(item).rsplit_once("::");
                owner.is_some_and(|(owner, _)| self.0.contains(owner))
            };
            items.retain(|it| !(is_feature(it) || is_behind_the_feature(it) || is_member(it)));
        }
        for item in items.iter_mut().filter(|it| it["type"]["shared"] == true) {
            if (path(item).strip_prefix("sys::")).is_some_and(|it| self.0.contains(it)) {
                item["type"]["shared"] = json!(false);
            }
        }
    }
}

fn is_behind_the_feature(item: &Value) -> bool {
    item["cfg"] == json!([format!("feature = {FEATURE:?}")])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unshared_type_leaves_the_shared_crate_and_is_its_librarys_own() {
        let mut shared = vec![
            json!({"path": "Both", "type": {}}),
            json!({"path": "Own", "cfg": ["feature = \"unshared\""], "type": {}}),
            json!({"path": "Own::NULL", "const": ["Own", "0"]}),
            json!({"path": "unshared", "feature": []}),
        ];
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, json!({"items": shared}).to_string()).unwrap();
        let unshared = Unshared::read(file.path()).unwrap();
        unshared.move_back(&mut shared);
        assert_eq!(Vec::from_iter(shared.iter().map(path)), ["Both"]);

        let ty = |path, shared| json!({"path": path, "type": {"shared": shared}});
        let mut library = vec![ty("sys::Both", true), ty("sys::Own", true)];
        unshared.move_back(&mut library);
        assert_eq!(library, [ty("sys::Both", true), ty("sys::Own", false)]);
    }
}
