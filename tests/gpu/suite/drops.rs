//! Drops, forgets and faults, with work in flight.

use std::mem;

use cuspan_driver::CUresult;
use cuspan_gpu::{Device, Launch, Result, Stream};

use crate::harness::{Mix, PTX, cleanly, cleanly_under, leaking, seeds};

/// One of each owner, with work in flight that uses them all.
fn busy_owners(ordinal: usize) -> Result<Vec<Box<dyn Send>>> {
    let device = Device::open(ordinal)?;
    let (first, second, mix) = (device.stream()?, device.stream()?, Mix::load(&device)?);
    let (pinned, mut managed) = (device.pinned::<u32>(4)?, device.managed(4)?);
    let (mut buffer, mut growable) = (first.alloc(4)?, device.growable(4)?);
    growable.grow(4)?;
    first.copy(&pinned, &mut buffer)?;
    let graph = second.capture(|it| mix.launch(it, &buffer, &mut growable, 1))?;
    second.replay(&graph)?;
    first.copy(&growable, &mut managed)?;
    let event = first.record()?;
    Ok(vec![
        Box::new(device),
        Box::new(first),
        Box::new(second),
        Box::new(mix),
        Box::new(pinned),
        Box::new(managed),
        Box::new(buffer),
        Box::new(growable),
        Box::new(graph),
        Box::new(event),
    ])
}

fn shuffled_owners(seed: u64) -> Result<Vec<Box<dyn Send>>> {
    let mut owners = busy_owners(seed as usize % 2)?;
    fastrand::Rng::with_seed(seed).shuffle(&mut owners);
    Ok(owners)
}

pub fn start_a_fault(stream: &Stream) -> Result<()> {
    let fault = stream.device().load_ptx(PTX)?.kernel::<()>("fault")?;
    // SAFETY: The fake's kernel only spoils the context.
    unsafe { stream.launch(&fault, Launch::covering(1), ())? };
    // Unloading it would wait for the launch.
    mem::forget(fault);
    Ok(())
}

#[test]
fn owners_may_be_dropped_in_any_order() {
    cleanly_under(seeds(200), |_, seed| shuffled_owners(seed).map(drop));
}

#[test]
fn a_failure_in_a_drop_frees_nothing_early_and_is_not_kept_for_a_later_call() {
    cleanly_under(seeds(200), |session, seed| {
        let bystander = Device::open(seed as usize % 2)?.stream()?;
        for owner in shuffled_owners(seed)? {
            session.fail_after(seed as usize / 2 % 4);
            drop(owner);
            session.stop_failing();
            bystander.synchronize()?;
        }
        Ok(())
    });
}

#[test]
fn dropping_a_buffer_waits_for_nothing() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let (first, second) = (device.stream()?, device.stream()?);
        let shared = first.zeros::<u32>(4)?;
        let (mut one, mut other) = (first.alloc(4)?, second.alloc(4)?);
        first.copy(&shared, &mut one)?;
        second.copy(&shared, &mut other)?;
        let calls = session.calls_of(|| drop(shared));
        assert!(calls.contains(&"cuMemFreeAsync"), "{calls:?}");
        assert!(
            !calls.iter().any(|it| it.contains("Synchronize")),
            "{calls:?}"
        );
        Ok(())
    });
}

#[test]
fn an_asynchronous_copy_does_not_outlive_its_host_memory() {
    cleanly(|session| {
        session.hold_work();
        let device = Device::open(0)?;
        let stream = device.stream()?;
        let mut buffer = stream.alloc::<u32>(2)?;
        stream.copy(&device.pinned_from(&[1, 2])?, &mut buffer)?;
        stream.copy(&buffer, &mut device.pinned(2)?)?;
        assert_eq!(stream.download(&buffer)?, [1, 2]);
        Ok(())
    });
}

/// The driver is done with a pageable slice sooner than with a pinned one.
#[test]
fn a_copy_of_a_slice_is_over_when_it_returns_even_if_the_slice_is_pinned() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let stream = device.stream()?;
        let mut pinned = device.pinned_from(&[1u32, 2])?;
        let mut slice = pinned.write()?;
        let buffer = stream.upload(&slice)?;
        session.host_writes(&slice);
        slice.fill(0);
        stream.download_to(&buffer, &mut slice)?;
        session.host_reads(&slice);
        assert_eq!(*slice, [1, 2]);
        Ok(())
    });
}

#[test]
#[cfg_attr(miri, ignore = "it starts processes")]
fn after_a_kernel_s_fault_calls_fail_and_drops_do_not_panic() {
    leaking(20, |session, seed| {
        session.hold_work();
        let owners = shuffled_owners(seed)?;
        let stream = Device::open(seed as usize % 2)?.stream()?;
        start_a_fault(&stream)?;
        let fault = Some(CUresult::CUDA_ERROR_ILLEGAL_ADDRESS);
        assert_eq!(stream.synchronize().unwrap_err().status(), fault);
        assert_eq!(stream.upload(&[1]).unwrap_err().status(), fault);
        drop((owners, stream));
        Ok(())
    });
}
