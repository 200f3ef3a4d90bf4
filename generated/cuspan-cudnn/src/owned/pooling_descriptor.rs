// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=857c26dca729dd79c8fe618dd894d239de70ba122230826b11d4cac282c10a79
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`PoolingDescriptor`].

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

/// A pooling's kind, window, padding and strides.
///
/// Dropping it calls `cudnnDestroyPoolingDescriptor`, and ignores a failure.
#[doc(alias = "cudnnPoolingDescriptor_t")]
#[derive(Debug)]
pub struct PoolingDescriptor {
    raw: sys::cudnnPoolingDescriptor_t,
    marker: PhantomData<()>,
}

impl PoolingDescriptor {
    /// Makes a descriptor for a pooling layer. Set it before you use it.
    ///
    /// Calls `cudnnCreatePoolingDescriptor`, and returns `poolingDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreatePoolingDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let pooling_desc = crate::create_pooling_descriptor()?;
        Ok(PoolingDescriptor::wrap(pooling_desc))
    }

    /// Returns the mode, treatment of NaN, window, padding and strides of pooling over height and width.
    ///
    /// Calls `cudnnGetPooling2dDescriptor`, and returns `mode`, `maxpoolingNanOpt`, `windowHeight`, `windowWidth`, `verticalPadding`, `horizontalPadding`, `verticalStride` and `horizontalStride`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetPooling2dDescriptor")]
    #[inline]
    pub fn get_2d(
        &self,
    ) -> Result<
        (
            sys::cudnnPoolingMode_t,
            sys::cudnnNanPropagation_t,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
        ),
        Error,
    > {
        unsafe { crate::get_pooling_2d_descriptor(self.raw) }
    }

    /// Reads a pooling's window, padding and strides, and returns its mode, treatment of NaN and number of spatial dimensions.
    ///
    /// Calls `cudnnGetPoolingNdDescriptor`, and returns `mode`, `maxpoolingNanOpt` and `nbDims`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetPoolingNdDescriptor")]
    #[inline]
    pub fn get_nd(
        &self,
        window_dim_a: &mut [c_int],
        padding_a: &mut [c_int],
        stride_a: &mut [c_int],
    ) -> Result<(sys::cudnnPoolingMode_t, sys::cudnnNanPropagation_t, c_int), Error> {
        unsafe {
            crate::get_pooling_nd_descriptor(self.raw, window_dim_a, padding_a, stride_a)
        }
    }

    /// Describes maximum or average pooling over height and width, by its window, padding and strides.
    ///
    /// Calls `cudnnSetPooling2dDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetPooling2dDescriptor")]
    #[inline]
    pub fn set_2d(
        &mut self,
        mode: sys::cudnnPoolingMode_t,
        maxpooling_nan_opt: sys::cudnnNanPropagation_t,
        window_height: c_int,
        window_width: c_int,
        vertical_padding: c_int,
        horizontal_padding: c_int,
        vertical_stride: c_int,
        horizontal_stride: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_pooling_2d_descriptor(
                self.raw,
                mode,
                maxpooling_nan_opt,
                window_height,
                window_width,
                vertical_padding,
                horizontal_padding,
                vertical_stride,
                horizontal_stride,
            )
        }
    }

    /// Describes maximum or average pooling by the window, padding and stride of each spatial dimension.
    ///
    /// Calls `cudnnSetPoolingNdDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetPoolingNdDescriptor")]
    #[inline]
    pub fn set_nd(
        &mut self,
        mode: sys::cudnnPoolingMode_t,
        maxpooling_nan_opt: sys::cudnnNanPropagation_t,
        window_dim_a: &[c_int],
        padding_a: &[c_int],
        stride_a: &[c_int],
    ) -> Result<(), Error> {
        unsafe {
            crate::set_pooling_nd_descriptor(
                self.raw,
                mode,
                maxpooling_nan_opt,
                window_dim_a,
                padding_a,
                stride_a,
            )
        }
    }

    /// Returns the batch size, channels, height and width that pooling this input produces.
    ///
    /// Calls `cudnnGetPooling2dForwardOutputDim`, and returns `n`, `c`, `h` and `w`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetPooling2dForwardOutputDim")]
    #[inline]
    pub unsafe fn forward_output_dim_2d(
        &self,
        input_tensor_desc: &super::TensorDescriptor,
    ) -> Result<(c_int, c_int, c_int, c_int), Error> {
        unsafe {
            crate::get_pooling_2d_forward_output_dim(
                self.raw,
                input_tensor_desc.as_raw(),
            )
        }
    }

    /// Returns the size of each dimension that pooling this input produces.
    ///
    /// Calls `cudnnGetPoolingNdForwardOutputDim`, and returns `outputTensorDimA`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetPoolingNdForwardOutputDim")]
    #[inline]
    pub unsafe fn forward_output_dim_nd(
        &self,
        input_tensor_desc: &super::TensorDescriptor,
        nb_dims: c_int,
    ) -> Result<[c_int; 8], Error> {
        unsafe {
            crate::get_pooling_nd_forward_output_dim(
                self.raw,
                input_tensor_desc.as_raw(),
                nb_dims,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnPoolingDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyPoolingDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnPoolingDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnPoolingDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnPoolingDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for PoolingDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_pooling_descriptor(self.raw) };
    }
}
