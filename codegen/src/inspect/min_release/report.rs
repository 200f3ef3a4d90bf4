//! Words the answer of `min-release`.

use std::collections::BTreeSet;

use super::Limit;
use super::files::Site;
use crate::lower::call_index::{Call, End, Index};
use crate::spec::{LibraryName, Release};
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
    pub unseen: &'a BTreeSet<(Site, String)>,
    pub files: usize,
}

impl Report<'_> {
    /// The text, and whether the source needs more than one of `limits`.
    pub(super) fn print(&self, limits: &[Limit]) -> (String, bool) {
        let index = self.index;
        let mut sections = vec![self.section(None, &index.product, &index.releases)];
        for (library, own) in &index.own_releases {
            let section = self.section(Some(library), &own.product, &own.releases);
            if !section.uses.is_empty() {
                sections.push(section);
            }
        }
        let mut text: String = sections.iter().map(|it| it.text(limits)).collect();
        for (site, why) in self.unseen {
            text += &format!("warning: {site}: not counted: {why}\n");
        }
        let (calls, files) = (
            counted(self.uses.len(), "call"),
            counted(self.files, "file"),
        );
        text += &format!(
            "{calls} in {files}. Not seen: calls that macros write, and calls in dependencies.\n"
        );
        let mut is_finding = false;
        for section in &sections {
            if let Some(max) = section.exceeded(limits) {
                let (product, minimum) = (section.product, section.minimum());
                text +=
                    &format!("this needs {product} {minimum}, which is more than --max {max}\n");
                is_finding = true;
            }
        }
        (text, is_finding)
    }

    fn section<'s>(
        &'s self,
        library: Option<&'s LibraryName>,
        product: &'s str,
        releases: &'s [Release],
    ) -> Section<'s> {
        let is_in = |it: &&Use<'_>| self.index.series_of(it.call) == library;
        Section {
            library,
            product,
            releases,
            uses: self.uses.iter().filter(is_in).collect(),
        }
    }
}

/// The calls whose releases can be compared: the project's, or those of one library with its own.
struct Section<'a> {
    library: Option<&'a LibraryName>,
    product: &'a str,
    releases: &'a [Release],
    uses: Vec<&'a Use<'a>>,
}

impl Section<'_> {
    fn oldest(&self) -> Release {
        self.releases.first().copied().unwrap_or(Release::new(0, 0))
    }

    fn minimum(&self) -> Release {
        let needed = self.uses.iter().filter_map(|it| it.needs());
        needed.fold(self.oldest(), Release::max)
    }

    /// The lowest of `limits` that these calls need more than.
    fn exceeded<'l>(&self, limits: &'l [Limit]) -> Option<&'l Limit> {
        let own = limits
            .iter()
            .filter(|it| it.library.as_ref() == self.library);
        let lowest = own.min_by_key(|it| it.release)?;
        (!self.uses.is_empty() && self.minimum() > lowest.release).then_some(lowest)
    }

    /// Says so if the releases just before `release` were not read, and may do as well.
    fn doubt(&self, release: Release) -> String {
        match self.releases.iter().rfind(|it| **it < release) {
            Some(before) if self.library.is_some() && !before.is_followed_by(release) => {
                format!(" (it came after {before}, by {release})")
            }
            _ => String::new(),
        }
    }

    fn text(&self, limits: &[Limit]) -> String {
        let (minimum, exceeded) = (self.minimum(), self.exceeded(limits));
        let mut text = format!("minimum release: {} {minimum}\n", self.product);
        let is_listed =
            |needs: &Release| *needs == minimum || exceeded.is_some_and(|max| *needs > max.release);
        for call in &self.uses {
            if let Some(needs) = call.needs().filter(is_listed) {
                let doubt = self.doubt(needs);
                text += &format!("  {}: {} needs {needs}{doubt}\n", call.site, call.written);
            }
        }
        if self.uses.is_empty() {
            text += "  no call was found, so this is the oldest release that the crates support\n";
        } else if minimum == self.oldest() {
            text += "  no call needs more than the oldest release that the crates support\n";
        }

        text.extend(self.uses.iter().flat_map(|it| it.warnings()));
        let mut ends = self.uses.iter().filter_map(|it| it.fails_from());
        if ends.any(|it| it <= minimum) {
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
        text
    }
}
