//! Wrappers against a fake of a release that was not read, whose structs have grown.
//!
//! The `unsafe` calls here are sound because the fake reads handles as plain numbers.

use std::path::PathBuf;
use std::sync::LazyLock;

use cuspan::cufile::{self, Unavailable, UnavailableKind};
use cuspan::{nvml, runtime};
use test_support::child::{self, Child};

use crate::tools::shared_library;
use crate::workspace::variable;

static FAKE: LazyLock<PathBuf> =
    LazyLock::new(|| shared_library("grown.so", include_str!("../fakes/grown.c"), &[]));

/// Versions far past any release, so that taking one in changes no test.
const LATER_CUFILE: u32 = 1900;
const LATER_NVML: u32 = 990;
const LATER_RUNTIME: u32 = 13900;
const UNTOLD: u32 = 0;

const REFUSED: &str = "unverified";

/// A child whose library has `version`, and fills structs of `size` bytes with `fill`.
fn library(version: u32, size: usize, fill: u8) -> Child {
    let names = ["cufile", "nvml", "runtime"].into_iter();
    names
        .fold(Child::new(""), |it, name| it.env(variable(name), &*FAKE))
        .env("FAKE_VERSION", version.to_string())
        .env("FAKE_SIZE", size.to_string())
        .env("FAKE_FILL", fill.to_string())
}

fn grown(size: usize) -> [usize; 4] {
    [size + 4, 2 * size, size + 4096, 2 * size + 4096]
}

fn refusal(cause: Option<Unavailable>) -> String {
    let cause = cause.expect("the error is no status");
    assert_eq!(cause.kind(), UnavailableKind::Unverified);
    assert!(cause.load_error().is_none());
    assert!(cause.to_string().contains("wrote past"), "{cause}");
    REFUSED.into()
}

#[test]
fn a_struct_that_has_grown_is_an_error_whatever_is_written() {
    child::enter(|_| match cufile::driver_get_properties() {
        Ok(properties) => format!("{:x}", properties.max_device_cache_size),
        Err(error) => refusal(error.unavailable()),
    });
    let size = size_of::<cufile::CUfileDrvProps_t>();
    // 1.12 lies between two releases that were read.
    for version in [LATER_CUFILE, 1120, UNTOLD] {
        assert_eq!(library(version, size, 0x11).run(), "11111111");
        for size in grown(size) {
            // The spare room starts with 0x80.
            for fill in [0, 0x11, 0x80, 0xff] {
                assert_eq!(library(version, size, fill).run(), REFUSED);
            }
        }
    }
    let failing = library(LATER_CUFILE, 2 * size, 1).env("FAKE_STATUS", "5001");
    assert_eq!(failing.run(), REFUSED);
}

#[test]
fn each_struct_of_a_returned_list_may_grow() {
    child::enter(|_| match nvml::system_get_hic_version() {
        Ok(list) => format!("{} {:x}", list.len(), list[49].hwbcId),
        Err(error) => refusal(error.unavailable()),
    });
    let size = size_of::<nvml::nvmlHwbcEntry_t>();
    assert_eq!(library(LATER_NVML, size, 0x11).run(), "50 11111111");
    for size in grown(size) {
        assert_eq!(library(LATER_NVML, size, 0).run(), REFUSED);
    }
}

#[test]
fn a_callers_slice_is_untouched_if_its_structs_have_grown() {
    child::enter(|_| {
        let mut values = [nvml::nvmlFieldValue_t::default(); 400];
        // SAFETY: See the top of this file.
        let result = unsafe { nvml::device_get_field_values(Default::default(), &mut values[..3]) };
        let changed = values.iter().filter(|it| it.fieldId != 0).count();
        match result {
            Ok(()) => format!("ok {changed}"),
            Err(error) => format!("{} {changed}", refusal(error.unavailable())),
        }
    });
    let size = size_of::<nvml::nvmlFieldValue_t>();
    assert_eq!(library(LATER_NVML, size, 1).run(), "ok 3");
    for size in grown(size) {
        assert_eq!(library(LATER_NVML, size, 1).run(), "unverified 0");
    }
    // The control: a library that claims to be of 12.8 is trusted, and does reach the others.
    assert_eq!(library(570, 2 * size, 1).run(), "ok 6");
}

#[test]
fn text_whose_size_only_the_header_states_may_grow() {
    child::enter(|_| {
        // SAFETY: See the top of this file.
        match unsafe { nvml::device_get_gsp_firmware_version(Default::default()) } {
            Ok(text) => text,
            Err(error) => refusal(error.unavailable()),
        }
    });
    assert_eq!(library(LATER_NVML, 3, b'x').run(), "xxx");
    for size in grown(nvml::NVML_GSP_FIRMWARE_VERSION_BUF_SIZE as usize) {
        assert_eq!(library(LATER_NVML, size, b'x').run(), REFUSED);
    }
}

#[test]
fn a_library_that_reads_past_an_input_finds_zeros() {
    child::enter(|_| {
        let mut properties = [runtime::cudaMemPoolProps::default(); 2];
        (properties[0].maxSize, properties[1].maxSize) = (7, 100);
        // SAFETY: See the top of this file.
        let pool = unsafe { runtime::mem_pool_create(&properties[0]) }.unwrap();
        pool.0.addr().to_string()
    });
    let size = size_of::<runtime::cudaMemPoolProps>();
    for size in grown(size) {
        assert_eq!(library(LATER_RUNTIME, size, 0).run(), "7");
    }
    assert_eq!(library(12080, 2 * size, 0).run(), "107");
}

#[test]
fn only_a_release_that_was_read_gets_the_callers_own_memory() {
    child::enter(|_| {
        let mut values = [nvml::nvmlFieldValue_t::default()];
        let access = [runtime::cudaMemAccessDesc::default()];
        let device = nvml::nvmlDevice_t(values.as_mut_ptr().cast());
        let pool = runtime::cudaMemPool_t(access.as_ptr().cast_mut().cast());
        let is_nvml = std::env::var("FAKE_VERSION").unwrap().len() <= 3;
        // SAFETY: See the top of this file.
        let mut is_own = || unsafe {
            match is_nvml {
                true => nvml::device_clear_field_values(device, &mut values).is_ok(),
                false => runtime::mem_pool_set_access(pool, &access).is_ok(),
            }
        };
        // The first call is the one that loads the library.
        format!("{} {}", is_own(), is_own())
    });
    for read in [550, 570, 595, 12040, 12080, 13000] {
        assert_eq!(library(read, 0, 0).run(), "true true", "{read}");
    }
    for unread in [
        UNTOLD,
        535,
        565,
        572,
        LATER_NVML,
        12030,
        12070,
        LATER_RUNTIME,
    ] {
        assert_eq!(library(unread, 0, 0).run(), "false false", "{unread}");
    }
}
