// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b4f0eb3d5c9f8f1c25da93bf8e35c414e57db9fa96a564630f68f089eaaa791d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`FilterDescriptor`].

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

/// A filter's type, shape and format.
///
/// Dropping it calls `cudnnDestroyFilterDescriptor`, and ignores a failure.
#[doc(alias = "cudnnFilterDescriptor_t")]
#[derive(Debug)]
pub struct FilterDescriptor {
    raw: sys::cudnnFilterDescriptor_t,
    marker: PhantomData<()>,
}

impl FilterDescriptor {
    /// Makes a descriptor for a convolution's filter. Set it before you use it.
    ///
    /// Calls `cudnnCreateFilterDescriptor`, and returns `filterDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateFilterDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let filter_desc = crate::create_filter_descriptor()?;
        Ok(FilterDescriptor::wrap(filter_desc))
    }

    /// Returns a filter's element type, layout, output and input channels, height and width.
    ///
    /// Calls `cudnnGetFilter4dDescriptor`, and returns `dataType`, `format`, `k`, `c`, `h` and `w`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetFilter4dDescriptor")]
    #[inline]
    pub fn get_4d(
        &self,
    ) -> Result<
        (sys::cudnnDataType_t, sys::cudnnTensorFormat_t, c_int, c_int, c_int, c_int),
        Error,
    > {
        unsafe { crate::get_filter_4d_descriptor(self.raw) }
    }

    /// Returns a filter's element type, layout and number of dimensions, with its sizes.
    ///
    /// Calls `cudnnGetFilterNdDescriptor`, and returns `dataType`, `format`, `nbDims` and `filterDimA`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetFilterNdDescriptor")]
    #[inline]
    pub fn get_nd(
        &self,
    ) -> Result<
        (sys::cudnnDataType_t, sys::cudnnTensorFormat_t, c_int, [c_int; 8]),
        Error,
    > {
        unsafe { crate::get_filter_nd_descriptor(self.raw, 8) }
    }

    /// Returns how many bytes of memory a filter with this descriptor takes.
    ///
    /// Calls `cudnnGetFilterSizeInBytes`, and returns `size`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetFilterSizeInBytes")]
    #[inline]
    pub fn size_in_bytes(&self) -> Result<usize, Error> {
        unsafe { crate::get_filter_size_in_bytes(self.raw) }
    }

    /// Describes a filter by its element type and layout, `k` output channels, `c` input channels, and its height and width.
    ///
    /// Calls `cudnnSetFilter4dDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetFilter4dDescriptor")]
    #[inline]
    pub fn set_4d(
        &mut self,
        data_type: sys::cudnnDataType_t,
        format: sys::cudnnTensorFormat_t,
        k: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_filter_4d_descriptor(self.raw, data_type, format, k, c, h, w)
        }
    }

    /// Describes a filter by its element type, layout and sizes: output channels, input channels, and then the spatial ones.
    ///
    /// Calls `cudnnSetFilterNdDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetFilterNdDescriptor")]
    #[inline]
    pub fn set_nd(
        &mut self,
        data_type: sys::cudnnDataType_t,
        format: sys::cudnnTensorFormat_t,
        filter_dim_a: &[c_int],
    ) -> Result<(), Error> {
        unsafe {
            crate::set_filter_nd_descriptor(self.raw, data_type, format, filter_dim_a)
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnFilterDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyFilterDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnFilterDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnFilterDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnFilterDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for FilterDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_filter_descriptor(self.raw) };
    }
}
