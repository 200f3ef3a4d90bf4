//! Loads tiny C libraries. Loading is process-wide, so each test runs in a process of its own.

#![cfg(target_os = "linux")]
// Each fake is written a few lines above the calls to it.
#![allow(clippy::undocumented_unsafe_blocks)]

#[macro_use]
mod support;

mod addon_messages;
mod addons;
mod annexes;
mod fallbacks;
mod interposers;
mod majors;
mod probes;
mod profiles;
mod python;
mod search;
mod sets;
mod sublibraries;
mod symbols;
mod threads;
