//! Words the answer of `min-release`.

use std::collections::BTreeSet;

use super::files::Site;
use crate::lower::call_index::{Call, End, Index};
use crate::spec::Release;
use crate::text::counted;

/// A call in the user's source.
pub(super) struct Use<'a> {
    pub site: Site,
    /// The path as it stands there.
    pub written: String,
    pub call: &'a Call,
}

impl Use<'_> {
    /// The release that it is known to need.
    fn needs(&self) -> Option<Release> {
        (!self.call.or_earlier).then_some(self.call.since)
    }

    /// The first later release on which it fails.
    fn fails_from(&self) -> Option<Release> {
        let (release, end) = self.call.until?;
        (end != End::Undeclared).then_some(release)
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        let older = self.call.older_form.map(|module| {
            let (since, module) = (self.call.since, module.module());
            format!(
                "is a form that excludes releases before {since}: use the one in {module} there"
            )
        });
        let later = self.call.until.map(|(release, end)| match end {
            End::OtherForm(module) => format!("is a form that excludes {release} and later: use the one in {} there", module.module()),
            End::Removed => format!("was removed in {release}, which excludes {release} and later"),
            End::Undeclared => format!("left the headers in {release}, and works while the library still provides it"),
            End::Unverified => format!("is refused on {release} and later, which were not read: its types may be larger there"),
        });
        let line = |what| format!("warning: {}: {} {what}\n", self.site, self.written);
        older.into_iter().chain(later).map(line)
    }
}

pub(super) struct Report<'a> {
    pub index: &'a Index,
    /// In order of file and line.
    pub uses: Vec<Use<'a>>,
    /// Places that may hold calls which are not counted.
    pub unseen: BTreeSet<(Site, String)>,
    pub files: usize,
}

impl Report<'_> {
    /// The text, and whether the source needs more than `max`.
    pub(super) fn print(&self, max: Option<Release>) -> (String, bool) {
        let product = &self.index.product;
        let oldest = self
            .index
            .releases
            .first()
            .copied()
            .unwrap_or(Release::new(0, 0));
        let minimum = self
            .uses
            .iter()
            .filter_map(Use::needs)
            .fold(oldest, Release::max);
        let exceeded = max.filter(|max| !self.uses.is_empty() && minimum > *max);

        let mut text = format!("minimum release: {product} {minimum}\n");
        let is_listed =
            |needs: &Release| *needs == minimum || exceeded.is_some_and(|max| *needs > max);
        for call in &self.uses {
            if let Some(needs) = call.needs().filter(is_listed) {
                text += &format!("  {}: {} needs {needs}\n", call.site, call.written);
            }
        }
        if self.uses.is_empty() {
            text += "  no call was found, so this is the oldest release that the crates support\n";
        } else if minimum == oldest {
            text += "  no call needs more than the oldest release that the crates support\n";
        }

        text.extend(self.uses.iter().flat_map(Use::warnings));
        if self
            .uses
            .iter()
            .filter_map(Use::fails_from)
            .any(|it| it <= minimum)
        {
            text += "warning: no one release has all of these calls, so the program must choose among them as it runs\n";
        }
        let mut noted = BTreeSet::new();
        for Use {
            site,
            written,
            call,
        } in &self.uses
        {
            if call.or_earlier && call.since > minimum && noted.insert(&call.library) {
                let (since, library) = (call.since, &call.library);
                text += &format!(
                    "note: {site}: {written} is in {since} or earlier: no older release of {library} was read, so such calls do not raise the minimum\n"
                );
            }
        }
        for (site, why) in &self.unseen {
            text += &format!("warning: {site}: not counted: {why}\n");
        }

        let (calls, files) = (
            counted(self.uses.len(), "call"),
            counted(self.files, "file"),
        );
        text += &format!(
            "{calls} in {files}. Not seen: calls that macros write, and calls in dependencies.\n"
        );
        if let Some(max) = exceeded {
            text += &format!("this needs {product} {minimum}, which is more than --max {max}\n");
        }
        (text, exceeded.is_some())
    }
}
