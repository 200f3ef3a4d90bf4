//! Makes the usual mistakes, prints what `cuspan::gpu` says to each, and carries on.

use cuspan::driver::CUresult;
use cuspan::gpu::{Device, ErrorKind, Launch};
use cuspan_samples::{Result, assert_refused, open_device};

const SOURCE: &str = r#"
__device__ unsigned char flags[3];
extern "C" __global__ void scale(float *x, float by, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) x[i] *= by;
}
extern "C" __global__ void __launch_bounds__(128) ones(float *x, unsigned count) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) x[i] = 1;
}
"#;

#[track_caller]
fn show<T>(result: cuspan::gpu::Result<T>, kind: ErrorKind, words: &str) -> cuspan::gpu::Error {
    let error = assert_refused(result, kind, words);
    println!("{kind:?}: {error}");
    assert!(error.unavailable().is_none(), "nothing is missing");
    error
}

fn main() -> Result {
    use ErrorKind::{Compile, Image, InvalidArgument, NotFound, OutOfMemory, Signature};
    let device = open_device()?;
    let stream = device.stream()?;
    show(Device::open(Device::count()?), NotFound, "no device");

    let error = show(device.compile("int x = misspelled;"), Compile, "misspelled");
    assert!(error.log().contains("kernel.cu(1)"), "{}", error.log());
    let ptx = ".version 8.0\n.target sm_50\n.address_size 64\n.entry k() { mistake; }";
    let error = show(device.load_ptx(ptx), Compile, "PTX");
    assert!(error.log().contains("mistake"), "{}", error.log());
    assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_INVALID_PTX));
    show(device.load_ptx(SOURCE), Image, "not PTX");

    let module = device.compile(SOURCE)?;
    show(module.kernel::<()>("scael"), NotFound, "`scael`");
    show(
        module.kernel::<(*mut f32, f64, u32)>("scale"),
        Signature,
        "parameter 2",
    );
    show(
        module.kernel::<(*mut f32, f32)>("scale"),
        Signature,
        "3 parameters",
    );
    show(module.global::<u8>("flag"), NotFound, "`flag`");
    show(module.global::<u16>("flags"), Signature, "3 bytes");

    let mut values = stream.upload(&[1.0f32, 2.0, 3.0])?;
    show(values.slice(2..4), InvalidArgument, "2..4");
    show(
        stream.upload_to(&[0.0], &mut values),
        InvalidArgument,
        "1 elements",
    );
    show(
        stream.alloc::<u64>(usize::MAX / 2),
        InvalidArgument,
        "overflows",
    );
    show(stream.alloc::<u8>(1 << 46), OutOfMemory, "OUT_OF_MEMORY");

    let scale = module.kernel::<(*mut f32, f32, u32)>("scale")?;
    // SAFETY: The shapes that run lie along x, so one thread touches each of the 3 elements.
    let mut run = |launch| unsafe { stream.launch(&scale, launch, (&mut values, 2.0, 3)) };
    for (launch, limit) in [
        (
            Launch::linear(1, 2048),
            "`scale` can't run: a block has 2048 threads, and the device allows 1024",
        ),
        (
            Launch::new([1; 3], [1, 1, 65]),
            "65 threads along z, and the device allows 64",
        ),
        (
            Launch::new([1, 65536, 1], [1; 3]),
            "65536 blocks along y, and the device allows 65535",
        ),
        (
            Launch::linear(1, 32).shared_memory(1 << 20),
            "1048576 bytes of dynamic shared memory and 0 of static",
        ),
    ] {
        show(run(launch), InvalidArgument, limit);
    }
    let most = scale.resident_blocks(256, 0)?;
    let too_many = Launch::linear(most + 1, 256).cooperative();
    show(
        run(too_many),
        InvalidArgument,
        &format!("the device runs {most} at once"),
    );
    show(run(Launch::covering(-1)), InvalidArgument, "negative");

    // None of those is kept for a later call.
    run(Launch::covering(0))?;
    run(Launch::covering(3))?;
    assert_eq!(stream.download(&values)?, [2.0, 4.0, 6.0]);

    // A kernel's own limit is named as its own, and `covering` keeps within it.
    let ones = module.kernel::<(*mut f32, u32)>("ones")?;
    let mut values = stream.zeros::<f32>(1000)?;
    // SAFETY: In any shape along x, one thread writes each of the 1,000 elements.
    let mut run = |launch| unsafe { stream.launch(&ones, launch, (&mut values, 1000)) };
    show(
        run(Launch::linear(4, 256)),
        InvalidArgument,
        "256 threads, and the kernel allows 128",
    );
    run(Launch::covering(1000))?;
    assert_eq!(stream.download(&values)?, [1.0; 1000]);
    Ok(())
}
