//! Matrix products with cuBLAS.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};

use cuspan_cublas::{self as blas, sys::cublasGemmAlgo_t};

use super::element::{Factor, compute_type};
use super::product::Product;
use super::workspace::Workspace;
use super::{Element, Matrix, MatrixMut};
use crate::resource::Resource;
use crate::{Result, Stream, lock};

struct Handle(blas::owned::Handle);

// SAFETY: A handle may move between threads.
unsafe impl Send for Handle {}
// SAFETY: One lease has it at a time, and uses it under the lock of its workspace.
unsafe impl Sync for Handle {}

/// A device's handles that no stream has. Making one is slow, and destroying one waits for the whole
/// device, so they last as long as the device.
#[derive(Default)]
struct Spares(Mutex<Vec<Arc<Resource<Handle>>>>);

/// A handle that is set to one stream and its workspace, so that a product has nothing to set.
struct Lease {
    handle: Arc<Resource<Handle>>,
    workspace: Arc<Workspace>,
    spares: Arc<Spares>,
}

impl Lease {
    #[cold]
    fn new(stream: &Stream) -> Result<Self> {
        let device = stream.device();
        let _entered = device.enter()?;
        let workspace = Workspace::of(stream)?;
        let spares = device.cache().get_or_make(|| Ok(Spares::default()))?;
        let spare = lock(&spares.0).pop();
        let handle = match spare {
            Some(handle) => handle,
            None => Arc::new(Resource::new(device, Handle(blas::owned::Handle::new()?))),
        };
        let lease = Self {
            handle,
            workspace,
            spares,
        };
        let (raw, memory) = (lease.handle.0.as_raw(), lock(&lease.workspace.0));
        // SAFETY: The handle is ours alone, and the stream and the memory last as long as the lease.
        // Setting a stream resets the workspace, so that comes first.
        unsafe {
            blas::set_stream(raw, stream.as_raw())?;
            blas::set_workspace(raw, memory.as_raw() as *mut c_void, memory.len())?;
        }
        drop(memory);
        Ok(lease)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        lock(&self.spares.0).push(self.handle.clone());
    }
}

impl Stream {
    /// Sets `c` to `a · b`. If `c` is a batch, each factor is one matrix or a batch as long.
    ///
    /// ```no_run
    /// use cuspan_gpu::math::{Layout, Matrix, MatrixMut};
    ///
    /// # let stream = cuspan_gpu::Device::open(0)?.stream()?;
    /// let numbers = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0])?;
    /// let mut output = stream.alloc::<f32>(4)?;
    /// let a = Matrix::new(&numbers, Layout::row_major(2, 3))?;
    /// stream.matmul(a, a.transposed(), MatrixMut::new(&mut output, Layout::row_major(2, 2))?)?;
    /// assert_eq!(stream.download(&output)?, [14.0, 32.0, 32.0, 77.0]);
    /// # Ok::<(), cuspan_gpu::Error>(())
    /// ```
    pub fn matmul<T: Element>(
        &self,
        a: Matrix<'_, T>,
        b: Matrix<'_, T>,
        c: MatrixMut<'_, T>,
    ) -> Result<()> {
        self.gemm(1.0, a, b, 0.0, c)
    }

    /// Sets `c` to `alpha · a · b + beta · c`, with shapes as for [`Self::matmul`]. If `beta` is zero,
    /// what `c` held does not matter. Both numbers are rounded to `f32` unless the elements are `f64`.
    pub fn gemm<T: Element>(
        &self,
        alpha: f64,
        a: Matrix<'_, T>,
        b: Matrix<'_, T>,
        beta: f64,
        mut c: MatrixMut<'_, T>,
    ) -> Result<()> {
        let Some(product) = Product::new(a.layout, b.layout, c.layout)? else {
            return Ok(());
        };
        let mut zeros = None;
        let [a, b] = product.factors(self, a.view, b.view, &mut zeros)?;
        let Product {
            m,
            n,
            k,
            batch,
            left,
            right,
            output,
            ..
        } = product;
        let (alpha, beta) = (Factor::new::<T>(alpha), Factor::new::<T>(beta));
        let [a_at, b_at, c_at] =
            [a.as_raw(), b.as_raw(), c.view.as_raw()].map(|it| it as *mut c_void);
        let (data, compute, algorithm) = (
            T::DATA_TYPE,
            compute_type::<T>(),
            cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT,
        );

        let lease = self.cache().get_or_make(|| Lease::new(self))?;
        let handle = lease.handle.0.as_raw();
        let mut workspace = lock(&lease.workspace.0);
        let mut workspace = workspace.view_mut();
        let accesses = [
            a.reads(),
            b.reads(),
            c.view.writes(),
            workspace.writes(),
            lease.handle.reads(),
        ];
        // SAFETY: Each matrix was checked to lie within its view, and the output overlaps nothing.
        // cuBLAS picks kernels that suit the addresses, and reads both numbers before it returns.
        // The handle is set to this stream, and the lock keeps other threads from it.
        self.enqueue(&accesses, |_| unsafe {
            if batch == 1 {
                blas::gemm_ex(
                    handle,
                    left.operation(),
                    right.operation(),
                    m,
                    n,
                    k,
                    alpha.as_ptr(),
                    a_at,
                    data,
                    left.stride,
                    b_at,
                    data,
                    right.stride,
                    beta.as_ptr(),
                    c_at,
                    data,
                    output.stride,
                    compute,
                    algorithm,
                )?;
            } else {
                blas::gemm_strided_batched_ex(
                    handle,
                    left.operation(),
                    right.operation(),
                    m,
                    n,
                    k,
                    alpha.as_ptr(),
                    a_at,
                    data,
                    left.stride,
                    left.batch_stride,
                    b_at,
                    data,
                    right.stride,
                    right.batch_stride,
                    beta.as_ptr(),
                    c_at,
                    data,
                    output.stride,
                    output.batch_stride,
                    batch,
                    compute,
                    algorithm,
                )?;
            }
            Ok(())
        })
    }
}
