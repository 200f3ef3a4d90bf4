// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5123534e50408f4994e5ae9d568d13afecc30ee62572cf39fef2e9b8da72cc72
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`TensorDescriptor`].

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

/// A tensor's type, shape and strides.
///
/// Dropping it calls `cudnnDestroyTensorDescriptor`, and ignores a failure.
#[doc(alias = "cudnnTensorDescriptor_t")]
#[derive(Debug)]
pub struct TensorDescriptor {
    raw: sys::cudnnTensorDescriptor_t,
    marker: PhantomData<()>,
}

impl TensorDescriptor {
    /// Makes a descriptor for a tensor's type, shape and strides. Set it before you use it.
    ///
    /// Calls `cudnnCreateTensorDescriptor`, and returns `tensorDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateTensorDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let tensor_desc = crate::create_tensor_descriptor()?;
        Ok(TensorDescriptor::wrap(tensor_desc))
    }

    /// Returns the element type, the four sizes and the four strides of a tensor.
    ///
    /// Calls `cudnnGetTensor4dDescriptor`, and returns `dataType`, `n`, `c`, `h`, `w`, `nStride`, `cStride`, `hStride` and `wStride`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetTensor4dDescriptor")]
    #[inline]
    pub fn get_4d(
        &self,
    ) -> Result<
        (sys::cudnnDataType_t, c_int, c_int, c_int, c_int, c_int, c_int, c_int, c_int),
        Error,
    > {
        unsafe { crate::get_tensor_4d_descriptor(self.raw) }
    }

    /// Returns a tensor's element type and number of dimensions, with its sizes and strides.
    ///
    /// Calls `cudnnGetTensorNdDescriptor`, and returns `dataType`, `nbDims`, `dimA` and `strideA`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetTensorNdDescriptor")]
    #[inline]
    pub fn get_nd(
        &self,
    ) -> Result<(sys::cudnnDataType_t, c_int, [c_int; 8], [c_int; 8]), Error> {
        unsafe { crate::get_tensor_nd_descriptor(self.raw, 8) }
    }

    /// Returns how many bytes of memory a tensor with this descriptor takes.
    ///
    /// Calls `cudnnGetTensorSizeInBytes`, and returns `size`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetTensorSizeInBytes")]
    #[inline]
    pub fn size_in_bytes(&self) -> Result<usize, Error> {
        unsafe { crate::get_tensor_size_in_bytes(self.raw) }
    }

    /// Describes a packed tensor by its layout, element type, batch size, channels, height and width.
    ///
    /// Calls `cudnnSetTensor4dDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetTensor4dDescriptor")]
    #[inline]
    pub fn set_4d(
        &mut self,
        format: sys::cudnnTensorFormat_t,
        data_type: sys::cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_tensor_4d_descriptor(self.raw, format, data_type, n, c, h, w)
        }
    }

    /// Describes a tensor by its element type, batch size, channels, height and width, with a stride in elements for each.
    ///
    /// Calls `cudnnSetTensor4dDescriptorEx`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetTensor4dDescriptorEx")]
    #[inline]
    pub fn set_4d_ex(
        &mut self,
        data_type: sys::cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
        n_stride: c_int,
        c_stride: c_int,
        h_stride: c_int,
        w_stride: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_tensor_4d_descriptor_ex(
                self.raw,
                data_type,
                n,
                c,
                h,
                w,
                n_stride,
                c_stride,
                h_stride,
                w_stride,
            )
        }
    }

    /// Describes a tensor of up to 8 dimensions by its element type, sizes, and strides in elements. Most operations want at least 4, so pad with sizes of 1.
    ///
    /// Calls `cudnnSetTensorNdDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetTensorNdDescriptor")]
    #[inline]
    pub fn set_nd(
        &mut self,
        data_type: sys::cudnnDataType_t,
        dim_a: &[c_int],
        stride_a: &[c_int],
    ) -> Result<(), Error> {
        unsafe { crate::set_tensor_nd_descriptor(self.raw, data_type, dim_a, stride_a) }
    }

    /// Returns how many bytes dropout on this tensor must keep from its forward pass to its backward pass.
    ///
    /// Calls `cudnnDropoutGetReserveSpaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnDropoutGetReserveSpaceSize")]
    #[inline]
    pub unsafe fn dropout_reserve_space_size(&self) -> Result<usize, Error> {
        unsafe { crate::dropout_get_reserve_space_size(self.raw) }
    }

    /// Describes a packed tensor of up to 8 dimensions by its layout, element type and sizes. The sizes start with batch and channels, whatever the layout.
    ///
    /// Calls `cudnnSetTensorNdDescriptorEx`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `dim_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `dim_a` must have `nb_dims` entries.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetTensorNdDescriptorEx")]
    #[inline]
    pub unsafe fn set_nd_ex(
        &mut self,
        format: sys::cudnnTensorFormat_t,
        data_type: sys::cudnnDataType_t,
        nb_dims: c_int,
        dim_a: *const c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_tensor_nd_descriptor_ex(
                self.raw,
                format,
                data_type,
                nb_dims,
                dim_a,
            )
        }
    }

    /// Sets a descriptor to the shape and type that batch normalisation needs for the scale, bias, mean and variance of an input.
    ///
    /// Calls `cudnnDeriveBNTensorDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor that it reads must have been set, to values that the reference allows.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnDeriveBNTensorDescriptor")]
    #[inline]
    pub unsafe fn derive_bn(
        &mut self,
        x_desc: &Self,
        mode: sys::cudnnBatchNormMode_t,
    ) -> Result<(), Error> {
        unsafe { crate::derive_bn_tensor_descriptor(self.raw, x_desc.as_raw(), mode) }
    }

    /// Sets two descriptors to what normalising an input needs: one for scale and bias, and one for mean and variance. Pass 1 as `group_cnt`.
    ///
    /// Calls `cudnnDeriveNormTensorDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `derived_norm_mean_var_desc` too, which nothing else may use meanwhile.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnDeriveNormTensorDescriptor")]
    #[inline]
    pub unsafe fn derive_norm(
        &mut self,
        derived_norm_mean_var_desc: &Self,
        x_desc: &Self,
        mode: sys::cudnnNormMode_t,
        group_cnt: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::derive_norm_tensor_descriptor(
                self.raw,
                derived_norm_mean_var_desc.as_raw(),
                x_desc.as_raw(),
                mode,
                group_cnt,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnTensorDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnTensorDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnTensorDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for TensorDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_tensor_descriptor(self.raw) };
    }
}
