// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=33634feb1905883ff029465fbceb91f1a8e684325afc788f9c80f0efc44c44f0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Generator`].

use core::ffi::{c_uint, c_ulonglong};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A generator of random numbers in device memory.
///
/// Dropping it calls `curandDestroyGenerator`, and ignores a failure.
#[doc(alias = "curandGenerator_t")]
#[derive(Debug)]
pub struct Generator {
    raw: sys::curandGenerator_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Generator {
    /// Calls `curandCreateGenerator`, and returns `generator`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandCreateGenerator")]
    #[inline]
    pub fn new(rng_type: sys::curandRngType_t) -> Result<Self, Error> {
        let generator = crate::create_generator(rng_type)?;
        Ok(Generator::wrap(generator))
    }

    /// Calls `curandGenerateSeeds`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandGenerateSeeds")]
    #[inline]
    pub fn generate_seeds(&mut self) -> Result<(), Error> {
        unsafe { crate::generate_seeds(self.raw) }
    }

    /// Calls `curandSetGeneratorOffset`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandSetGeneratorOffset")]
    #[inline]
    pub fn set_offset(&mut self, offset: c_ulonglong) -> Result<(), Error> {
        unsafe { crate::set_generator_offset(self.raw, offset) }
    }

    /// Calls `curandSetGeneratorOrdering`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandSetGeneratorOrdering")]
    #[inline]
    pub fn set_ordering(&mut self, order: sys::curandOrdering_t) -> Result<(), Error> {
        unsafe { crate::set_generator_ordering(self.raw, order) }
    }

    /// Calls `curandSetPseudoRandomGeneratorSeed`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandSetPseudoRandomGeneratorSeed")]
    #[inline]
    pub fn set_seed(&mut self, seed: c_ulonglong) -> Result<(), Error> {
        unsafe { crate::set_pseudo_random_generator_seed(self.raw, seed) }
    }

    /// Calls `curandSetQuasiRandomGeneratorDimensions`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandSetQuasiRandomGeneratorDimensions")]
    #[inline]
    pub fn set_dimensions(&mut self, num_dimensions: c_uint) -> Result<(), Error> {
        unsafe { crate::set_quasi_random_generator_dimensions(self.raw, num_dimensions) }
    }

    /// Calls `curandGenerate`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerate")]
    #[inline]
    pub unsafe fn generate(
        &mut self,
        output_ptr: *mut c_uint,
        num: usize,
    ) -> Result<(), Error> {
        unsafe { crate::generate(self.raw, output_ptr, num) }
    }

    /// Calls `curandGenerateLogNormal`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLogNormal")]
    #[inline]
    pub unsafe fn generate_log_normal(
        &mut self,
        output_ptr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> Result<(), Error> {
        unsafe { crate::generate_log_normal(self.raw, output_ptr, n, mean, stddev) }
    }

    /// Calls `curandGenerateLogNormalDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLogNormalDouble")]
    #[inline]
    pub unsafe fn generate_log_normal_double(
        &mut self,
        output_ptr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> Result<(), Error> {
        unsafe {
            crate::generate_log_normal_double(self.raw, output_ptr, n, mean, stddev)
        }
    }

    /// Calls `curandGenerateLongLong`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLongLong")]
    #[inline]
    pub unsafe fn generate_long_long(
        &mut self,
        output_ptr: *mut c_ulonglong,
        num: usize,
    ) -> Result<(), Error> {
        unsafe { crate::generate_long_long(self.raw, output_ptr, num) }
    }

    /// Calls `curandGenerateNormal`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateNormal")]
    #[inline]
    pub unsafe fn generate_normal(
        &mut self,
        output_ptr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> Result<(), Error> {
        unsafe { crate::generate_normal(self.raw, output_ptr, n, mean, stddev) }
    }

    /// Calls `curandGenerateNormalDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateNormalDouble")]
    #[inline]
    pub unsafe fn generate_normal_double(
        &mut self,
        output_ptr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> Result<(), Error> {
        unsafe { crate::generate_normal_double(self.raw, output_ptr, n, mean, stddev) }
    }

    /// Calls `curandGenerateUniform`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateUniform")]
    #[inline]
    pub unsafe fn generate_uniform(
        &mut self,
        output_ptr: *mut f32,
        num: usize,
    ) -> Result<(), Error> {
        unsafe { crate::generate_uniform(self.raw, output_ptr, num) }
    }

    /// Calls `curandGenerateUniformDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateUniformDouble")]
    #[inline]
    pub unsafe fn generate_uniform_double(
        &mut self,
        output_ptr: *mut f64,
        num: usize,
    ) -> Result<(), Error> {
        unsafe { crate::generate_uniform_double(self.raw, output_ptr, num) }
    }

    /// Calls `curandGeneratePoisson`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGeneratePoisson")]
    #[inline]
    pub unsafe fn generate_poisson(
        &mut self,
        output_ptr: *mut c_uint,
        n: usize,
        lambda: f64,
    ) -> Result<(), Error> {
        unsafe { crate::generate_poisson(self.raw, output_ptr, n, lambda) }
    }

    /// Calls `curandSetStream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandSetStream")]
    #[inline]
    pub unsafe fn set_stream(&mut self, stream: sys::cudaStream_t) -> Result<(), Error> {
        unsafe { crate::set_stream(self.raw, stream) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::curandGenerator_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `curandDestroyGenerator`.
    #[inline]
    pub fn into_raw(self) -> sys::curandGenerator_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::curandGenerator_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::curandGenerator_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Generator {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_generator(self.raw) };
    }
}
