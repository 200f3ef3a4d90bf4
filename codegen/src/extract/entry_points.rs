//! Which version to ask a look-up function for, from typedefs such as `PFN_cuMemAlloc_v3020`.
//!
//! The names are read from the text: those of old versions sit behind a macro, with types that only
//! the vendor's own build has, so clang would not see them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::config::EntryPoints;
use crate::names::without_version;
use crate::spec::EntryPoint;

#[derive(Default)]
struct Versions {
    legacy: BTreeSet<u32>,
    per_thread: BTreeSet<u32>,
}

#[derive(Default)]
pub(super) struct Table(FxHashMap<String, Versions>);

impl Table {
    pub(super) fn read(&mut self, header: &str, config: &EntryPoints) {
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        for (at, prefix) in header.match_indices(&*config.prefix) {
            // A typedef of a function pointer has a star before its name; a macro has none.
            if !header[..at].trim_end().ends_with('*') {
                continue;
            }
            let name = header[at + prefix.len()..].split(|c| !is_word(c)).next();
            let name = name.unwrap_or_default();
            let mut suffixes = config.per_thread_suffixes.iter();
            let stem = suffixes.find_map(|suffix| name.strip_suffix(&**suffix));
            let Some((base, version)) = stem.unwrap_or(name).rsplit_once("_v") else {
                continue;
            };
            let Ok(version) = version.parse() else {
                continue;
            };
            let versions = self.0.entry(base.into()).or_default();
            match stem {
                Some(_) => versions.per_thread.insert(version),
                None => versions.legacy.insert(version),
            };
        }
    }

    /// The n-th version of a base name is the symbol `<base>_v<n>`; the first has no suffix.
    pub(super) fn entry_point(&self, function: &str) -> Option<EntryPoint> {
        let (base, number) = match without_version(function) {
            Some(base) => (base, function[base.len() + 2..].parse().ok()?),
            None => (function, 1usize),
        };
        let versions = self.0.get(base)?;
        let mut legacy = versions.legacy.iter().skip(number.checked_sub(1)?);
        let version = *legacy.next()?;
        let next = legacy.next().copied().unwrap_or(u32::MAX);
        let per_thread = versions.per_thread.range(version..next).next_back();
        Some(EntryPoint {
            name: base.parse().ok()?,
            version,
            per_thread_version: per_thread.copied().unwrap_or(version),
        })
    }
}
