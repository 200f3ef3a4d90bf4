// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9e1e46b91e44a704846b8afb6c3a56ce269bc2e0ab426f8a75992628e4fd7ed2
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that own the handles of NVML: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod compute_instance;
mod device;
mod event_set;
mod gpm_sample;
mod gpu_instance;
mod nvml;
mod system_event_set;
mod unit;
mod vgpu_instance;
mod vgpu_type;
pub mod views;

pub use self::compute_instance::ComputeInstance;
pub use self::device::Device;
pub use self::event_set::EventSet;
pub use self::gpm_sample::GpmSample;
pub use self::gpu_instance::GpuInstance;
pub use self::nvml::Nvml;
pub use self::system_event_set::SystemEventSet;
pub use self::unit::Unit;
pub use self::vgpu_instance::VgpuInstance;
pub use self::vgpu_type::VgpuType;
