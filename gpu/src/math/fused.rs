//! Matrix products with a bias and an activation, with cuBLASLt.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Mutex;
use std::{fmt, ptr};

use cuspan_cublaslt as lt;
use cuspan_cublaslt::sys::{
    cublasLtEpilogue_t as Epilogue, cublasLtHandle_t, cublasLtMatmulAlgo_t, cublasLtMatmulDesc_t,
    cublasLtMatmulDescAttributes_t as Attribute, cublasLtMatmulHeuristicResult_t,
    cublasLtMatmulPreferenceAttributes_t as Preference, cublasLtMatrixLayout_t,
    cublasLtMatrixLayoutAttribute_t as LayoutAttribute, cudaDataType,
};
use cuspan_driver::CUdeviceptr;

use super::element::{Factor, compute_type};
use super::product::{Operand, Product};
use super::{Element, Layout};
use crate::library::{Bind, Binding, Caller, Shared, product_workspace};
use crate::{Device, Error, ErrorKind, Result, Stream, View, ViewMut, lock};

/// No algorithm asks for more.
const FULL_ALIGNMENT: u64 = 256;
/// The widest load. The heuristics can't be told that a bias has less.
const BIAS_ALIGNMENT: u64 = 16;

/// What a [`MatmulPlan`] does to each element, after the bias is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activation {
    /// Nothing.
    Identity,
    /// The greater of it and zero.
    Relu,
    /// GELU, in its approximation by `tanh`.
    Gelu,
}

/// A product of fixed shapes with an activation, for [`Stream::matmul_fused`]. Any streams and
/// threads of its device may share it.
///
/// ```no_run
/// use cuspan_gpu::math::{Activation, Layout, f16};
///
/// # let device = cuspan_gpu::Device::open(0)?;
/// # let stream = device.stream()?;
/// let (x, y) = (Layout::row_major(16, 128), Layout::row_major(16, 256));
/// let w = Layout::row_major(256, 128).transposed();
/// let layer = device.matmul_plan::<f16>(x, w, y, Activation::Gelu)?;
/// let (weights, bias) = (stream.zeros(256 * 128)?, stream.zeros(256)?);
/// let (input, mut output) = (stream.zeros(16 * 128)?, stream.alloc(16 * 256)?);
/// stream.matmul_fused(&layer, &input, &weights, Some(bias.view()), &mut output)?;
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct MatmulPlan<T> {
    layouts: [Layout; 3],
    extents: [usize; 3],
    activation: Activation,
    /// `None` if the output is empty.
    product: Option<Product>,
    variants: Mutex<Vec<Variant>>,
    device: Device,
    elements: PhantomData<T>,
}

/// One of cuBLASLt's handles, with the function that destroys it.
struct Owned<H: Copy>(H, unsafe fn(H) -> Result<(), lt::Error>);

// SAFETY: None of cuBLASLt's handles is tied to a thread.
unsafe impl<H: Copy> Send for Owned<H> {}
// SAFETY: Each is used only under a lock.
unsafe impl<H: Copy> Sync for Owned<H> {}

impl<H: Copy> Drop for Owned<H> {
    fn drop(&mut self) {
        // SAFETY: It is ours. Work needs no descriptor once enqueued, and holds the library's handle.
        let _ = unsafe { (self.1)(self.0) };
    }
}

type Handle = Owned<cublasLtHandle_t>;

impl Bind for Handle {
    const KEEPS_STATE: bool = false;

    /// Each call is told its stream and its workspace.
    unsafe fn bind(&mut self, _: Binding) -> Result<()> {
        Ok(())
    }
}

impl Shared for Handle {
    fn create() -> Result<Self> {
        Ok(Self(lt::create()?, lt::destroy))
    }

    fn workspace_bytes(device: &Device) -> usize {
        product_workspace(device)
    }
}

/// An algorithm, for calls whose matrices have one alignment, and which have a bias or have none.
struct Variant {
    alignment: u32,
    /// What `operation` is set to.
    bias: Option<CUdeviceptr>,
    operation: Owned<cublasLtMatmulDesc_t>,
    layouts: [Owned<cublasLtMatrixLayout_t>; 3],
    algorithm: cublasLtMatmulAlgo_t,
}

impl Device {
    /// Plans `c = activation(a · b + bias)` for these layouts. If `c` is a batch, each factor is one
    /// matrix or a batch as long.
    pub fn matmul_plan<T: Element>(
        &self,
        a: Layout,
        b: Layout,
        c: Layout,
        activation: Activation,
    ) -> Result<MatmulPlan<T>> {
        let extents = [a.extent()?, b.extent()?, c.extent_for_writing()?];
        let product = Product::new(a, b, c)?;
        // A library that is missing should show now, and not at the first product.
        self.with_shared::<Handle, _>(None, |_| Ok(()))?;
        Ok(MatmulPlan {
            layouts: [a, b, c],
            extents,
            activation,
            product,
            variants: Mutex::default(),
            device: self.clone(),
            elements: PhantomData,
        })
    }
}

impl Stream {
    /// Sets `c` to `activation(a · b + bias)`, with the plan's layouts from the start of each view.
    ///
    /// `bias` is a row that is added to each row of a row-major `c`, or a column that is added to
    /// each column of a column-major one. The first call picks an algorithm, and fails with
    /// [`ErrorKind::Unsupported`] if cuBLASLt has none.
    pub fn matmul_fused<'a, T: Element>(
        &self,
        plan: &MatmulPlan<T>,
        a: impl Into<View<'a, T>>,
        b: impl Into<View<'a, T>>,
        bias: Option<View<'a, T>>,
        c: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        plan.run(self, a.into(), b.into(), bias, c.into())
    }
}

impl<T: Element> MatmulPlan<T> {
    fn check(&self, lens: [usize; 3], bias: Option<View<'_, T>>) -> Result<()> {
        for ((layout, extent), len) in self.layouts.iter().zip(self.extents).zip(lens) {
            layout.check_room(extent, len)?;
        }
        let output = self.layouts[2];
        match bias {
            Some(bias) if bias.len() != output.line_len => Err(Error::invalid(format!(
                "the bias has {} elements, and needs {}: as many as a {} of the output",
                bias.len(),
                output.line_len,
                if output.is_row_major { "row" } else { "column" }
            ))),
            _ => Ok(()),
        }
    }

    fn run(
        &self,
        stream: &Stream,
        a: View<'_, T>,
        b: View<'_, T>,
        bias: Option<View<'_, T>>,
        c: ViewMut<'_, T>,
    ) -> Result<()> {
        self.check([a.len(), b.len(), c.len()], bias)?;
        let Some(product) = &self.product else {
            return Ok(());
        };
        stream.check_device(&self.device)?;
        let (mut zeros, mut aligned_bias) = (None, None);
        let [a, b] = product.factors(stream, a, b, &mut zeros)?;
        let bias = match bias {
            Some(bias) if bias.span.address % BIAS_ALIGNMENT != 0 => {
                let copy = aligned_bias.insert(stream.unwritten(bias.len())?);
                stream.copy(bias, &mut *copy)?;
                Some(copy.view())
            }
            bias => bias,
        };
        let addresses = [a.span, b.span, c.span].map(|it| it.address);
        let alignment = alignment(product, addresses, size_of::<T>());
        let [a_at, b_at, c_at] = addresses.map(|it| it as *mut c_void);
        let (one, zero) = (Factor::new::<T>(1.0), Factor::new::<T>(0.0));

        let output = c.access(self.layouts[2].mode_of_output(c.len()));
        let accesses = [a.reads(), b.reads(), bias.unwrap_or(a).reads(), output];
        let call = |handle: &Handle,
                    Binding {
                        stream, workspace, ..
                    }| {
            let mut variants = lock(&self.variants);
            let bias = bias.map(|it| it.span.address);
            let suits =
                |it: &Variant| it.alignment == alignment && it.bias.is_some() == bias.is_some();
            let index = variants.iter().position(suits).unwrap_or(variants.len());
            if index == variants.len() {
                variants.push(self.variant(handle, product, alignment, bias, workspace.bytes)?);
            }
            let variant = &mut variants[index];
            if variant.bias != bias {
                variant.set_bias(bias)?;
            }
            let [left, right, output] = variant.layouts.each_ref().map(|it| it.0);
            // SAFETY: The matrices and the bias were checked to lie within their views, and the
            // output overlaps nothing. The algorithm was picked for this alignment and workspace.
            unsafe {
                lt::matmul(
                    handle.0,
                    variant.operation.0,
                    one.as_ptr(),
                    a_at,
                    left,
                    b_at,
                    right,
                    zero.as_ptr(),
                    c_at,
                    output,
                    c_at,
                    output,
                    Some(&variant.algorithm),
                    workspace.as_ptr(),
                    workspace.bytes,
                    stream,
                )?;
            }
            Ok(())
        };
        (self.device).reclaiming(|| stream.submit_with_shared(Caller::ThisCrate, &accesses, call))
    }

    #[cold]
    fn variant(
        &self,
        handle: &Handle,
        product: &Product,
        alignment: u32,
        bias: Option<CUdeviceptr>,
        workspace: usize,
    ) -> Result<Variant> {
        let epilogue = match (self.activation, bias.is_some()) {
            (Activation::Identity, false) => Epilogue::CUBLASLT_EPILOGUE_DEFAULT,
            (Activation::Identity, true) => Epilogue::CUBLASLT_EPILOGUE_BIAS,
            (Activation::Relu, false) => Epilogue::CUBLASLT_EPILOGUE_RELU,
            (Activation::Relu, true) => Epilogue::CUBLASLT_EPILOGUE_RELU_BIAS,
            (Activation::Gelu, false) => Epilogue::CUBLASLT_EPILOGUE_GELU,
            (Activation::Gelu, true) => Epilogue::CUBLASLT_EPILOGUE_GELU_BIAS,
        };
        let factor_type = match T::DATA_TYPE {
            cudaDataType::CUDA_R_64F => cudaDataType::CUDA_R_64F,
            _ => cudaDataType::CUDA_R_32F,
        };
        let &Product {
            m,
            n,
            k,
            batch,
            left,
            right,
            output,
            ..
        } = product;
        let mut variant = Variant {
            alignment,
            bias: None,
            operation: Owned(
                lt::matmul_desc_create(compute_type::<T>(), factor_type)?,
                lt::matmul_desc_destroy,
            ),
            layouts: [
                describe::<T>(left, m, k, batch)?,
                describe::<T>(right, k, n, batch)?,
                describe::<T>(output, m, n, batch)?,
            ],
            algorithm: cublasLtMatmulAlgo_t::default(),
        };
        variant.set_bias(bias)?;
        let operation = variant.operation.0;
        let preference = Owned(
            lt::matmul_preference_create()?,
            lt::matmul_preference_destroy,
        );
        let [a, b, c] = variant.layouts.each_ref().map(|it| it.0);
        let mut best = [cublasLtMatmulHeuristicResult_t::default()];
        // SAFETY: The descriptors are alive and ours alone, and each value has its attribute's type.
        let found = unsafe {
            let (describe, prefer) = (
                lt::matmul_desc_set_attribute,
                lt::matmul_preference_set_attribute,
            );
            set(
                describe,
                operation,
                Attribute::CUBLASLT_MATMUL_DESC_TRANSA,
                left.operation(),
            )?;
            set(
                describe,
                operation,
                Attribute::CUBLASLT_MATMUL_DESC_TRANSB,
                right.operation(),
            )?;
            set(
                describe,
                operation,
                Attribute::CUBLASLT_MATMUL_DESC_EPILOGUE,
                epilogue,
            )?;
            set(
                prefer,
                preference.0,
                Preference::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                workspace as u64,
            )?;
            // The other schemes for a split sum add its parts in the type of the output.
            set(
                prefer,
                preference.0,
                Preference::CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK,
                lt::sys::cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE,
            )?;
            for matrix in [
                Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
                Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
                Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES,
                Preference::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
            ] {
                set(prefer, preference.0, matrix, alignment)?;
            }
            lt::matmul_algo_get_heuristic(handle.0, operation, a, b, c, c, preference.0, &mut best)
        };
        let not_supported = Some(lt::sys::cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED);
        match found {
            Ok(1..) => Ok(Variant {
                algorithm: best[0].algo,
                ..variant
            }),
            Err(error) if error.status() != not_supported => Err(error.into()),
            _ => Err(Error::new(
                ErrorKind::Unsupported,
                format!(
                    "cuBLASLt has no algorithm for {self:?} with an alignment of {alignment} bytes: \
                     try addresses and strides that are multiples of 16 bytes"
                ),
            )),
        }
    }
}

impl Variant {
    fn set_bias(&mut self, bias: Option<CUdeviceptr>) -> Result<()> {
        if let Some(address) = bias {
            let attribute = Attribute::CUBLASLT_MATMUL_DESC_BIAS_POINTER;
            // SAFETY: The attribute is an address, and each product sets the one that it names.
            unsafe {
                set(
                    lt::matmul_desc_set_attribute,
                    self.operation.0,
                    attribute,
                    address,
                )?
            };
            self.bias = bias;
        }
        Ok(())
    }
}

/// The layout of an operand that has so many rows and columns once it is transposed.
fn describe<T: Element>(
    operand: Operand,
    rows: i32,
    columns: i32,
    batch: i32,
) -> Result<Owned<cublasLtMatrixLayout_t>> {
    let (rows, columns) = if operand.is_transposed {
        (columns, rows)
    } else {
        (rows, columns)
    };
    let raw = lt::matrix_layout_create(
        T::DATA_TYPE,
        rows as u64,
        columns as u64,
        operand.stride.into(),
    )?;
    let layout = Owned(raw, lt::matrix_layout_destroy);
    if batch > 1 {
        let setter = lt::matrix_layout_set_attribute;
        // SAFETY: The layout is ours alone, and these attributes are an `i32` and an `i64`.
        unsafe {
            set(
                setter,
                raw,
                LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
                batch,
            )?;
            set(
                setter,
                raw,
                LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                operand.batch_stride,
            )?;
        }
    }
    Ok(layout)
}

/// # Safety
///
/// `handle` must be alive and not in use, and `V` the attribute's type.
unsafe fn set<H, A, V>(
    setter: unsafe fn(H, A, *const c_void, usize) -> Result<(), lt::Error>,
    handle: H,
    attribute: A,
    value: V,
) -> Result<()> {
    // SAFETY: The caller promises the rest, and the value is copied during the call.
    unsafe {
        setter(
            handle,
            attribute,
            ptr::from_ref(&value).cast(),
            size_of::<V>(),
        )?
    };
    Ok(())
}

/// The alignment that every matrix of every batch has. cuBLASLt sees only the strides within one.
fn alignment(product: &Product, addresses: [CUdeviceptr; 3], element: usize) -> u32 {
    let mut bits = FULL_ALIGNMENT;
    for (address, operand) in
        addresses
            .into_iter()
            .zip([product.left, product.right, product.output])
    {
        bits |= address | (operand.batch_stride as u64).wrapping_mul(element as u64);
    }
    1 << bits.trailing_zeros()
}

impl<T> fmt::Debug for MatmulPlan<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, _] = self.layouts;
        write!(
            f,
            "MatmulPlan({} × {} times {} × {} of {}, {:?}, on {:?})",
            a.rows(),
            a.columns(),
            b.rows(),
            b.columns(),
            std::any::type_name::<T>(),
            self.activation,
            self.device
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_alignment_is_that_of_the_worst_matrix() {
        let one = Layout::row_major(2, 2);
        let batched = |stride| {
            Product::new(one.batch(2, stride), one, one.batch(2, 1024))
                .unwrap()
                .unwrap()
        };
        assert_eq!(alignment(&batched(1024), [0x1000, 0x2000, 0x3000], 2), 256);
        assert_eq!(alignment(&batched(1024), [0x1000, 0x2010, 0x3002], 2), 2);
        assert_eq!(alignment(&batched(12), [0x1000, 0x2010, 0x3000], 2), 8);
    }
}
