//! Tests that cross crates: real libraries, fake libraries, and the C compiler as referee.
//!
//! They run on x86-64 Linux, and fetch what they need into the cache.

mod absent;
mod any_library;
mod attributes;
mod child;
mod compilers;
mod crates;
mod cudarc;
mod cudnn;
mod cupti;
mod examples;
mod fake_driver;
mod kernel_args;
mod links;
mod markdown;
mod nccl;
mod nvml;
mod nvtx;
mod one_set;
mod platforms;
mod precautions;
mod python;
mod real_drivers;
mod real_libraries;
mod referee;
mod roles;
mod sparse;
mod specs;
mod tools;
mod unread;
mod versions;
#[path = "../../xtask/src/wheels.rs"]
mod wheels;
mod workspace;
mod wrappers;
