//! The memory that one thread works on.

use std::ops::Range;

use cuspan::gpu::{Buffer, Pinned, Result, Stream, View, ViewMut};

/// The length of each region.
pub const CELLS: usize = 8;

/// The first regions are buffers. The last two are pinned memory, and a part of a shared buffer.
pub const BUFFERS: usize = 4;
pub const PINNED: usize = BUFFERS;
pub const PART: usize = BUFFERS + 1;
pub const REGIONS: usize = BUFFERS + 2;

/// What each region must hold.
pub type Model = [[u32; CELLS]; REGIONS];

/// Some cells of one region.
#[derive(Clone, Debug)]
pub struct Place {
    pub region: usize,
    pub cells: Range<usize>,
}

pub struct Memory<'a> {
    pub buffers: Vec<Buffer<u32>>,
    pub pinned: Pinned<u32>,
    part: ViewMut<'a, u32>,
}

impl<'a> Memory<'a> {
    /// All of it holds zeros, if `part` does.
    pub fn new(stream: &Stream, part: ViewMut<'a, u32>) -> Result<Self> {
        let buffers = (0..BUFFERS).map(|_| stream.alloc(CELLS));
        Ok(Self {
            buffers: buffers.collect::<Result<_>>()?,
            pinned: stream.device().pinned(CELLS)?,
            part,
        })
    }

    pub fn region(&mut self, region: usize) -> ViewMut<'_, u32> {
        match region {
            PINNED => self.pinned.view_mut(),
            PART => self.part.view_mut(),
            _ => self.buffers[region].view_mut(),
        }
    }

    /// Lends two places that have no cell in common, though they may be in one region.
    pub fn with_places(
        &mut self,
        source: &Place,
        target: &Place,
        work: impl FnOnce(View<'_, u32>, ViewMut<'_, u32>) -> Result<()>,
    ) -> Result<()> {
        let (from, to) = (source.cells.clone(), target.cells.clone());
        if source.region != target.region {
            let mut all = Vec::from_iter(self.buffers.iter_mut().map(Buffer::view_mut));
            all.extend([self.pinned.view_mut(), self.part.view_mut()]);
            let pair = all.get_disjoint_mut([source.region, target.region]);
            let [source, target] = pair.expect("two regions");
            return work(source.slice(from)?, target.slice_mut(to)?);
        }
        let middle = from.start.max(to.start);
        let (mut front, mut back) = self.region(source.region).split_at(middle)?;
        if from.start < to.start {
            work(front.slice(from)?, back.slice_mut(..to.len())?)
        } else {
            work(back.slice(..from.len())?, front.slice_mut(to)?)
        }
    }
}
