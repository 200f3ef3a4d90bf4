// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=875b5286ced97f0a35fbe2c41a9e143195029ef96b1e4f8c58ade27d004b6d77
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`TensorDescriptor`].

use core::marker::PhantomData;
use crate::sys;

/// A tensor's type, extents, strides and alignment.
///
/// Dropping it calls `cutensorDestroyTensorDescriptor`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
#[doc(alias = "cutensorTensorDescriptor_t")]
#[derive(Debug)]
pub struct TensorDescriptor<'a> {
    raw: sys::cutensorTensorDescriptor_t,
    marker: PhantomData<(&'a (), ())>,
}

impl<'a> TensorDescriptor<'a> {
    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorTensorDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// It must belong to `_owner`.
    #[inline]
    pub const unsafe fn from_raw(
        raw: sys::cutensorTensorDescriptor_t,
        _owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cutensorTensorDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for TensorDescriptor<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_tensor_descriptor(self.raw) };
    }
}
