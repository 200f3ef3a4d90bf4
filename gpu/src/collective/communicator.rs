//! One rank's end of a communicator, and the one way in which a call reaches NCCL.

use std::ffi::c_char;
use std::fmt;
use std::sync::Arc;

use cuspan_driver::CUstream;
use cuspan_nccl::{self as nccl, ncclComm_t, ncclResult_t, ncclUniqueId};

use super::agreement::Peers;
use crate::resource::Resource;
use crate::{Access, Device, Error, ErrorKind, Result, Stream};

/// What the ranks of one communicator meet by. One process makes it, and sends the others its bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct UniqueId([u8; 128]);

impl UniqueId {
    /// A new id, for one communicator. NCCL listens on a socket until its ranks have met.
    pub fn new() -> Result<Self> {
        Ok(Self(bytemuck::cast(nccl::get_unique_id()?.internal)))
    }

    /// The id that gave these bytes, in this process or another.
    pub fn from_bytes(bytes: [u8; 128]) -> Self {
        Self(bytes)
    }

    /// The bytes to send to the other ranks.
    pub fn to_bytes(&self) -> [u8; 128] {
        self.0
    }
}

impl fmt::Debug for UniqueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("UniqueId").finish_non_exhaustive()
    }
}

/// One rank's end of a group of GPUs that work together. Dropping it waits for its work.
pub struct Communicator {
    handle: Resource<Handle>,
    peers: Arc<Peers>,
    rank: usize,
    ranks: usize,
    /// A call failed that the other ranks may have made, so the next would meet the wrong one.
    is_broken: bool,
    device: Device,
}

struct Handle(nccl::owned::Comm);

// SAFETY: A communicator may move between threads.
unsafe impl Send for Handle {}
// SAFETY: It is used only through a `&mut Communicator`.
unsafe impl Sync for Handle {}

impl Device {
    /// Joins the communicator of `id` as `rank`, from 0, of `ranks`. It waits until all have joined.
    pub fn communicator(&self, id: &UniqueId, rank: usize, ranks: usize) -> Result<Communicator> {
        if rank >= ranks || i32::try_from(ranks).is_err() {
            return Err(Error::invalid(format!(
                "there is no rank {rank} of {ranks}: ranks count from 0"
            )));
        }
        let _entered = self.enter()?;
        let raw_id = ncclUniqueId {
            internal: bytemuck::cast::<_, [c_char; 128]>(id.0),
        };
        let peers = Peers::join(std::array::from_fn(|index| id.0[index]), rank)?;
        let made = nccl::owned::Comm::new(ranks as i32, raw_id, rank as i32);
        let comm = made.inspect_err(|_| peers.leave(rank))?;
        wait_until_enqueued(&comm).inspect_err(|_| peers.leave(rank))?;
        peers.close();
        Ok(Communicator {
            handle: Resource::new(self, Handle(comm)),
            peers,
            rank,
            ranks,
            is_broken: false,
            device: self.clone(),
        })
    }
}

impl Communicator {
    /// Its own number, from 0.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How many ranks there are.
    pub fn ranks(&self) -> usize {
        self.ranks
    }

    /// The device that it works on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// NCCL's handle, for use within [`Stream::enqueue`].
    pub fn as_raw(&self) -> ncclComm_t {
        self.handle.0.as_raw()
    }

    /// Enqueues `call`, which uses the memory in `accesses`, once `agree` has accepted it.
    pub(super) fn enqueue(
        &mut self,
        stream: &Stream,
        accesses: &[Access<'_>],
        agree: impl FnOnce(&Peers) -> Result<()>,
        call: impl FnOnce(ncclComm_t, CUstream) -> Result<(), nccl::Error>,
    ) -> Result<()> {
        if self.is_broken {
            let message = "an earlier call on this communicator failed: make a new one";
            return Err(Error::new(ErrorKind::Library, message));
        }
        if stream.is_capturing() && self.peers.are_several() {
            stream.refuse_capture("a collective of several ranks in one process")?;
        }
        let mut all = accesses.to_vec();
        all.push(self.handle.writes());
        let comm = &self.handle.0;
        stream.enqueue(&all, |raw| {
            agree(&self.peers)?;
            let outcome = match call(comm.as_raw(), raw) {
                Err(error) if error.status() == Some(ncclResult_t::ncclInProgress) => {
                    wait_until_enqueued(comm)
                }
                outcome => Ok(outcome?),
            };
            self.is_broken = outcome.is_err();
            outcome
        })
    }
}

/// With `NCCL_COMM_BLOCKING=0`, a call returns before its work has reached the stream.
fn wait_until_enqueued(comm: &nccl::owned::Comm) -> Result<()> {
    loop {
        match comm.async_error()? {
            ncclResult_t::ncclSuccess => return Ok(()),
            ncclResult_t::ncclInProgress => std::thread::yield_now(),
            status => {
                let message = format!("NCCL failed with {status:?}");
                return Err(Error::new(ErrorKind::Library, message));
            }
        }
    }
}

impl fmt::Debug for Communicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, ranks) = (self.rank, self.ranks);
        write!(
            f,
            "Communicator(rank {rank} of {ranks} on {:?})",
            self.device
        )
    }
}
