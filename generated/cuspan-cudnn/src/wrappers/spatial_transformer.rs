// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9b912e2bfd22f4ba5528e7723dccc7696c978b58825190ec5f14e08a6e7f01be
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "spatial transformer".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Makes a descriptor for a spatial transformer. Set it before you use it. Free what it makes with `destroy_spatial_transformer_descriptor`.
///
/// Calls `cudnnCreateSpatialTransformerDescriptor`, and returns `stDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateSpatialTransformerDescriptor"))]
#[inline]
pub fn create_spatial_transformer_descriptor() -> Result<
    sys::cudnnSpatialTransformerDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnCreateSpatialTransformerDescriptor,
    )?;
    let mut st_desc = sys::cudnnSpatialTransformerDescriptor_t::default();
    check_for(
        "cudnnCreateSpatialTransformerDescriptor",
        unsafe { sys::cudnnCreateSpatialTransformerDescriptor(&raw mut st_desc) },
        st_desc,
    )
}

/// Frees the descriptor of a spatial transformer.
///
/// Calls `cudnnDestroySpatialTransformerDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `st_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::SpatialTransformerDescriptor`.
#[doc(alias("cudnnDestroySpatialTransformerDescriptor"))]
#[inline]
pub unsafe fn destroy_spatial_transformer_descriptor(
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnDestroySpatialTransformerDescriptor,
    )?;
    check(
        "cudnnDestroySpatialTransformerDescriptor",
        unsafe { sys::cudnnDestroySpatialTransformerDescriptor(st_desc) },
    )
}

/// Describes a spatial transformer by its way of sampling, its element type and the sizes of its output.
///
/// Calls `cudnnSetSpatialTransformerNdDescriptor`.
///
/// It refuses a `nb_dims` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `st_desc` must be a live handle, or a special value that the reference allows.
/// - `dim_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dim_a` must have `nb_dims` entries.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::SpatialTransformerDescriptor::set_4d`.
#[doc(alias("cudnnSetSpatialTransformerNdDescriptor"))]
#[inline]
pub unsafe fn set_spatial_transformer_nd_descriptor(
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    sampler_type: sys::cudnnSamplerType_t,
    data_type: sys::cudnnDataType_t,
    nb_dims: c_int,
    dim_a: *const c_int,
) -> Result<(), Error> {
    call::at_most("cudnnSetSpatialTransformerNdDescriptor", "nb_dims", nb_dims, 8)?;
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetSpatialTransformerNdDescriptor,
    )?;
    check(
        "cudnnSetSpatialTransformerNdDescriptor",
        unsafe {
            sys::cudnnSetSpatialTransformerNdDescriptor(
                st_desc,
                sampler_type,
                data_type,
                nb_dims,
                dim_a,
            )
        },
    )
}

/// Queues the gradient of a spatial transformer's affine matrices, from the gradient of its grid.
///
/// Calls `cudnnSpatialTfGridGeneratorBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle` and `st_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `dgrid` and `dtheta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfGridGeneratorBackward"))]
#[inline]
pub unsafe fn spatial_tf_grid_generator_backward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    dgrid: *const c_void,
    dtheta: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSpatialTfGridGeneratorBackward,
    )?;
    check(
        "cudnnSpatialTfGridGeneratorBackward",
        unsafe {
            sys::cudnnSpatialTfGridGeneratorBackward(handle, st_desc, dgrid, dtheta)
        },
    )
}

/// Queues the making of a grid of sampling coordinates, from a 2 × 3 affine matrix for each image.
///
/// Calls `cudnnSpatialTfGridGeneratorForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle` and `st_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `theta` and `grid` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfGridGeneratorForward"))]
#[inline]
pub unsafe fn spatial_tf_grid_generator_forward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    theta: *const c_void,
    grid: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfGridGeneratorForward)?;
    check(
        "cudnnSpatialTfGridGeneratorForward",
        unsafe { sys::cudnnSpatialTfGridGeneratorForward(handle, st_desc, theta, grid) },
    )
}

/// Queues the gradients of the images and the grid that a spatial transformer sampled.
///
/// Calls `cudnnSpatialTfSamplerBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `st_desc`, `x_desc`, `dx_desc` and `dy_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta`, `alpha_dgrid` and `beta_dgrid` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `dx`, `dy`, `grid` and `dgrid` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfSamplerBackward"))]
#[inline]
pub unsafe fn spatial_tf_sampler_backward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    alpha_dgrid: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    grid: *const c_void,
    beta_dgrid: *const c_void,
    dgrid: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfSamplerBackward)?;
    check(
        "cudnnSpatialTfSamplerBackward",
        unsafe {
            sys::cudnnSpatialTfSamplerBackward(
                handle,
                st_desc,
                alpha,
                x_desc,
                x,
                beta,
                dx_desc,
                dx,
                alpha_dgrid,
                dy_desc,
                dy,
                grid,
                beta_dgrid,
                dgrid,
            )
        },
    )
}

/// Queues the bilinear sampling of images at the coordinates of a grid.
///
/// Calls `cudnnSpatialTfSamplerForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `st_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `grid` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfSamplerForward"))]
#[inline]
pub unsafe fn spatial_tf_sampler_forward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    grid: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfSamplerForward)?;
    check(
        "cudnnSpatialTfSamplerForward",
        unsafe {
            sys::cudnnSpatialTfSamplerForward(
                handle,
                st_desc,
                alpha,
                x_desc,
                x,
                grid,
                beta,
                y_desc,
                y,
            )
        },
    )
}
