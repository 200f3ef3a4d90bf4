//! Launches blocks in clusters, in which each reads the shared memory of the next, and then in
//! clusters that are large, or that the kernel itself asks for.

use cuspan::gpu::{Device, ErrorKind, Launch};
use cuspan_samples::{
    Result, WAIVED_IN_PART, assert_refused, assert_same, need_capability, open_device,
};

const SOURCE: &str = r#"
__device__ void wait_for_cluster() {
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

extern "C" __global__ void pass_on(unsigned *seen) {
    __shared__ unsigned mine;
    unsigned block = blockIdx.y * gridDim.x + blockIdx.x, rank, size, *next;
    asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(size));
    asm("mapa.u64 %0, %1, %2;" : "=l"(next) : "l"(&mine), "r"((rank + 1) % size));
    mine = block;
    wait_for_cluster();
    seen[block] = *(volatile unsigned *)next;
    // A block's shared memory ends with it.
    wait_for_cluster();
}
"#;

/// Each thread below `count` writes how many blocks its cluster has.
const SIZES: &str = r#"
__device__ void tell_size(unsigned *sizes, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, size;
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(size));
    if (i < count) sizes[i] = size;
}

extern "C" __global__ void in_any(unsigned *sizes, unsigned count) { tell_size(sizes, count); }
extern "C" __global__ void __cluster_dims__(3, 1, 1) in_3s(unsigned *sizes, unsigned count) { tell_size(sizes, count); }
extern "C" __global__ void __cluster_dims__(16, 1, 1) in_16s(unsigned *sizes, unsigned count) { tell_size(sizes, count); }
"#;

fn main() -> Result {
    let device = open_device()?;
    need_capability(&device, 9)?;
    let stream = device.stream()?;
    let pass_on = device.compile(SOURCE)?.kernel::<(*mut u32,)>("pass_on")?;
    let run = |cluster| {
        let mut seen = stream.zeros::<u32>(8)?;
        let launch = Launch::new([4, 2, 1], [1, 1, 1]).cluster(cluster);
        // SAFETY: Each of the 8 blocks has one thread, and writes its own element.
        unsafe { stream.launch(&pass_on, launch, (&mut seen,))? };
        stream.download(&seen)
    };

    assert_same(&run([2, 1, 1])?, &[1, 0, 3, 2, 5, 4, 7, 6]);
    assert_same(&run([4, 1, 1])?, &[1, 2, 3, 0, 5, 6, 7, 4]);
    assert_same(&run([1, 2, 1])?, &[4, 5, 6, 7, 0, 1, 2, 3]);
    assert_refused(run([3, 1, 1]), ErrorKind::InvalidArgument, "don't divide");
    println!("each block saw its neighbour, in clusters of three shapes");
    sizes(&device)
}

fn sizes(device: &Device) -> Result {
    let stream = device.stream()?;
    let module = device.compile(SIZES)?;
    let run = |name, launch| {
        let kernel = module.kernel::<(*mut u32, u32)>(name)?;
        let mut sizes = stream.zeros::<u32>(1000)?;
        // SAFETY: In any shape along x, one thread writes each of the 1,000 elements.
        unsafe { stream.launch(&kernel, launch, (&mut sizes, 1000))? };
        stream.download(&sizes)
    };
    let refuses = |name, launch, words| {
        let error = assert_refused(run(name, launch), ErrorKind::InvalidArgument, words);
        println!("{error}");
    };

    let covering = Launch::covering(1000);
    assert_same(&run("in_3s", covering)?, &[3; 1000]);
    assert_same(&run("in_any", covering.cluster([5, 1, 1]))?, &[5; 1000]);
    refuses("in_3s", Launch::linear(4, 256), "don't divide");
    refuses(
        "in_3s",
        covering.cluster([2, 1, 1]),
        "`__cluster_dims__` are [3, 1, 1]",
    );
    refuses(
        "in_any",
        covering.cluster([64, 1, 1]),
        "a cluster has 64 blocks, and the device allows",
    );

    if !matches!(device.compute_capability()?, (9 | 10, _)) {
        println!("{WAIVED_IN_PART}clusters of 16 need compute capability 9 or 10");
        return Ok(());
    }
    let sixteen = covering.cluster([16, 1, 1]).shared_memory(1024);
    assert_same(&run("in_any", sixteen)?, &[16; 1000]);
    assert_same(&run("in_16s", covering)?, &[16; 1000]);
    println!("clusters of 16 ran, at the launch's wish and at the kernel's");
    Ok(())
}
