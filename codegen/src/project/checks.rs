//! Checks that `releases.toml` and the libraries agree with each other.

use super::{Project, RELEASES_FILE, TAKEN_NAMES};
use crate::{Error, ErrorKind, Result, limits};

impl Project {
    pub(super) fn check_releases(&self, source: &str) -> Result<()> {
        let releases = &self.releases.releases;
        let within_limit = limits::RELEASES.check(releases.len());
        within_limit.map_err(|error| error.in_file(RELEASES_FILE))?;
        let fail = |near: &str, what: String, remedy: &str| {
            let error = Error::new(ErrorKind::Config, what, remedy);
            Err(error.at_offset(RELEASES_FILE, source, source.find(near).unwrap_or(0)))
        };
        for (number, release) in releases {
            let table = format!("release.\"{number}\"");
            if release.update.release() != *number {
                let what = format!("{} is not an update of {number}", release.update);
                return fail(&table, what, "correct the update, or the table's name");
            }
            if release.is_local() != release.wheels.is_empty() {
                let what = format!("release {number} needs either `wheels` or `include`");
                return fail(&table, what, "give exactly one of them");
            }
        }
        for (name, _) in self.releases.extra_crates() {
            if self.libraries.contains_key(name) || TAKEN_NAMES.contains(&&**name) {
                let what = format!("there is a crate `cuspan-{name}` already");
                return fail(
                    &format!("extra.{name}"),
                    what,
                    "give the extra crate another name",
                );
            }
        }
        let forwarded = self
            .releases
            .extra_crates()
            .flat_map(|(_, it)| &it.features);
        let umbrella = self.releases.project.umbrella.iter();
        let features = umbrella.flat_map(|it| it.default_features.iter().chain(&it.always_owned));
        let mut named = releases
            .values()
            .flat_map(|r| &r.without)
            .chain(features)
            .chain(forwarded);
        match named.find(|name| !self.libraries.contains_key(*name)) {
            Some(name) => {
                let what = format!("there is no library `{name}`");
                fail(&format!("\"{name}\""), what, "name a folder under specs/")
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_libraries(&self) -> Result<()> {
        let releases = self.releases.releases.values();
        for library in self.libraries.values() {
            let headers = &library.config.headers;
            let is_pinned = |name| releases.clone().any(|r| r.wheels.contains_key(name));
            let uses_wheels = releases.clone().any(|release| !release.is_local());
            if let Some(name) = headers
                .wheels
                .iter()
                .find(|n| uses_wheels && !is_pinned(*n))
            {
                return Err(library.unmatched(
                    "headers.wheels",
                    name,
                    "component in releases.toml",
                ));
            }
            if headers.include.is_empty() || self.releases_of(library).next().is_none() {
                let what = "no release has a header of this library";
                let remedy = "list headers under `include`, and a release in releases.toml";
                return Err(library.error("[headers]", what, remedy));
            }
        }
        Ok(())
    }
}
