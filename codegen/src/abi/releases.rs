//! Which releases a baseline vouches for, and whether the loader can tell them.

use crate::config::project::Project;
use crate::config::{Exception, Loading, ProbeStyle};
use crate::generate::Output;
use crate::model::{Api, Function};
use crate::spec::{Name, Release};

/// The releases on which programs run today.
pub(super) struct Releases<'a> {
    /// Those that the baseline had read.
    pub read: &'a [Release],
    /// Those of them that no probe tells now.
    pub untold: Vec<Release>,
}

impl<'a> Releases<'a> {
    pub(super) fn new(
        read: &'a [Release],
        project: &Project,
        output: &Output,
        library: Option<&str>,
    ) -> Self {
        let mut apis = output.crates.iter().map(|it| &it.api);
        let mut untold = Vec::new();
        if let Some(api) = apis.find(|it| library == Some(&it.library)) {
            let loading = &project.libraries[&api.library].config.loading;
            untold.extend(read.iter().filter(|it| !is_told(api, loading, **it)));
        }
        Self { read, untold }
    }
}

/// Whether a probe answers on a library of `release`. If none does, a function that differs
/// between releases is unavailable there.
pub(crate) fn is_told(api: &Api, loading: &Loading, release: Release) -> bool {
    let is_exported = |name: &Name| {
        let is_declared = |it: &Function| {
            it.lifetime.introduced <= release && it.lifetime.removed.is_none_or(|it| release < it)
        };
        api.forms_of(name).iter().any(is_declared)
            || Exception::reason_for(&loading.exported_early, name).is_some()
    };
    loading.version.iter().any(|probe| {
        probe.style != ProbeStyle::StubText
            && probe
                .function
                .iter()
                .chain(&probe.if_exported)
                .all(is_exported)
    })
}
