//! The memory that cuBLAS works in is shared, and given back.

use cuspan::gpu::math::{Layout, Matrix, MatrixMut};
use cuspan::gpu::{self, Buffer, Stream};
use cuspan_samples::{Result, assert_same};

use crate::amounts::{GIB, MIB, at_most, in_use, scaled};

const SIDE: usize = 64;

/// A matrix to which each product adds `SIDE`.
struct Total {
    ones: Buffer<f32>,
    sums: Buffer<f32>,
}

impl Total {
    /// It starts with one product, which loads cuBLAS's code.
    fn new(stream: &Stream) -> gpu::Result<Self> {
        let mut total = Self {
            ones: stream.upload(&[1.0; SIDE * SIDE])?,
            sums: stream.zeros(SIDE * SIDE)?,
        };
        total.add(stream)?;
        Ok(total)
    }

    fn add(&mut self, stream: &Stream) -> gpu::Result<()> {
        let layout = Layout::row_major(SIDE, SIDE);
        let ones = Matrix::new(&self.ones, layout)?;
        stream.gemm(
            1.0,
            ones,
            ones,
            1.0,
            MatrixMut::new(&mut self.sums, layout)?,
        )
    }

    fn assert_added(&self, stream: &Stream, products: usize) -> Result {
        let expected = ((1 + products) * SIDE) as f32;
        assert_same(&stream.download(&self.sums)?, &[expected; SIDE * SIDE]);
        Ok(())
    }
}

/// A server keeps a graph for each size of batch.
pub fn of_graphs(stream: &Stream) -> Result {
    let mut total = Total::new(stream)?;
    let before = in_use(stream)?;
    let graphs = (0..64).map(|_| stream.capture(|stream| total.add(stream)));
    let graphs = graphs.collect::<gpu::Result<Vec<_>>>()?;
    graphs.iter().try_for_each(|graph| stream.replay(graph))?;
    total.assert_added(stream, graphs.len())?;
    let taken = in_use(stream)?.saturating_sub(before);
    at_most(&format!("{} graphs", graphs.len()), taken, 256 * MIB)
}

pub fn of_streams(stream: &Stream) -> Result {
    let (mut total, count) = (Total::new(stream)?, scaled(300, 8));
    let before = in_use(stream)?;
    let streams = (0..count).map(|_| stream.device().stream());
    let streams = streams.collect::<gpu::Result<Vec<_>>>()?;
    streams.iter().try_for_each(|stream| total.add(stream))?;
    drop(streams);
    total.assert_added(stream, count)?;
    let kept = in_use(stream)?.saturating_sub(before);
    at_most(&format!("after {count} streams are dropped"), kept, GIB)
}
