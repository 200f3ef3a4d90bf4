//! Draws a Sobol sequence from cuRAND's host generator, and works out the same numbers directly.
//!
//! Needs no GPU.

use cuspan::curand::{self, curandRngType_t, owned::HostGenerator};
use cuspan_samples::{Result, assert_same, need};

const COUNT: u32 = 4096;

#[repr(align(16))]
struct Aligned([u32; COUNT as usize]);

fn main() -> Result {
    need(curand::loader::library())?;

    let Aligned(drawn) = &mut Aligned([0; COUNT as usize]);
    let mut generator = HostGenerator::new(curandRngType_t::CURAND_RNG_QUASI_SOBOL32)?;
    // SAFETY: `drawn` starts at a multiple of 16 bytes.
    unsafe { generator.generate(drawn)? };

    // In one dimension, the n-th point is the Gray code of n with its bits reversed.
    let expected: Vec<u32> = (0..COUNT).map(|n| (n ^ (n >> 1)).reverse_bits()).collect();
    assert_same(drawn, &expected);
    println!(
        "{COUNT} Sobol points match, starting with {:08x?}",
        &drawn[..4]
    );
    Ok(())
}
