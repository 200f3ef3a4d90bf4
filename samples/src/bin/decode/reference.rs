//! The loop's inputs, and the same computation on the CPU.

use cuspan::gpu::math::f16;

/// How many rows a step has.
pub const B: usize = 16;
/// The width of a row.
pub const D: usize = 128;
/// The width of a row between the two layers.
pub const H: usize = 256;
pub const STEPS: usize = 1100;

/// Both layers' weights and biases, and the rows of all steps.
pub struct Inputs {
    pub w1: Vec<f16>,
    pub b1: Vec<f16>,
    pub w2: Vec<f16>,
    pub b2: Vec<f16>,
    pub xs: Vec<f16>,
}

impl Inputs {
    pub fn new() -> Self {
        Self {
            w1: noise(H * D, 1, 0.1),
            b1: noise(H, 2, 0.5),
            w2: noise(D * H, 3, 0.1),
            b2: noise(D, 4, 0.5),
            xs: noise(STEPS * B * D, 5, 1.0),
        }
    }

    /// Prints the largest errors of the cache and of its column sums, and panics if one is too large.
    pub fn check(&self, cache: &[f16], sums: &[f32]) {
        assert_eq!((cache.len(), sums.len()), (self.xs.len(), STEPS / 2 * D));
        let widen = |numbers: &[f16]| numbers.iter().map(|it| it.to_f32()).collect::<Vec<_>>();
        let [w1, b1, w2, b2, xs, cache] =
            [&self.w1[..], &self.b1, &self.w2, &self.b2, &self.xs, cache].map(widen);
        assert!(cache.iter().chain(sums).all(|it| it.is_finite()));

        let mut worst = 0f32;
        for (x, row) in xs.chunks(D).zip(cache.chunks(D)) {
            let scale = (dot(x, x) / D as f32 + 1e-5).sqrt().recip();
            let normed: Vec<_> = x.iter().map(|it| it * scale).collect();
            let hidden: Vec<_> = linear(&w1, &b1, &normed).map(gelu).collect();
            for ((y, x), actual) in linear(&w2, &b2, &hidden).zip(x).zip(row) {
                worst = worst.max((y + x - actual).abs());
            }
        }
        let mut worst_sum = 0f32;
        for (i, actual) in sums.iter().enumerate() {
            let column = (0..2 * B).map(|row| cache[(i / D * 2 * B + row) * D + i % D]);
            worst_sum = worst_sum.max((column.sum::<f32>() - actual).abs());
        }
        println!("max error: block {worst}, TMA+cluster {worst_sum}");
        assert!(worst < 0.01 && worst_sum < 1e-3);
    }
}

fn noise(count: usize, seed: u32, scale: f32) -> Vec<f16> {
    let mut state = seed.wrapping_mul(2_654_435_761) | 1;
    let next = || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        f16::from_f32(((state >> 8) as f32 / 8_388_608.0 - 1.0) * scale)
    };
    std::iter::repeat_with(next).take(count).collect()
}

/// A plain loop, since an unoptimised build takes minutes over a billion steps of iterators.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let (mut sum, mut i, len) = (0.0, 0, a.len());
    while i < len {
        sum += a[i] * b[i];
        i += 1;
    }
    sum
}

fn linear(weights: &[f32], bias: &[f32], x: &[f32]) -> impl Iterator<Item = f32> {
    weights
        .chunks(x.len())
        .zip(bias)
        .map(|(row, bias)| bias + dot(row, x))
}

fn gelu(x: f32) -> f32 {
    0.5 * x * (1.0 + (0.797_884_6 * (x + 0.044715 * x * x * x)).tanh())
}
