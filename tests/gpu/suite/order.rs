//! Which calls order work, and that there are no others.

use cuspan_gpu::{Device, Result};

use crate::harness::{Mix, cleanly};

/// The calls of `body`, but for those that ask for the context.
fn calls(
    session: &cuspan_fake_driver::Session,
    body: impl FnOnce() -> Result<()>,
) -> Vec<&'static str> {
    let mut calls = session.calls_of(|| body().unwrap());
    calls.retain(|&it| it != "cuCtxGetCurrent");
    calls
}

#[test]
fn one_stream_makes_just_the_calls_that_the_wrappers_would() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let (stream, mix) = (device.stream()?, Mix::load(&device)?);
        let mut host = device.pinned::<u32>(4)?;
        let made = calls(session, || {
            let mut input = stream.alloc(4)?;
            let mut output = stream.zeros(4)?;
            stream.copy(&host, &mut input)?;
            mix.launch(&stream, &input, &mut output, 1)?;
            mix.launch(&stream, &output, &mut input, 2)?;
            stream.copy(&input, &mut host)?;
            drop((input, output));
            stream.synchronize()?;
            assert_eq!(*host.read()?, [3; 4]);
            Ok(())
        });
        let expected = "cuMemAllocAsync cuMemAllocAsync cuMemsetD8Async cuMemcpyHtoDAsync \
            cuLaunchKernel cuLaunchKernel cuMemcpyDtoHAsync cuMemFreeAsync cuMemFreeAsync \
            cuStreamSynchronize";
        assert_eq!(made.join(" "), expected);
        Ok(())
    });
}

#[test]
fn a_stream_waits_only_for_work_that_conflicts_and_is_not_ordered_yet() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let (first, second) = (device.stream()?, device.stream()?);
        let waits = |body: &mut dyn FnMut() -> Result<()>| {
            let made = calls(session, body);
            made.iter().filter(|&&it| it == "cuStreamWaitEvent").count()
        };
        let mut shared = first.zeros::<u32>(4)?;
        let (mut mine, mut yours) = (first.alloc(4)?, second.alloc(4)?);
        assert_eq!(
            waits(&mut || second.copy(&shared, &mut yours)),
            1,
            "a read after a write"
        );
        assert_eq!(
            waits(&mut || first.copy(&shared, &mut mine)),
            0,
            "a read after a read"
        );
        assert_eq!(
            waits(&mut || second.copy(&shared, &mut yours)),
            0,
            "the same read again"
        );
        assert_eq!(
            waits(&mut || first.zero(&mut shared)),
            1,
            "a write after a read"
        );
        second.wait(&first.record()?)?;
        assert_eq!(
            waits(&mut || second.copy(&shared, &mut yours)),
            0,
            "after the program's own event"
        );
        second.synchronize()?;
        assert_eq!(
            waits(&mut || first.zero(&mut yours)),
            0,
            "after the host has waited"
        );
        Ok(())
    });
}

#[test]
fn a_long_pipeline_stays_in_order() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let (producer, consumer, mix) = (device.stream()?, device.stream()?, Mix::load(&device)?);
        let zero = producer.zeros(1)?;
        let mut total = consumer.zeros(1)?;
        // More batches than a stream keeps events for, and all are read again at the end.
        let (mut batches, mut expected) = (Vec::new(), 0u32);
        for salt in 0..40 {
            let mut batch = producer.zeros(1)?;
            mix.launch(&producer, &zero, &mut batch, salt)?;
            mix.launch(&consumer, &batch, &mut total, 0)?;
            batches.push(batch);
        }
        let late = device.stream()?;
        for batch in &batches {
            mix.launch(&late, batch, &mut total, 0)?;
        }
        for salt in (0..40).chain(0..40) {
            expected = expected.wrapping_mul(31).wrapping_add(salt);
        }
        assert_eq!(producer.download(&total)?, [expected]);
        Ok(())
    });
}

#[test]
fn a_global_is_ordered_like_a_buffer_and_keeps_its_module() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let mut table = device
            .load_ptx(crate::harness::PTX)?
            .global::<u32>("table")?;
        let values = device.pinned_from(&[1, 2, 3, 4])?;
        device.stream()?.copy(&values, &mut table)?;
        assert_eq!(device.stream()?.download(&table)?, [1, 2, 3, 4]);
        Ok(())
    });
}

#[test]
fn borrowed_memory_goes_back_to_its_owner_in_order() {
    use cuspan_driver as cu;
    cleanly(|_| {
        let device = Device::open(0)?;
        let ours = device.stream()?;
        // SAFETY: The test is the other library. It keeps the stream and the four words alive, and
        // leaves them alone while they are lent.
        unsafe {
            let theirs = cu::stream_create(cu::CUstream_flags::CU_STREAM_NON_BLOCKING)?;
            let address = cu::mem_alloc_async(16, theirs)?;
            cu::memset_d32_async(address, 7, 4, theirs)?;
            let borrowed = cuspan_gpu::Stream::borrow_raw(&device, theirs)?;
            let mut tensor = cuspan_gpu::Buffer::<u32>::borrow_raw(&borrowed, address, 4)?;
            assert_eq!(ours.download(&tensor)?, [7; 4]);
            ours.zero(&mut tensor)?;
            drop((tensor, borrowed));
            cu::mem_free_async(address, theirs)?;
            cu::stream_destroy(theirs)?;
        }
        Ok(())
    });
}
