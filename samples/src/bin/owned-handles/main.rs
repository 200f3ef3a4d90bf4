//! Makes and drops the owning types of the driver, the runtime and cuBLASLt, and checks that each
//! attribute has the size that its getter takes it for. It changes none of the GPU's settings.
//!
//! External memory and semaphores are left out, since only another API can export them.

mod cublaslt;
mod driver;
mod runtime;
mod sizes;

use cuspan::driver::CUdevice_attribute as Attribute;
use cuspan::driver::owned::Device;
use cuspan::nvrtc::owned::Program;
use cuspan_samples::{Result, need, need_gpu};

const SOURCE: &str = r#"
__device__ unsigned total;
extern "C" __global__ void add_one(unsigned *values) { values[threadIdx.x] += 1; total = 1; }
"#;

fn main() -> Result {
    need_gpu()?;
    need(cuspan::nvrtc::loader::library())?;
    need(cuspan::runtime::loader::library())?;
    need(cuspan::cublaslt::loader::library())?;
    let device = Device::new(0)?;
    let major = device.attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    let minor = device.attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
    let mut program = Program::new(SOURCE, "kernel.cu")?;
    program.compile(&[&format!("-arch=sm_{major}{minor}")])?;
    let cubin = program.cubin()?;

    let mut sizes = sizes::Sizes::default();
    driver::run(device, &cubin, &mut sizes)?;
    runtime::run(device, &cubin, &mut sizes)?;
    cublaslt::run(&mut sizes)?;
    sizes.finish()
}
