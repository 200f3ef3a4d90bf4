//! `cuspan-gpu` against the fake driver.
#![cfg(target_os = "linux")]

mod controls;
mod harness;
