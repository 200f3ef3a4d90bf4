// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0c8539fdac0a2107bdcdeb2a2f016114f70d4a201852d9dc4c1369ab0d021f97
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter u".

use core::ffi::{c_int, c_uchar};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Multiplies two matrices of unsigned bytes, with a bias for each matrix, and a multiplier and a shift for the result.
///
/// Calls `cublasUint8gemmBias`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasUint8gemmBias"))]
#[inline]
pub unsafe fn uint8_gemm_bias(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    transc: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const c_uchar,
    a_bias: c_int,
    lda: c_int,
    b: *const c_uchar,
    b_bias: c_int,
    ldb: c_int,
    c: *mut c_uchar,
    c_bias: c_int,
    ldc: c_int,
    c_mult: c_int,
    c_shift: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasUint8gemmBias)?;
    check(
        "cublasUint8gemmBias",
        unsafe {
            sys::cublasUint8gemmBias(
                handle,
                transa,
                transb,
                transc,
                m,
                n,
                k,
                a,
                a_bias,
                lda,
                b,
                b_bias,
                ldb,
                c,
                c_bias,
                ldc,
                c_mult,
                c_shift,
            )
        },
    )
}
