//! The numbers that cuFFT and cuRAND work in.

use crate::Scalar;
use crate::scalar::Kind;

/// `f32` or `f64`, each of which has a [`Complex`](crate::Complex).
pub trait Real: Scalar {}

impl Real for f32 {}
impl Real for f64 {}

pub(super) fn is_double<T: Real>() -> bool {
    T::KIND == Kind::F64
}
