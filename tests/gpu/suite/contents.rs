//! Safe code never sees what an earlier buffer held, and pays for that only where it must.

use cuspan_driver as cu;
use cuspan_gpu::{Buffer, Device, Result, Stream};

use crate::harness::{Mix, calls, cleanly};

/// A new buffer in memory that has just held other numbers.
fn after_a_secret(stream: &Stream) -> Result<Buffer<u32>> {
    drop(stream.upload(&[99u32; 4])?);
    stream.alloc(4)
}

#[test]
fn new_memory_reads_as_zero_whatever_uses_it_first() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let (stream, other, mix) = (device.stream()?, device.stream()?, Mix::load(&device)?);
        assert_eq!(other.download(&after_a_secret(&stream)?)?, [0; 4]);

        let mut partly = after_a_secret(&stream)?;
        stream.upload_to(&[1], partly.slice_mut(1..2)?)?;
        assert_eq!(stream.download(&partly)?, [0, 1, 0, 0]);

        let mut launched = after_a_secret(&stream)?;
        mix.launch(&stream, &partly, &mut launched, 0)?;
        assert_eq!(stream.download(&launched)?, [0, 1, 0, 0]);

        let replayed = after_a_secret(&stream)?;
        stream.replay(&stream.capture(|it| it.copy(&replayed, &mut partly))?)?;
        assert_eq!(stream.download(&partly)?, [0; 4]);

        let mut only_recorded = after_a_secret(&stream)?;
        stream.capture(|it| it.copy(&launched, &mut only_recorded))?;
        assert_eq!(stream.download(&only_recorded)?, [0; 4]);

        let far = Device::open(1)?.stream()?;
        let mut copy = far.upload(&[1; 4])?;
        far.copy(&after_a_secret(&stream)?, &mut copy)?;
        assert_eq!(far.download(&copy)?, [0; 4]);
        Ok(())
    });
}

#[test]
fn an_overwrite_that_fails_leaves_the_memory_to_be_cleared() {
    cleanly(|session| {
        let stream = Device::open(0)?.stream()?;
        let source = stream.upload(&[1u32; 4])?;
        let mut target = after_a_secret(&stream)?;
        session.fail_after(0);
        stream.copy(&source, &mut target).unwrap_err();
        assert_eq!(session.stop_failing(), Some("cuMemcpyDtoDAsync"));
        assert_eq!(stream.download(&target)?, [0; 4]);
        Ok(())
    });
}

#[test]
fn memory_that_is_overwritten_first_or_asked_for_uncleared_is_not_cleared() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let (stream, mix) = (device.stream()?, Mix::load(&device)?);
        let source = stream.upload(&[1u32; 4])?;
        let mut target = after_a_secret(&stream)?;
        let made = calls(session, || {
            stream.copy(&source, &mut target)?;
            mix.launch(&stream, &source, &mut target, 0)
        });
        assert_eq!(made, ["cuMemcpyDtoDAsync", "cuLaunchKernel"]);

        drop(target);
        // SAFETY: The fake's memory may be read, and the test wants to see what is left there.
        let left = unsafe { stream.alloc_uncleared::<u32>(4)? };
        assert_eq!(stream.download(&left)?, [32; 4]);
        Ok(())
    });
}

#[test]
fn a_growable_buffer_s_new_elements_are_zero() {
    cleanly(|_| {
        let device = Device::open(0)?;
        let (stream, mut log) = (device.stream()?, device.growable::<u32>(1000)?);
        let mut expected = Vec::new();
        for len in [1, 2, 100, 101, 1000] {
            log.grow(len)?;
            stream.upload_to(&[7], log.slice_mut(len - 1..)?)?;
            expected.resize(len - 1, 0);
            expected.push(7);
        }
        assert_eq!(stream.download(&log)?, expected);
        Ok(())
    });
}

#[test]
fn no_clearing_undoes_what_the_program_writes_through_an_address() {
    cleanly(|session| {
        let device = Device::open(0)?;
        let (stream, foreign) = (device.stream()?, device.stream()?);
        let fill = |address| {
            // SAFETY: Each caller has a word there, which no other work is using.
            unsafe { cu::memset_d32_async(address, 7, 1, foreign.as_raw())? };
            foreign.synchronize()
        };
        let buffer = after_a_secret(&stream)?;
        fill(buffer.as_raw())?;
        assert_eq!(stream.download(&buffer)?, [7, 0, 0, 0]);

        let mut log = device.growable::<u32>(100)?;
        let address = log.as_raw();
        log.grow(2)?;
        fill(address)?;
        assert_eq!(stream.download(&log)?, [7, 0]);

        // Only the first address was waited for.
        let next = after_a_secret(&stream)?;
        assert_eq!(session.calls_of(|| assert_ne!(next.as_raw(), 0)), [""; 0]);
        assert_eq!(stream.download(&next)?, [0; 4]);
        Ok(())
    });
}
