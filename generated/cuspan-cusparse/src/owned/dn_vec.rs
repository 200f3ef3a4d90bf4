// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8ed9a644730fb0e4f2f01fb7aabd608e8f343be94e220b4b5860f2ab659a6d52
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`DnVec`].

use core::ffi::c_void;
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A dense vector: its length and the address of its values, which it doesn't own.
///
/// Dropping it calls `cusparseDestroyDnVec`, and ignores a failure.
#[doc(alias = "cusparseDnVecDescr_t")]
#[derive(Debug)]
pub struct DnVec {
    raw: sys::cusparseDnVecDescr_t,
    marker: PhantomData<()>,
}

impl DnVec {
    /// Calls `cusparseDnVecGetValues`, and returns `values`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    #[doc(alias = "cusparseDnVecGetValues")]
    #[inline]
    pub fn values(&self) -> Result<*mut c_void, Error> {
        unsafe { crate::dn_vec_get_values(self.raw) }
    }

    /// Calls `cusparseDnVecGet`, and returns `size`, `values` and `valueType`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    #[doc(alias = "cusparseDnVecGet")]
    #[inline]
    pub fn parts(&self) -> Result<(i64, *mut c_void, sys::cudaDataType), Error> {
        unsafe { crate::dn_vec_get(self.raw) }
    }

    /// Calls `cusparseCreateDnVec`, and returns `dnVecDescr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseCreateDnVec")]
    #[inline]
    pub unsafe fn new(
        size: i64,
        values: *mut c_void,
        value_type: sys::cudaDataType,
    ) -> Result<Self, Error> {
        let dn_vec_descr = unsafe { crate::create_dn_vec(size, values, value_type) }?;
        Ok(DnVec::wrap(dn_vec_descr))
    }

    /// Calls `cusparseCreateConstDnVec`, and returns `dnVecDescr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - No call may then write to the vector.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseCreateConstDnVec")]
    #[inline]
    pub unsafe fn new_const(
        size: i64,
        values: *const c_void,
        value_type: sys::cudaDataType,
    ) -> Result<Self, Error> {
        let dn_vec_descr = unsafe {
            crate::create_const_dn_vec(size, values, value_type)
        }?;
        Ok(DnVec::wrap(dn_vec_descr))
    }

    /// Calls `cusparseDnVecSetValues`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseDnVecSetValues")]
    #[inline]
    pub unsafe fn set_values(&mut self, values: *mut c_void) -> Result<(), Error> {
        unsafe { crate::dn_vec_set_values(self.raw, values) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusparseDnVecDescr_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusparseDestroyDnVec`.
    #[inline]
    pub fn into_raw(self) -> sys::cusparseDnVecDescr_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusparseDnVecDescr_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusparseDnVecDescr_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for DnVec {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_dn_vec(self.raw) };
    }
}
