#![doc = include_str!("../README.md")]

// Every consumer waits for this crate to compile. So what a program may never use is `#[inline]`,
// and no code is generated for it here.

mod addon;
mod annex;
#[doc(hidden)]
pub mod call;
mod candidates;
pub mod code;
mod descriptor;
mod entry;
mod error;
mod inspect;
mod install;
mod invoke;
mod library;
mod loader;
mod log;
mod open;
mod opening;
mod os;
mod paths;
mod probe;
mod profile;
mod python;
mod report;
mod search;
mod set;
mod settings;
mod symbol;
mod unavailable;
mod values;
mod version;

pub use call::error::{Api, Error, ErrorKind};
pub use call::logged::LoggedError;
pub use error::{BadArgument, BadArgumentKind, LoadError, LoadErrorKind};
pub use inspect::{AddressError, FunctionInfo};
pub use library::{Library, Source};
pub use settings::{
    SettingError, per_thread_default_stream, set_cuda_major, set_per_thread_default_stream,
};
pub use unavailable::{Unavailable, UnavailableKind};
pub use values::{KernelArg, text_of};
pub use version::{Release, Version};

/// What generated crates describe their libraries and functions with. Not for other callers.
///
/// Like `call`, it only ever grows, which `abi check` enforces.
#[doc(hidden)]
pub mod raw {
    pub use crate::addon::Addon;
    pub use crate::annex::Annex;
    pub use crate::descriptor::{Descriptor, Own, Probe};
    pub use crate::inspect::{address, functions, is_available};
    pub use crate::loader::Loader;
    pub use crate::profile::{FileName, Kind, Profile, Style, VersionProbe};
    pub use crate::report::{Subject, report};
    pub use crate::symbol::{Span, Symbol};
    pub use crate::version::Release;
}
