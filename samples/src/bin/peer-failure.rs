//! Starts itself as a second NCCL rank on the same GPU, kills that, and shows that the first rank gets
//! an error and can work on.

use std::io::{self, Read, Write};
use std::process::{self, Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use cuspan::gpu::collective::{Communicator, Reduction, UniqueId};
use cuspan::gpu::{Buffer, Device, ErrorKind, Stream};
use cuspan_samples::{Result, assert_refused, assert_same, need, need_gpu, waive};

const AS_PEER: &str = "--peer";
const LEN: usize = 1 << 20;
/// For each step. Without the library's care, those after the kill would never end.
const TIME_OUT: Duration = Duration::from_secs(45);

fn main() -> Result {
    let is_peer = env::args().any(|it| it == AS_PEER);
    // SAFETY: The process has no other thread yet.
    unsafe {
        // NCCL lets two ranks share a GPU only if it takes them to be on two hosts.
        env::set_var("NCCL_HOSTID", if is_peer { "peer" } else { "survivor" });
        // They then talk through sockets, which stay on the loopback interface.
        env::set_var("NCCL_SOCKET_IFNAME", "lo");
        env::set_var("NCCL_NET", "Socket");
        env::set_var("NCCL_IB_DISABLE", "1");
        env::set_var("NCCL_RAS_ENABLE", "0");
        env::remove_var("NCCL_COMM_ID");
    }
    need_gpu()?;
    need(cuspan::nccl::loader::library())?;
    let device = Device::open(0)?;
    if is_peer {
        be_the_peer(&device)
    } else {
        survive(&device)
    }
}

fn survive(device: &Device) -> Result {
    let (id, stream) = (UniqueId::new()?, device.stream()?);
    let mut peer = start_peer(&id)?;
    let mut all = match in_time("joining", || device.communicator(&id, 0, 2)) {
        Err(error) if error.to_string().contains("ncclInvalidUsage") => {
            waive(format!("NCCL refuses two ranks on one GPU: {error}"))
        }
        other => other?,
    };
    let mut data = in_time("an all-reduce of both", || check_sum(&stream, &mut all))?;

    peer.kill()?;
    peer.wait()?;
    let outcome = in_time("the download after the kill", || {
        stream.all_reduce_in_place(&mut all, &mut data, Reduction::Sum)?;
        stream.download(&data)
    });
    println!("  {}", assert_refused(outcome, ErrorKind::Library, ""));
    in_time("abort", || all.abort())?;

    let fresh = device.stream()?;
    let numbers = in_time("a new stream", || {
        fresh.download(&fresh.upload(&[1, 2, 3])?)
    })?;
    assert_same(&numbers, &[1, 2, 3]);
    Ok(())
}

fn start_peer(id: &UniqueId) -> Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    let mut peer = command.arg(AS_PEER).stdin(Stdio::piped()).spawn()?;
    let input = peer.stdin.as_mut().expect("it is piped");
    input.write_all(&id.to_bytes())?;
    Ok(peer)
}

fn be_the_peer(device: &Device) -> Result {
    let mut id = [0; 128];
    io::stdin().read_exact(&mut id)?;
    // The input ends when the first rank does, however that ends, so no peer is left behind.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1)
    });
    let mut all = device.communicator(&UniqueId::from_bytes(id), 1, 2)?;
    check_sum(&device.stream()?, &mut all)?;
    loop {
        thread::park();
    }
}

/// Rank 0 gives ones, and rank 1 twos.
fn check_sum(stream: &Stream, all: &mut Communicator) -> Result<Buffer<f32>> {
    let mut data = stream.upload(&vec![all.rank() as f32 + 1.0; LEN])?;
    stream.all_reduce_in_place(all, &mut data, Reduction::Sum)?;
    assert_same(&stream.download(&data)?, &vec![3.0; LEN]);
    Ok(data)
}

/// Runs `step`, and ends the process if that hangs.
fn in_time<T>(name: &'static str, step: impl FnOnce() -> T) -> T {
    let (_running, ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if ended.recv_timeout(TIME_OUT) == Err(RecvTimeoutError::Timeout) {
            eprintln!("{name} did not return within {TIME_OUT:?}");
            process::exit(1);
        }
    });
    let start = Instant::now();
    let outcome = step();
    println!("{name}: returned after {:.1?}", start.elapsed());
    outcome
}
