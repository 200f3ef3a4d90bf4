//! Matrix products with a bias and an activation, with cuBLASLt.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Mutex;

use cuspan_cublaslt::owned::Handle;
use cuspan_driver::CUdeviceptr;

use super::algorithm::{Algorithm, BIAS_ALIGNMENT, Case, Request};
use super::product::Product;
use super::{Element, Layout};
use crate::library::{Bind, Binding, Caller, Shared, product_workspace};
use crate::{Device, Error, ErrorKind, Result, Stream, View, ViewMut, lock};

/// No algorithm asks for more.
const FULL_ALIGNMENT: u64 = 256;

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
    algorithms: Mutex<Vec<Algorithm>>,
    device: Device,
    elements: PhantomData<T>,
}

impl Bind for Handle {
    const KEEPS_STATE: bool = false;

    /// Each call is told its stream and its workspace.
    unsafe fn bind(&mut self, _: Binding) -> Result<()> {
        Ok(())
    }
}

impl Shared for Handle {
    fn create() -> Result<Self> {
        Ok(Self::new()?)
    }

    fn workspace_bytes(device: &Device) -> usize {
        product_workspace(device)
    }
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
            algorithms: Mutex::default(),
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
            Some(bias) if bias.region.address % u64::from(BIAS_ALIGNMENT) != 0 => {
                let copy = aligned_bias.insert(stream.unwritten(bias.len())?);
                stream.copy(bias, &mut *copy)?;
                Some(copy.view())
            }
            bias => bias,
        };
        let addresses = [a.region, b.region, c.region].map(|it| it.address);
        let case = Case {
            alignment: alignment(product, addresses, size_of::<T>()),
            has_bias: bias.is_some(),
        };
        let output = c.access(self.layouts[2].mode_of_output(c.len()));
        let accesses = [a.reads(), b.reads(), bias.unwrap_or(a).reads(), output];
        let call = |handle: &Handle, binding: Binding| {
            let mut algorithms = lock(&self.algorithms);
            let known = algorithms.iter().position(|it| it.case == case);
            let index = known.unwrap_or(algorithms.len());
            if known.is_none() {
                let request = Request {
                    product,
                    activation: self.activation,
                    case,
                    workspace_bytes: binding.workspace.bytes,
                };
                algorithms.push(
                    request
                        .find::<T>(handle)?
                        .ok_or_else(|| self.no_algorithm(case))?,
                );
            }
            let bias = bias.map(|it| it.region.address);
            // SAFETY: The matrices and the bias were checked to lie within their views, and the
            // output overlaps nothing. The algorithm was picked for this case and workspace.
            unsafe { algorithms[index].run::<T>(handle, binding, addresses, bias) }
        };
        (self.device).reclaiming(|| stream.submit_with_shared(Caller::ThisCrate, &accesses, call))
    }

    #[cold]
    fn no_algorithm(&self, Case { alignment, .. }: Case) -> Error {
        Error::new(
            ErrorKind::Unsupported,
            format!(
                "cuBLASLt has no algorithm for {self:?} with an alignment of {alignment} bytes: try \
                 addresses and strides that are multiples of 16 bytes"
            ),
        )
    }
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
