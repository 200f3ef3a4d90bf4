// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3fe1abbc0c34dc8b7bd1f5f5b712bf52a9f88ae9627b1212befee7f96d23fb03
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`BlockSparseTensorDescriptor`].

use core::marker::PhantomData;
use cuspan_loader::call;
use crate::sys;

/// A block-sparse tensor's type, sections and blocks.
///
/// Dropping it calls `cutensorDestroyBlockSparseTensorDescriptor`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
/// Each method runs in that value's context, and so does the drop.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[doc(alias = "cutensorBlockSparseTensorDescriptor_t")]
#[derive(Debug)]
pub struct BlockSparseTensorDescriptor<'a> {
    raw: sys::cutensorBlockSparseTensorDescriptor_t,
    pub(super) context: call::Context,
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
    /// It must belong to `owner`.
    #[inline]
    pub const unsafe fn from_raw(
        raw: sys::cutensorBlockSparseTensorDescriptor_t,
        owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw, owner.context.lend())
    }

    #[inline]
    pub(super) const fn wrap(
        raw: sys::cutensorBlockSparseTensorDescriptor_t,
        context: call::Context,
    ) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for BlockSparseTensorDescriptor<'_> {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy_block_sparse_tensor_descriptor(self.raw) };
    }
}
