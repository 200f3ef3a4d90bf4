// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=108280d13aa620b4892b19dd221665c7eef02d29ca2228020688bdcf6bf6458c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 12.8 first had.
/// The constant `CUPTI_SYNCHRONIZATION_INVALID_VALUE`. This is its form since CUDA 12.8.
///
/// [Reference](https://docs.nvidia.com/cupti/).
pub const CUPTI_SYNCHRONIZATION_INVALID_VALUE: u32 = 0xffffffff;
