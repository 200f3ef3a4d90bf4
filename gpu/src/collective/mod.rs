//! Work that several GPUs do together, through NCCL. The work itself is in methods of
//! [`Stream`](crate::Stream), and is ordered like any other.
//!
//! | to | use |
//! | --- | --- |
//! | combine every rank's numbers | `all_reduce`, `all_reduce_in_place`, `reduce`, `reduce_scatter` |
//! | hand data round | `broadcast`, `all_gather`, `all_to_all` |
//! | pass data between two ranks | `send`, `receive`, `exchange` |
//!
//! ```no_run
//! use cuspan_gpu::collective::{Reduction, UniqueId};
//!
//! let id = UniqueId::new()?;
//! let run = |rank: usize| -> cuspan_gpu::Result<Vec<f32>> {
//!     let device = cuspan_gpu::Device::open(rank)?;
//!     let stream = device.stream()?;
//!     let mut all = device.communicator(&id, rank, 2)?;
//!     let mut gradient = stream.upload(&[rank as f32; 1024])?;
//!     stream.all_reduce_in_place(&mut all, &mut gradient, Reduction::Sum)?;
//!     stream.download(&gradient)
//! };
//! std::thread::scope(|scope| {
//!     scope.spawn(|| run(1));
//!     run(0)
//! })?;
//! # Ok::<(), cuspan_gpu::Error>(())
//! ```
//!
//! Give each rank a thread or a process of its own, since a call may wait for the other ranks.
//!
//! # All ranks make the same calls
//!
//! They must call the same collectives in the same order, with the same lengths, and each `send`
//! must meet a `receive` of as many bytes.
//!
//! Among the ranks of one process each call is compared with the others', and one that differs is an
//! error. A graph's replay can't be compared, so such ranks are refused in a capture. A rank in another
//! process is trusted, as its data is.
//!
//! # When a rank dies
//!
//! Once NCCL has noticed, each wait on the host that has not ended returns an error. Then drop the
//! communicator, or call [`Communicator::abort`].

mod agreement;
mod communicator;
mod handle;
mod number;
mod operations;

pub use half::{bf16, f16};

pub use self::communicator::{Communicator, UniqueId};
pub use self::number::{Number, Reduction};
