//! Adds one matrix to another in tiles, which the tensor memory accelerator loads and stores.

use cuspan::driver::{
    self, CUtensorMapDataType, CUtensorMapL2promotion, CUtensorMapSwizzle, kernel_args,
};
use cuspan::gpu::{CUtensorMap, ErrorKind, Launch, Tiling};
use cuspan_samples::{Result, assert_refused, assert_same, need_capability, numbers, open_device};

const SOURCE: &str = r#"
struct alignas(64) Map { unsigned long long opaque[16]; };

// Each block, of one thread, does 8 rows of 32 floats. The first shows its tile as it lies.
extern "C" __global__ void add_tiles(const __grid_constant__ Map from, const __grid_constant__ Map to, float *shown) {
    __shared__ alignas(1024) float tile[256];
    __shared__ alignas(8) unsigned long long barrier;
    unsigned tile_at = __cvta_generic_to_shared(tile), barrier_at = __cvta_generic_to_shared(&barrier);
    int x = blockIdx.x * 32, y = blockIdx.y * 8;

    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1; fence.proxy.async;" :: "r"(barrier_at) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], 1024;" :: "r"(barrier_at) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                 :: "r"(tile_at), "l"(&from), "r"(x), "r"(y), "r"(barrier_at) : "memory");
    for (unsigned done = 0; !done;)
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
                     : "=r"(done) : "r"(barrier_at) : "memory");

    if (x == 0 && y == 0)
        for (int i = 0; i < 256; i++) shown[i] = tile[i];

    asm volatile("fence.proxy.async;" ::: "memory");
    asm volatile("cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [%0, {%1, %2}], [%3];"
                 :: "l"(&to), "r"(x), "r"(y), "r"(tile_at) : "memory");
    asm volatile("cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" ::: "memory");
}
"#;

const COLUMNS: usize = 64;
const ROWS: usize = 24;
/// The source has gaps between its rows.
const PITCH: usize = 80;

fn main() -> Result {
    let device = open_device()?;
    need_capability(&device, 9)?;
    let stream = device.stream()?;
    let module = device.compile(SOURCE)?;
    let add_tiles = module.kernel::<(CUtensorMap, CUtensorMap, *mut f32)>("add_tiles")?;
    let (a, b) = (numbers(ROWS * PITCH, 1), numbers(ROWS * COLUMNS, 2));
    let (source, mut target) = (stream.upload(&a)?, stream.upload(&b)?);
    let mut shown = stream.zeros::<f32>(256)?;

    let tiling = Tiling::new(&[COLUMNS, ROWS], &[32, 8])
        .data_type(CUtensorMapDataType::CU_TENSOR_MAP_DATA_TYPE_FLOAT32)
        .swizzle(CUtensorMapSwizzle::CU_TENSOR_MAP_SWIZZLE_128B)
        .l2_promotion(CUtensorMapL2promotion::CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
    let too_short = device.tensor_map(source.slice(..100)?, tiling);
    assert_refused(too_short, ErrorKind::InvalidArgument, "its memory has 100");
    let from = device.tensor_map(&source, tiling.strides(&[PITCH]))?;
    let to = device.tensor_map_mut(&mut target, tiling)?;
    let launch = Launch::new([2, 3, 1], [1, 1, 1]);
    // SAFETY: The grid has a block for each tile, and `shown` holds one.
    unsafe { stream.launch(&add_tiles, launch, (&from, &to, &mut shown))? };

    // The same again, with the wrappers.
    let (from, to, address) = (*from.as_raw(), *to.as_raw(), shown.as_raw());
    let (mut written, mut also_written) = (target.view_mut(), shown.view_mut());
    let accesses = [
        source.view().reads(),
        written.writes(),
        also_written.writes(),
    ];
    stream.enqueue(&accesses, |raw| {
        let arguments = kernel_args![from, to, address];
        // SAFETY: As above. All three buffers are named, and the kernel outlives the downloads.
        Ok(unsafe {
            driver::launch_kernel(add_tiles.as_raw(), 2, 3, 1, 1, 1, 1, 0, raw, &arguments)
        }?)
    })?;

    let sum = |i: usize| b[i] + 2.0 * a[i / COLUMNS * PITCH + i % COLUMNS];
    assert_same(
        &stream.download(&target)?,
        &Vec::from_iter((0..b.len()).map(sum)),
    );
    // This swizzle exchanges a row's pieces of four floats, by the number of the row.
    let swizzled = |i: usize| a[i / 32 * PITCH + ((i % 32) ^ (i / 32 * 4))];
    assert_same(
        &stream.download(&shown)?,
        &Vec::from_iter((0..256).map(swizzled)),
    );
    println!("6 swizzled tiles were loaded and added, twice");
    Ok(())
}
