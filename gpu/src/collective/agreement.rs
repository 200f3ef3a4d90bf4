//! Holds the ranks of one process to the same calls.
//!
//! NCCL compares nothing, and may let such ranks write into each other's buffers, each by its own
//! count. So the first rank to make a call notes it here, and the others must make the same one.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, Weak};

use super::Reduction;
use crate::{Error, Result, lock};

/// All that the ranks must agree on in one collective.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Collective {
    pub name: &'static str,
    /// The length of the input.
    pub bytes: usize,
    /// With the name of the numbers' type.
    pub reduction: Option<(Reduction, &'static str)>,
    pub root: Option<usize>,
}

/// One end of a message.
#[derive(Clone, Copy, Debug)]
pub(super) struct Message {
    pub from: usize,
    pub to: usize,
    pub bytes: usize,
    pub is_sent: bool,
}

/// What tells one communicator from another: the random number with which its id starts.
pub(super) type Key = [u8; 8];

/// The ranks of one communicator that are in this process.
#[derive(Default)]
pub(super) struct Peers(Mutex<State>);

#[derive(Default)]
struct State {
    /// How many of `pending` each rank has made.
    made: BTreeMap<usize, usize>,
    /// The collectives that some rank has yet to make.
    pending: VecDeque<Collective>,
    /// From one rank to another, the ends of messages whose other end has not come.
    unmatched: BTreeMap<(usize, usize), VecDeque<Message>>,
}

/// The communicators whose ranks are still meeting.
static MEETING: Mutex<BTreeMap<Key, Weak<Peers>>> = Mutex::new(BTreeMap::new());

impl Peers {
    /// Call this before NCCL makes the communicator. That waits for all ranks, so by the first
    /// collective all of this process's have joined.
    ///
    /// A rank that is waiting already is refused: there is no telling which of the two NCCL would take.
    pub fn join(key: Key, rank: usize) -> Result<Arc<Self>> {
        let mut meeting = lock(&MEETING);
        meeting.retain(|_, peers| peers.strong_count() > 0);
        let peers = meeting.get(&key).and_then(Weak::upgrade);
        let peers = peers.unwrap_or_default();
        if lock(&peers.0).made.insert(rank, 0).is_some() {
            return Err(Error::invalid(format!(
                "rank {rank} is joining this communicator already: give each rank its own number"
            )));
        }
        meeting.insert(key, Arc::downgrade(&peers));
        Ok(peers)
    }

    /// Call this once NCCL has made the communicator, and before its first call. With
    /// `NCCL_COMM_ID` every id is the same, so whoever joins from now on starts another.
    pub fn close(&self) {
        lock(&MEETING).retain(|_, peers| !std::ptr::eq(peers.as_ptr(), self));
    }

    /// Takes back [`Self::join`], for a rank that NCCL refused.
    pub fn leave(&self, rank: usize) {
        lock(&self.0).made.remove(&rank);
    }

    pub fn are_several(&self) -> bool {
        lock(&self.0).made.len() > 1
    }

    /// Notes that `rank` makes `call`, unless another rank made a different one in its place.
    pub fn agree(&self, rank: usize, call: Collective) -> Result<()> {
        let State { made, pending, .. } = &mut *lock(&self.0);
        let own = made.entry(rank).or_default();
        match pending.get(*own) {
            None => pending.push_back(call),
            Some(first) if *first == call => {}
            Some(first) => {
                return Err(Error::invalid(format!(
                    "rank {rank} calls {call}, where another rank called {first}: all ranks must \
                     make the same calls in the same order"
                )));
            }
        }
        *own += 1;
        if made.values().all(|&count| count > 0) {
            pending.pop_front();
            made.values_mut().for_each(|count| *count -= 1);
        }
        Ok(())
    }

    /// Notes all of `messages`, or none if the other end of one has another length.
    pub fn match_up(&self, messages: &[Message]) -> Result<()> {
        let State {
            made, unmatched, ..
        } = &mut *lock(&self.0);
        let is_local = |it: &&Message| made.contains_key(&it.from) && made.contains_key(&it.to);
        let mut changed = BTreeMap::new();
        for message in messages.iter().filter(is_local) {
            let pair = (message.from, message.to);
            let earlier = || unmatched.get(&pair).cloned().unwrap_or_default();
            let queue: &mut VecDeque<Message> = changed.entry(pair).or_insert_with(earlier);
            match queue.front() {
                Some(other) if other.is_sent != message.is_sent => {
                    if other.bytes != message.bytes {
                        return Err(Error::invalid(format!(
                            "a message from rank {} to rank {} has {} bytes at one end and {} at \
                             the other: give both the same length",
                            message.from, message.to, other.bytes, message.bytes
                        )));
                    }
                    queue.pop_front();
                }
                _ => queue.push_back(*message),
            }
        }
        unmatched.extend(changed);
        Ok(())
    }
}

impl std::fmt::Display for Collective {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}` of {} bytes", self.name, self.bytes)?;
        if let Some((reduction, number)) = self.reduction {
            write!(f, " ({reduction:?} of {number})")?;
        }
        match self.root {
            Some(root) => write!(f, " with the root {root}"),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gather(bytes: usize) -> Collective {
        Collective {
            name: "all_gather",
            bytes,
            reduction: None,
            root: None,
        }
    }

    fn message(from: usize, to: usize, bytes: usize, is_sent: bool) -> Message {
        Message {
            from,
            to,
            bytes,
            is_sent,
        }
    }

    #[test]
    fn a_rank_that_lags_is_held_to_each_call_of_the_one_ahead() {
        let [first, second] = [0, 1].map(|rank| Peers::join(*b"lagging ", rank).unwrap());
        assert!(first.are_several());
        for bytes in [8, 16, 24] {
            first.agree(0, gather(bytes)).unwrap();
        }
        second.agree(1, gather(8)).unwrap();
        let error = second.agree(1, gather(24)).unwrap_err().to_string();
        assert!(
            error.contains("24 bytes") && error.contains("16 bytes"),
            "{error}"
        );
        for bytes in [16, 24, 32] {
            second.agree(1, gather(bytes)).unwrap();
        }
        assert!(first.agree(0, gather(8)).is_err());
        first.agree(0, gather(32)).unwrap();
        assert!(lock(&first.0).pending.is_empty());
    }

    #[test]
    fn ranks_that_join_after_a_meeting_start_another_in_any_order() {
        let join = |rank| Peers::join(*b"same id ", rank).unwrap();
        let old = join(0);
        old.close();
        let new = join(1);
        // A slower rank of the old one must not end the new meeting.
        old.close();
        assert!(Arc::ptr_eq(&new, &join(0)));
        assert!(!old.are_several() && new.are_several());
    }

    #[test]
    fn a_rank_that_joins_twice_is_refused_and_parts_no_ranks() {
        let join = |rank| Peers::join(*b"twice   ", rank);
        let first = join(0).unwrap();
        let error = join(0).err().unwrap().to_string();
        assert!(error.contains("rank 0 is joining"), "{error}");
        assert!(Arc::ptr_eq(&first, &join(1).unwrap()));
        first.leave(0);
        assert!(Arc::ptr_eq(&first, &join(0).unwrap()));
    }

    #[test]
    fn messages_match_in_order_and_a_refused_group_leaves_no_trace() {
        let [peers, _] = [0, 1].map(|rank| Peers::join(*b"messages", rank).unwrap());
        peers.match_up(&[message(0, 1, 8, true)]).unwrap();
        peers.match_up(&[message(0, 1, 16, true)]).unwrap();
        let wrong = [message(1, 0, 4, true), message(0, 1, 16, false)];
        assert!(peers.match_up(&wrong).is_err());
        peers.match_up(&[message(1, 0, 99, false)]).unwrap();
        for bytes in [8, 16] {
            peers.match_up(&[message(0, 1, bytes, false)]).unwrap();
        }
        let to_itself = [message(0, 0, 4, true), message(0, 0, 8, false)];
        assert!(peers.match_up(&to_itself).is_err());
        // Rank 2 is in another process, so nothing waits here for its end.
        peers.match_up(&[message(0, 2, 8, true)]).unwrap();
        assert!(!lock(&peers.0).unmatched.contains_key(&(0, 2)));
    }
}
