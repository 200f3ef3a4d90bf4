// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f173fa3b61dee97dad387cc9b023c8d4ed9d2f6a40f64e6ddaa0f2409a9e000f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`SpVec`].

use core::ffi::c_void;
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A sparse vector: its length and the addresses of its indices and values, which it doesn't own.
///
/// Dropping it calls `cusparseDestroySpVec`, and ignores a failure.
#[doc(alias = "cusparseSpVecDescr_t")]
#[derive(Debug)]
pub struct SpVec {
    raw: sys::cusparseSpVecDescr_t,
    marker: PhantomData<()>,
}

impl SpVec {
    /// Calls `cusparseSpVecGetIndexBase`, and returns `idxBase`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    #[doc(alias = "cusparseSpVecGetIndexBase")]
    #[inline]
    pub fn index_base(&self) -> Result<sys::cusparseIndexBase_t, Error> {
        unsafe { crate::sp_vec_get_index_base(self.raw) }
    }

    /// Calls `cusparseSpVecGetValues`, and returns `values`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    #[doc(alias = "cusparseSpVecGetValues")]
    #[inline]
    pub fn values(&self) -> Result<*mut c_void, Error> {
        unsafe { crate::sp_vec_get_values(self.raw) }
    }

    /// Calls `cusparseSpVecGet`, and returns `size`, `nnz`, `indices`, `values`, `idxType`, `idxBase` and `valueType`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    #[doc(alias = "cusparseSpVecGet")]
    #[inline]
    pub fn parts(
        &self,
    ) -> Result<
        (
            i64,
            i64,
            *mut c_void,
            *mut c_void,
            sys::cusparseIndexType_t,
            sys::cusparseIndexBase_t,
            sys::cudaDataType,
        ),
        Error,
    > {
        unsafe { crate::sp_vec_get(self.raw) }
    }

    /// Calls `cusparseCreateSpVec`, and returns `spVecDescr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `indices` is used after the call returns, and must stay valid until the library is done with it.
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseCreateSpVec")]
    #[inline]
    pub unsafe fn new(
        size: i64,
        nnz: i64,
        indices: *mut c_void,
        values: *mut c_void,
        idx_type: sys::cusparseIndexType_t,
        idx_base: sys::cusparseIndexBase_t,
        value_type: sys::cudaDataType,
    ) -> Result<Self, Error> {
        let sp_vec_descr = unsafe {
            crate::create_sp_vec(
                size,
                nnz,
                indices,
                values,
                idx_type,
                idx_base,
                value_type,
            )
        }?;
        Ok(SpVec::wrap(sp_vec_descr))
    }

    /// Calls `cusparseCreateConstSpVec`, and returns `spVecDescr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `indices` is used after the call returns, and must stay valid until the library is done with it.
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - No call may then write to the vector.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseCreateConstSpVec")]
    #[inline]
    pub unsafe fn new_const(
        size: i64,
        nnz: i64,
        indices: *const c_void,
        values: *const c_void,
        idx_type: sys::cusparseIndexType_t,
        idx_base: sys::cusparseIndexBase_t,
        value_type: sys::cudaDataType,
    ) -> Result<Self, Error> {
        let sp_vec_descr = unsafe {
            crate::create_const_sp_vec(
                size,
                nnz,
                indices,
                values,
                idx_type,
                idx_base,
                value_type,
            )
        }?;
        Ok(SpVec::wrap(sp_vec_descr))
    }

    /// Calls `cusparseSpVecSetValues`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
    ///
    /// # Safety
    ///
    /// - `values` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusparseSpVecSetValues")]
    #[inline]
    pub unsafe fn set_values(&mut self, values: *mut c_void) -> Result<(), Error> {
        unsafe { crate::sp_vec_set_values(self.raw, values) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusparseSpVecDescr_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusparseDestroySpVec`.
    #[inline]
    pub fn into_raw(self) -> sys::cusparseSpVecDescr_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusparseSpVecDescr_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusparseSpVecDescr_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for SpVec {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_sp_vec(self.raw) };
    }
}
