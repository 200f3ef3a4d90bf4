//! The collectives, as methods of a stream.

use std::any::type_name;

use cuspan_driver::CUstream;
use cuspan_nccl::{self as nccl, ncclComm_t};

use super::agreement::Collective;
use super::number::data_type;
use super::{BYTE, Communicator, Number, Reduction, rank_in, require_len};
use crate::{Access, Pod, Result, Stream, View, ViewMut};

impl Stream {
    /// Sets `output`, on every rank, to the reduction of all ranks' `input`. Both are of one length.
    pub fn all_reduce<'a, 'b, T: Number>(
        &self,
        communicator: &mut Communicator,
        input: impl Into<View<'a, T>>,
        output: impl Into<ViewMut<'b, T>>,
        reduction: Reduction,
    ) -> Result<()> {
        let (input, mut output) = (input.into(), output.into());
        let (len, from, to) = (input.len(), input.region.pointer(), output.region.pointer());
        require_len("all_reduce", "output", output.len(), len, 1)?;
        let what = reducing::<T>("all_reduce", len, reduction);
        // SAFETY: Both have `len` numbers of this type.
        self.collective(
            communicator,
            &[input.reads(), output.writes()],
            what,
            |comm, raw| unsafe {
                nccl::all_reduce(from, to, len, data_type::<T>(), reduction.raw(), comm, raw)
            },
        )
    }

    /// Replaces `data`, on every rank, with the reduction of all ranks' `data`.
    pub fn all_reduce_in_place<'a, T: Number>(
        &self,
        communicator: &mut Communicator,
        data: impl Into<ViewMut<'a, T>>,
        reduction: Reduction,
    ) -> Result<()> {
        let mut data = data.into();
        let (len, at) = (data.len(), data.region.pointer());
        let what = reducing::<T>("all_reduce", len, reduction);
        // SAFETY: It has `len` numbers of this type, and NCCL works in place if both pointers are one.
        self.collective(communicator, &[data.writes()], what, |comm, raw| unsafe {
            nccl::all_reduce(at, at, len, data_type::<T>(), reduction.raw(), comm, raw)
        })
    }

    /// Replaces `data` on the rank `root` with the reduction of all ranks' `data`. The others keep theirs.
    pub fn reduce<'a, T: Number>(
        &self,
        communicator: &mut Communicator,
        data: impl Into<ViewMut<'a, T>>,
        reduction: Reduction,
        root: usize,
    ) -> Result<()> {
        let mut data = data.into();
        let (len, at) = (data.len(), data.region.pointer());
        let rank = rank_in(communicator, root)?;
        let what = Collective {
            root: Some(root),
            ..reducing::<T>("reduce", len, reduction)
        };
        // SAFETY: As in `all_reduce_in_place`, and the root is a rank.
        self.collective(communicator, &[data.writes()], what, |comm, raw| unsafe {
            nccl::reduce(
                at,
                at,
                len,
                data_type::<T>(),
                reduction.raw(),
                rank,
                comm,
                raw,
            )
        })
    }

    /// Reduces all ranks' `input`, and gives each rank its part of the result, in the order of the
    /// ranks. So `input` is as long as all ranks' `output` together.
    pub fn reduce_scatter<'a, 'b, T: Number>(
        &self,
        communicator: &mut Communicator,
        input: impl Into<View<'a, T>>,
        output: impl Into<ViewMut<'b, T>>,
        reduction: Reduction,
    ) -> Result<()> {
        let (input, mut output) = (input.into(), output.into());
        let (len, from, to) = (
            output.len(),
            input.region.pointer(),
            output.region.pointer(),
        );
        require_len(
            "reduce_scatter",
            "input",
            input.len(),
            len,
            communicator.ranks(),
        )?;
        let what = reducing::<T>("reduce_scatter", input.len(), reduction);
        // SAFETY: The output has `len` numbers of this type, and the input as many for each rank.
        self.collective(
            communicator,
            &[input.reads(), output.writes()],
            what,
            |comm, raw| unsafe {
                nccl::reduce_scatter(from, to, len, data_type::<T>(), reduction.raw(), comm, raw)
            },
        )
    }

    /// Copies the `data` of the rank `root` into that of all others.
    pub fn broadcast<'a, T: Pod>(
        &self,
        communicator: &mut Communicator,
        data: impl Into<ViewMut<'a, T>>,
        root: usize,
    ) -> Result<()> {
        let mut data = data.into();
        let (at, rank) = (data.region.pointer(), rank_in(communicator, root)?);
        let what = Collective {
            root: Some(root),
            ..moving::<T>("broadcast", data.len())
        };
        // SAFETY: It has so many bytes, any of which make a `Pod`, and the root is a rank.
        self.collective(communicator, &[data.writes()], what, |comm, raw| unsafe {
            nccl::broadcast(at, at, what.bytes, BYTE, rank, comm, raw)
        })
    }

    /// Fills `output`, on every rank, with all ranks' `input`, in the order of the ranks.
    pub fn all_gather<'a, 'b, T: Pod>(
        &self,
        communicator: &mut Communicator,
        input: impl Into<View<'a, T>>,
        output: impl Into<ViewMut<'b, T>>,
    ) -> Result<()> {
        let (input, mut output) = (input.into(), output.into());
        let (from, to) = (input.region.pointer(), output.region.pointer());
        require_len(
            "all_gather",
            "output",
            output.len(),
            input.len(),
            communicator.ranks(),
        )?;
        let what = moving::<T>("all_gather", input.len());
        // SAFETY: The input has so many bytes, and the output as many for each rank.
        self.collective(
            communicator,
            &[input.reads(), output.writes()],
            what,
            |comm, raw| unsafe { nccl::all_gather(from, to, what.bytes, BYTE, comm, raw) },
        )
    }

    fn collective(
        &self,
        communicator: &mut Communicator,
        accesses: &[Access<'_>],
        what: Collective,
        call: impl FnOnce(ncclComm_t, CUstream) -> Result<(), nccl::Error>,
    ) -> Result<()> {
        let rank = communicator.rank();
        communicator.enqueue(self, accesses, |peers| peers.agree(rank, what), call)
    }
}

fn moving<T>(name: &'static str, len: usize) -> Collective {
    Collective {
        name,
        bytes: len * size_of::<T>(),
        reduction: None,
        root: None,
    }
}

fn reducing<T>(name: &'static str, len: usize, reduction: Reduction) -> Collective {
    Collective {
        reduction: Some((reduction, type_name::<T>())),
        ..moving::<T>(name, len)
    }
}
