//! Which major release of CUDA an add-on's file was built for.

use super::Addon;
use crate::install;
use crate::os::{self, Handle};
use crate::paths::{exists, file_name, join, resolved, take_number};
use crate::profile::Profile;
use std::ffi::c_void;
use std::mem::transmute;
use std::path::Path;
use std::ptr::NonNull;

/// What the library says itself.
#[inline]
pub(super) fn by_probe(addon: &Addon, handle: Handle) -> Option<u16> {
    // Only the low half of the register is read, so it may be an `unsigned` or a `size_t`.
    type CudaVersion = unsafe extern "C" fn() -> u32;
    let function = handle.symbol(addon.cuda_version?)?;
    // SAFETY: The profile says that the export has this signature.
    let number = unsafe { transmute::<NonNull<c_void>, CudaVersion>(function)() };
    u16::try_from(number / 1000).ok().filter(|major| *major > 0)
}

/// What can be told without opening the file. That matters because a file that is opened and then
/// turned down stays in the process, where it answers to the name of the right one.
#[inline]
pub(crate) fn of_file(profile: &Profile, file: &Path) -> Option<u16> {
    let addon = profile.addon?;
    let target = &resolved(file);
    // Some installers make a wheel's files links into a cache, and others link to the wheel.
    if let Some(major) = by_wheel(addon, file).or_else(|| by_wheel(addon, target)) {
        return Some(major);
    }
    // A folder is only a hint: people copy any build of cuDNN into any toolkit.
    if addon.cuda_version.is_some() {
        return None;
    }
    install::major_by_folder(profile, file)
        .or_else(|| install::major_by_folder(profile, target))
        .or_else(|| by_conda(profile, target))
}

/// Conda keeps an environment to one major. A folder such as `/usr/lib` makes no such promise.
#[inline]
fn by_conda(profile: &Profile, file: &Path) -> Option<u16> {
    if exists(&join(install::top(file.parent()?), "conda-meta")) {
        install::major_by_landmarks(profile, file)
    } else {
        None
    }
}

/// The major in the name of the wheel that installed the file: `nvidia_nccl_cu13-2.28.9.dist-info`.
///
/// The wheels for two majors overwrite each other's files, and both stay listed. The file is then
/// of the one that recorded its length.
#[inline]
fn by_wheel(addon: &Addon, file: &Path) -> Option<u16> {
    let depth = addon.site_folder?.split('/').count();
    if file_name(file.ancestors().nth(depth)?) != addon.package.as_bytes() {
        return None;
    }
    let site = file.ancestors().nth(depth + 1)?;
    let listed_as = file.strip_prefix(site).ok()?.to_str()?.replace('\\', "/") + ",";
    let length = format!(",{}", file.metadata().ok()?.len());
    let (mut listing, mut of_this_length) = (Vec::new(), Vec::new());
    os::each_entry(site, &mut |entry| {
        let Some(major) = entry.to_str().and_then(major_in_name) else {
            return;
        };
        let record = std::fs::read_to_string(site.join(entry).join("RECORD")).unwrap_or_default();
        if let Some(line) = record.lines().find(|line| line.starts_with(&listed_as)) {
            listing.push(major);
            if line.ends_with(&length) {
                of_this_length.push(major);
            }
        }
    });
    the_only(&listing).or_else(|| the_only(&of_this_length))
}

#[inline]
fn major_in_name(folder: &str) -> Option<u16> {
    let (wheel, _version) = folder.strip_suffix(".dist-info")?.split_once('-')?;
    let mut digits = wheel.rsplit_once("_cu")?.1.as_bytes();
    match (take_number(&mut digits)?, digits) {
        (major @ 10..100, []) => u16::try_from(major).ok(),
        _ => None,
    }
}

#[inline]
fn the_only(majors: &[u16]) -> Option<u16> {
    let (first, others) = majors.split_first()?;
    others.iter().all(|it| it == first).then_some(*first)
}
