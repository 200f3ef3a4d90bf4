//! Messages between two ranks, as methods of a stream.

use std::ffi::c_void;

use cuspan_nccl as nccl;

use super::agreement::Message;
use super::{BYTE, Communicator, rank_in, require_len};
use crate::memory::Region;
use crate::{Access, Error, Pod, Result, Stream, View, ViewMut};

impl Stream {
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
        let mut transfers = Vec::new();
        for peer in 0..ranks {
            let range = peer * part..(peer + 1) * part;
            transfers.push(Transfer::sending(
                communicator,
                input.slice(range.clone())?.region,
                peer,
            ));
            transfers.push(Transfer::receiving(
                communicator,
                output.slice(range)?.region,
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
        let transfer = Transfer::sending(communicator, data.region, to);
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
        let transfer = Transfer::receiving(communicator, data.region, from);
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
            Transfer::sending(communicator, input.region, to),
            Transfer::receiving(communicator, output.region, from),
        ];
        self.transfer(communicator, &[input.reads(), output.writes()], &transfers)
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
                    let (at, bytes) = (*address, message.bytes);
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
    address: *mut c_void,
    message: Message,
}

impl Transfer {
    fn sending(communicator: &Communicator, data: Region, to: usize) -> Self {
        Self::new(data, communicator.rank(), to, true)
    }

    fn receiving(communicator: &Communicator, data: Region, from: usize) -> Self {
        Self::new(data, from, communicator.rank(), false)
    }

    fn new(data: Region, from: usize, to: usize, is_sent: bool) -> Self {
        let message = Message {
            from,
            to,
            bytes: data.bytes,
            is_sent,
        };
        Self {
            address: data.pointer(),
            message,
        }
    }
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
