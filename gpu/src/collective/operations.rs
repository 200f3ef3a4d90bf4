//! The collectives and the messages, as methods of a stream.

use std::any::type_name;
use std::ffi::c_void;

use cuspan_driver::{CUdeviceptr, CUstream};
use cuspan_nccl::{self as nccl, ncclComm_t, ncclDataType_t};

use super::agreement::{Collective, Message};
use super::{Communicator, Number, Reduction};
use crate::{Access, Error, Pod, Result, Stream, View, ViewMut};

/// What is only moved may be of any type, so it goes as bytes.
const BYTE: ncclDataType_t = ncclDataType_t::ncclUint8;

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
        let (len, from, to) = (
            input.len(),
            pointer(input.span.address),
            pointer(output.span.address),
        );
        require_len("all_reduce", "output", output.len(), len, 1)?;
        let what = reducing::<T>("all_reduce", len, reduction);
        // SAFETY: Both have `len` numbers of this type.
        self.collective(
            communicator,
            &[input.reads(), output.writes()],
            what,
            |comm, raw| unsafe {
                nccl::all_reduce(from, to, len, T::DATA_TYPE, reduction.raw(), comm, raw)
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
        let (len, at) = (data.len(), pointer(data.span.address));
        let what = reducing::<T>("all_reduce", len, reduction);
        // SAFETY: It has `len` numbers of this type, and NCCL works in place if both pointers are one.
        self.collective(communicator, &[data.writes()], what, |comm, raw| unsafe {
            nccl::all_reduce(at, at, len, T::DATA_TYPE, reduction.raw(), comm, raw)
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
        let (len, at) = (data.len(), pointer(data.span.address));
        let rank = rank_in(communicator, root)?;
        let what = Collective {
            root: Some(root),
            ..reducing::<T>("reduce", len, reduction)
        };
        // SAFETY: As in `all_reduce_in_place`, and the root is a rank.
        self.collective(communicator, &[data.writes()], what, |comm, raw| unsafe {
            nccl::reduce(at, at, len, T::DATA_TYPE, reduction.raw(), rank, comm, raw)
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
            pointer(input.span.address),
            pointer(output.span.address),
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
                nccl::reduce_scatter(from, to, len, T::DATA_TYPE, reduction.raw(), comm, raw)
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
        let (at, rank) = (pointer(data.span.address), rank_in(communicator, root)?);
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
        let (from, to) = (pointer(input.span.address), pointer(output.span.address));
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

    /// Cuts `input` into a part for each rank and sends it there. `output`, which is as long, gets the
    /// part that each rank has for this one.
    pub fn all_to_all<'a, 'b, T: Pod>(
        &self,
        communicator: &mut Communicator,
        input: impl Into<View<'a, T>>,
        output: impl Into<ViewMut<'b, T>>,
    ) -> Result<()> {
        let (input, mut output, ranks) = (input.into(), output.into(), communicator.ranks());
        let part = input.len().div_ceil(ranks);
        require_len("all_to_all", "input", input.len(), part, ranks)?;
        require_len("all_to_all", "output", output.len(), part, ranks)?;
        // NCCL has a function for this only from 2.28.
        let bytes = part * size_of::<T>();
        let mut transfers = Vec::new();
        for peer in 0..ranks {
            let offset = (peer * bytes) as u64;
            transfers.push(Transfer::sending(
                communicator,
                input.span.address + offset,
                bytes,
                peer,
            ));
            transfers.push(Transfer::receiving(
                communicator,
                output.span.address + offset,
                bytes,
                peer,
            ));
        }
        self.transfer(communicator, &[input.reads(), output.writes()], &transfers)
    }

    /// Sends `data` to the rank `to`, which must [`receive`](Self::receive) as many bytes. The
    /// stream's later work waits for that, so two ranks that both send first need [`Self::exchange`].
    pub fn send<'a, T: Pod>(
        &self,
        communicator: &mut Communicator,
        data: impl Into<View<'a, T>>,
        to: usize,
    ) -> Result<()> {
        let data = data.into();
        require_other(communicator, to)?;
        let transfer = Transfer::sending(
            communicator,
            data.span.address,
            data.len() * size_of::<T>(),
            to,
        );
        self.transfer(communicator, &[data.reads()], &[transfer])
    }

    /// Fills `data` with what the rank `from` sends.
    pub fn receive<'a, T: Pod>(
        &self,
        communicator: &mut Communicator,
        data: impl Into<ViewMut<'a, T>>,
        from: usize,
    ) -> Result<()> {
        let mut data = data.into();
        require_other(communicator, from)?;
        let transfer = Transfer::receiving(
            communicator,
            data.span.address,
            data.len() * size_of::<T>(),
            from,
        );
        self.transfer(communicator, &[data.writes()], &[transfer])
    }

    /// Sends `input` to the rank `to` and fills `output` from the rank `from` at once, as in a ring.
    pub fn exchange<'a, 'b, T: Pod>(
        &self,
        communicator: &mut Communicator,
        input: impl Into<View<'a, T>>,
        to: usize,
        output: impl Into<ViewMut<'b, T>>,
        from: usize,
    ) -> Result<()> {
        let (input, mut output) = (input.into(), output.into());
        // A rank can send to itself only what it also receives.
        if to != from {
            require_other(communicator, to)?;
            require_other(communicator, from)?;
        }
        rank_in(communicator, to)?;
        let transfers = [
            Transfer::sending(
                communicator,
                input.span.address,
                input.len() * size_of::<T>(),
                to,
            ),
            Transfer::receiving(
                communicator,
                output.span.address,
                output.len() * size_of::<T>(),
                from,
            ),
        ];
        self.transfer(communicator, &[input.reads(), output.writes()], &transfers)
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

    /// Each of `transfers` must lie within the memory in `accesses`, and have a rank at its other end.
    fn transfer(
        &self,
        communicator: &mut Communicator,
        accesses: &[Access<'_>],
        transfers: &[Transfer],
    ) -> Result<()> {
        let messages: Vec<Message> = transfers.iter().map(|it| it.message).collect();
        // SAFETY: The group ends here, whatever fails in it, so all its work is enqueued while the
        // memory is named. The callers vouch for the addresses and the ranks.
        let call = |comm, raw| unsafe {
            nccl::group_start()?;
            let queued = transfers
                .iter()
                .try_for_each(|Transfer { address, message }| {
                    let (at, bytes) = (pointer(*address), message.bytes);
                    if message.is_sent {
                        nccl::send(at, bytes, BYTE, message.to as i32, comm, raw)
                    } else {
                        nccl::recv(at, bytes, BYTE, message.from as i32, comm, raw)
                    }
                });
            let ended = nccl::group_end();
            queued.and(ended)
        };
        communicator.enqueue(self, accesses, |peers| peers.match_up(&messages), call)
    }
}

/// This rank's end of a message.
struct Transfer {
    address: CUdeviceptr,
    message: Message,
}

impl Transfer {
    fn sending(communicator: &Communicator, address: CUdeviceptr, bytes: usize, to: usize) -> Self {
        let message = Message {
            from: communicator.rank(),
            to,
            bytes,
            is_sent: true,
        };
        Self { address, message }
    }

    fn receiving(
        communicator: &Communicator,
        address: CUdeviceptr,
        bytes: usize,
        from: usize,
    ) -> Self {
        let message = Message {
            from,
            to: communicator.rank(),
            bytes,
            is_sent: false,
        };
        Self { address, message }
    }
}

fn pointer(address: CUdeviceptr) -> *mut c_void {
    address as *mut c_void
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

/// Fails unless `len` is that of `parts` parts of `part` elements.
fn require_len(call: &str, view: &str, len: usize, part: usize, parts: usize) -> Result<()> {
    if part.checked_mul(parts) == Some(len) {
        return Ok(());
    }
    let wanted = match parts {
        1 => part.to_string(),
        _ => format!("{part} for each of {parts} ranks"),
    };
    Err(Error::invalid(format!(
        "the {view} of `{call}` has {len} elements, and must have {wanted}"
    )))
}

/// `rank` as NCCL takes it, if the communicator has it.
fn rank_in(communicator: &Communicator, rank: usize) -> Result<i32> {
    let ranks = communicator.ranks();
    if rank < ranks {
        return Ok(rank as i32);
    }
    Err(Error::invalid(format!(
        "there is no rank {rank} of {ranks}: ranks count from 0"
    )))
}

fn require_other(communicator: &Communicator, rank: usize) -> Result<()> {
    rank_in(communicator, rank)?;
    if rank == communicator.rank() {
        return Err(Error::invalid(format!(
            "rank {rank} would wait for itself: name another rank, or use `copy`"
        )));
    }
    Ok(())
}
