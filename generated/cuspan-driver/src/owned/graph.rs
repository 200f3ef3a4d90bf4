// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=350722b495c672b522e68ec471498047620e37e46b8f0f98849a759bdd224ba3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Graph`].

use core::marker::PhantomData;
use std::path::Path;
use crate::error::Error;
use crate::sys;

/// Work and its order, to be instantiated.
///
/// Dropping it calls `cuGraphDestroy`, and ignores a failure.
/// It borrows a [`Context`](super::Context), which must outlive it.
/// Each method first calls `cuCtxSetCurrent`, which lasts beyond the method.
#[doc(alias = "CUgraph")]
#[derive(Debug)]
pub struct Graph<'a> {
    raw: sys::CUgraph,
    pub(super) entered: sys::CUcontext,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> Graph<'a> {
    /// Calls `cuGraphGetNodes`, and returns `nodes`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    #[doc(alias = "cuGraphGetNodes")]
    #[inline]
    pub fn nodes(&self) -> Result<Vec<sys::CUgraphNode>, Error> {
        self.enter()?;
        unsafe { crate::graph_get_nodes(self.raw) }
    }

    /// Calls `cuGraphGetRootNodes`, and returns `rootNodes`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    #[doc(alias = "cuGraphGetRootNodes")]
    #[inline]
    pub fn root_nodes(&self) -> Result<Vec<sys::CUgraphNode>, Error> {
        self.enter()?;
        unsafe { crate::graph_get_root_nodes(self.raw) }
    }

    /// Calls `cuGraphInstantiateWithFlags`, and returns `phGraphExec`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - Every function, event and allocation that its nodes name must still be valid.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphInstantiateWithFlags")]
    #[inline]
    pub unsafe fn instantiate(
        &self,
        flags: sys::CUgraphInstantiate_flags,
    ) -> Result<super::GraphExec<'a>, Error> {
        self.enter()?;
        let graph_exec = unsafe {
            crate::graph_instantiate_with_flags(self.raw, flags)
        }?;
        Ok(super::GraphExec::wrap(graph_exec, self.entered))
    }

    /// Calls `cuGraphClone`, and returns `phGraphClone`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - Every function, event and allocation that its nodes name must still be valid.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphClone")]
    #[inline]
    pub unsafe fn try_clone(&self) -> Result<Graph<'a>, Error> {
        self.enter()?;
        let graph_clone = unsafe { crate::graph_clone(self.raw) }?;
        Ok(Graph::wrap(graph_clone, self.entered))
    }

    /// Calls `cuGraphDebugDotPrint`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - Every function, event and allocation that its nodes name must still be valid.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphDebugDotPrint")]
    #[inline]
    pub unsafe fn write_dot(
        &self,
        path: impl AsRef<Path>,
        flags: sys::CUgraphDebugDot_flags,
    ) -> Result<(), Error> {
        self.enter()?;
        unsafe { crate::graph_debug_dot_print(self.raw, path, flags) }
    }

    /// Calls `cuGraphAddEmptyNode`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddEmptyNode")]
    #[inline]
    pub unsafe fn add_empty_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe { crate::graph_add_empty_node(self.raw, dependencies) }
    }

    /// Calls `cuGraphAddKernelNode_v2`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddKernelNode_v2")]
    #[inline]
    pub unsafe fn add_kernel_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
        node_params: &sys::CUDA_KERNEL_NODE_PARAMS,
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe { crate::graph_add_kernel_node(self.raw, dependencies, node_params) }
    }

    /// Calls `cuGraphAddMemcpyNode`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `copy_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddMemcpyNode")]
    #[inline]
    pub unsafe fn add_memcpy_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
        copy_params: &sys::CUDA_MEMCPY3D,
        ctx: &super::Context,
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe {
            crate::graph_add_memcpy_node(
                self.raw,
                dependencies,
                copy_params,
                ctx.as_raw(),
            )
        }
    }

    /// Calls `cuGraphAddMemsetNode`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `memset_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddMemsetNode")]
    #[inline]
    pub unsafe fn add_memset_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
        memset_params: &sys::CUDA_MEMSET_NODE_PARAMS,
        ctx: &super::Context,
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe {
            crate::graph_add_memset_node(
                self.raw,
                dependencies,
                memset_params,
                ctx.as_raw(),
            )
        }
    }

    /// Calls `cuGraphAddHostNode`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddHostNode")]
    #[inline]
    pub unsafe fn add_host_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
        node_params: &sys::CUDA_HOST_NODE_PARAMS,
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe { crate::graph_add_host_node(self.raw, dependencies, node_params) }
    }

    /// Calls `cuGraphAddChildGraphNode`, and returns `phGraphNode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    ///
    /// # Safety
    ///
    /// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGraphAddChildGraphNode")]
    #[inline]
    pub unsafe fn add_child_graph_node(
        &mut self,
        dependencies: &[sys::CUgraphNode],
        child_graph: &Graph<'_>,
    ) -> Result<sys::CUgraphNode, Error> {
        self.enter()?;
        unsafe {
            crate::graph_add_child_graph_node(
                self.raw,
                dependencies,
                child_graph.as_raw(),
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUgraph {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cuGraphDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::CUgraph {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// It must belong to `owner`.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::CUgraph, owner: &'a super::Context) -> Self {
        Self::wrap(raw, owner.as_raw())
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::CUgraph, entered: sys::CUcontext) -> Self {
        Self {
            raw,
            entered,
            marker: PhantomData,
        }
    }

    #[inline]
    fn enter(&self) -> Result<(), Error> {
        unsafe { crate::ctx_set_current(self.entered) }
    }
}

impl Drop for Graph<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = self.enter();
        let _ = unsafe { crate::graph_destroy(self.raw) };
    }
}
