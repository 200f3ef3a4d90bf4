//! Transforms complex and real arrays with cuFFT, both ways, and checks them against direct sums.

use std::f64::consts::TAU;

use cuspan::gpu::math::Real;
use cuspan::gpu::{ErrorKind, Stream};
use cuspan_samples::{Result, need, numbers, open_device};

const SHAPES: &[&[usize]] = &[
    &[64],
    &[15],
    &[131],
    &[1],
    &[0],
    &[6, 10],
    &[3, 1],
    &[1, 4],
    &[4, 3, 5],
];

/// One way to run a transform.
#[derive(Clone, Copy, Debug)]
struct Case {
    shape: &'static [usize],
    batch: usize,
    /// Where the arrays start in their buffers.
    offset: usize,
    is_captured: bool,
}

fn main() -> Result {
    let device = open_device()?;
    need(cuspan::cufft::loader::library())?;
    let streams = [device.stream()?, device.stream()?];

    for &shape in SHAPES {
        for (batch, offset, is_captured) in
            [(1, 0, false), (3, 1, false), (2, 1, true), (0, 0, false)]
        {
            let case = Case {
                shape,
                batch,
                offset,
                is_captured,
            };
            let explain = |error| format!("{error}, in {case:?}");
            case.complex::<f32>(&streams).map_err(explain)?;
            case.complex::<f64>(&streams).map_err(explain)?;
            case.real::<f32>(&streams).map_err(explain)?;
            case.real::<f64>(&streams).map_err(explain)?;
        }
    }

    let ([stream, _], plan) = (&streams, device.fft_plan::<f32>(&[8], 1)?);
    let error = stream
        .fft(&plan, &stream.zeros(8)?, &mut stream.zeros(7)?)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    println!(
        "{} shapes match, complex and real, in both precisions",
        SHAPES.len()
    );
    Ok(())
}

impl Case {
    fn complex<T: Real + From<f32> + Into<f64>>(&self, [first, second]: &[Stream; 2]) -> Result {
        let (len, offset) = (self.batch * self.len(), self.offset);
        let parts = numbers(2 * (offset + len), 1);
        let signal: Vec<[T; 2]> = parts
            .chunks(2)
            .map(|it| [it[0].into(), it[1].into()])
            .collect();
        let plan = first.device().fft_plan::<T>(self.shape, self.batch)?;
        let input = first.upload(&signal)?;
        let (mut spectrum, mut back) = (first.zeros(offset + len)?, first.zeros(len)?);
        self.run(first, |it| {
            it.fft(&plan, input.slice(offset..)?, spectrum.slice_mut(offset..)?)
        })?;
        self.run(second, |it| {
            it.inverse_fft(&plan, spectrum.slice(offset..)?, &mut back)
        })?;

        let expected = self.direct_sums(&signal[offset..]);
        self.compare(
            first.download(spectrum.slice(offset..)?)?.as_flattened(),
            expected.as_flattened(),
        );
        self.compare(
            first.download(&back)?.as_flattened(),
            &self.scaled(signal[offset..].as_flattened()),
        );
        Ok(())
    }

    fn real<T: Real + From<f32> + Into<f64>>(&self, [first, second]: &[Stream; 2]) -> Result {
        let (len, offset) = (self.batch * self.len(), self.offset);
        let signal: Vec<T> = numbers(offset + len, 2).into_iter().map(T::from).collect();
        let plan = first.device().real_fft_plan::<T>(self.shape, self.batch)?;
        let input = first.upload(&signal)?;
        let (mut spectrum, mut back) = (
            first.zeros(plan.spectrum_len())?,
            first.zeros::<T>(offset + len)?,
        );
        self.run(first, |it| {
            it.real_fft(&plan, input.slice(offset..)?, &mut spectrum)
        })?;

        let complex: Vec<[T; 2]> = signal[offset..]
            .iter()
            .map(|&it| [it, 0.0.into()])
            .collect();
        let (whole, last) = (self.direct_sums(&complex), self.shape[self.shape.len() - 1]);
        let halves = whole
            .chunks(last.max(1))
            .flat_map(|row| row[..last / 2 + 1].to_vec());
        self.compare(
            second.download(&spectrum)?.as_flattened(),
            halves.collect::<Vec<_>>().as_flattened(),
        );

        self.run(second, |it| {
            it.inverse_real_fft(&plan, &mut spectrum, back.slice_mut(offset..)?)
        })?;
        self.compare(
            &first.download(back.slice(offset..)?)?,
            &self.scaled(&signal[offset..]),
        );
        Ok(())
    }

    fn run(
        &self,
        stream: &Stream,
        work: impl FnOnce(&Stream) -> cuspan::gpu::Result<()>,
    ) -> Result {
        if self.is_captured {
            return Ok(stream.replay(&stream.capture(work)?)?);
        }
        Ok(work(stream)?)
    }

    /// How many elements one array has.
    fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// What a transform and its inverse make of `signal`.
    fn scaled<T: Copy + Into<f64>>(&self, signal: &[T]) -> Vec<f64> {
        signal
            .iter()
            .map(|&it| it.into() * self.len() as f64)
            .collect()
    }

    fn direct_sums<T: Copy + Into<f64>>(&self, signal: &[[T; 2]]) -> Vec<[f64; 2]> {
        let len = self.len();
        let mut spectrum = vec![[0.0; 2]; signal.len()];
        for (index, sum) in spectrum.iter_mut().enumerate() {
            for (position, value) in signal[index / len * len..][..len].iter().enumerate() {
                let (mut turns, mut step) = (0.0, 1);
                for &side in self.shape.iter().rev() {
                    turns += (index / step * (position / step) % side) as f64 / side as f64;
                    step *= side;
                }
                let ((sin, cos), [re, im]) = ((-TAU * turns).sin_cos(), value.map(T::into));
                *sum = [sum[0] + re * cos - im * sin, sum[1] + re * sin + im * cos];
            }
        }
        spectrum
    }

    #[track_caller]
    fn compare<T: Copy + Into<f64>>(&self, actual: &[T], expected: &[f64]) {
        let tolerance = self.len() as f64 * if size_of::<T>() == 4 { 1e-4 } else { 1e-11 };
        assert_eq!(actual.len(), expected.len(), "in {self:?}");
        for (index, (&actual, expected)) in actual.iter().zip(expected).enumerate() {
            let actual: f64 = actual.into();
            assert!(
                (actual - expected).abs() <= tolerance,
                "number {index} is {actual}, not {expected}, in {self:?}"
            );
        }
    }
}
