//! The numbers that cuFFT and cuRAND work in.

use crate::Pod;

/// `f32` or `f64`. A complex number is a `[T; 2]`, with the real part first.
pub trait Real: Pod + sealed::Precision {}

mod sealed {
    pub trait Precision {
        const IS_DOUBLE: bool;
    }
}

impl Real for f32 {}
impl sealed::Precision for f32 {
    const IS_DOUBLE: bool = false;
}

impl Real for f64 {}
impl sealed::Precision for f64 {
    const IS_DOUBLE: bool = true;
}
