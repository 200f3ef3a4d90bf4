//! `cuspan-gpu` against the fake driver.
#![cfg(target_os = "linux")]

#[cfg(not(miri))]
mod compiling;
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
#[cfg(not(miri))]
#[allow(dead_code, reason = "these tests need only one library's file")]
#[path = "../../../xtask/src/wheels.rs"]
mod wheels;
