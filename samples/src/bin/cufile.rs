//! Writes device memory to a file with cuFile, and reads it back into another buffer.
//!
//! The file goes in the temporary folder, which `TMPDIR` can move. cuFile needs udev's record of
//! the disk, and containers often have none; cuFile 1.16 also takes a tmpfs such as `/dev/shm`.

use std::fs::{self, File};

use cuspan::cufile::{self, CUfileDescr_t, CUfileFileHandleType, owned};
use cuspan::driver;
use cuspan::gpu::{Device, Stream};
use cuspan_samples::{Result, assert_same, need, need_gpu};

const BYTES: usize = 1 << 20;

fn main() -> Result {
    // The GPU comes first: with no driver, `driver_open` never returns.
    need_gpu()?;
    let device = Device::open(0)?;
    let stream = device.stream()?;
    // SAFETY: cuFile uses the current context, and `device` outlives its calls.
    unsafe { driver::ctx_set_current(device.as_raw_context())? };
    need(cufile::loader::library())?;
    cufile::driver_open()?;

    let path = std::env::temp_dir().join(format!("cuspan-cufile-{}", std::process::id()));
    let file = File::create_new(&path)?;
    let bytes: Vec<u8> = (0..BYTES).map(|i| (i % 251) as u8).collect();
    let read_back = round_trip(&stream, &file, &bytes);
    let on_disk = fs::read(&path);
    fs::remove_file(&path)?;

    assert_same(&read_back?, &bytes);
    assert_same(&on_disk?, &bytes);
    // SAFETY: No file or buffer is registered any more.
    unsafe { cufile::driver_close()? };
    println!("{BYTES} bytes went from the device to a file and back");
    Ok(())
}

fn round_trip(stream: &Stream, file: &File, bytes: &[u8]) -> Result<Vec<u8>> {
    let source = stream.upload(bytes)?;
    let target = stream.zeros::<u8>(bytes.len())?;
    // These calls of cuFile take no stream, and return when they are done.
    stream.synchronize()?;

    let mut description = CUfileDescr_t::default();
    description.type_ = CUfileFileHandleType::CU_FILE_HANDLE_TYPE_OPAQUE_FD;
    description.handle.fd = descriptor(file);

    // SAFETY: The file is open for as long as it is registered, and both buffers are as long as
    // `bytes`.
    unsafe {
        let handle = owned::File::register(&description).inspect_err(|_| {
            eprintln!("cuFile refused the file: see cufile.log, and try another TMPDIR");
        })?;
        let written = handle.write(source.as_raw() as _, bytes.len(), 0, 0)?;
        let read = handle.read(target.as_raw() as _, bytes.len(), 0, 0)?;
        assert_eq!((written, read), (bytes.len(), bytes.len()));
    }
    Ok(stream.download(&target)?)
}

#[cfg(unix)]
fn descriptor(file: &File) -> i32 {
    std::os::fd::AsRawFd::as_raw_fd(file)
}

#[cfg(not(unix))]
fn descriptor(_: &File) -> i32 {
    unreachable!("cuFile loads on Linux only")
}
