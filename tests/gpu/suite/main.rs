//! `cuspan-gpu` against the fake driver.
#![cfg(target_os = "linux")]

mod cache;
#[cfg(not(miri))]
mod compiling;
mod contents;
mod controls;
mod drops;
mod edges;
mod events;
#[cfg(not(miri))]
mod forbidden;
mod graphs;
mod harness;
mod launches;
mod order;
mod random;
mod temporaries;
mod threads;
#[cfg(not(miri))]
#[allow(dead_code, reason = "these tests need only one library's file")]
#[path = "../../../xtask/src/wheels.rs"]
mod wheels;
