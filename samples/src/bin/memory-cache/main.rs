//! Shows that dropped memory is used again: unseen, within graphs, and by whatever needs it next.
//!
//! It measures the device's free memory and fills the device, so it needs the GPU to itself. With
//! `CUSPAN_CACHE_LIMIT=0`, as for compute-sanitizer, it uses little memory and judges no amounts.

mod amounts;
mod contents;
mod giving_back;
mod temporaries;
mod workspaces;

use cuspan_samples::{Result, WAIVED_IN_PART, check, is_cache_off, need, open_device};

fn main() -> Result {
    let device = open_device()?;
    need(cuspan::cublas::loader::library())?;
    need(cuspan::cufft::loader::library())?;
    let stream = device.stream()?;
    if is_cache_off() {
        println!("{WAIVED_IN_PART}the cache is off, so amounts of memory are not judged");
    }

    // This comes before any product, so that cuBLAS has no handle yet.
    check("a full cache", giving_back::to_others(&stream))?;
    check(
        "drops beside a capture",
        giving_back::during_a_capture(&stream),
    )?;
    check("small buffers", giving_back::between_small_buffers(&stream))?;
    check("new buffers", contents::of_buffers(&stream))?;
    check("new buffers in a graph", contents::in_a_graph(&stream))?;
    check("a buffer that grows", contents::after_growth(&stream))?;
    check("a graph's temporaries", temporaries::chains(&stream))?;
    check("the workspaces of graphs", workspaces::of_graphs(&stream))?;
    check("the workspaces of streams", workspaces::of_streams(&stream))?;
    check("trimming and a limit", giving_back::on_request(&stream))
}
