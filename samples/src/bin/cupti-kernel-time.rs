//! Reads how long a kernel ran from CUPTI's activity records, and holds that against the kernel's
//! own pause, two events and the host's clock.

use std::ffi::CStr;
use std::ptr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use cuspan::cupti::sys::{CUcontext, CUpti_ActivityKernel9};
use cuspan::cupti::{self, CUpti_ActivityFlag, CUpti_ActivityKind};
use cuspan_samples::{Result, SlowAdd, assert_same, need, open_device};

const KERNEL: CUpti_ActivityKind = CUpti_ActivityKind::CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL;

/// Records must be aligned to 8 bytes.
type Buffer = [u64; WORDS];
const WORDS: usize = 4096;

/// How far the GPU's timers may differ.
const SLACK: Duration = Duration::from_micros(200);

struct KernelRun {
    name: String,
    threads: i32,
    time: Duration,
}

static RUNS: Mutex<Vec<KernelRun>> = Mutex::new(Vec::new());

unsafe extern "C" fn lend_buffer(buffer: *mut *mut u8, size: *mut usize, most_records: *mut usize) {
    let room: Box<Buffer> = Box::new([0; WORDS]);
    // SAFETY: CUPTI gives three valid pointers. With 0, it fills the buffer.
    unsafe {
        (*buffer, *size, *most_records) = (Box::into_raw(room).cast(), size_of::<Buffer>(), 0)
    };
}

unsafe extern "C" fn read_buffer(_: CUcontext, _: u32, buffer: *mut u8, _: usize, filled: usize) {
    let mut record = ptr::null_mut();
    // SAFETY: CUPTI has filled that much of the buffer, and `record` is null or its last answer.
    while unsafe { cupti::activity_get_next_record(buffer, filled, &mut record) }.unwrap() {
        // SAFETY: Every record starts with its kind.
        if unsafe { (*record).kind } != KERNEL {
            continue;
        }
        // SAFETY: A kernel's record is this struct in 12.4, and starts with it in later releases.
        let kernel = unsafe { record.cast::<CUpti_ActivityKernel9>().read() };
        // SAFETY: CUPTI keeps the name, with its NUL.
        let name = unsafe { CStr::from_ptr(kernel.name) };
        RUNS.lock().unwrap().push(KernelRun {
            name: name.to_string_lossy().into(),
            threads: kernel.blockX,
            time: Duration::from_nanos(kernel.end - kernel.start),
        });
    }
    // SAFETY: It came from `lend_buffer`, and CUPTI is done with it.
    drop(unsafe { Box::from_raw(buffer.cast::<Buffer>()) });
}

fn main() -> Result {
    let device = open_device()?;
    let library = need(cupti::loader::library())?;
    println!("CUPTI at {}", library.path().display());
    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    let mut values = stream.upload(&[1u32, 2, 3])?;
    // The first launch loads the kernel, which the events would count.
    add.run(&stream, &mut values, 10)?;
    stream.synchronize()?;

    // SAFETY: The callbacks lend and take back buffers as CUPTI asks, on any thread.
    unsafe {
        cupti::activity_register_callbacks(Some(lend_buffer), Some(read_buffer))?;
        cupti::activity_enable(KERNEL)?;
    }
    let began = Instant::now();
    let start = stream.record()?;
    add.run(&stream, &mut values, 100)?;
    let end = stream.record()?;
    stream.synchronize()?;
    let (by_host, by_events) = (began.elapsed(), end.duration_since(&start)?);
    // SAFETY: No other thread uses CUPTI, and this is no callback.
    unsafe {
        cupti::activity_disable(KERNEL)?;
        cupti::activity_flush_all(CUpti_ActivityFlag::CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)?;
    }

    assert_same(&stream.download(&values)?, &[111, 112, 113]);
    let runs = RUNS.lock().unwrap();
    let [run] = &runs[..] else {
        panic!("one kernel ran, and CUPTI saw {}", runs.len());
    };
    let (name, time) = (&run.name, run.time);
    println!("{name}: {time:?} by CUPTI, {by_events:?} by events, {by_host:?} by the host");
    assert_eq!((name.as_str(), run.threads), ("add", 256));
    // Each of these spans lies within the next.
    assert!(SlowAdd::PAUSE <= time + SLACK);
    assert!(time <= by_events + SLACK && by_events <= by_host + SLACK);
    Ok(())
}
