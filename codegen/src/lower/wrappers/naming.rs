//! The names of wrappers and of their parameters.

use super::versions::OtherVersion;
use crate::config::Wrappers;
use crate::model::{Function, Parameter, Ty};
use crate::names::{identifier, words};

/// `text` in snake case, with each run that `library.toml` lists as the words that it gives.
fn snake(config: &Wrappers, text: &str) -> String {
    let mut runs: Vec<_> = config.words.iter().collect();
    runs.retain(|(run, _)| text.contains(run.as_str()));
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    while at < text.len() {
        let rest = &text[at..];
        let is_here = |(run, _): &(&String, _)| {
            let after = rest.strip_prefix(run.as_str()).filter(|_| !run.is_empty());
            after.is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_lowercase()))
        };
        let Some((run, word)) = runs
            .iter()
            .copied()
            .filter(is_here)
            .max_by_key(|(run, _)| run.len())
        else {
            at += 1;
            continue;
        };
        parts.extend(words(&text[start..at]));
        parts.push(word.to_string());
        at += run.len();
        start = at;
    }
    parts.extend(words(&text[start..]));
    parts.join("_")
}

fn usable(name: &str) -> String {
    if matches!(name, "check" | "check_for" | "text_of") {
        // Each file of wrappers imports the first two, and the crate's root has the third.
        format!("{name}_")
    } else if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        identifier(name)
    } else {
        format!("_{name}_")
    }
}

/// `name` without the longest prefix that it has.
pub(crate) fn unprefixed<'a>(config: &Wrappers, name: &'a str) -> &'a str {
    let rests = config
        .prefixes
        .iter()
        .filter_map(|prefix| name.strip_prefix(&**prefix));
    rests
        .filter(|rest| !rest.is_empty())
        .min_by_key(|rest| rest.len())
        .unwrap_or(name)
}

pub(super) fn plain(config: &Wrappers, c_name: &str) -> String {
    usable(&snake(config, unprefixed(config, c_name)))
}

pub(super) fn wrapper(config: &Wrappers, function: &Function) -> String {
    match config.names.get(&function.name) {
        Some(name) => identifier(name),
        None => plain(
            config,
            function.plain_name.as_ref().unwrap_or(&function.name),
        ),
    }
}

/// The name of the wrapper that passes another version of the function's struct.
pub(super) fn with_version(
    config: &Wrappers,
    function: &Function,
    other_version: &OtherVersion,
) -> String {
    format!(
        "{}_as_v{}",
        wrapper(config, function),
        other_version.version
    )
}

/// Without the `p`, `h` or `ph` that says it is a pointer or a handle. A plain number is neither:
/// the `h` of `size_t hOffset` is for height.
pub(super) fn parameter(config: &Wrappers, parameter: &Parameter) -> String {
    let name = snake(config, &parameter.name);
    if matches!(parameter.ty, Ty::Builtin(_)) {
        return usable(&name);
    }
    let rest = name
        .split_once('_')
        .filter(|(first, _)| matches!(*first, "p" | "h" | "ph" | "pp"));
    usable(rest.map_or(&name, |(_, rest)| rest))
}
