//! The releases that were read of one library, and stretches of them.

use std::ops::{Index, IndexMut};

use crate::model::{Lifetime, Place};
use crate::spec::{Declaration, History, MergedSpec, Release, find_history};

/// One of the releases that were read. Unlike a [`Release`] it can't be one that was not, such as
/// CUDA 12.7, so 12.6 and 12.8 are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ReleaseIndex(usize);

impl ReleaseIndex {
    pub(crate) fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// The releases before this one, oldest first.
    pub(super) fn earlier(self) -> impl DoubleEndedIterator<Item = Self> {
        (0..self.0).map(Self)
    }
}

/// The releases that have one form of an item, oldest first. It is never empty.
pub(super) type Run = Vec<ReleaseIndex>;

/// Cuts `present` into runs, wherever `differs` says so of two neighbours.
pub(super) fn runs(
    present: impl IntoIterator<Item = ReleaseIndex>,
    mut differs: impl FnMut(ReleaseIndex, ReleaseIndex) -> bool,
) -> Vec<Run> {
    let present: Vec<ReleaseIndex> = present.into_iter().collect();
    present
        .chunk_by(|&old, &new| !differs(old, new))
        .map(Vec::from)
        .collect()
}

/// One value for each release that was read.
pub(super) struct ByRelease<T>(Vec<T>);

impl<T: Default> ByRelease<T> {
    pub(super) fn new(timeline: &Timeline) -> Self {
        Self(timeline.all().map(|_| T::default()).collect())
    }
}

impl<T> ByRelease<T> {
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (ReleaseIndex, &T)> + Clone {
        let values = self.0.iter().enumerate();
        values.map(|(index, value)| (ReleaseIndex(index), value))
    }
}

impl<T> Index<ReleaseIndex> for ByRelease<T> {
    type Output = T;

    fn index(&self, at: ReleaseIndex) -> &T {
        &self.0[at.0]
    }
}

impl<T> IndexMut<ReleaseIndex> for ByRelease<T> {
    fn index_mut(&mut self, at: ReleaseIndex) -> &mut T {
        &mut self.0[at.0]
    }
}

pub(super) struct Timeline {
    releases: Vec<Release>,
    /// The newest release when the crates were first published. Programs may use any name that
    /// existed then, so no later release takes one away or gives it another meaning.
    pub settled: Release,
}

impl Timeline {
    pub(super) fn new(spec: &MergedSpec, settled: Release) -> Self {
        let releases = spec.releases.iter().map(|read| read.release).collect();
        Self { releases, settled }
    }

    /// Oldest first.
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = ReleaseIndex> + use<> {
        (0..self.releases.len()).map(ReleaseIndex)
    }

    pub(super) fn release(&self, at: ReleaseIndex) -> Release {
        self.releases[at.0]
    }

    /// The index of a release that a history names, which is always one that was read.
    pub(crate) fn index_of(&self, release: Release) -> ReleaseIndex {
        ReleaseIndex(self.releases.partition_point(|&it| it < release))
    }

    /// What release `at` declares as `name`, of the kind that `histories` lists.
    pub(super) fn declared<'a, T: Declaration>(
        &self,
        histories: &'a [History<T>],
        name: &str,
        at: ReleaseIndex,
    ) -> Option<&'a T> {
        find_history(histories, name)?.at(self.release(at))
    }

    /// The lifetime of something that the releases in `present` have.
    pub(super) fn lifetime(&self, present: impl IntoIterator<Item = ReleaseIndex>) -> Lifetime {
        let (mut first, mut last) = (self.releases.len() - 1, 0);
        for ReleaseIndex(index) in present {
            first = first.min(index);
            last = last.max(index);
        }
        Lifetime {
            introduced: self.releases[first],
            or_earlier: first == 0,
            removed: self.releases.get(last + 1).copied(),
        }
    }

    /// Where the form of `runs[form]` lives, of an item that has a form for each of `runs`.
    ///
    /// `cudaMemAdvise` changed in 13.0, before names were settled at 13.1, so it is in `v12_4` and
    /// `v13_0` and not at the root. Had it first changed in 13.2, programs would already use its
    /// root name, and the first form would keep that.
    pub(super) fn place(&self, runs: &[Run], form: usize) -> Place {
        let since = self.release(runs[form][0]);
        match runs.get(1) {
            None => Place::Root,
            Some(second) if form == 0 && self.release(second[0]) > self.settled => {
                Place::RootAndForm(since)
            }
            Some(_) => Place::Form(since),
        }
    }

    /// The releases of `run` in the order in which their spellings win: from the settled release
    /// back to the oldest, and then the later ones, which thus rename nothing.
    ///
    /// `cuDevSmResourceSplitByCount` has `useFlags` up to 13.0 and `flags` in 13.1, so the
    /// parameter is `flags`, whatever 13.2 calls it.
    pub(crate) fn by_precedence(&self, run: &[ReleaseIndex]) -> Vec<ReleaseIndex> {
        let (settled, later) =
            run.split_at(run.partition_point(|&at| self.release(at) <= self.settled));
        settled.iter().rev().chain(later).copied().collect()
    }
}
