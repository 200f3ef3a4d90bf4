// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8461aab7c58dd2f3327d187e72ba353c2971502d2f8b9daa9dbcf3bf5ef2d2c9
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Typedefs, and the other C names of types.

use core::ffi::{c_char, c_void};
use crate::sys;

#[doc(inline)]
pub use crate::sys::libraryPropertyType as libraryPropertyType_t;

/// The C type `cudnnCallback_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnCallback_t = Option<
    unsafe extern "C" fn(
        sys::cudnnSeverity_t,
        *mut c_void,
        *const sys::cudnnDebug_t,
        *const c_char,
    ),
>;

/// The C type `cudnnConvolutionBwdDataAlgoPerfStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnConvolutionBwdDataAlgoPerfStruct = sys::cudnnConvolutionBwdDataAlgoPerf_t;

/// The C type `cudnnConvolutionBwdFilterAlgoPerfStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnConvolutionBwdFilterAlgoPerfStruct = sys::cudnnConvolutionBwdFilterAlgoPerf_t;

/// The C type `cudnnConvolutionFwdAlgoPerfStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnConvolutionFwdAlgoPerfStruct = sys::cudnnConvolutionFwdAlgoPerf_t;

/// The C type `cudnnDebugStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnDebugStruct = sys::cudnnDebug_t;

/// The C type `cudnnFractionStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub type cudnnFractionStruct = sys::cudnnFraction_t;
