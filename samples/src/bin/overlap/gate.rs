//! A kernel that runs until the host lets it end. A call that waits for it never gets that far, so
//! the kernel gives up in the end, and says so.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use cuspan::gpu::{Buffer, Device, Kernel, Launch, Pinned, Result, Stream, ViewMut};

const SOURCE: &str = r#"
__device__ unsigned long long now() {
    unsigned long long nanoseconds;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
    return nanoseconds;
}

extern "C" __global__ void gate(const volatile unsigned *is_open, unsigned long long patience,
                                unsigned *was_opened, unsigned *held) {
    for (unsigned long long start = now(); !*is_open && now() - start < patience;) {}
    *was_opened = *is_open;
    *held += 1;
}
"#;

pub struct Gate {
    /// How long the kernel waits.
    pub patience: Duration,
    kernel: Kernel<(u64, u64, *mut u32, *mut u32)>,
    /// Both sides use it by its address. As an argument, the host could not write it meanwhile.
    flag: Pinned<u32>,
    was_opened: Buffer<u32>,
    stream: Stream,
}

impl Gate {
    pub fn new(device: &Device) -> Result<Self> {
        let stream = device.stream()?;
        Ok(Self {
            patience: Duration::ZERO,
            kernel: device.compile(SOURCE)?.kernel("gate")?,
            flag: device.pinned_from(&[0])?,
            was_opened: stream.zeros(1)?,
            stream,
        })
    }

    /// Blocks `stream` with a kernel that at last adds 1 to the first element of `held`.
    pub fn close(&mut self, stream: &Stream, held: ViewMut<'_, u32>) -> Result<()> {
        assert!(!held.is_empty());
        self.flag().store(0, SeqCst);
        let (flag, patience) = (self.flag.as_raw(), self.patience.as_nanos() as u64);
        let arguments = (flag, patience, &mut self.was_opened, held);
        // SAFETY: One thread touches one element of each. The flag outlives the kernel, since
        // dropping the gate waits for it.
        unsafe { stream.launch(&self.kernel, Launch::linear(1, 1), arguments) }
    }

    /// Lets the kernel end, and tells whether it was still waiting.
    pub fn open(&mut self) -> Result<bool> {
        self.flag().store(1, SeqCst);
        Ok(self.stream.download(&self.was_opened)? == [1])
    }

    fn flag(&self) -> &AtomicU32 {
        // SAFETY: Pinned memory has the same address on the host. It is aligned, lives as long as
        // `self`, and the host reaches it only through here.
        unsafe { AtomicU32::from_ptr(self.flag.as_raw() as *mut u32) }
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        let _ = self.open();
    }
}
