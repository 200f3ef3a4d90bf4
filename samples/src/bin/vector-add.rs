//! Adds two vectors with the wrappers alone: compile, allocate, copy, launch, copy back and free.
//!
//! As in C, an early return frees nothing. `reduction` shows the same steps with `cuspan::gpu`.

use cuspan::driver::{self, CUdevice, CUdevice_attribute as Attribute, CUstream, kernel_args};
use cuspan::nvrtc;
use cuspan_samples::{Result, assert_same, need, need_gpu, numbers};

const SOURCE: &str = r#"
extern "C" __global__ void add(const float *a, const float *b, float *sum, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) sum[i] = a[i] + b[i];
}
"#;

const COUNT: u32 = 100_000;
const THREADS: u32 = 256;

fn main() -> Result {
    need_gpu()?;
    need(nvrtc::loader::library())?;
    let device = driver::device_get(0)?;
    let context = driver::device_primary_ctx_retain(device)?;
    let cubin = compile(device)?;
    let (a, b) = (numbers(COUNT as usize, 1), numbers(COUNT as usize, 2));
    let mut sum = vec![0f32; a.len()];
    let bytes = size_of_val(&a[..]);

    // SAFETY: Each allocation holds COUNT floats, the arguments have the kernel's types, and the
    // kernel stays below COUNT. The copy back waits for it, so nothing is in use when it is freed.
    unsafe {
        driver::ctx_set_current(context)?;
        let module = driver::module_load_data(cubin)?;
        let add = driver::module_get_function(module, "add")?;

        let device_a = driver::mem_alloc(bytes)?;
        let device_b = driver::mem_alloc(bytes)?;
        let device_sum = driver::mem_alloc(bytes)?;
        driver::memcpy_htod(device_a, &a)?;
        driver::memcpy_htod(device_b, &b)?;

        let blocks = COUNT.div_ceil(THREADS);
        let args = kernel_args![device_a, device_b, device_sum, COUNT];
        driver::launch_kernel(add, blocks, 1, 1, THREADS, 1, 1, 0, CUstream::NULL, &args)?;
        driver::memcpy_dtoh(&mut sum, device_sum)?;

        for allocation in [device_a, device_b, device_sum] {
            driver::mem_free(allocation)?;
        }
        driver::module_unload(module)?;
        driver::device_primary_ctx_release(device)?;
    }

    let expected: Vec<f32> = a.iter().zip(&b).map(|(a, b)| a + b).collect();
    assert_same(&sum, &expected);
    println!("{COUNT} sums match");
    Ok(())
}

/// Makes a cubin for this device, since a driver refuses PTX newer than itself.
fn compile(device: CUdevice) -> Result<Vec<u8>> {
    let attribute = |which| driver::device_get_attribute(which, device);
    let major = attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    let minor = attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;

    let mut program = nvrtc::create_program(SOURCE, Some("add.cu"), &[], &[])?;
    // SAFETY: The program is live until its last use, which destroys it.
    unsafe {
        let compiled = nvrtc::compile_program(program, &[&format!("-arch=sm_{major}{minor}")]);
        eprint!("{}", nvrtc::get_program_log(program)?);
        let cubin = compiled.and_then(|()| nvrtc::get_cubin(program));
        nvrtc::destroy_program(&mut program)?;
        Ok(cubin?)
    }
}
