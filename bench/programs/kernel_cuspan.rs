use cuspan::gpu::{Device, Launch};

const SOURCE: &str = r#"
extern "C" __global__ void add(const float *a, const float *b, float *sum, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) sum[i] = a[i] + b[i];
}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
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
