//! `specs/<lib>/releases.toml`: the releases of a library that is numbered apart from the rest.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{ReleaseConfig, Schema, Token};
use crate::spec::Release;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnReleases {
    #[expect(dead_code, reason = "it parses only if this program reads that format")]
    schema: Schema,
    /// What these are releases of: `NCCL`.
    pub product: Token,
    /// As in the project's file, but in this library's numbers.
    pub settled: Release,
    /// The project's release whose wheels supply the headers that the library's own include.
    pub built_on: Option<Release>,
    #[serde(rename = "release")]
    pub releases: BTreeMap<Release, ReleaseConfig>,
}
