// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6f5354f9c9729146ae84d43e3b710e46b32107e0a1217dc58d3e5a6c1b3cca1a
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`BlockSparseTensorDescriptor`].

use core::marker::PhantomData;
use crate::sys;

/// A block-sparse tensor's type, sections and blocks.
///
/// Dropping it calls `cutensorDestroyBlockSparseTensorDescriptor`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
#[doc(alias = "cutensorBlockSparseTensorDescriptor_t")]
#[derive(Debug)]
pub struct BlockSparseTensorDescriptor<'a> {
    raw: sys::cutensorBlockSparseTensorDescriptor_t,
    marker: PhantomData<(&'a (), ())>,
}

impl<'a> BlockSparseTensorDescriptor<'a> {
    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorBlockSparseTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyBlockSparseTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorBlockSparseTensorDescriptor_t {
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
        raw: sys::cutensorBlockSparseTensorDescriptor_t,
        _owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cutensorBlockSparseTensorDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for BlockSparseTensorDescriptor<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_block_sparse_tensor_descriptor(self.raw) };
    }
}
