// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d6540a7e317b2a92cba827d9b029a2df4fb58423d3345188dd7ad29f49d03567
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`ConvolutionDescriptor`].

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::marker::PhantomData;
use core::ptr;
use std::path::Path;
use cuspan_loader::code::{Cubin, Fatbin, LtoIr};
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// A convolution's padding, strides, dilation, groups and arithmetic.
///
/// Dropping it calls `cudnnDestroyConvolutionDescriptor`, and ignores a failure.
#[doc(alias = "cudnnConvolutionDescriptor_t")]
#[derive(Debug)]
pub struct ConvolutionDescriptor {
    raw: sys::cudnnConvolutionDescriptor_t,
    marker: PhantomData<()>,
}

impl ConvolutionDescriptor {
    /// Returns into how many groups a convolution's channels are split.
    ///
    /// Calls `cudnnGetConvolutionGroupCount`, and returns `groupCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionGroupCount")]
    #[inline]
    pub fn group_count(&self) -> Result<c_int, Error> {
        unsafe { crate::get_convolution_group_count(self.raw) }
    }

    /// Returns whether a convolution may use tensor cores, and whether it may lower precision to do so.
    ///
    /// Calls `cudnnGetConvolutionMathType`, and returns `mathType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionMathType")]
    #[inline]
    pub fn math_type(&self) -> Result<sys::cudnnMathType_t, Error> {
        unsafe { crate::get_convolution_math_type(self.raw) }
    }

    /// Returns whether a convolution reorders its filter and bias on each call.
    ///
    /// Calls `cudnnGetConvolutionReorderType`, and returns `reorderType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionReorderType")]
    #[inline]
    pub fn reorder_type(&self) -> Result<sys::cudnnReorderType_t, Error> {
        unsafe { crate::get_convolution_reorder_type(self.raw) }
    }

    /// Makes a descriptor for a convolution. Set it before you use it.
    ///
    /// Calls `cudnnCreateConvolutionDescriptor`, and returns `convDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateConvolutionDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let conv_desc = crate::create_convolution_descriptor()?;
        Ok(ConvolutionDescriptor::wrap(conv_desc))
    }

    /// Returns the padding, strides, dilation, mode and compute type of a convolution over height and width.
    ///
    /// Calls `cudnnGetConvolution2dDescriptor`, and returns `pad_h`, `pad_w`, `u`, `v`, `dilation_h`, `dilation_w`, `mode` and `computeType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolution2dDescriptor")]
    #[inline]
    pub fn get_2d(
        &self,
    ) -> Result<
        (
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            sys::cudnnConvolutionMode_t,
            sys::cudnnDataType_t,
        ),
        Error,
    > {
        unsafe { crate::get_convolution_2d_descriptor(self.raw) }
    }

    /// Reads a convolution's padding, strides and dilation, and returns its number of spatial dimensions, mode and compute type.
    ///
    /// Calls `cudnnGetConvolutionNdDescriptor`, and returns `arrayLength`, `mode` and `computeType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionNdDescriptor")]
    #[inline]
    pub fn get_nd(
        &self,
        pad_a: &mut [c_int],
        stride_a: &mut [c_int],
        dilation_a: &mut [c_int],
    ) -> Result<(c_int, sys::cudnnConvolutionMode_t, sys::cudnnDataType_t), Error> {
        unsafe {
            crate::get_convolution_nd_descriptor(self.raw, pad_a, stride_a, dilation_a)
        }
    }

    /// Splits a convolution's channels into this many groups, which are convolved apart. It starts as 1.
    ///
    /// Calls `cudnnSetConvolutionGroupCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetConvolutionGroupCount")]
    #[inline]
    pub fn set_group_count(&mut self, group_count: c_int) -> Result<(), Error> {
        unsafe { crate::set_convolution_group_count(self.raw, group_count) }
    }

    /// Chooses whether a convolution may use tensor cores, and whether it may lower precision to do so.
    ///
    /// Calls `cudnnSetConvolutionMathType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetConvolutionMathType")]
    #[inline]
    pub fn set_math_type(
        &mut self,
        math_type: sys::cudnnMathType_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_convolution_math_type(self.raw, math_type) }
    }

    /// Chooses whether an `INT8x32` convolution reorders its filter and bias on each call, or takes them already reordered.
    ///
    /// Calls `cudnnSetConvolutionReorderType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetConvolutionReorderType")]
    #[inline]
    pub fn set_reorder_type(
        &mut self,
        reorder_type: sys::cudnnReorderType_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_convolution_reorder_type(self.raw, reorder_type) }
    }

    /// Describes a convolution over height and width, in which `u` and `v` are the vertical and horizontal strides. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
    ///
    /// Calls `cudnnSetConvolution2dDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetConvolution2dDescriptor")]
    #[inline]
    pub fn set_2d(
        &mut self,
        pad_h: c_int,
        pad_w: c_int,
        u: c_int,
        v: c_int,
        dilation_h: c_int,
        dilation_w: c_int,
        mode: sys::cudnnConvolutionMode_t,
        compute_type: sys::cudnnDataType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_convolution_2d_descriptor(
                self.raw,
                pad_h,
                pad_w,
                u,
                v,
                dilation_h,
                dilation_w,
                mode,
                compute_type,
            )
        }
    }

    /// Describes a convolution by the padding, stride and dilation of each spatial dimension. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
    ///
    /// Calls `cudnnSetConvolutionNdDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetConvolutionNdDescriptor")]
    #[inline]
    pub fn set_nd(
        &mut self,
        pad_a: &[c_int],
        filter_stride_a: &[c_int],
        dilation_a: &[c_int],
        mode: sys::cudnnConvolutionMode_t,
        compute_type: sys::cudnnDataType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_convolution_nd_descriptor(
                self.raw,
                pad_a,
                filter_stride_a,
                dilation_a,
                mode,
                compute_type,
            )
        }
    }

    /// Returns the batch size, channels, height and width that a convolution of this input with this filter produces.
    ///
    /// Calls `cudnnGetConvolution2dForwardOutputDim`, and returns `n`, `c`, `h` and `w`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolution2dForwardOutputDim")]
    #[inline]
    pub unsafe fn forward_output_dim_2d(
        &self,
        input_tensor_desc: &super::TensorDescriptor,
        filter_desc: &super::FilterDescriptor,
    ) -> Result<(c_int, c_int, c_int, c_int), Error> {
        unsafe {
            crate::get_convolution_2d_forward_output_dim(
                self.raw,
                input_tensor_desc.as_raw(),
                filter_desc.as_raw(),
            )
        }
    }

    /// Returns the size of each dimension that a convolution of this input with this filter produces.
    ///
    /// Calls `cudnnGetConvolutionNdForwardOutputDim`, and returns `tensorOuputDimA`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionNdForwardOutputDim")]
    #[inline]
    pub unsafe fn forward_output_dim_nd(
        &self,
        input_tensor_desc: &super::TensorDescriptor,
        filter_desc: &super::FilterDescriptor,
        nb_dims: c_int,
    ) -> Result<[c_int; 8], Error> {
        unsafe {
            crate::get_convolution_nd_forward_output_dim(
                self.raw,
                input_tensor_desc.as_raw(),
                filter_desc.as_raw(),
                nb_dims,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnConvolutionDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyConvolutionDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnConvolutionDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnConvolutionDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnConvolutionDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for ConvolutionDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_convolution_descriptor(self.raw) };
    }
}
