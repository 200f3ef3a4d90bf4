// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=442739b2fe21e7d87de95b236368f484aeade8ab5e7f55c796094cf2f46fbc04
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`TensorTransformDescriptor`].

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

/// How a tensor is padded, folded and laid out anew.
///
/// Dropping it calls `cudnnDestroyTensorTransformDescriptor`, and ignores a failure.
#[doc(alias = "cudnnTensorTransformDescriptor_t")]
#[derive(Debug)]
pub struct TensorTransformDescriptor {
    raw: sys::cudnnTensorTransformDescriptor_t,
    marker: PhantomData<()>,
}

impl TensorTransformDescriptor {
    /// Makes a descriptor for a change of a tensor's layout. Set it before you use it.
    ///
    /// Calls `cudnnCreateTensorTransformDescriptor`, and returns `transformDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateTensorTransformDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let transform_desc = crate::create_tensor_transform_descriptor()?;
        Ok(TensorTransformDescriptor::wrap(transform_desc))
    }

    /// Reads the target format, padding and folding of a change of layout.
    ///
    /// Calls `cudnnGetTensorTransformDescriptor`, and returns `destFormat` and `direction`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `fold_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Unless null, `fold_a` must have an entry for each spatial dimension, which is two fewer than the padding has.
    #[doc(alias = "cudnnGetTensorTransformDescriptor")]
    #[inline]
    pub unsafe fn get(
        &self,
        pad_before_a: &mut [i32],
        pad_after_a: &mut [i32],
        fold_a: *mut u32,
    ) -> Result<(sys::cudnnTensorFormat_t, sys::cudnnFoldingDirection_t), Error> {
        unsafe {
            crate::get_tensor_transform_descriptor(
                self.raw,
                pad_before_a,
                pad_after_a,
                fold_a,
            )
        }
    }

    /// Sets `dest_desc` to the tensor that a change of layout would produce, and returns its size in bytes.
    ///
    /// Calls `cudnnInitTransformDest`, and returns `destSizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `dest_desc`, which nothing else may use meanwhile.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnInitTransformDest")]
    #[inline]
    pub unsafe fn init_dest(
        &self,
        src_desc: &super::TensorDescriptor,
        dest_desc: &super::TensorDescriptor,
    ) -> Result<usize, Error> {
        unsafe {
            crate::init_transform_dest(self.raw, src_desc.as_raw(), dest_desc.as_raw())
        }
    }

    /// Describes a change of layout: the format to convert to, the padding of each dimension, and how spatial dimensions fold into channels.
    ///
    /// Calls `cudnnSetTensorTransformDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `fold_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Unless null, `fold_a` must have an entry for each spatial dimension, which is two fewer than the padding has.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetTensorTransformDescriptor")]
    #[inline]
    pub unsafe fn set(
        &mut self,
        dest_format: sys::cudnnTensorFormat_t,
        pad_before_a: &[i32],
        pad_after_a: &[i32],
        fold_a: *const u32,
        direction: sys::cudnnFoldingDirection_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_tensor_transform_descriptor(
                self.raw,
                dest_format,
                pad_before_a,
                pad_after_a,
                fold_a,
                direction,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnTensorTransformDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyTensorTransformDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnTensorTransformDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnTensorTransformDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnTensorTransformDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for TensorTransformDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_tensor_transform_descriptor(self.raw) };
    }
}
