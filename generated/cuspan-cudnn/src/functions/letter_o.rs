// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1fc7cb5d7f87264ca109fd941364d956b165b35f27ce1c09db1346bce7ef46bb
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter o".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudnnOpTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnOpTensor(
    handle: sys::cudnnHandle_t,
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    alpha1: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    alpha2: *const c_void,
    bDesc: sys::cudnnTensorDescriptor_t,
    B: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnOpTensor,
            handle,
            opTensorDesc,
            alpha1,
            aDesc,
            A,
            alpha2,
            bDesc,
            B,
            beta,
            cDesc,
            C,
        )
    }
}

/// The C function `cudnnOpsVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnOpsVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnOpsVersionCheck) }
}
