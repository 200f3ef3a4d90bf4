//! Launches blocks in clusters, in which each reads the shared memory of the next.

use cuspan::gpu::{ErrorKind, Launch};
use cuspan_samples::{Result, assert_refused, assert_same, need_capability, open_device};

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
    Ok(())
}
