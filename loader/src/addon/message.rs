//! Why an add-on lacks a function, in its own numbers.
//!
//! Only some of its releases were read. A function that 2.21 lacks and 2.26 has may have come in any
//! release between them, so the message claims no more than that.

use crate::profile::Profile;
use crate::symbol::{Fault, Symbol};
use crate::{Library, Release, unavailable};
use std::fmt;

/// Writes what follows the function's name.
#[inline]
pub(super) fn explain(
    f: &mut fmt::Formatter<'_>,
    symbol: &Symbol,
    library: &Library,
) -> fmt::Result {
    let profile = &symbol.loader.profile;
    let product = profile.product;
    let fault = symbol.fault(library);
    match fault {
        Fault::TooOld(release) if release <= profile.oldest => {
            write!(f, " came in {product} {release} or earlier")
        }
        Fault::TooOld(release) | Fault::Removed(release) => {
            match (&fault, start_of_gap(profile, release)) {
                (_, None) => unavailable::fmt_fault(f, symbol, fault),
                (Fault::TooOld(_), Some(before)) => {
                    write!(f, " came after {product} {before}, by {release}")
                }
                (_, Some(before)) => {
                    write!(f, " was removed after {product} {before}, by {release}")
                }
            }
        }
        _ => unavailable::fmt_fault(f, symbol, fault),
    }?;
    let path = library.path.display();
    match library.release() {
        Some(release) => write!(f, "; this is {release} (at {path})"),
        None => write!(f, "; {} at {path} doesn't tell its release", profile.title),
    }
}

/// The last release that was read before this one, unless it is the one just before.
#[inline]
fn start_of_gap(profile: &Profile, release: Release) -> Option<Release> {
    let before = *profile.read.iter().rfind(|it| **it < release)?;
    let next = Release::new(before.major, before.minor.saturating_add(1));
    (next != release).then_some(before)
}
