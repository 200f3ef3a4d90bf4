//! Sums an array, with a tree in each block's dynamic shared memory.

use cuspan::driver::CUdevice_attribute as Attribute;
use cuspan::gpu::{ErrorKind, Launch};
use cuspan_samples::{Result, WAIVED_IN_PART, assert_refused, open_device};

const SOURCE: &str = r#"
extern "C" __global__ void sum(const unsigned *values, unsigned count, unsigned tile, unsigned long long *total) {
    extern __shared__ unsigned long long partial[];
    unsigned first = blockIdx.x * tile;
    for (unsigned i = threadIdx.x; i < tile; i += blockDim.x)
        partial[i] = first + i < count ? values[first + i] : 0;
    for (unsigned half = tile / 2; half > 0; half /= 2) {
        __syncthreads();
        for (unsigned i = threadIdx.x; i < half; i += blockDim.x) partial[i] += partial[i + half];
    }
    if (threadIdx.x == 0) atomicAdd(total, partial[0]);
}
"#;

const COUNT: u32 = 1_000_003;

fn main() -> Result {
    let device = open_device()?;
    let stream = device.stream()?;
    let module = device.compile(SOURCE)?;
    let sum = module.kernel::<(*const u32, u32, u32, *mut u64)>("sum")?;
    let values: Vec<u32> = (0..COUNT).map(|i| i.wrapping_mul(i)).collect();
    let input = stream.upload(&values)?;
    let expected: u64 = values.into_iter().map(u64::from).sum();

    let sum_with = |shared_bytes: u32| {
        let tile = shared_bytes / size_of::<u64>() as u32;
        let launch = Launch::linear(COUNT.div_ceil(tile), 256).shared_memory(shared_bytes);
        let mut total = stream.zeros::<u64>(1)?;
        // SAFETY: It reads no more than COUNT values, and a tile fits the shared memory.
        unsafe { stream.launch(&sum, launch, (&input, COUNT, tile, &mut total))? };
        stream.download(&total)
    };

    // Above 48 KiB, C must raise the kernel's limit first. Here the launch does that.
    let most =
        device.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
    for kibibytes in [2, 64, 4] {
        if kibibytes << 10 > most as u32 {
            println!("{WAIVED_IN_PART}a block can't have {kibibytes} KiB of shared memory");
            continue;
        }
        assert_eq!(
            sum_with(kibibytes << 10)?,
            [expected],
            "with {kibibytes} KiB"
        );
    }
    assert_refused(
        sum_with(1 << 24),
        ErrorKind::InvalidArgument,
        "shared memory",
    );
    println!("{COUNT} values sum to {expected}");
    Ok(())
}
