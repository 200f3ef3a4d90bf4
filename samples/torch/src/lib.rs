//! A library for Python that works on a PyTorch tensor, on PyTorch's stream. `check.py` calls it.

use std::ffi::{CString, c_char, c_int};

use cuspan::driver::{self, CUstream};
use cuspan::gpu::{Buffer, Device, Kernel, Launch, Stream};
use cuspan::{cublas, nvrtc};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const SOURCE: &str = r#"
extern "C" __global__ void affine(float *x, size_t count, float times, float plus) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < count) x[i] = x[i] * times + plus;
}
"#;

/// What is made once for a device.
pub struct Plugin {
    affine: Kernel<(*mut f32, usize, f32, f32)>,
    own_stream: Stream,
}

impl Plugin {
    fn new(ordinal: usize) -> Result<Self> {
        let device = Device::open(ordinal)?;
        Ok(Self {
            affine: device.compile(SOURCE)?.kernel("affine")?,
            own_stream: device.stream()?,
        })
    }

    /// One step is on the tensor's stream and one on ours, to show that either is kept in order.
    fn transform(&self, stream: &Stream, tensor: &mut Buffer<f32>) -> Result {
        let count = tensor.len();
        let launch = Launch::covering(count);
        for (stream, times, plus) in [(stream, 2.0, 1.0), (&self.own_stream, 3.0, 0.0)] {
            // SAFETY: One thread touches each of the `count` elements.
            unsafe { stream.launch(&self.affine, launch, (&mut *tensor, count, times, plus))? };
        }
        Ok(())
    }
}

fn report<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| eprintln!("error: {error}")).ok()
}

/// Opens a device, and compiles the kernel. Null means that it failed, and has printed why.
#[unsafe(no_mangle)]
pub extern "C" fn plugin_open(ordinal: usize) -> Option<Box<Plugin>> {
    report(Plugin::new(ordinal)).map(Box::new)
}

/// Frees what `plugin_open` returned.
#[unsafe(no_mangle)]
pub extern "C" fn plugin_close(_: Option<Box<Plugin>>) {}

/// Replaces each `x` with `3 * (2 * x + 1)`, without waiting. False means that it failed.
///
/// # Safety
///
/// `stream` must be alive, and `address` must hold `len` floats on which all work, before and after
/// this call, is ordered with that stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn plugin_transform(
    plugin: &Plugin,
    stream: CUstream,
    address: u64,
    len: usize,
) -> bool {
    let run = || {
        // SAFETY: The caller lends the stream for this call.
        let stream = unsafe { Stream::borrow_raw(plugin.own_stream.device(), stream)? };
        // SAFETY: And the memory, which is ready in that stream.
        let mut tensor = unsafe { Buffer::<f32>::borrow_raw(&stream, address, len)? };
        plugin.transform(&stream, &mut tensor)
    };
    report(run()).is_some()
}

/// Calls `found` with the path and a version of the driver, NVRTC and cuBLAS, in that order.
#[unsafe(no_mangle)]
pub extern "C" fn plugin_libraries(found: extern "C" fn(*const c_char, c_int)) -> bool {
    let run = || {
        let major = cublas::libraryPropertyType::MAJOR_VERSION;
        for (library, version) in [
            (driver::loader::library()?, driver::driver_get_version()?),
            (nvrtc::loader::library()?, nvrtc::version()?.0),
            (cublas::loader::library()?, cublas::get_property(major)?),
        ] {
            let path = CString::new(library.path().as_os_str().as_encoded_bytes())?;
            found(path.as_ptr(), version);
        }
        Ok(())
    };
    report(run()).is_some()
}
