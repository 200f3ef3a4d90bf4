//! The kernels that every module has, whatever its image. [`SOURCE`] says the same in C.

use std::ops::Range;

use crate::memory::{Access, Bytes, span};

/// What the fake's modules hold.
pub const SOURCE: &str = r#"
__device__ unsigned table[4];

extern "C" __global__ void add(const float *a, const float *b, float *sum, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) sum[i] = a[i] + b[i];
}

extern "C" __global__ void mix(const unsigned *from, unsigned *to, unsigned salt, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) to[i] = to[i] * 31 + from[i] + salt;
}

extern "C" __global__ void fault() { *(volatile int *)0 = 0; }
"#;

#[derive(Clone, Copy)]
pub(crate) enum Kernel {
    Add,
    Mix,
    Fault,
}

impl Kernel {
    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        match name {
            b"add" => Some(Self::Add),
            b"mix" => Some(Self::Mix),
            b"fault" => Some(Self::Fault),
            _ => None,
        }
    }

    pub(crate) fn parameter_sizes(self) -> &'static [usize] {
        match self {
            Self::Add => &[8, 8, 8, 4],
            Self::Mix => &[8, 8, 4, 4],
            Self::Fault => &[],
        }
    }
}

#[derive(Clone)]
pub(crate) struct Launch {
    pub kernel: Kernel,
    pub module: usize,
    pub threads: u64,
    pub arguments: Vec<u64>,
}

pub(crate) struct Faulted;

impl Launch {
    /// The memory that it uses, in the order of its parameters.
    pub(crate) fn arrays(&self) -> Vec<(Range<u64>, Access)> {
        let accesses: &[Access] = match self.kernel {
            Kernel::Add => &[Access::Read, Access::Read, Access::Write],
            Kernel::Mix => &[Access::Read, Access::Write],
            Kernel::Fault => return Vec::new(),
        };
        let len = 4 * self.arguments[3].min(self.threads) as usize;
        let array = |(&address, &access)| (span(address, len), access);
        self.arguments.iter().zip(accesses).map(array).collect()
    }

    pub(crate) fn run(&self, arrays: &[Bytes]) -> Result<(), Faulted> {
        let combine = |result: &Bytes, element: &dyn Fn(u32, u32) -> u32| {
            let pairs = words(&arrays[0]).into_iter().zip(words(&arrays[1]));
            let bytes: Vec<u8> = pairs
                .flat_map(|(a, b)| element(a, b).to_ne_bytes())
                .collect();
            result.write(&bytes);
        };
        match self.kernel {
            Kernel::Add => combine(&arrays[2], &|a, b| {
                (f32::from_bits(a) + f32::from_bits(b)).to_bits()
            }),
            Kernel::Mix => combine(&arrays[1], &|from, to| {
                let salt = self.arguments[2] as u32;
                to.wrapping_mul(31).wrapping_add(from).wrapping_add(salt)
            }),
            Kernel::Fault => return Err(Faulted),
        }
        Ok(())
    }
}

fn words(array: &Bytes) -> Vec<u32> {
    let word = |it: &[u8]| u32::from_ne_bytes([it[0], it[1], it[2], it[3]]);
    array.read().chunks(4).map(word).collect()
}
