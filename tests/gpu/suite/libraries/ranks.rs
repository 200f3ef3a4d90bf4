//! Several ranks in one process.

use std::{env, thread};

use cuspan_fake_driver::Session;
use cuspan_gpu::collective::{Reduction, UniqueId};
use cuspan_gpu::{Device, ErrorKind, Result};
use test_support::child;

use crate::harness::{cleanly, kind};

const NO_DIRECT_WRITES: &str = "NCCL_P2P_DIRECT_DISABLE";

/// How an all-reduce goes on each of two threads.
fn two_ranks(session: &Session, version: i32) -> Result<[Result<()>; 2]> {
    session.set_nccl_version(version);
    let (device, id) = (Device::open(0)?, UniqueId::new()?);
    let run = |rank| {
        let (stream, mut all) = (device.stream()?, device.communicator(&id, rank, 2)?);
        let mut output = stream.alloc(1)?;
        stream.all_reduce(
            &mut all,
            &stream.upload(&[3u32])?,
            &mut output,
            Reduction::Max,
        )?;
        assert_eq!(stream.download(&output)?, [3]);
        Ok(())
    };
    Ok(thread::scope(|scope| {
        let second = scope.spawn(|| run(1));
        [run(0), second.join().unwrap()]
    }))
}

#[test]
fn they_are_refused_before_2_24() {
    cleanly(|session| {
        assert_eq!(
            two_ranks(session, 22304)?.map(kind),
            [ErrorKind::Unsupported; 2]
        );
        Ok(())
    });
}

#[test]
fn they_work_from_2_24() {
    cleanly(|session| two_ranks(session, 22400)?.into_iter().collect());
}

#[test]
fn they_work_before_2_24_with_direct_writes_turned_off() {
    if env::var_os(NO_DIRECT_WRITES).is_some() {
        return cleanly(|session| two_ranks(session, 22304)?.into_iter().collect());
    }
    // Other tests share this process's environment, so this one runs again in its own.
    child::assert_passes(child::this_test().env(NO_DIRECT_WRITES, "1"));
}

#[test]
fn a_rank_with_a_process_of_its_own_works_before_2_24() {
    cleanly(|session| {
        session.set_nccl_version(22105);
        let all = Device::open(0)?.communicator(&UniqueId::from_bytes([1; 128]), 1, 2)?;
        assert_eq!((all.rank(), all.ranks()), (1, 2));
        Ok(())
    });
}
