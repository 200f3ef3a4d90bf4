//! Multiplies a sparse matrix by a vector and by a dense matrix with cuSPARSE, directly and from a
//! graph, and checks the results against the CPU.

use std::ffi::c_void;

use cuspan::cusparse::owned::{DnMat, DnVec, Handle, SpMat};
use cuspan::cusparse::{
    cudaDataType, cusparseIndexBase_t, cusparseIndexType_t, cusparseOperation_t, cusparseOrder_t,
    cusparseSpMMAlg_t, cusparseSpMVAlg_t,
};
use cuspan::gpu::{Buffer, Stream};
use cuspan_samples::{Result, assert_same, check, need, numbers, open_device};

const ROWS: usize = 300;
const COLUMNS: usize = 211;

const F32: cudaDataType = cudaDataType::CUDA_R_32F;
const AS_IT_IS: cusparseOperation_t = cusparseOperation_t::CUSPARSE_OPERATION_NON_TRANSPOSE;
/// A handle that a stream lends reads the two factors from host memory.
const ONE: *const c_void = (&1.0f32 as *const f32).cast();
const ZERO: *const c_void = (&0.0f32 as *const f32).cast();

/// A matrix as compressed rows on the device, and whole on the host.
struct Matrix {
    descriptor: SpMat,
    offsets: Buffer<i32>,
    columns: Buffer<i32>,
    values: Buffer<f32>,
    whole: Vec<f32>,
}

fn main() -> Result {
    let device = open_device()?;
    need(cuspan::cusparse::loader::library())?;
    let stream = device.stream()?;
    let matrix = Matrix::new(&stream)?;
    check("times a vector", times_vector(&stream, &matrix))?;
    check("times a matrix", times_matrix(&stream, &matrix))
}

fn times_vector(stream: &Stream, a: &Matrix) -> Result {
    let algorithm = cusparseSpMVAlg_t::CUSPARSE_SPMV_ALG_DEFAULT;
    let (input, output) = (stream.alloc(COLUMNS)?, stream.alloc(ROWS)?);
    // SAFETY: Each buffer has that many numbers, and only `y` is written.
    let (x, y) = unsafe {
        (
            DnVec::new_const(COLUMNS as i64, input.as_raw() as _, F32)?,
            DnVec::new(ROWS as i64, output.as_raw() as _, F32)?,
        )
    };
    let matrix = &a.descriptor;
    // SAFETY: The descriptors are true of their buffers.
    let bytes = stream.enqueue_with(&[], |handle: &Handle| unsafe {
        Ok(handle.spmv_buffer_size(AS_IT_IS, ONE, matrix, &x, ZERO, &y, F32, algorithm)?)
    })?;
    // SAFETY: As above, and `work` has the size that the library asked for.
    a.check_product(stream, input, output, bytes, |handle, work| unsafe {
        handle.spmv(AS_IT_IS, ONE, matrix, &x, ZERO, &y, F32, algorithm, work)
    })
}

fn times_matrix(stream: &Stream, a: &Matrix) -> Result {
    const WIDTH: usize = 7;
    let algorithm = cusparseSpMMAlg_t::CUSPARSE_SPMM_ALG_DEFAULT;
    let order = cusparseOrder_t::CUSPARSE_ORDER_COL;
    let (input, output) = (stream.alloc(COLUMNS * WIDTH)?, stream.alloc(ROWS * WIDTH)?);
    let [m, k, n] = [ROWS, COLUMNS, WIDTH].map(|it| it as i64);
    // SAFETY: Each buffer has that many numbers, and only `c` is written.
    let (b, c) = unsafe {
        (
            DnMat::new_const(k, n, k, input.as_raw() as _, F32, order)?,
            DnMat::new(m, n, m, output.as_raw() as _, F32, order)?,
        )
    };
    let (matrix, op) = (&a.descriptor, AS_IT_IS);
    // SAFETY: The descriptors are true of their buffers.
    let bytes = stream.enqueue_with(&[], |handle: &Handle| unsafe {
        Ok(handle.spmm_buffer_size(op, op, ONE, matrix, &b, ZERO, &c, F32, algorithm)?)
    })?;
    // SAFETY: As above, and `work` has the size that the library asked for.
    a.check_product(stream, input, output, bytes, |handle, work| unsafe {
        handle.spmm(op, op, ONE, matrix, &b, ZERO, &c, F32, algorithm, work)
    })
}

impl Matrix {
    /// About one element in eight is not zero.
    fn new(stream: &Stream) -> Result<Self> {
        let mut whole = numbers(ROWS * COLUMNS, 1);
        let (mut offsets, mut columns, mut values) = (vec![0], Vec::new(), Vec::new());
        for row in whole.chunks_mut(COLUMNS) {
            for (column, value) in row.iter_mut().enumerate() {
                if value.abs() == 5.0 {
                    columns.push(column as i32);
                    values.push(*value);
                } else {
                    *value = 0.0;
                }
            }
            offsets.push(values.len() as i32);
        }
        let count = values.len() as i64;
        let offsets = stream.upload(&offsets)?;
        let (columns, values) = (stream.upload(&columns)?, stream.upload(&values)?);
        // SAFETY: The three buffers hold such a matrix, and stay beside their descriptor.
        let descriptor = unsafe {
            SpMat::new_const_csr(
                ROWS as i64,
                COLUMNS as i64,
                count,
                offsets.as_raw() as _,
                columns.as_raw() as _,
                values.as_raw() as _,
                cusparseIndexType_t::CUSPARSE_INDEX_32I,
                cusparseIndexType_t::CUSPARSE_INDEX_32I,
                cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ZERO,
                F32,
            )?
        };
        Ok(Self {
            descriptor,
            offsets,
            columns,
            values,
            whole,
        })
    }

    /// Runs `product` with a workspace of `bytes`, once directly and then from a graph, each time with
    /// other numbers in `input`.
    fn check_product(
        &self,
        stream: &Stream,
        mut input: Buffer<f32>,
        mut output: Buffer<f32>,
        bytes: usize,
        product: impl Fn(&Handle, *mut c_void) -> std::result::Result<(), cuspan::cusparse::Error>,
    ) -> Result {
        let mut work = stream.alloc::<u8>(bytes)?;
        let address = work.as_raw();
        let mut enqueue = |stream: &Stream, input: &Buffer<f32>, output: &mut Buffer<f32>| {
            stream.enqueue_with(
                &[
                    self.offsets.view().reads(),
                    self.columns.view().reads(),
                    self.values.view().reads(),
                    input.view().reads(),
                    output.view_mut().writes(),
                    work.view_mut().writes(),
                ],
                |handle: &Handle| Ok(product(handle, address as _)?),
            )
        };
        let on_host = numbers(input.len(), 2);
        stream.upload_to(&on_host, &mut input)?;
        enqueue(stream, &input, &mut output)?;
        assert_same(&stream.download(&output)?, &self.multiply_on_host(&on_host));

        let graph = stream.capture(|stream| enqueue(stream, &input, &mut output))?;
        for seed in [3, 4] {
            let on_host = numbers(input.len(), seed);
            stream.upload_to(&on_host, &mut input)?;
            stream.replay(&graph)?;
            assert_same(&stream.download(&output)?, &self.multiply_on_host(&on_host));
        }
        Ok(())
    }

    /// `input` and the result hold one column after another.
    fn multiply_on_host(&self, input: &[f32]) -> Vec<f32> {
        let mut output = Vec::new();
        for column in input.chunks(COLUMNS) {
            for row in self.whole.chunks(COLUMNS) {
                output.push(row.iter().zip(column).map(|(a, b)| a * b).sum());
            }
        }
        output
    }
}
