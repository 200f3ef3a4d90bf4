//! What a function is in each range of releases.

use crate::version::Release;
use std::ffi::CStr;

/// A function's export for each default stream.
#[derive(Clone, Copy)]
pub(super) struct Exports {
    pub legacy: &'static CStr,
    pub per_thread: Option<&'static CStr>,
}

/// What a function is from one release until the next span. The first span covers older ones too.
pub struct Span {
    pub(super) from: Release,
    pub(super) state: State,
}

pub(super) enum State {
    Bound(Exports),
    OtherForm(Release),
    Unverified,
    Absent,
}

impl Span {
    /// The function is this export, or the second one with the per-thread default stream.
    pub const fn bound(
        from: Release,
        export: &'static CStr,
        per_thread: Option<&'static CStr>,
    ) -> Self {
        Self {
            from,
            state: State::Bound(Exports {
                legacy: export,
                per_thread,
            }),
        }
    }

    /// The function has the form in the module named for the release `module`.
    pub const fn other_form(from: Release, module: Release) -> Self {
        Self {
            from,
            state: State::OtherForm(module),
        }
    }

    /// No header says which form the function has.
    pub const fn unverified(from: Release) -> Self {
        Self {
            from,
            state: State::Unverified,
        }
    }

    /// The function doesn't exist.
    pub const fn absent(from: Release) -> Self {
        Self {
            from,
            state: State::Absent,
        }
    }
}
