//! A launch that the kernel allows runs, and one that is refused names the limit that it passed.

use cuspan_fake_driver::{Session, Shape};
use cuspan_gpu::{Device, ErrorKind, Kernel, Launch, Result, Stream};

use crate::harness::{PTX, cleanly_under, seeds};

const COUNT: u32 = 1000;

/// One of the fake's kernels that do what `mix` does.
struct Stage<'a> {
    session: &'a Session,
    stream: Stream,
    kernel: Kernel<(*const u32, *mut u32, u32, u32)>,
}

impl Stage<'_> {
    /// Checks that the launch reaches every element, and gives its shape.
    fn run(&self, launch: Launch) -> Result<Shape> {
        let from = self.stream.zeros::<u32>(COUNT as usize)?;
        let mut to = self.stream.zeros::<u32>(COUNT as usize)?;
        // SAFETY: The fake's kernel touches each of `COUNT` elements at most once, in any shape.
        unsafe {
            self.stream
                .launch(&self.kernel, launch, (&from, &mut to, 7, COUNT))?
        };
        assert_eq!(self.stream.download(&to)?, [7; COUNT as usize]);
        Ok(self.session.last_launch().expect("it has run"))
    }

    /// The calls of a launch on memory that is ready, other than those about the context.
    fn calls_of(&self, launch: Launch) -> Result<Vec<&'static str>> {
        let (from, mut to) = (self.stream.zeros::<u32>(1)?, self.stream.zeros::<u32>(1)?);
        self.stream.synchronize()?;
        let mut calls = self.session.calls_of(|| {
            // SAFETY: The kernel touches one element of each.
            unsafe {
                self.stream
                    .launch(&self.kernel, launch, (&from, &mut to, 0, 1))
            }
            .unwrap();
        });
        calls.retain(|it| !it.starts_with("cuCtx"));
        Ok(calls)
    }
}

fn with_kernel(name: &str, test: impl Fn(&Stage) -> Result<()>) {
    cleanly_under(seeds(2), |session, _| {
        let device = Device::open(0)?;
        test(&Stage {
            session,
            stream: device.stream()?,
            kernel: device.load_ptx(PTX)?.kernel(name)?,
        })
    });
}

fn runs_as(name: &str, launch: Launch, blocks: u32, threads: u32) {
    with_kernel(name, |stage| {
        let Shape { grid, block, .. } = stage.run(launch)?;
        assert_eq!((grid, block), ([blocks, 1, 1], [threads, 1, 1]), "{name}");
        Ok(())
    });
}

fn is_refused(name: &str, launch: Launch, reason: &str) {
    with_kernel(name, |stage| {
        let error = stage.run(launch).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
        let expected = format!("`{name}` can't run: {reason}");
        assert!(error.to_string().starts_with(&expected), "{error}");
        Ok(())
    });
}

#[test]
fn covering_picks_a_block_that_the_kernel_allows() {
    runs_as("mix", Launch::covering(COUNT), 4, 256);
    runs_as("mix_up_to_128", Launch::covering(COUNT), 8, 128);
    runs_as("mix_up_to_100", Launch::covering(COUNT), 11, 96);
    runs_as("mix_up_to_20", Launch::covering(COUNT), 50, 20);
}

#[test]
fn covering_rounds_the_grid_up_to_whole_clusters() {
    let covering = Launch::covering(COUNT);
    runs_as("mix_in_3s", covering, 6, 256);
    runs_as("mix_in_3s", covering.cluster([3, 1, 1]), 6, 256);
    runs_as("mix_up_to_128", covering.cluster([5, 1, 1]), 10, 128);
}

#[test]
fn clusters_of_16_run_whether_the_launch_or_the_kernel_asks() {
    runs_as("mix", Launch::linear(32, 32).cluster([16, 1, 1]), 32, 32);
    runs_as("mix_in_16s", Launch::linear(32, 32), 32, 32);
    runs_as("mix_in_16s", Launch::covering(COUNT), 16, 256);
}

#[test]
fn the_driver_is_asked_nothing_twice() {
    with_kernel("mix_up_to_128", |stage| {
        assert_eq!(stage.calls_of(Launch::covering(COUNT))?, ["cuLaunchKernel"]);
        let portable = Launch::linear(16, 32).cluster([8, 1, 1]);
        assert_eq!(stage.calls_of(portable)?, ["cuLaunchKernelEx"]);
        let large = portable.cluster([16, 1, 1]);
        assert_eq!(
            stage.calls_of(large)?,
            ["cuFuncSetAttribute", "cuLaunchKernelEx"]
        );
        assert_eq!(stage.calls_of(large)?, ["cuLaunchKernelEx"]);
        Ok(())
    });
}

#[test]
fn too_many_threads_are_laid_to_the_kernel_or_the_device() {
    let reason = "a block has 2048 threads, and the device allows 1024";
    is_refused("mix", Launch::new([1; 3], [64, 32, 1]), reason);
    for threads in [129, 2048] {
        let reason = format!(
            "a block has {threads} threads, and the kernel allows 128, by its `__launch_bounds__`"
        );
        is_refused("mix_up_to_128", Launch::linear(8, threads), &reason);
    }
}

#[test]
fn a_side_that_is_too_long_is_named() {
    let reason = "a block has 65 threads along z, and the device allows 64";
    is_refused("mix", Launch::new([1; 3], [1, 1, 65]), reason);
    let reason = "the grid has 65536 blocks along y, and the device allows 65535";
    is_refused("mix", Launch::new([1, 65536, 1], [1; 3]), reason);
    let reason = "the grid has 2147483648 blocks along x, and CUDA allows 2147483647";
    is_refused("mix", Launch::linear(1 << 31, 1), reason);
}

#[test]
fn shared_memory_is_allowed_up_to_what_the_static_leaves() {
    let (name, most) = ("mix_with_1_kib", 226 << 10);
    runs_as(name, Launch::covering(COUNT).shared_memory(most), 4, 256);
    let reason = "a block has 231425 bytes of dynamic shared memory and 1024 of static, and the \
                  device allows 232448 in all";
    is_refused(
        name,
        Launch::covering(COUNT).shared_memory(most + 1),
        reason,
    );
}

#[test]
fn a_cluster_that_cannot_run_is_named() {
    let launch = Launch::linear(32, 32);
    let reason = "a cluster has 32 blocks, and the device allows 16";
    is_refused("mix", launch.cluster([32, 1, 1]), reason);
    let reason = "a cluster has 32 blocks, and the device can't run so many";
    is_refused("mix_in_32s", launch, reason);
    let reason =
        "the launch has clusters of [2, 1, 1], and the kernel's `__cluster_dims__` are [3, 1, 1]";
    is_refused("mix_in_3s", launch.cluster([2, 1, 1]), reason);
    let reason = "clusters of [3, 1, 1] don't divide the grid of [32, 1, 1]";
    is_refused("mix_in_3s", launch, reason);
    is_refused(
        "mix_in_clusters",
        launch,
        "the kernel runs only in clusters",
    );
    runs_as("mix_in_clusters", launch.cluster([2, 1, 1]), 32, 32);
}

#[test]
fn a_cooperative_launch_may_have_the_blocks_that_run_at_once() {
    with_kernel("mix", |stage| {
        assert_eq!(stage.kernel.resident_blocks(256, 0)?, 128);
        assert!(
            stage
                .run(Launch::linear(128, 256).cooperative())?
                .cooperative
        );
        Ok(())
    });
    let launch = Launch::linear(129, 256).cooperative();
    let reason = "the cooperative launch has 129 blocks, and the device runs";
    is_refused("mix", launch, &format!("{reason} 128 at once"));
    is_refused("mix_in_3s", launch, &format!("{reason} 126 at once"));
}
