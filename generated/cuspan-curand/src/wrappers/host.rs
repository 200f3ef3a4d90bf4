// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d5b7c5a916a8c7e304109635fe2e19281aacbea65c11370940670f482346eefd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "host".

use core::ffi::{c_int, c_uint, c_ulonglong};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `curandCreateGenerator`, and returns `generator`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandCreateGenerator"))]
#[inline]
pub fn create_generator(
    rng_type: sys::curandRngType_t,
) -> Result<sys::curandGenerator_t, Error> {
    let mut generator = sys::curandGenerator_t::default();
    check_for(
        "curandCreateGenerator",
        unsafe { sys::curandCreateGenerator(&raw mut generator, rng_type) },
        generator,
    )
}

/// Calls `curandCreateGeneratorHost`, and returns `generator`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandCreateGeneratorHost"))]
#[inline]
pub fn create_generator_host(
    rng_type: sys::curandRngType_t,
) -> Result<sys::curandGenerator_t, Error> {
    let mut generator = sys::curandGenerator_t::default();
    check_for(
        "curandCreateGeneratorHost",
        unsafe { sys::curandCreateGeneratorHost(&raw mut generator, rng_type) },
        generator,
    )
}

/// Calls `curandCreatePoissonDistribution`, and returns `discrete_distribution`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandCreatePoissonDistribution"))]
#[inline]
pub unsafe fn create_poisson_distribution(
    lambda: f64,
) -> Result<sys::curandDiscreteDistribution_t, Error> {
    let mut discrete_distribution = sys::curandDiscreteDistribution_t::default();
    let _turn = call::device_wait();
    check_for(
        "curandCreatePoissonDistribution",
        unsafe {
            sys::curandCreatePoissonDistribution(lambda, &raw mut discrete_distribution)
        },
        discrete_distribution,
    )
}

/// Calls `curandDestroyDistribution`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `discrete_distribution` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandDestroyDistribution"))]
#[inline]
pub unsafe fn destroy_distribution(
    discrete_distribution: sys::curandDiscreteDistribution_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandDestroyDistribution",
        unsafe { sys::curandDestroyDistribution(discrete_distribution) },
    )
}

/// Calls `curandDestroyGenerator`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandDestroyGenerator"))]
#[inline]
pub unsafe fn destroy_generator(generator: sys::curandGenerator_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("curandDestroyGenerator", unsafe { sys::curandDestroyGenerator(generator) })
}

/// Calls `curandGenerate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerate"))]
#[inline]
pub unsafe fn generate(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_uint,
    num: usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("curandGenerate", unsafe { sys::curandGenerate(generator, output_ptr, num) })
}

/// Calls `curandGenerateBinomial`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateBinomial"))]
#[inline]
pub unsafe fn generate_binomial(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_uint,
    num: usize,
    n: c_uint,
    p: f64,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateBinomial",
        unsafe { sys::curandGenerateBinomial(generator, output_ptr, num, n, p) },
    )
}

/// Calls `curandGenerateBinomialMethod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateBinomialMethod"))]
#[inline]
pub unsafe fn generate_binomial_method(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_uint,
    num: usize,
    n: c_uint,
    p: f64,
    method: sys::curandMethod_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateBinomialMethod",
        unsafe {
            sys::curandGenerateBinomialMethod(generator, output_ptr, num, n, p, method)
        },
    )
}

/// Calls `curandGenerateLogNormal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateLogNormal"))]
#[inline]
pub unsafe fn generate_log_normal(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateLogNormal",
        unsafe { sys::curandGenerateLogNormal(generator, output_ptr, n, mean, stddev) },
    )
}

/// Calls `curandGenerateLogNormalDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateLogNormalDouble"))]
#[inline]
pub unsafe fn generate_log_normal_double(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateLogNormalDouble",
        unsafe {
            sys::curandGenerateLogNormalDouble(generator, output_ptr, n, mean, stddev)
        },
    )
}

/// Calls `curandGenerateLongLong`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateLongLong"))]
#[inline]
pub unsafe fn generate_long_long(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_ulonglong,
    num: usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateLongLong",
        unsafe { sys::curandGenerateLongLong(generator, output_ptr, num) },
    )
}

/// Calls `curandGenerateNormal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateNormal"))]
#[inline]
pub unsafe fn generate_normal(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f32,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateNormal",
        unsafe { sys::curandGenerateNormal(generator, output_ptr, n, mean, stddev) },
    )
}

/// Calls `curandGenerateNormalDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateNormalDouble"))]
#[inline]
pub unsafe fn generate_normal_double(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f64,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateNormalDouble",
        unsafe {
            sys::curandGenerateNormalDouble(generator, output_ptr, n, mean, stddev)
        },
    )
}

/// Calls `curandGeneratePoisson`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGeneratePoisson"))]
#[inline]
pub unsafe fn generate_poisson(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_uint,
    n: usize,
    lambda: f64,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGeneratePoisson",
        unsafe { sys::curandGeneratePoisson(generator, output_ptr, n, lambda) },
    )
}

/// Calls `curandGeneratePoissonMethod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGeneratePoissonMethod"))]
#[inline]
pub unsafe fn generate_poisson_method(
    generator: sys::curandGenerator_t,
    output_ptr: *mut c_uint,
    n: usize,
    lambda: f64,
    method: sys::curandMethod_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGeneratePoissonMethod",
        unsafe {
            sys::curandGeneratePoissonMethod(generator, output_ptr, n, lambda, method)
        },
    )
}

/// Calls `curandGenerateSeeds`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateSeeds"))]
#[inline]
pub unsafe fn generate_seeds(generator: sys::curandGenerator_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("curandGenerateSeeds", unsafe { sys::curandGenerateSeeds(generator) })
}

/// Calls `curandGenerateUniform`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateUniform"))]
#[inline]
pub unsafe fn generate_uniform(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f32,
    num: usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateUniform",
        unsafe { sys::curandGenerateUniform(generator, output_ptr, num) },
    )
}

/// Calls `curandGenerateUniformDouble`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `output_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandGenerateUniformDouble"))]
#[inline]
pub unsafe fn generate_uniform_double(
    generator: sys::curandGenerator_t,
    output_ptr: *mut f64,
    num: usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "curandGenerateUniformDouble",
        unsafe { sys::curandGenerateUniformDouble(generator, output_ptr, num) },
    )
}

/// Calls `curandGetDirectionVectors32`, and returns `vectors`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetDirectionVectors32"))]
#[inline]
pub fn get_direction_vectors32(
    set: sys::curandDirectionVectorSet_t,
) -> Result<*mut sys::curandDirectionVectors32_t, Error> {
    let mut vectors = ptr::null_mut();
    check_for(
        "curandGetDirectionVectors32",
        unsafe { sys::curandGetDirectionVectors32(&raw mut vectors, set) },
        vectors,
    )
}

/// Calls `curandGetDirectionVectors64`, and returns `vectors`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetDirectionVectors64"))]
#[inline]
pub fn get_direction_vectors64(
    set: sys::curandDirectionVectorSet_t,
) -> Result<*mut sys::curandDirectionVectors64_t, Error> {
    let mut vectors = ptr::null_mut();
    check_for(
        "curandGetDirectionVectors64",
        unsafe { sys::curandGetDirectionVectors64(&raw mut vectors, set) },
        vectors,
    )
}

/// Calls `curandGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let mut value = 0;
    check_for(
        "curandGetProperty",
        unsafe { sys::curandGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Calls `curandGetScrambleConstants32`, and returns `constants`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetScrambleConstants32"))]
#[inline]
pub fn get_scramble_constants32() -> Result<*mut c_uint, Error> {
    let mut constants = ptr::null_mut();
    check_for(
        "curandGetScrambleConstants32",
        unsafe { sys::curandGetScrambleConstants32(&raw mut constants) },
        constants,
    )
}

/// Calls `curandGetScrambleConstants64`, and returns `constants`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetScrambleConstants64"))]
#[inline]
pub fn get_scramble_constants64() -> Result<*mut c_ulonglong, Error> {
    let mut constants = ptr::null_mut();
    check_for(
        "curandGetScrambleConstants64",
        unsafe { sys::curandGetScrambleConstants64(&raw mut constants) },
        constants,
    )
}

/// Calls `curandGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
#[doc(alias("curandGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let mut version = 0;
    check_for(
        "curandGetVersion",
        unsafe { sys::curandGetVersion(&raw mut version) },
        version,
    )
}

/// Calls `curandSetGeneratorOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandSetGeneratorOffset"))]
#[inline]
pub unsafe fn set_generator_offset(
    generator: sys::curandGenerator_t,
    offset: c_ulonglong,
) -> Result<(), Error> {
    check(
        "curandSetGeneratorOffset",
        unsafe { sys::curandSetGeneratorOffset(generator, offset) },
    )
}

/// Calls `curandSetGeneratorOrdering`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandSetGeneratorOrdering"))]
#[inline]
pub unsafe fn set_generator_ordering(
    generator: sys::curandGenerator_t,
    order: sys::curandOrdering_t,
) -> Result<(), Error> {
    check(
        "curandSetGeneratorOrdering",
        unsafe { sys::curandSetGeneratorOrdering(generator, order) },
    )
}

/// Calls `curandSetPseudoRandomGeneratorSeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandSetPseudoRandomGeneratorSeed"))]
#[inline]
pub unsafe fn set_pseudo_random_generator_seed(
    generator: sys::curandGenerator_t,
    seed: c_ulonglong,
) -> Result<(), Error> {
    check(
        "curandSetPseudoRandomGeneratorSeed",
        unsafe { sys::curandSetPseudoRandomGeneratorSeed(generator, seed) },
    )
}

/// Calls `curandSetQuasiRandomGeneratorDimensions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandSetQuasiRandomGeneratorDimensions"))]
#[inline]
pub unsafe fn set_quasi_random_generator_dimensions(
    generator: sys::curandGenerator_t,
    num_dimensions: c_uint,
) -> Result<(), Error> {
    check(
        "curandSetQuasiRandomGeneratorDimensions",
        unsafe {
            sys::curandSetQuasiRandomGeneratorDimensions(generator, num_dimensions)
        },
    )
}

/// Calls `curandSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/curand/group__HOST.html).
///
/// # Safety
///
/// - `generator` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("curandSetStream"))]
#[inline]
pub unsafe fn set_stream(
    generator: sys::curandGenerator_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check("curandSetStream", unsafe { sys::curandSetStream(generator, stream) })
}
