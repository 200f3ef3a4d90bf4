//! Baselines of schemas 1 and 2, which were read from the crates' source.
//!
//! They list items that schema 3 leaves out: those that a template defines alike for every crate,
//! and those of hand-written code. Left in, each would show as removed. Schema 1 also has no list
//! of promises, and gets none here.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::unshared::Unshared;
use crate::config::Releases;

/// The crates that are written by hand. Each had a baseline, and its removal is no break.
pub(crate) fn retired_crates(config: &Releases) -> Vec<String> {
    let extras = config
        .extra_crates()
        .map(|(name, _)| format!("cuspan-{name}"));
    extras.chain(["cuspan-loader".into()]).collect()
}

/// Makes an old `baseline` what schema 3 would have recorded of the same crate.
pub(crate) fn upgrade(baseline: &mut Value, unshared: &Unshared) {
    if baseline["schema"].as_u64().is_none_or(|schema| schema > 2) {
        return;
    }
    let injected = injected_wrappers(baseline);
    if let Some(items) = baseline["items"].as_array_mut() {
        let error = error_item(items);
        items.retain(|item| !is_from_template(item));
        if let Some(wrappers) = &injected {
            items.retain(|item| !is_hand_written(item, wrappers));
        }
        items.extend(error);
        unshared.move_back(items);
        forget_false_calls(items);
    }
    let promises = baseline.get_mut("promises").and_then(Value::as_array_mut);
    for line in promises.into_iter().flatten() {
        if let Some(line) = line.as_object_mut().filter(|it| it["of"] == "(package)") {
            line.remove("edition");
            line.remove("rust-version");
        }
    }
}

pub(super) fn path(item: &Value) -> &str {
    item["path"].as_str().unwrap_or_default()
}

fn is_in(item: &Value, parent: &str) -> bool {
    let rest = path(item).strip_prefix(parent);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn is_from_template(item: &Value) -> bool {
    let is_reexport = (item["use"].as_str()).is_some_and(|it| it.starts_with("cuspan_loader::"));
    // A wrapper may have any of these names too, and calls a C function.
    let is_report = ["report", "verbose_report"].contains(&path(item));
    let mut parents = ["Error", "ErrorKind", "loader", "owned::Error"].into_iter();
    let is_fixed = is_report || parents.any(|parent| is_in(item, parent));
    is_reexport || is_fixed && item["fn"]["calls"].is_null() && item["feature"].is_null()
}

/// Schema 3 records only the status of a library's `Error`, which its method `status` shows.
fn error_item(items: &[Value]) -> Option<Value> {
    let method = items.iter().find(|it| path(it) == "Error::status")?;
    let signature = method["fn"]["sig"].as_str()?;
    let status = signature
        .strip_prefix("fn(&self) -> Option<")?
        .strip_suffix('>')?;
    Some(json!({"path": "Error", "alias": format!("Error<{status}>")}))
}

/// The paths of the wrappers, if the baseline is that of an injected library. That is the only kind
/// of library that is not searched for.
fn injected_wrappers(baseline: &Value) -> Option<BTreeSet<String>> {
    let items = baseline["items"].as_array()?;
    let has = |wanted| items.iter().any(|item| path(item) == wanted);
    let lines = baseline["promises"].as_array()?.iter();
    let wrappers = lines.filter(|line| line["calls"].is_string());
    let paths = wrappers.filter_map(|line| Some(line["of"].as_str()?.to_owned()));
    (has("sys") && !has("(loading)")).then(|| paths.collect())
}

fn is_hand_written(item: &Value, wrappers: &BTreeSet<String>) -> bool {
    let is_of_manifest = path(item) == "(package)" || !item["feature"].is_null();
    !(is_in(item, "sys") || is_of_manifest || wrappers.contains(path(item)))
}

/// The reader took a variable such as `size` for the wrapper of that name, and listed that wrapper's
/// C function among a method's calls. A true list is that of the one wrapper which the method calls.
fn forget_false_calls(items: &mut [Value]) {
    let wrappers = items.iter().filter(|item| !is_in(item, "owned"));
    let true_lists: BTreeSet<String> = wrappers.map(|it| it["fn"]["calls"].to_string()).collect();
    for item in items.iter_mut().filter(|item| is_in(item, "owned")) {
        let calls = &item["fn"]["calls"];
        if calls.is_array() && !true_lists.contains(&calls.to_string()) {
            item["fn"]["calls"] = json!([]);
        }
    }
}
