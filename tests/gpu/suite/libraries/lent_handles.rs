//! The handle that `enqueue_with` lends.

use cuspan_cublas::sys::{cublasMath_t, cublasPointerMode_t, cublasStatus_t};
use cuspan_cublas::{self as blas, owned::Handle};
use cuspan_gpu::math::f16;
use cuspan_gpu::{Buffer, Error, ErrorKind, Result, Stream};

use super::{SET, SQUARE, open, with_cublas};
use crate::controls::libraries::raw_product;
use crate::harness::cleanly;

/// A product of the program's own, which sets no stream, workspace or mode.
fn multiply(stream: &Stream, a: &Buffer<f16>, c: &mut Buffer<f16>) -> Result<()> {
    let (from, to) = (a.as_raw(), c.as_raw());
    let mut c = c.view_mut();
    let accesses = [a.view().reads(), c.writes()];
    stream.enqueue_with(&accesses, |handle: &Handle| {
        Ok(raw_product(handle, from, to)?)
    })
}

#[test]
fn it_is_bound_to_the_stream_that_lends_it() {
    cleanly(|session| {
        let device = open(session)?;
        for stream in [device.stream()?, device.stream()?] {
            let mut c = stream.zeros(4)?;
            multiply(&stream, &stream.zeros(4)?, &mut c)?;
            assert_eq!(stream.download(&c)?, [SET; 4]);
        }
        assert_eq!(session.count_of("cublasCreate_v2"), 1);
        Ok(())
    });
}

#[test]
fn an_error_leaves_the_closures_with_its_type() {
    cleanly(|session| {
        let stream = open(session)?.stream()?;
        let fail = |status| {
            let call = |_: &Handle| Err(blas::Error::new("cublasSgemm", status))?;
            (stream.capture(|it| it.enqueue_with(&[], call))).unwrap_err()
        };
        let error = fail(cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED);
        assert_eq!((error.kind(), error.status()), (ErrorKind::Library, None));
        assert_eq!(
            error.downcast_ref::<blas::Error>().unwrap().status(),
            Some(cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED)
        );
        let error = fail(cublasStatus_t::CUBLAS_STATUS_ALLOC_FAILED);
        assert_eq!(error.kind(), ErrorKind::OutOfMemory);

        let own = stream.enqueue(&[], |_| u8::try_from(256).map_err(Error::other));
        let own = own.unwrap_err();
        assert_eq!(own.kind(), ErrorKind::Other);
        assert!(own.downcast_ref::<std::num::TryFromIntError>().is_some());
        Ok(())
    });
}

#[test]
fn in_a_capture_it_is_bound_to_the_capture() {
    cleanly(|session| {
        let stream = open(session)?.stream()?;
        let (a, mut c) = (stream.zeros(4)?, stream.zeros(4)?);
        with_cublas(&stream, &a, &mut stream.zeros(4)?, SQUARE)?;
        let graph = stream.capture(|it| multiply(it, &a, &mut c))?;
        for _ in 0..2 {
            assert_eq!(stream.download(&c)?, [f16::ZERO; 4]);
            stream.replay(&graph)?;
            assert_eq!(stream.download(&c)?, [SET; 4]);
            stream.zero(&mut c)?;
        }
        Ok(())
    });
}

#[test]
fn a_mode_that_the_closure_changes_does_not_reach_the_next_product() {
    cleanly(|session| {
        let stream = open(session)?.stream()?;
        let (a, mut c) = (stream.zeros(4)?, stream.zeros(4)?);
        with_cublas(&stream, &a, &mut stream.zeros(4)?, SQUARE)?;
        // SAFETY: The handle is the closure's alone.
        stream.enqueue_with(&[], |handle: &Handle| unsafe {
            blas::set_math_mode(handle.as_raw(), cublasMath_t::CUBLAS_DEFAULT_MATH)?;
            let on_device = cublasPointerMode_t::CUBLAS_POINTER_MODE_DEVICE;
            Ok(blas::set_pointer_mode(handle.as_raw(), on_device)?)
        })?;
        with_cublas(&stream, &a, &mut c, SQUARE)?;
        assert_eq!(stream.download(&c)?, [SET; 4]);
        assert_eq!(session.count_of("cublasCreate_v2"), 1);
        Ok(())
    });
}
