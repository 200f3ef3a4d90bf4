// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=455747885278b440797d3f33e29a149fb2cc36906b048143301d16b6237b5f49
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 12.8 first had.
/// The stream or event id of a synchronisation record that has none. Its older form is an `i32` of -1, while the fields are unsigned, so compare a 32-bit field with `as u32`; `try_into` fails on that form.
///
/// The constant `CUPTI_SYNCHRONIZATION_INVALID_VALUE`. This is its form since CUDA 12.8.
///
/// [Reference](https://docs.nvidia.com/cupti/).
pub const CUPTI_SYNCHRONIZATION_INVALID_VALUE: u32 = 0xffffffff;
