//! Contexts, odd sizes, odd devices, and kernels that are not what the program says.

use cuspan_driver as cu;
use cuspan_gpu::{Device, ErrorKind, Result};

use crate::harness::{Mix, PTX, cleanly, elsewhere, kind};

/// The compiler is the judge.
const _: () = {
    use std::panic::RefUnwindSafe;

    use cuspan_gpu::{Access, Buffer, Event, Graph, Growable, Kernel, Pinned, Stream, View, math};
    const fn is_for_any_thread<T: Send + Sync>() {}
    const fn may_cross_a_panic<T: RefUnwindSafe>() {}
    is_for_any_thread::<(Device, Stream, Event, Graph, Kernel<()>, Access<'_>)>();
    is_for_any_thread::<(Buffer<u8>, Growable<u8>, Pinned<u8>, View<'_, u8>)>();
    is_for_any_thread::<(math::Fft<f32>, math::MatmulPlan<f32>, math::Random)>();
    may_cross_a_panic::<(Device, Stream, Buffer<u8>, Graph, Kernel<()>)>();
};

#[test]
fn any_call_works_on_a_new_thread() {
    cleanly(|_| {
        let device = elsewhere(|| Device::open(0))?;
        let stream = elsewhere(|| device.stream())?;
        let mix = elsewhere(|| Mix::load(&device))?;
        let input = elsewhere(|| device.pinned_from(&[5]))?;
        let mut output = elsewhere(|| stream.zeros(1))?;
        let graph = elsewhere(|| stream.capture(|it| mix.launch(it, &input, &mut output, 1)))?;
        elsewhere(|| stream.replay(&graph))?;
        let event = elsewhere(|| stream.record())?;
        elsewhere(|| event.synchronize())?;
        assert_eq!(elsewhere(|| stream.download(&output))?, [6]);
        let owners: [Box<dyn Send>; 7] = [
            Box::new(device),
            Box::new(graph),
            Box::new(output),
            Box::new(stream),
            Box::new(mix),
            Box::new(input),
            Box::new(event),
        ];
        for owner in owners {
            elsewhere(|| drop(owner));
        }
        Ok(())
    });
}

#[test]
fn the_context_is_the_primary_one_and_a_thread_keeps_its_own() {
    cleanly(|_| {
        let theirs = cu::device_primary_ctx_retain(1)?;
        // SAFETY: It is retained until the end.
        unsafe { cu::ctx_set_current(theirs)? };
        assert_eq!(Device::open(1)?.as_raw_context(), theirs);
        let stream = Device::open(0)?.stream()?;
        assert_eq!(stream.download(&stream.upload(&[1, 2])?)?, [1, 2]);
        drop(stream);
        assert_eq!(cu::ctx_get_current()?, theirs);
        // SAFETY: This undoes the retain above.
        Ok(unsafe { cu::device_primary_ctx_release(1) }?)
    });
}

#[test]
fn length_zero_works() {
    cleanly(|_| {
        for ordinal in [0, 1] {
            let device = Device::open(ordinal)?;
            let stream = device.stream()?;
            let (empty, mut zeros) = (stream.upload::<u32>(&[])?, stream.zeros(0)?);
            let (mut pinned, mut managed) = (device.pinned(0)?, device.managed(0)?);
            Mix::load(&device)?.launch(&stream, &empty, &mut zeros, 1)?;
            stream.copy(&zeros, &mut pinned)?;
            stream.copy(&pinned, &mut managed)?;
            stream.copy(&managed, &mut device.growable(0)?)?;
            assert!(stream.download(&zeros)?.is_empty());
            assert!(pinned.write()?.is_empty() && managed.read()?.is_empty());
            assert_eq!(stream.download(&stream.zeros::<()>(3)?)?, [(); 3]);
        }
        Ok(())
    });
}

#[test]
fn the_halves_of_a_split_meet() {
    cleanly(|_| {
        let mut words = Device::open(0)?.stream()?.zeros::<u32>(10)?;
        let start = words.as_raw();
        let (before, after) = words.view_mut().split_at(3)?;
        assert_eq!((before.as_raw(), before.len()), (start, 3));
        assert_eq!((after.as_raw(), after.len()), (start + 12, 7));
        assert_eq!(
            kind(words.view_mut().split_at(11)),
            ErrorKind::InvalidArgument
        );
        Ok(())
    });
}

#[test]
fn a_size_that_overflows_or_does_not_fit_is_an_error() {
    cleanly(|_| {
        for ordinal in [0, 1] {
            let device = Device::open(ordinal)?;
            let stream = device.stream()?;
            // The first wraps round to 8 bytes.
            for (len, expected) in [
                ((1 << 61) + 1, ErrorKind::InvalidArgument),
                (1 << 50, ErrorKind::OutOfMemory),
            ] {
                assert_eq!(kind(stream.zeros::<u64>(len)), expected);
                assert_eq!(kind(device.pinned::<u64>(len)), expected);
                assert_eq!(kind(device.managed::<u64>(len)), expected);
                assert_eq!(kind(device.growable::<u64>(len)), expected);
            }
            let (three, mut four) = (stream.zeros::<u8>(3)?, stream.zeros(4)?);
            assert_eq!(
                kind(stream.copy(&three, &mut four)),
                ErrorKind::InvalidArgument
            );
        }
        Ok(())
    });
}

#[test]
fn a_device_with_no_memory_pools_works() {
    cleanly(|_| {
        let device = Device::open(1)?;
        let (stream, mix) = (device.stream()?, Mix::load(&device)?);
        let mut output = stream.zeros(2)?;
        // The input is dropped with the launch in flight.
        mix.launch(&stream, &stream.upload(&[1, 2])?, &mut output, 10)?;
        assert_eq!(stream.download(&output)?, [11, 12]);
        Ok(())
    });
}

#[test]
fn what_belongs_to_another_device_is_refused_but_can_be_copied() {
    cleanly(|_| {
        let (here, there) = (Device::open(0)?.stream()?, Device::open(1)?.stream()?);
        let (mut near, far) = (here.zeros(2)?, there.upload(&[1, 2])?);
        let (our_mix, their_mix) = (Mix::load(here.device())?, Mix::load(there.device())?);
        let refusals: [Result<()>; 4] = [
            our_mix.launch(&here, &far, &mut near, 0),
            their_mix.launch(&here, &here.zeros(2)?, &mut near, 0),
            here.download(&far).map(drop),
            here.replay(&there.capture(|_| Ok(()))?),
        ];
        assert_eq!(refusals.map(kind), [ErrorKind::WrongDevice; 4]);
        here.copy(&far, &mut near)?;
        drop((far, there, their_mix));
        assert_eq!(here.download(&near)?, [1, 2]);
        Ok(())
    });
}

#[test]
fn a_kernel_s_tuple_must_have_its_number_and_sizes() {
    cleanly(|_| {
        let module = Device::open(0)?.load_ptx(PTX)?;
        module.kernel::<(*const u32, *mut u32, u32, u32)>("mix")?;
        let mistakes = [
            kind(module.kernel::<(*const u32, *mut u32, f64, u32)>("mix")),
            kind(module.kernel::<(*const u32, *mut u32, u32)>("mix")),
            kind(module.kernel::<(*const u32, *mut u32, u32, u32, u32)>("mix")),
        ];
        assert_eq!(mistakes, [ErrorKind::Signature; 3]);
        let error = module.kernel::<()>("absent").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NotFound);
        assert!(error.to_string().contains("`absent`"), "{error}");
        Ok(())
    });
}

#[test]
fn growing_neither_moves_nor_waits() {
    cleanly(|session| {
        session.hold_work();
        let device = Device::open(0)?;
        let (stream, values) = (device.stream()?, device.pinned_from(&[7u32; 10])?);
        let mut log = device.growable(100)?;
        let address = log.as_raw();
        for end in (10..=100).step_by(10) {
            log.grow(end)?;
            stream.copy(&values, log.slice_mut(end - 10..)?)?;
        }
        assert_eq!(session.pending_work(), 10);
        assert_eq!(
            (log.as_raw(), stream.download(&log)?),
            (address, vec![7; 100])
        );
        assert_eq!(kind(log.grow(101)), ErrorKind::InvalidArgument);
        Ok(())
    });
}
