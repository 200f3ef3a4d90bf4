//! Fills the device with blocks that wait for each other, using CUDA's `cooperative_groups.h`.

use cuspan::gpu::{ErrorKind, Launch};
use cuspan::nvrtc;
use cuspan_samples::{Result, assert_refused, assert_same, open_device, waive};

const SOURCE: &str = r#"
#include <cooperative_groups.h>

extern "C" __global__ void reverse(unsigned *x) {
    cooperative_groups::grid_group grid = cooperative_groups::this_grid();
    unsigned opposite = x[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
    x[grid.thread_rank()] = opposite;
}
"#;

const THREADS: u32 = 32;

fn main() -> Result {
    let device = open_device()?;
    let folders = nvrtc::loader::include_dirs()?;
    // The first includes the second, which pip installs from another wheel.
    for header in ["cooperative_groups.h", "nv/target"] {
        if !folders.iter().any(|it| it.join(header).exists()) {
            waive(format!("{header} is not installed beside this NVRTC"));
        }
    }
    let stream = device.stream()?;
    let reverse = device.compile(SOURCE)?.kernel::<(*mut u32,)>("reverse")?;
    let run = |blocks| {
        let mut values = stream.upload(&Vec::from_iter(0..blocks * THREADS))?;
        let launch = Launch::linear(blocks, THREADS).cooperative();
        // SAFETY: There is an element for each thread, and all read before any writes.
        unsafe { stream.launch(&reverse, launch, (&mut values,))? };
        stream.download(&values)
    };

    let blocks = reverse.resident_blocks(THREADS, 0)?;
    assert_same(&run(blocks)?, &Vec::from_iter((0..blocks * THREADS).rev()));
    assert_refused(run(blocks + 1), ErrorKind::InvalidArgument, "`reverse`");
    assert!(reverse.resident_blocks(THREADS, 32 << 10)? < blocks);
    println!("{blocks} blocks reversed an array in place");
    Ok(())
}
