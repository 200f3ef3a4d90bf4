//! New memory reads as zeros, whatever it held before.

use cuspan::gpu::{Buffer, ErrorKind, Stream};
use cuspan_samples::{Result, SlowAdd, WAIVED_IN_PART, assert_same, is_cache_off};

const SECRET: u32 = 0x5ec2_e700;

/// Each first use of a new buffer, since that is when it is cleared.
pub fn of_buffers(stream: &Stream) -> Result {
    let (other, add) = (stream.device().stream()?, SlowAdd::new(stream.device())?);
    let mut reused = 0;
    for len in [6, 1001, 300_000] {
        let mut after_a_secret = |first_use: &dyn Fn(&mut Buffer<u32>) -> Result| -> Result {
            let address = stream.upload(&vec![SECRET; len])?.as_raw();
            let mut new = stream.alloc(len)?;
            first_use(&mut new)?;
            reused += usize::from(new.as_raw() == address);
            Ok(())
        };
        let holds = |buffer: &Buffer<u32>, expected: &[u32]| -> Result {
            assert_same(&other.download(buffer)?, expected);
            Ok(())
        };
        let zeros = vec![0; len];
        after_a_secret(&|new| holds(new, &zeros))?;
        after_a_secret(&|new| {
            let mut copy = stream.upload(&vec![1; len])?;
            stream.copy(&*new, &mut copy)?;
            holds(&copy, &zeros)
        })?;
        after_a_secret(&|new| {
            add.run(stream, &mut *new, 1)?;
            holds(new, &vec![1; len])
        })?;
        after_a_secret(&|new| {
            stream.upload_to(&[7, 8], new.slice_mut(2..4)?)?;
            holds(new, &[&[0, 0, 7, 8], &zeros[4..]].concat())
        })?;
        after_a_secret(&|new| {
            let (front, back) = new.view_mut().split_at(len / 2)?;
            add.run(stream, front, 1)?;
            add.run(&other, back, 1)?;
            holds(new, &vec![1; len])
        })?;
    }
    assert!(
        reused > 0 || is_cache_off(),
        "no secret's memory was used again"
    );
    Ok(())
}

/// In a graph, the memory may also hold what an earlier temporary or an earlier replay wrote.
pub fn in_a_graph(stream: &Stream) -> Result {
    const LEN: usize = 1000;
    let add = SlowAdd::new(stream.device())?;
    let mut outputs = [stream.zeros::<u32>(LEN)?, stream.zeros(LEN)?];
    drop(stream.upload(&[SECRET; LEN])?);
    let graph = stream.capture(|stream| {
        for output in &mut outputs {
            let mut temporary = stream.alloc(LEN)?;
            add.run(stream, &mut temporary, 1)?;
            stream.copy(&temporary, output)?;
            add.run(stream, &mut temporary, SECRET)?;
        }
        Ok(())
    })?;
    for _ in 0..2 {
        stream.replay(&graph)?;
        for output in &outputs {
            assert_same(&stream.download(output)?, &[1; LEN]);
        }
    }

    // A replay may be the first use of a buffer from outside, and must not clear it again.
    drop(stream.upload(&[SECRET; LEN])?);
    let mut total = stream.alloc(LEN)?;
    let graph = stream.capture(|stream| add.run(stream, &mut total, 1))?;
    stream.replay(&graph)?;
    stream.replay(&graph)?;
    assert_same(&stream.download(&total)?, &[2; LEN]);
    Ok(())
}

pub fn after_growth(stream: &Stream) -> Result {
    const LEN: usize = 1 << 20;
    // The second round may get the memory that the first one filled.
    for _ in 0..2 {
        let mut growing = match stream.device().growable::<u32>(LEN) {
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                println!("{WAIVED_IN_PART}{error}");
                return Ok(());
            }
            other => other?,
        };
        for len in [10, 1000, LEN] {
            let old = growing.len();
            growing.grow(len)?;
            let expected = [vec![SECRET; old], vec![0; len - old]].concat();
            assert_same(&stream.download(&growing)?, &expected);
            stream.upload_to(&vec![SECRET; len], &mut growing)?;
        }
    }
    Ok(())
}
