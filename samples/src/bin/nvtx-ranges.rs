//! Labels the phases of a computation for a profiler. Run it under one to see them:
//!
//! `ncu --nvtx --nvtx-include "sample@doubling/" nvtx-ranges`

use cuspan::gpu::Launch;
use cuspan::nvtx::{self, Domain, Event, mark, range, start};
use cuspan_samples::{Result, assert_same, numbers, open_device};

const SOURCE: &str = r#"
extern "C" __global__ void twice(float *x) { x[threadIdx.x] *= 2; }
extern "C" __global__ void negate(float *x) { x[threadIdx.x] = -x[threadIdx.x]; }
"#;
const COUNT: u32 = 256;
const STEPS: u32 = 3;
const COPIES: u32 = 1;

fn main() -> Result {
    let device = open_device()?;
    let stream = device.stream()?;
    let domain = Domain::new("sample");
    nvtx::name_thread("main");
    Domain::GLOBAL.name_category(COPIES, "copies");
    // SAFETY: The stream is alive.
    unsafe { nvtx::name_cu_stream(stream.as_raw(), "work") };

    let whole = start("whole run");
    let module = {
        let _range = range("compile");
        device.compile(SOURCE)?
    };
    let twice = module.kernel::<(*mut f32,)>("twice")?;
    let negate = module.kernel::<(*mut f32,)>("negate")?;
    let input = numbers(COUNT as usize, 1);
    let mut values = {
        let _range = range(Event::new("upload").category(COPIES).color(0x76b900));
        stream.upload(&input)?
    };

    let (launch, doubling) = (Launch::linear(1, COUNT), domain.register("doubling"));
    for step in 0..STEPS {
        let _step = range(format_args!("step {step}"));
        let _doubling = range(doubling.event().payload(step));
        // SAFETY: Each thread touches its own element.
        unsafe { stream.launch(&twice, launch, (&mut values,))? };
    }
    // SAFETY: As above.
    unsafe { stream.launch(&negate, launch, (&mut values,))? };
    let output = stream.download(&values)?;
    mark(Event::new("downloaded").payload(output.len()));
    std::thread::spawn(move || drop(whole)).join().unwrap();

    let factor = -((1 << STEPS) as f32);
    assert_same(&output, &Vec::from_iter(input.iter().map(|it| it * factor)));
    match nvtx::loader::profiler() {
        Ok(source) => println!("{COUNT} results match; a profiler is attached: {source:?}"),
        Err(reason) => println!("{COUNT} results match; {reason}"),
    }
    Ok(())
}
