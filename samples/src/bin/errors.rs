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
    // SAFETY: In any shape along x, one thread touches each of the 3 elements.
    let mut run = |launch| unsafe { stream.launch(&scale, launch, (&mut values, 2.0, 3)) };
    show(run(Launch::linear(1, 2048)), InvalidArgument, "`scale`");
    show(run(Launch::covering(-1)), InvalidArgument, "negative");

    // None of those is kept for a later call.
    run(Launch::covering(0))?;
    run(Launch::covering(3))?;
    assert_eq!(stream.download(&values)?, [2.0, 4.0, 6.0]);
    Ok(())
}
