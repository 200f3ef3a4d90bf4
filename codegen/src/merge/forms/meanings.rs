//! Which declaration a function's name means in each release, where macros and suffixes blur that.

use std::collections::BTreeMap;

use super::entities::Graph;
use super::timeline::ReleaseIndex;
use crate::names::without_version;
use crate::spec::Function;

/// The declaration that a name means, in each release where it means one.
pub(super) type Meanings<'a> = BTreeMap<ReleaseIndex, &'a Function>;

impl<'a> Graph<'a> {
    /// What the name means in each release. The first of these rules that applies decides.
    ///
    /// 1. A name that starts as a macro means that macro's first target, while that is declared.
    ///    In 12.x `cudaGetDeviceProperties` is a macro for `cudaGetDeviceProperties_v2`.
    /// 2. It means the function of that name, as `cudaGetDeviceProperties` does from 13.0. A macro
    ///    that comes later is ignored: 13.0 makes `cuMemAdvise` a macro for `cuMemAdvise_v2`, which
    ///    takes other parameters, and `cuMemAdvise` stays what it was.
    /// 3. In a release added later, it means what it is a macro for there.
    /// 4. It means its [successor](Self::successor).
    pub(crate) fn meanings(&self, name: &str) -> Meanings<'a> {
        let target = self.first_target(name);
        let mut meanings = Meanings::new();
        for at in self.timeline.in_order_added(self.timeline.all()) {
            let meaning = target
                .and_then(|target| self.function(&target.name, at))
                .or_else(|| self.function(name, at))
                .or_else(|| {
                    self.macro_target(name, at)
                        .filter(|_| self.timeline.is_added_later(at))
                })
                .or_else(|| self.successor(name, &meanings, at));
            if let Some(meaning) = meaning {
                meanings.insert(at, meaning);
            }
        }
        meanings
    }

    /// The function that `name` is a macro for, in the first release that brought the name.
    /// For `cuCtxCreate` that is `cuCtxCreate_v2`, though 13.0 points the macro at `cuCtxCreate_v4`.
    pub(crate) fn first_target(&self, name: &str) -> Option<&'a Function> {
        let has_name = |&at: &ReleaseIndex| {
            self.function(name, at).is_some() || self.macro_target(name, at).is_some()
        };
        let with_name = self.timeline.all().filter(has_name);
        self.macro_target(
            name,
            with_name.min_by_key(|&at| self.timeline.order_added(at))?,
        )
    }

    /// Whether `name` is a function in `sys`. It is not if the crates had it as a macro or a
    /// variable, and only releases added later declare such a function.
    pub(super) fn is_function(&self, name: &str) -> bool {
        let timeline = self.timeline;
        let declaring = timeline
            .all()
            .filter(|&at| self.function(name, at).is_some());
        let declaring = timeline.in_order_added(declaring);
        let Some(&first) = declaring.first() else {
            return false;
        };
        let is_taken_in = |at: ReleaseIndex| {
            self.macro_target(name, at).is_some()
                || timeline.declared(&self.spec.variables, name, at).is_some()
        };
        declaring.iter().any(|&at| !timeline.is_added_later(at))
            || !timeline.added_before(first).into_iter().any(is_taken_in)
    }

    /// The plain function that has taken over the signature of the suffixed `name`. Runtime 13.0
    /// drops `cudaMemAdvise_v2` and gives its signature to `cudaMemAdvise`, so the former calls the
    /// latter there.
    ///
    /// A function with an entry point has no need of this: the driver still answers for each old
    /// version.
    fn successor(
        &self,
        name: &str,
        so_far: &Meanings<'a>,
        at: ReleaseIndex,
    ) -> Option<&'a Function> {
        let (&before, last) = so_far.range(..at).next_back()?;
        let base = without_version(name)?;
        let plain = self.function(base, at)?;
        let has_taken_over = self.macro_target(base, at).is_none()
            && plain.entry_point.is_none()
            && self
                .compare(before, at)
                .same_signature(&last.signature, &plain.signature);
        has_taken_over.then_some(plain)
    }

    fn function(&self, name: &str, at: ReleaseIndex) -> Option<&'a Function> {
        self.timeline.declared(&self.spec.functions, name, at)
    }

    fn macro_target(&self, name: &str, at: ReleaseIndex) -> Option<&'a Function> {
        let alias = self.timeline.declared(&self.spec.aliases, name, at)?;
        self.function(&alias.target, at)
    }
}
