// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f78779ecb5d0b7a0a584ff651e4e2ba23ff040f761028d20e796ef84c882e307
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Typedefs, and the other C names of types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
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
