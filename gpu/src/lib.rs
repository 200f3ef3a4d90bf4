#![doc = include_str!("../README.md")]
//!
//! # Where things are
//!
//! | for | see |
//! | --- | --- |
//! | opening a GPU, and making the rest | [`Device`] |
//! | copies, launches and all other work | [`Stream`] |
//! | timing, waiting and `await` | [`Event`] |
//! | memory | [`Buffer`], [`Pinned`], [`Managed`], [`Growable`]; parts of them are a [`View`] or a [`ViewMut`] |
//! | code | [`Module`], [`Kernel`], [`Launch`], [`TensorMap`] |
//! | work that is recorded once and replayed | [`Stream::capture`], [`Graph`] |
//! | several GPUs | the module `collective`, with the feature `nccl` |
//! | other libraries | [`Stream::borrow_raw`], [`Buffer::borrow_raw`], [`Stream::enqueue`] |
//!
//! # What a drop waits for
//!
//! A [`Buffer`] is freed in stream order, so dropping it waits for nothing while a stream that used
//! it lives. What CUDA can't free that way first waits for the work that uses it: other kinds of
//! memory, a module, and a buffer on a device without memory pools. The driver may itself wait for
//! more in those frees, so keep them out of loops. The last value of a device waits for the streams
//! that were dropped with work left. During a capture, freeing is put off until it ends.

#[macro_use]
mod macros;

mod arguments;
mod buffer;
mod cache;
#[cfg(feature = "nccl")]
pub mod collective;
mod compile;
mod context;
mod copy;
mod device;
mod error;
mod event;
mod graph;
mod growable;
mod host;
mod image;
mod kernel;
mod launch;
mod ledger;
mod limits;
#[cfg(any(
    feature = "cublas",
    feature = "cublaslt",
    feature = "cufft",
    feature = "curand"
))]
pub mod math;
mod module;
mod resource;
mod shape;
mod stream;
mod tensor_map;
mod view;
mod watcher;
mod work;

pub use bytemuck::Pod;
pub use cuspan_driver::CUtensorMap;
pub use cuspan_loader::code::{Cubin, Fatbin};

pub use self::arguments::{Argument, Arguments, Parameters};
pub use self::buffer::Buffer;
pub use self::device::Device;
pub use self::error::{Error, ErrorKind, Result};
pub use self::event::Event;
pub use self::graph::Graph;
pub use self::growable::Growable;
pub use self::host::{HostMut, HostRef, Managed, Pinned};
pub use self::kernel::Kernel;
pub use self::launch::Launch;
pub use self::module::Module;
pub use self::stream::Stream;
pub use self::tensor_map::{TensorMap, Tiling};
pub use self::view::{View, ViewMut};
pub use self::work::Access;

/// A lock on the path of every launch or allocation. Releasing it is a plain store, where the
/// standard one needs an atomic exchange, and that is 1% of a launch. A thread that waits yields.
type QuickLock<T> = spin::mutex::SpinMutex<T, spin::Yield>;

/// Locks `mutex`. No lock of this crate is held while its data is half changed and code could panic.
#[inline]
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
