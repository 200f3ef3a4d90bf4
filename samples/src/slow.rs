//! A kernel that takes its time, so that work which fails to wait for it gets wrong numbers.

use std::time::Duration;

use cuspan::gpu::{self, Device, Kernel, Launch, Stream, ViewMut};

const SOURCE: &str = r#"
__device__ unsigned long long now() {
    unsigned long long nanoseconds;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
    return nanoseconds;
}

extern "C" __global__ void add(unsigned *x, size_t count, unsigned plus, unsigned long long pause) {
    for (unsigned long long start = now(); now() - start < pause;) {}
    for (size_t i = threadIdx.x; i < count; i += blockDim.x) x[i] += plus;
}
"#;

/// Adds a number to each element, after a pause.
pub struct SlowAdd(Kernel<(*mut u32, usize, u32, u64)>);

impl SlowAdd {
    /// How long each launch does nothing.
    pub const PAUSE: Duration = Duration::from_millis(20);

    /// Compiles the kernel.
    pub fn new(device: &Device) -> gpu::Result<Self> {
        Ok(Self(device.compile(SOURCE)?.kernel("add")?))
    }

    /// Enqueues the kernel.
    pub fn run<'a>(
        &self,
        stream: &Stream,
        values: impl Into<ViewMut<'a, u32>>,
        plus: u32,
    ) -> gpu::Result<()> {
        let values = values.into();
        let (count, pause) = (values.len(), Self::PAUSE.as_nanos() as u64);
        // SAFETY: Each of the `count` elements is touched by one thread.
        unsafe {
            stream.launch(
                &self.0,
                Launch::linear(1, 256),
                (values, count, plus, pause),
            )
        }
    }
}
