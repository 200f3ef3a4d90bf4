//! Vector clocks, which say what is ordered before what, whichever order the work happens to run in.

/// A stream's place in the driver's list, and in every clock.
pub(crate) type StreamId = usize;

/// One piece of work: its stream, and its number there, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub stream: StreamId,
    pub tick: u64,
}

/// For each stream, how much of its work is known to be over.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clock(Vec<u64>);

impl Clock {
    pub(crate) fn get(&self, stream: StreamId) -> u64 {
        self.0.get(stream).copied().unwrap_or(0)
    }

    pub(crate) fn has_seen(&self, moment: Moment) -> bool {
        self.get(moment.stream) >= moment.tick
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        (0..other.0.len()).all(|stream| self.get(stream) >= other.0[stream])
    }

    pub(crate) fn see(&mut self, moment: Moment) {
        if self.0.len() <= moment.stream {
            self.0.resize(moment.stream + 1, 0);
        }
        self.0[moment.stream] = self.0[moment.stream].max(moment.tick);
    }

    pub(crate) fn join(&mut self, other: &Self) {
        for (stream, &tick) in other.0.iter().enumerate() {
            self.see(Moment { stream, tick });
        }
    }
}
