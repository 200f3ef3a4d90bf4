//! Loads one kernel from source, PTX, a cubin, a fatbin and plain bytes, and uses its globals.

use cuspan::gpu::{Device, ErrorKind, Launch, Module};
use cuspan::nvfatbin::{self, owned::Builder};
use cuspan::nvrtc::owned::Program;
use cuspan_samples::{Result, assert_refused, check, need, open_device};

const SOURCE: &str = r#"
#ifndef STEP
#define STEP 1
#endif
__constant__ unsigned factors[2];
__device__ unsigned launches;
extern "C" __global__ void scale(unsigned *x) {
    *x = *x * factors[1];
    launches += STEP;
}
"#;

/// The same by hand, since a driver refuses the PTX of a newer NVRTC.
const PTX: &str = r#"
.version 8.0
.target sm_50
.address_size 64
.visible .const .align 4 .u32 factors[2];
.visible .global .align 4 .u32 launches;
.visible .entry scale(.param .u64 x) {
    .reg .u64 %address;
    .reg .u32 %value, %factor, %count;
    ld.param.u64 %address, [x];
    ld.u32 %value, [%address];
    ld.const.u32 %factor, [factors+4];
    mul.lo.u32 %value, %value, %factor;
    st.u32 [%address], %value;
    ld.global.u32 %count, [launches];
    add.u32 %count, %count, 1;
    st.global.u32 [launches], %count;
    ret;
}
"#;

fn main() -> Result {
    need(nvfatbin::loader::library())?;
    let device = open_device()?;
    let (major, minor) = device.compute_capability()?;
    let mut program = Program::new(SOURCE, "scale.cu")?;
    program.compile(&[&format!("-arch=sm_{major}{minor}")])?;
    let cubin = program.cubin()?;
    let mut builder = Builder::new(&[])?;
    builder.add_cubin(&cubin, &format!("{major}{minor}"), "scale")?;
    let fatbin = builder.build()?;

    let run = |module, step| run(&device, module, step);
    check("source", run(device.compile(SOURCE), 1))?;
    check(
        "options",
        run(device.compile_with(SOURCE, &["-DSTEP=5"]), 5),
    )?;
    check("PTX", run(device.load_ptx(PTX), 1))?;
    check("a cubin", run(device.load_cubin(&cubin), 1))?;
    check("a fatbin", run(device.load_fatbin(&fatbin), 1))?;

    for (format, image) in [
        ("PTX", PTX.as_bytes()),
        ("a cubin", &cubin),
        ("a fatbin", &fatbin),
    ] {
        // Included bytes may lie at an odd address.
        let shifted = [&[0], image].concat();
        // SAFETY: It is PTX, or as NVIDIA's tools wrote it.
        let module = unsafe { device.load_bytes(&shifted[1..]) };
        check(&format!("the bytes of {format}"), run(module, 1))?;
    }

    check("one global, asked for twice", aliases(&device))?;

    // The driver takes no length, and would read on past the end.
    for cut in [
        &cubin[..200],
        &cubin[..cubin.len() / 2],
        &fatbin[..fatbin.len() / 2],
    ] {
        // SAFETY: It is the start of what NVIDIA's tools wrote.
        assert_refused(
            unsafe { device.load_bytes(cut) },
            ErrorKind::Image,
            "cut short",
        );
    }
    Ok(())
}

/// Two buffers of one global are a `&` and a `&mut` of the same memory, so no call may take both.
fn aliases(device: &Device) -> Result {
    const SOURCE: &str = r#"
__device__ unsigned pair[2];
extern "C" __global__ void add(const unsigned *x, unsigned *sum) { *sum += *x; }
"#;
    let (module, stream) = (device.compile(SOURCE)?, device.stream()?);
    let add = module.kernel::<(*const u32, *mut u32)>("add")?;
    let (one, mut other) = (module.global::<u32>("pair")?, module.global::<u32>("pair")?);
    stream.upload_to(&[3, 4], &mut other)?;
    let refusal = ErrorKind::InvalidArgument;
    assert_refused(stream.copy(&one, &mut other), refusal, "overlap");

    let mut add_first_to = |index: usize| {
        let arguments = (one.slice(..1)?, other.slice_mut(index..=index)?);
        // SAFETY: One thread touches one element of each.
        unsafe { stream.launch(&add, Launch::linear(1, 1), arguments) }
    };
    assert_refused(add_first_to(0), refusal, "overlap");
    // Parts that don't overlap are fine.
    add_first_to(1)?;
    assert_eq!(stream.download(&one)?, [3, 7]);
    Ok(())
}

fn run(device: &Device, module: cuspan::gpu::Result<Module>, step: u32) -> Result {
    let module = module?;
    let scale = module.kernel::<(*mut u32,)>("scale")?;
    let (mut factors, launches) = (
        module.global::<u32>("factors")?,
        module.global::<u32>("launches")?,
    );
    // Its kernel and its globals keep it loaded.
    drop(module);

    let (stream, other) = (device.stream()?, device.stream()?);
    let mut value = stream.upload(&[1u32])?;
    for factor in [3, 5] {
        other.upload_to(&[0, factor], &mut factors)?;
        // SAFETY: One thread touches one element, and all launches are on one stream.
        unsafe { stream.launch(&scale, Launch::linear(1, 1), (&mut value,))? };
    }
    assert_eq!(other.download(&launches)?, [2 * step]);
    assert_eq!(other.download(&value)?, [15]);
    Ok(())
}
