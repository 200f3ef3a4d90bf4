// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4002223750b00eee1468b8067cb27e2e1fd135f8bdc73ba3d0bec5c181c83ed7
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`PoissonDistribution`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A Poisson distribution's tables in device memory, for kernels to draw from.
///
/// Dropping it calls `curandDestroyDistribution`, and ignores a failure.
#[doc(alias = "curandDiscreteDistribution_t")]
#[derive(Debug)]
pub struct PoissonDistribution {
    raw: sys::curandDiscreteDistribution_t,
    marker: PhantomData<()>,
}

impl PoissonDistribution {
    /// Builds the tables in device memory from which kernels draw Poisson numbers with the mean `lambda`. Above 2,000 a normal distribution stands in.
    ///
    /// Calls `curandCreatePoissonDistribution`, and returns `discrete_distribution`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `lambda` must be a positive, finite number, since the size of the tables follows from it.
    #[doc(alias = "curandCreatePoissonDistribution")]
    #[inline]
    pub unsafe fn new(lambda: f64) -> Result<Self, Error> {
        let discrete_distribution = unsafe {
            crate::create_poisson_distribution(lambda)
        }?;
        Ok(PoissonDistribution::wrap(discrete_distribution))
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::curandDiscreteDistribution_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `curandDestroyDistribution`.
    #[inline]
    pub fn into_raw(self) -> sys::curandDiscreteDistribution_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::curandDiscreteDistribution_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::curandDiscreteDistribution_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for PoissonDistribution {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_distribution(self.raw) };
    }
}
