//! Runs each of NCCL's collectives with a rank on each device, and checks them against the host.

use cuspan::gpu::collective::{Communicator, Reduction, UniqueId};
use cuspan::gpu::{self, Device, ErrorKind, Stream};
use cuspan_samples::{Result, WAIVED_IN_PART, assert_same, need, need_gpu};

/// What each rank gives to, or gets from, each other.
const PART: usize = 1001;

fn main() -> Result {
    need_gpu()?;
    let library = need(cuspan::nccl::loader::library())?;
    let (id, ranks) = (UniqueId::new()?, Device::count()?);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..ranks)
            .map(|rank| scope.spawn(move || run(UniqueId::from_bytes(id.to_bytes()), rank, ranks)))
            .collect();
        threads.into_iter().try_for_each(|it| it.join().unwrap())
    })?;
    let version = library.version().expect("NCCL tells its version");
    println!("NCCL {version}: every collective is right on {ranks} of {ranks} ranks");
    if ranks == 1 {
        println!("{WAIVED_IN_PART}with one device, nothing passes between ranks");
    }
    Ok(())
}

/// The numbers that `rank` starts with.
fn numbers(rank: usize, len: usize) -> Vec<f32> {
    (0..len)
        .map(|index| (index % 97) as f32 + 100.0 * rank as f32)
        .collect()
}

fn run(id: UniqueId, rank: usize, ranks: usize) -> gpu::Result<()> {
    let device = Device::open(rank)?;
    let (stream, other) = (device.stream()?, device.stream()?);
    let all = &mut device.communicator(&id, rank, ranks)?;
    let len = PART * ranks;
    let own_part = PART * rank..PART * (rank + 1);
    let everyone: Vec<Vec<f32>> = (0..ranks).map(|rank| numbers(rank, len)).collect();
    let sums: Vec<f32> = (0..len)
        .map(|at| everyone.iter().map(|it| it[at]).sum())
        .collect();

    // The input is written on another stream, and the result is read there.
    let input = other.upload(&numbers(rank, len))?;
    let mut output = stream.zeros::<f32>(len)?;
    stream.all_reduce(all, &input, &mut output, Reduction::Sum)?;
    assert_same(&other.download(&output)?, &sums);

    let mut data = stream.upload(&numbers(rank, len))?;
    stream.all_reduce_in_place(all, &mut data, Reduction::Max)?;
    assert_same(&stream.download(&data)?, &numbers(ranks - 1, len));

    let mut data = stream.upload(&numbers(rank, len))?;
    stream.reduce(all, &mut data, Reduction::Sum, 0)?;
    stream.broadcast(all, &mut data, 0)?;
    assert_same(&stream.download(&data)?, &sums);

    let mut part = stream.zeros::<f32>(PART)?;
    stream.reduce_scatter(all, &input, &mut part, Reduction::Sum)?;
    assert_same(&stream.download(&part)?, &sums[own_part.clone()]);
    let mut output = stream.zeros::<f32>(len)?;
    stream.all_gather(all, &part, &mut output)?;
    assert_same(&stream.download(&output)?, &sums);

    let mut output = stream.zeros::<f32>(len)?;
    stream.all_to_all(all, &input, &mut output)?;
    let parts = everyone.iter().flat_map(|it| &it[own_part.clone()]);
    assert_same(&stream.download(&output)?, &Vec::from_iter(parts.copied()));

    let (next, previous) = ((rank + 1) % ranks, (rank + ranks - 1) % ranks);
    let mut output = stream.zeros::<f32>(len)?;
    stream.exchange(all, &input, next, &mut output, previous)?;
    assert_same(&stream.download(&output)?, &numbers(previous, len));

    stream.all_reduce_in_place(all, &mut stream.alloc::<i64>(0)?, Reduction::Sum)?;
    mistakes_are_refused(&stream, all)?;
    in_a_graph(&stream, all)
}

fn mistakes_are_refused(stream: &Stream, all: &mut Communicator) -> gpu::Result<()> {
    let (input, mut output) = (stream.zeros::<f32>(8)?, stream.zeros::<f32>(7)?);
    let (rank, ranks) = (all.rank(), all.ranks());
    for outcome in [
        stream.all_reduce(all, &input, &mut output, Reduction::Sum),
        stream.all_gather(all, &input, &mut output),
        stream.broadcast(all, &mut output, ranks),
        stream.send(all, &input, rank),
        stream.exchange(all, &input, rank, &mut output, rank),
    ] {
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
    Ok(())
}

/// A rank that is alone in its process may be captured.
fn in_a_graph(stream: &Stream, all: &mut Communicator) -> gpu::Result<()> {
    let (mut input, mut output) = (stream.zeros::<i32>(3)?, stream.zeros::<i32>(3)?);
    let graph = stream.capture(|it| it.all_reduce(all, &input, &mut output, Reduction::Sum));
    if all.ranks() > 1 {
        assert_eq!(graph.unwrap_err().kind(), ErrorKind::Capture);
        return Ok(());
    }
    stream.copy(&stream.upload(&[4, 5, 6])?, &mut input)?;
    stream.replay(&graph?)?;
    assert_same(&stream.download(&output)?, &[4, 5, 6]);
    Ok(())
}
