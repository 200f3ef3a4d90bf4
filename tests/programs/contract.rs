//! Three programs that others are written against. Their bodies must go on compiling as they are, with
//! just the features `nvrtc`, `nvml` and `gpu`.

const SOURCE: &str = r#"
extern "C" __global__ void add(const float* a, const float* b, float* sum, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) sum[i] = a[i] + b[i];
}"#;

#[rustfmt::skip]
fn compile() -> Result<(), cuspan::Error> {
    let mut program = cuspan::nvrtc::owned::Program::new(SOURCE, "kernel.cu")?;
    program.compile(&["--gpu-architecture=compute_80"])?; // its error prints the compiler's log
    println!("{}", program.ptx()?);
    Ok(())
}

#[rustfmt::skip]
fn monitor() -> Result<(), cuspan::Error> {
    let nvml = cuspan::nvml::owned::Nvml::init()?;
    let gpu = nvml.device(0)?;
    println!("{} {}", gpu.name()?, gpu.memory_info()?.used);
    Ok(())
}

#[rustfmt::skip]
fn launch() -> Result<(), cuspan::Error> {
    use cuspan::gpu::{Device, Launch};

    let device = Device::open(0)?;
    let stream = device.stream()?;
    let module = device.compile(SOURCE)?;
    let add = module.kernel::<(*const f32, *const f32, *mut f32, u32)>("add")?;
    let input = stream.upload(&[1.0f32, 2.0, 3.0])?;
    let mut sum = stream.zeros::<f32>(3)?;
    // SAFETY: The kernel touches only the first 3 elements of each.
    unsafe { stream.launch(&add, Launch::covering(3), (&input, &input, &mut sum, 3))? };
    assert_eq!(stream.download(&sum)?, [2.0, 4.0, 6.0]);
    Ok(())
}

fn main() -> Result<(), cuspan::Error> {
    compile()?;
    monitor()?;
    launch()
}
