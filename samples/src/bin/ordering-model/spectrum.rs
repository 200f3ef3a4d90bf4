//! One thread's use of the Fourier plan that all threads share.

use std::f64::consts::TAU;

use cuspan::gpu::math::Fft;
use cuspan::gpu::{Buffer, Graph, Result, Stream};

use crate::dice::Dice;

/// A large prime, for which a plan needs a work area.
pub const LEN: usize = 100_003;
/// Transforms that overlap spoil the whole spectrum, so a check reads only this much.
const CHECKED: usize = 16;

pub struct Spectrum {
    /// The signal is 1 here, and 0 elsewhere.
    impulse: usize,
    signal: Buffer<[f32; 2]>,
    output: Buffer<[f32; 2]>,
    graph: Graph,
}

impl Spectrum {
    pub fn new(stream: &Stream, plan: &Fft<f32>, dice: &mut Dice) -> Result<Self> {
        let impulse = dice.below(LEN);
        let (mut signal, mut output) = (stream.zeros(LEN)?, stream.alloc(LEN)?);
        stream.upload_to(&[[1.0, 0.0]], signal.slice_mut(impulse..=impulse)?)?;
        let graph = stream.capture(|stream| stream.fft(plan, &signal, &mut output))?;
        stream.replay(&graph)?;
        Ok(Self {
            impulse,
            signal,
            output,
            graph,
        })
    }

    /// Computes the spectrum anew, by the graph or by a direct call.
    pub fn transform(&mut self, stream: &Stream, plan: &Fft<f32>, dice: &mut Dice) -> Result<()> {
        stream.zero(&mut self.output)?;
        match dice.below(2) {
            0 => stream.replay(&self.graph),
            _ => stream.fft(plan, &self.signal, &mut self.output),
        }
    }

    /// The spectrum of an impulse goes round the unit circle.
    pub fn check(&self, stream: &Stream, dice: &mut Dice) -> Result<Option<String>> {
        let start = dice.below(LEN - CHECKED);
        let values = stream.download(self.output.slice(start..start + CHECKED)?)?;
        Ok((start..).zip(values).find_map(|(frequency, [re, im])| {
            let angle = -TAU * (frequency * self.impulse % LEN) as f64 / LEN as f64;
            let (sin, cos) = angle.sin_cos();
            let is_right = (f64::from(re) - cos).hypot(f64::from(im) - sin) < 1e-3;
            (!is_right).then(|| format!("a spectrum has ({re}, {im}), not ({cos}, {sin})"))
        }))
    }
}
