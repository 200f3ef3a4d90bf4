//! Asking cuBLASLt for an algorithm that rounds only once, and running it.
//!
//! For a long inner dimension cuBLASLt splits each sum. By default it may add the parts in the type of
//! the output. And some of its kernels round a split sum to that type before the epilogue, which adds
//! the bias and applies the activation. For `f16` and `bf16` both lose precision, and can overflow.

use std::ffi::c_void;

use cuspan_cublaslt::owned::{Handle, MatmulDesc, MatmulPreference, MatrixLayout};
use cuspan_cublaslt::sys::{
    cublasLtEpilogue_t as Epilogue, cublasLtMatmulAlgo_t, cublasLtMatmulHeuristicResult_t,
    cublasLtReductionScheme_t as Scheme, cublasStatus_t, cudaDataType,
};
use cuspan_driver::CUdeviceptr;

use super::element::{Factor, compute_type, data_type};
use super::product::{Operand, Product};
use super::{Activation, Element};
use crate::Result;
use crate::library::Binding;

/// What an algorithm is picked for, beside its plan.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Case {
    /// That of the worst matrix, in bytes.
    pub alignment: u32,
    pub has_bias: bool,
}

/// How the bias reaches the sum.
#[derive(Clone, Copy, PartialEq)]
enum Bias {
    None,
    InEpilogue,
    /// As the matrix that is added to the product, with a stride of 0. That comes before any rounding.
    AsSummand,
}

pub(super) struct Algorithm {
    pub case: Case,
    bias: Bias,
    operation: MatmulDesc,
    /// Of the two factors, the summand and the output.
    layouts: [MatrixLayout; 4],
    chosen: cublasLtMatmulAlgo_t,
}

/// All that cuBLASLt is told when it picks an algorithm.
pub(super) struct Request<'a> {
    pub product: &'a Product,
    pub activation: Activation,
    pub case: Case,
    pub workspace_bytes: usize,
}

impl Request<'_> {
    /// The fastest precise algorithm, if cuBLASLt has any.
    #[cold]
    pub fn find<T: Element>(&self, handle: &Handle) -> Result<Option<Algorithm>> {
        let is_narrow = size_of::<T>() < size_of::<f32>();
        // Rounding and ReLU give the same in either order.
        let may_split = !is_narrow || self.activation != Activation::Gelu;
        match (self.case.has_bias, is_narrow) {
            (false, _) => self.ask::<T>(handle, Bias::None, may_split),
            (true, false) => self.ask::<T>(handle, Bias::InEpilogue, may_split),
            (true, true) => match self.ask::<T>(handle, Bias::AsSummand, may_split) {
                // NVIDIA's reference doesn't promise that a stride of 0 is taken.
                Ok(None) | Err(_) => self.ask::<T>(handle, Bias::InEpilogue, false),
                found => found,
            },
        }
    }

    fn ask<T: Element>(
        &self,
        handle: &Handle,
        bias: Bias,
        may_split: bool,
    ) -> Result<Option<Algorithm>> {
        let (operation, layouts) = (self.operation::<T>(bias)?, self.layouts::<T>(bias)?);
        let preference = self.preference(bias, may_split)?;
        let mut best = [cublasLtMatmulHeuristicResult_t::default()];
        let [a, b, c, d] = &layouts;
        // SAFETY: The descriptors hold no pointer.
        match unsafe { handle.heuristics(&operation, a, b, c, d, &preference, &mut best) } {
            Ok(1..) => Ok(Some(Algorithm {
                case: self.case,
                bias,
                operation,
                layouts,
                chosen: best[0].algo,
            })),
            Err(error) if error.status() != Some(cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED) => {
                Err(error.into())
            }
            _ => Ok(None),
        }
    }

    fn operation<T: Element>(&self, bias: Bias) -> Result<MatmulDesc> {
        let factor_type = match data_type::<T>() {
            cudaDataType::CUDA_R_64F => cudaDataType::CUDA_R_64F,
            _ => cudaDataType::CUDA_R_32F,
        };
        let mut operation = MatmulDesc::new(compute_type::<T>(), factor_type)?;
        operation.set_transa(self.product.left.operation())?;
        operation.set_transb(self.product.right.operation())?;
        operation.set_epilogue(match (self.activation, bias == Bias::InEpilogue) {
            (Activation::Identity, false) => Epilogue::CUBLASLT_EPILOGUE_DEFAULT,
            (Activation::Identity, true) => Epilogue::CUBLASLT_EPILOGUE_BIAS,
            (Activation::Relu, false) => Epilogue::CUBLASLT_EPILOGUE_RELU,
            (Activation::Relu, true) => Epilogue::CUBLASLT_EPILOGUE_RELU_BIAS,
            (Activation::Gelu, false) => Epilogue::CUBLASLT_EPILOGUE_GELU,
            (Activation::Gelu, true) => Epilogue::CUBLASLT_EPILOGUE_GELU_BIAS,
        })?;
        Ok(operation)
    }

    fn layouts<T: Element>(&self, bias: Bias) -> Result<[MatrixLayout; 4]> {
        let Product {
            m,
            n,
            k,
            batch,
            left,
            right,
            output,
            ..
        } = *self.product;
        let summand = match bias {
            Bias::AsSummand => Operand {
                stride: 0,
                batch_stride: 0,
                ..output
            },
            Bias::None | Bias::InEpilogue => output,
        };
        Ok([
            describe::<T>(left, m, k, batch)?,
            describe::<T>(right, k, n, batch)?,
            describe::<T>(summand, m, n, batch)?,
            describe::<T>(output, m, n, batch)?,
        ])
    }

    fn preference(&self, bias: Bias, may_split: bool) -> Result<MatmulPreference> {
        let mut preference = MatmulPreference::new()?;
        preference.set_max_workspace_bytes(self.workspace_bytes as u64)?;
        preference.set_reduction_scheme_mask(match may_split {
            true => Scheme::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE,
            false => Scheme::CUBLASLT_REDUCTION_SCHEME_NONE,
        })?;
        let alignment = self.case.alignment;
        preference.set_min_alignment_a_bytes(alignment)?;
        preference.set_min_alignment_b_bytes(alignment)?;
        preference.set_min_alignment_c_bytes(match bias {
            Bias::AsSummand => alignment.min(BIAS_ALIGNMENT),
            Bias::None | Bias::InEpilogue => alignment,
        })?;
        preference.set_min_alignment_d_bytes(alignment)?;
        Ok(preference)
    }
}

/// The widest load. The heuristics can't be told that the epilogue's bias has less.
pub(super) const BIAS_ALIGNMENT: u32 = 16;

impl Algorithm {
    /// # Safety
    ///
    /// The addresses must be of memory with the request's layouts and alignment, and `bias` of a line of
    /// the output that has [`BIAS_ALIGNMENT`]. The output must overlap nothing, and `T` and the size
    /// of the workspace must be the request's.
    pub unsafe fn run<T: Element>(
        &mut self,
        handle: &Handle,
        binding: Binding,
        [a, b, output]: [CUdeviceptr; 3],
        bias: Option<CUdeviceptr>,
    ) -> Result<()> {
        let at = |address| address as *mut c_void;
        let (summand, beta) = match bias {
            Some(bias) if self.bias == Bias::AsSummand => (bias, 1.0),
            _ => (output, 0.0),
        };
        let (alpha, beta) = (Factor::new::<T>(1.0), Factor::new::<T>(beta));
        let ([left, right, summed, written], workspace) = (&self.layouts, binding.workspace);
        // SAFETY: The caller promises it, and cuBLASLt reads both numbers before it returns.
        unsafe {
            if let (Some(bias), Bias::InEpilogue) = (bias, self.bias) {
                self.operation.set_bias_pointer(at(bias))?;
            }
            handle.matmul(
                &self.operation,
                alpha.as_ptr(),
                at(a),
                left,
                at(b),
                right,
                beta.as_ptr(),
                at(summand),
                summed,
                at(output),
                written,
                Some(&self.chosen),
                workspace.as_ptr(),
                workspace.bytes,
                binding.stream,
            )?;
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
) -> Result<MatrixLayout> {
    let (rows, columns) = if operand.is_transposed {
        (columns, rows)
    } else {
        (rows, columns)
    };
    let mut layout = MatrixLayout::new(
        data_type::<T>(),
        rows as u64,
        columns as u64,
        operand.stride.into(),
    )?;
    if batch > 1 {
        layout.set_batch_count(batch)?;
        layout.set_strided_batch_offset(operand.batch_stride)?;
    }
    Ok(layout)
}
