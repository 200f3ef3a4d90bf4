// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e3d7708e89e692dafe547b66da7b8b3cad2b08e418a3ed30210f8795b21a14b9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`HostGenerator`].

use core::ffi::{c_uint, c_ulonglong};
use core::marker::PhantomData;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// A generator of the same numbers in host memory, which needs no GPU. What it fills must start at a multiple of 16 bytes.
///
/// Dropping it calls `curandDestroyGenerator`, and ignores a failure.
#[doc(alias = "curandGenerator_t")]
#[derive(Debug)]
pub struct HostGenerator {
    raw: sys::curandGenerator_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl HostGenerator {
    /// Calls `curandCreateGeneratorHost`, and returns `generator`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    #[doc(alias = "curandCreateGeneratorHost")]
    #[inline]
    pub fn new(rng_type: sys::curandRngType_t) -> Result<Self, Error> {
        let generator = crate::create_generator_host(rng_type)?;
        Ok(HostGenerator::wrap(generator))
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
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerate")]
    #[inline]
    pub unsafe fn generate(&mut self, output_ptr: &mut [c_uint]) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [c_uint],
        ) -> Result<(), Error> {
            let num = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerate",
                unsafe {
                    sys::curandGenerate(generator, call::slice_ptr_mut(output_ptr), num)
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr) }
    }

    /// Calls `curandGenerateLogNormal`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLogNormal")]
    #[inline]
    pub unsafe fn generate_log_normal(
        &mut self,
        output_ptr: &mut [f32],
        mean: f32,
        stddev: f32,
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f32],
            mean: f32,
            stddev: f32,
        ) -> Result<(), Error> {
            let n = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateLogNormal",
                unsafe {
                    sys::curandGenerateLogNormal(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        n,
                        mean,
                        stddev,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr, mean, stddev) }
    }

    /// Calls `curandGenerateLogNormalDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLogNormalDouble")]
    #[inline]
    pub unsafe fn generate_log_normal_double(
        &mut self,
        output_ptr: &mut [f64],
        mean: f64,
        stddev: f64,
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f64],
            mean: f64,
            stddev: f64,
        ) -> Result<(), Error> {
            let n = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateLogNormalDouble",
                unsafe {
                    sys::curandGenerateLogNormalDouble(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        n,
                        mean,
                        stddev,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr, mean, stddev) }
    }

    /// Calls `curandGenerateLongLong`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateLongLong")]
    #[inline]
    pub unsafe fn generate_long_long(
        &mut self,
        output_ptr: &mut [c_ulonglong],
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [c_ulonglong],
        ) -> Result<(), Error> {
            let num = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateLongLong",
                unsafe {
                    sys::curandGenerateLongLong(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        num,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr) }
    }

    /// Calls `curandGenerateNormal`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateNormal")]
    #[inline]
    pub unsafe fn generate_normal(
        &mut self,
        output_ptr: &mut [f32],
        mean: f32,
        stddev: f32,
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f32],
            mean: f32,
            stddev: f32,
        ) -> Result<(), Error> {
            let n = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateNormal",
                unsafe {
                    sys::curandGenerateNormal(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        n,
                        mean,
                        stddev,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr, mean, stddev) }
    }

    /// Calls `curandGenerateNormalDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateNormalDouble")]
    #[inline]
    pub unsafe fn generate_normal_double(
        &mut self,
        output_ptr: &mut [f64],
        mean: f64,
        stddev: f64,
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f64],
            mean: f64,
            stddev: f64,
        ) -> Result<(), Error> {
            let n = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateNormalDouble",
                unsafe {
                    sys::curandGenerateNormalDouble(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        n,
                        mean,
                        stddev,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr, mean, stddev) }
    }

    /// Calls `curandGenerateUniform`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateUniform")]
    #[inline]
    pub unsafe fn generate_uniform(
        &mut self,
        output_ptr: &mut [f32],
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f32],
        ) -> Result<(), Error> {
            let num = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateUniform",
                unsafe {
                    sys::curandGenerateUniform(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        num,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr) }
    }

    /// Calls `curandGenerateUniformDouble`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "curandGenerateUniformDouble")]
    #[inline]
    pub unsafe fn generate_uniform_double(
        &mut self,
        output_ptr: &mut [f64],
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            generator: sys::curandGenerator_t,
            output_ptr: &mut [f64],
        ) -> Result<(), Error> {
            let num = output_ptr.len();
            let _turn = call::device_wait();
            check(
                "curandGenerateUniformDouble",
                unsafe {
                    sys::curandGenerateUniformDouble(
                        generator,
                        call::slice_ptr_mut(output_ptr),
                        num,
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, output_ptr) }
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

impl Drop for HostGenerator {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_generator(self.raw) };
    }
}
