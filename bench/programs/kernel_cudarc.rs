use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};

const SOURCE: &str = r#"
extern "C" __global__ void add(const float *a, const float *b, float *sum, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) sum[i] = a[i] + b[i];
}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = CudaContext::new(0)?;
    let stream = context.new_stream()?;
    let module = context.load_module(cudarc::nvrtc::compile_ptx(SOURCE)?)?;
    let add = module.load_function("add")?;
    let input = stream.clone_htod(&[1.0f32, 2.0, 3.0])?;
    let mut sum = stream.alloc_zeros::<f32>(3)?;
    let mut launch = stream.launch_builder(&add);
    launch.arg(&input).arg(&input).arg(&mut sum).arg(&3u32);
    // SAFETY: The kernel touches only the first 3 elements of each.
    unsafe { launch.launch(LaunchConfig::for_num_elems(3))? };
    assert_eq!(stream.clone_dtoh(&sum)?, [2.0, 4.0, 6.0]);
    Ok(())
}
