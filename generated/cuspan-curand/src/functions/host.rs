// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=95cb24ae2e588a4baa9fe82287d6e503380e0496c3caa2cfeed0ef173b982e9e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "host".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `curandCreateGenerator`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandCreateGenerator(
    generator: *mut sys::curandGenerator_t,
    rng_type: sys::curandRngType_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandCreateGenerator, generator, rng_type) }
}

/// The C function `curandCreateGeneratorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandCreateGeneratorHost(
    generator: *mut sys::curandGenerator_t,
    rng_type: sys::curandRngType_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandCreateGeneratorHost, generator, rng_type) }
}

/// The C function `curandCreatePoissonDistribution`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandCreatePoissonDistribution(
    lambda: f64,
    discrete_distribution: *mut sys::curandDiscreteDistribution_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::curandCreatePoissonDistribution,
            lambda,
            discrete_distribution,
        )
    }
}

/// The C function `curandDestroyDistribution`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandDestroyDistribution(
    discrete_distribution: sys::curandDiscreteDistribution_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandDestroyDistribution, discrete_distribution) }
}

/// The C function `curandDestroyGenerator`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandDestroyGenerator(
    generator: sys::curandGenerator_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandDestroyGenerator, generator) }
}

/// The C function `curandGenerate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerate(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_uint,
    num: usize,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::curandGenerate, generator, outputPtr, num) }
}

/// The C function `curandGenerateBinomial`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateBinomial(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_uint,
    num: usize,
    n: c_uint,
    p: f64,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::curandGenerateBinomial, generator, outputPtr, num, n, p)
    }
}

/// The C function `curandGenerateBinomialMethod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateBinomialMethod(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_uint,
    num: usize,
    n: c_uint,
    p: f64,
    method: sys::curandMethod_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::curandGenerateBinomialMethod,
            generator,
            outputPtr,
            num,
            n,
            p,
            method,
        )
    }
}

/// The C function `curandGenerateLogNormal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateLogNormal(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::curandGenerateLogNormal,
            generator,
            outputPtr,
            n,
            mean,
            stddev,
        )
    }
}

/// The C function `curandGenerateLogNormalDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateLogNormalDouble(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::curandGenerateLogNormalDouble,
            generator,
            outputPtr,
            n,
            mean,
            stddev,
        )
    }
}

/// The C function `curandGenerateLongLong`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateLongLong(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_ulonglong,
    num: usize,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::curandGenerateLongLong, generator, outputPtr, num) }
}

/// The C function `curandGenerateNormal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateNormal(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::curandGenerateNormal,
            generator,
            outputPtr,
            n,
            mean,
            stddev,
        )
    }
}

/// The C function `curandGenerateNormalDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateNormalDouble(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::curandGenerateNormalDouble,
            generator,
            outputPtr,
            n,
            mean,
            stddev,
        )
    }
}

/// The C function `curandGeneratePoisson`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGeneratePoisson(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_uint,
    n: usize,
    lambda: f64,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::curandGeneratePoisson, generator, outputPtr, n, lambda)
    }
}

/// The C function `curandGeneratePoissonMethod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGeneratePoissonMethod(
    generator: sys::curandGenerator_t,
    outputPtr: *mut c_uint,
    n: usize,
    lambda: f64,
    method: sys::curandMethod_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::curandGeneratePoissonMethod,
            generator,
            outputPtr,
            n,
            lambda,
            method,
        )
    }
}

/// The C function `curandGenerateSeeds`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateSeeds(
    generator: sys::curandGenerator_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandGenerateSeeds, generator) }
}

/// The C function `curandGenerateUniform`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateUniform(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f32,
    num: usize,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::curandGenerateUniform, generator, outputPtr, num) }
}

/// The C function `curandGenerateUniformDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGenerateUniformDouble(
    generator: sys::curandGenerator_t,
    outputPtr: *mut f64,
    num: usize,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::curandGenerateUniformDouble, generator, outputPtr, num)
    }
}

/// The C function `curandGetDirectionVectors32`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetDirectionVectors32(
    vectors: *mut *mut sys::curandDirectionVectors32_t,
    set: sys::curandDirectionVectorSet_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandGetDirectionVectors32, vectors, set) }
}

/// The C function `curandGetDirectionVectors64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetDirectionVectors64(
    vectors: *mut *mut sys::curandDirectionVectors64_t,
    set: sys::curandDirectionVectorSet_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandGetDirectionVectors64, vectors, set) }
}

/// The C function `curandGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandGetProperty, type_, value) }
}

/// The C function `curandGetScrambleConstants32`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetScrambleConstants32(
    constants: *mut *mut c_uint,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandGetScrambleConstants32, constants) }
}

/// The C function `curandGetScrambleConstants64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetScrambleConstants64(
    constants: *mut *mut c_ulonglong,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandGetScrambleConstants64, constants) }
}

/// The C function `curandGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandGetVersion(
    version: *mut c_int,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::curandGetVersion, version) }
}

/// The C function `curandSetGeneratorOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandSetGeneratorOffset(
    generator: sys::curandGenerator_t,
    offset: c_ulonglong,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandSetGeneratorOffset, generator, offset) }
}

/// The C function `curandSetGeneratorOrdering`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandSetGeneratorOrdering(
    generator: sys::curandGenerator_t,
    order: sys::curandOrdering_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandSetGeneratorOrdering, generator, order) }
}

/// The C function `curandSetPseudoRandomGeneratorSeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandSetPseudoRandomGeneratorSeed(
    generator: sys::curandGenerator_t,
    seed: c_ulonglong,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::curandSetPseudoRandomGeneratorSeed, generator, seed)
    }
}

/// The C function `curandSetQuasiRandomGeneratorDimensions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandSetQuasiRandomGeneratorDimensions(
    generator: sys::curandGenerator_t,
    num_dimensions: c_uint,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::curandSetQuasiRandomGeneratorDimensions,
            generator,
            num_dimensions,
        )
    }
}

/// The C function `curandSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[inline]
pub unsafe fn curandSetStream(
    generator: sys::curandGenerator_t,
    stream: sys::cudaStream_t,
) -> Result<sys::curandStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::curandSetStream, generator, stream) }
}
