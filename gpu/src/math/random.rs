//! Random fills with cuRAND.

use std::fmt;

use cuspan_curand::sys::{curandGenerator_t, curandRngType_t};
use cuspan_curand::{self as rand, owned::Generator};

use super::Real;
use super::real::is_double;
use crate::ledger::Mode;
use crate::library::{Bind, Binding, Bound, Caller};
use crate::{Device, Pod, Result, Stream, ViewMut};

/// Philox makes and stores so many numbers at a time.
const GROUP: usize = 4;

/// A Philox generator. The same seed and the same fills give the same numbers, on any streams.
///
/// Its place in the sequence is kept on the host, so a graph would repeat one draw for ever. Fills are
/// therefore refused in a capture: fill the graph's input before each replay.
///
/// ```no_run
/// # let device = cuspan_gpu::Device::open(0)?;
/// # let stream = device.stream()?;
/// let mut random = device.random(2718)?;
/// let mut weights = stream.alloc::<f32>(1001)?;
/// stream.fill_normal(&mut random, &mut weights, 0.0, 0.02)?;
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct Random {
    generator: Bound<Generator>,
    device: Device,
}

impl Bind for Generator {
    const KEEPS_STATE: bool = true;

    unsafe fn bind(&mut self, binding: Binding) -> Result<()> {
        // SAFETY: The caller vouches for the stream.
        Ok(unsafe { rand::set_stream(self.as_raw(), binding.stream) }?)
    }
}

impl Device {
    /// A generator of random numbers. They are not fit for cryptography.
    pub fn random(&self, seed: u64) -> Result<Random> {
        let make = || {
            let mut generator = Generator::new(curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10)?;
            generator.set_seed(seed)?;
            Ok(generator)
        };
        Ok(Random {
            generator: Bound::new(self, make)?,
            device: self.clone(),
        })
    }
}

impl Stream {
    /// Fills `target` with random bits.
    pub fn fill_bits<'a>(
        &self,
        random: &mut Random,
        target: impl Into<ViewMut<'a, u32>>,
    ) -> Result<()> {
        // SAFETY: `fill` gives a generator, and room for `len` words.
        random.fill(self, target.into(), |generator, start, len| unsafe {
            rand::generate(generator, start, len)
        })
    }

    /// Fills `target` with numbers that are spread evenly above 0, up to and including 1.
    pub fn fill_uniform<'a, T: Real>(
        &self,
        random: &mut Random,
        target: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        // SAFETY: `fill` gives a generator, and room for `len` numbers of this precision.
        random.fill(self, target.into(), |generator, start, len| unsafe {
            if is_double::<T>() {
                rand::generate_uniform_double(generator, start.cast(), len)
            } else {
                rand::generate_uniform(generator, start.cast(), len)
            }
        })
    }

    /// Fills `target` with normally distributed numbers, of this mean and standard deviation.
    pub fn fill_normal<'a, T: Real>(
        &self,
        random: &mut Random,
        target: impl Into<ViewMut<'a, T>>,
        mean: f64,
        deviation: f64,
    ) -> Result<()> {
        // SAFETY: `fill` gives a generator, and room for an even `len` numbers of this precision.
        random.fill(self, target.into(), |generator, start, len| unsafe {
            if is_double::<T>() {
                rand::generate_normal_double(generator, start.cast(), len, mean, deviation)
            } else {
                rand::generate_normal(generator, start.cast(), len, mean as f32, deviation as f32)
            }
        })
    }
}

impl Random {
    /// Calls `generate` only for whole groups that are aligned as one, since cuRAND stores them so.
    /// The calls are the same wherever `target` starts, and so are the numbers.
    fn fill<T: Pod>(
        &mut self,
        stream: &Stream,
        target: ViewMut<'_, T>,
        generate: impl Fn(curandGenerator_t, *mut T, usize) -> Result<(), rand::Error>,
    ) -> Result<()> {
        stream
            .refuse_capture("a random fill, which would give the same numbers on each replay,")?;
        let draw = |groups: ViewMut<'_, T>| {
            let (start, len) = (groups.region.address as *mut T, groups.len());
            let accesses = [groups.access(Mode::Overwrite)];
            let call = |generator: &Generator, _| Ok(generate(generator.as_raw(), start, len)?);
            // The first draw allocates the generator's state, and draws nothing if that fails.
            (self.device).reclaiming(|| {
                stream.submit_with(&self.generator, 0, Caller::ThisCrate, &accesses, call)
            })
        };
        let whole_groups = target.len() / GROUP * GROUP;
        let (body, tail) = target.split_at(whole_groups)?;
        for part in [body, tail] {
            if part.is_empty() {
                continue;
            }
            if part.len() % GROUP == 0 && part.region.address % (GROUP * size_of::<T>()) as u64 == 0
            {
                draw(part)?;
            } else {
                let mut groups = stream.unwritten(part.len().next_multiple_of(GROUP))?;
                draw(groups.view_mut())?;
                stream.copy(groups.slice(..part.len())?, part)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Random {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Random(on {:?})", self.device)
    }
}
