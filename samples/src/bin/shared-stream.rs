//! Borrows a stream and memory from the CUDA runtime, which goes on using both afterwards.

use cuspan::gpu::{Buffer, Stream};
use cuspan::runtime::{self, cudaMemcpyKind, cudaStreamNonBlocking};
use cuspan_samples::{Result, SlowAdd, assert_same, need, open_device};

const COUNT: usize = 512;
const BYTES: usize = COUNT * size_of::<u32>();

fn main() -> Result {
    // The runtime uses the same primary context, and a stream is one Rust type in both.
    let device = open_device()?;
    need(runtime::loader::library())?;
    let add = SlowAdd::new(&device)?;
    let ours = device.stream()?;

    let input = Vec::from_iter(0..COUNT as u32);
    let mut output = vec![0u32; COUNT];
    let theirs = runtime::stream_create_with_flags(cudaStreamNonBlocking)?;
    let memory = runtime::malloc(BYTES)?;

    // SAFETY: All three arrays have COUNT elements. The runtime works on them only in its stream,
    // and not while they are borrowed. Nothing is freed before that stream is idle.
    unsafe {
        let up = cudaMemcpyKind::cudaMemcpyHostToDevice;
        runtime::memcpy_async(memory, input.as_ptr().cast(), BYTES, up, theirs)?;

        let stream = Stream::borrow_raw(&device, theirs)?;
        let mut values = Buffer::<u32>::borrow_raw(&stream, memory as u64, COUNT)?;
        add.run(&stream, &mut values, 1000)?;
        add.run(&ours, &mut values, 20_000)?;
        // This makes the runtime's stream wait for ours.
        drop(values);
        drop(stream);

        let down = cudaMemcpyKind::cudaMemcpyDeviceToHost;
        runtime::memcpy_async(output.as_mut_ptr().cast(), memory, BYTES, down, theirs)?;
        runtime::stream_synchronize(theirs)?;
        runtime::free(memory)?;
        runtime::stream_destroy(theirs)?;
    }

    assert_same(&output, &Vec::from_iter(input.iter().map(|x| x + 21_000)));
    println!("the runtime copied, and two streams launched in between");
    Ok(())
}
