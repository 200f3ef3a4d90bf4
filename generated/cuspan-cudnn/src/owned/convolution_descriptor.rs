// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a904f2231fc39a706a6d23d5dfe95181a4152861288fa6f240e164333dfedfc6
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`ConvolutionDescriptor`].

use core::ffi::c_int;
use core::marker::PhantomData;
use crate::error::Error;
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

    /// Calls `cudnnGetConvolution2dForwardOutputDim`, and returns `n`, `c`, `h` and `w`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

    /// Calls `cudnnGetConvolutionNdForwardOutputDim`, and returns `tensorOuputDimA`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
