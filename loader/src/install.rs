//! The install that a library's file belongs to, and what that says of its major.

use crate::Source;
use crate::candidates::{Name, each_in_install};
use crate::open::{fill, major_by_name_or_rule};
use crate::os::{Handle, PLATFORM};
use crate::paths::{Folders, exists, file_name, join, resolved, take_number};
use crate::profile::{Kind, Profile};
use crate::set;
use std::path::Path;

/// Files that most installs have one of, and whose names tell the major.
const LANDMARKS: &[&str] = if cfg!(windows) {
    &[
        "cudart64_{major}.dll",
        "nvrtc64_{major}0_0.dll",
        "cublasLt64_{major}.dll",
    ]
} else {
    &[
        "libcudart.so.{major}",
        "libnvrtc.so.{major}",
        "libcublasLt.so.{major}",
    ]
};

/// The top of the toolkit, conda environment or single wheel whose libraries are in `folder`.
pub(crate) fn top(mut folder: &Path) -> &Path {
    const INNER: &[u8] = b"lib lib64 bin x64 x86_64 arm64 nvvm targets Library \
        x86_64-linux sbsa-linux aarch64-linux x86_64-linux-gnu aarch64-linux-gnu";
    while let Some(parent) = folder.parent() {
        let name = file_name(folder);
        if !INNER.split(|&it| it == b' ').any(|inner| inner == name) {
            break;
        }
        folder = parent;
    }
    folder
}

/// Adds the folder of `file` and the install around it. If it is a link, its target's follow.
#[inline(never)]
pub(crate) fn add_around(installs: &mut Folders, file: &Path) {
    let target = resolved(file);
    add_one(installs, file);
    add_one(installs, &target);
}

#[inline(never)]
fn add_one(installs: &mut Folders, file: &Path) {
    let Some(folder) = file.parent() else { return };
    installs.add(folder);
    let top = top(folder);
    installs.add(match top.parent() {
        Some(wheels) if file_name(wheels) == b"nvidia" => wheels,
        _ => top,
    });
}

/// The installs of the toolkit libraries that cuspan, or anything else in the process, has loaded.
pub(crate) fn of_loaded(profile: &Profile) -> Folders {
    let mut installs = Folders::default();
    for member in set::members() {
        add_around(&mut installs, &member.library.path);
    }
    each_landmark(profile, &mut |name| {
        if let Some(file) = Handle::in_process(name.text).and_then(Handle::path) {
            add_around(&mut installs, &file);
        }
    });
    installs
}

#[inline(never)]
fn each_landmark(profile: &Profile, visit: &mut dyn FnMut(Name<'_>)) {
    for major in profile.oldest_cuda..profile.newest_cuda.saturating_add(1) {
        for template in LANDMARKS {
            if let Some(text) = &fill(template, Some(major.into()), None) {
                let major = Some(major);
                visit(Name { text, major });
            }
        }
    }
}

/// Whether the way `relative` from the library's `folder` stays in its install. CUDA 12's wheels
/// are one install together; `cu13`, which may lie among them, is another.
#[inline]
pub(crate) fn holds(profile: &Profile, folder: &Path, relative: &str) -> bool {
    let top = top(folder);
    let has_bounds =
        matches!(profile.kind, Kind::Toolkit) && top != folder && !is_own_wheel(profile, top);
    let steps_up = relative.split('/').take_while(|it| *it == "..").count();
    let turn = folder.ancestors().nth(steps_up);
    !has_bounds || turn.is_some_and(|it| it.starts_with(top))
}

/// Whether `folder` has the name of the library's CUDA 12 wheel.
fn is_own_wheel(profile: &Profile, folder: &Path) -> bool {
    let rest = profile
        .wheel_folder
        .and_then(|it| it.as_bytes().strip_prefix(file_name(folder)));
    matches!(rest, Some([b'/', ..]))
}

/// A further way to tell the major of a file.
pub(crate) type MajorRule = fn(&Profile, &Path) -> Option<u16>;

/// The major of a library that doesn't tell: by its folders, its name, or its profile's rule.
pub(crate) fn major_of(profile: &Profile, file: &Path) -> Option<u16> {
    major_by_folder(profile, file).or_else(|| major_by_name_or_rule(profile, file))
}

/// For a name that all majors share: the folders that links lead to, or the files installed there.
pub(crate) fn major_by_install(profile: &Profile, file: &Path) -> Option<u16> {
    let target = &resolved(file);
    major_by_folder(profile, target).or_else(|| major_by_landmarks(profile, target))
}

pub(crate) fn major_by_folder(profile: &Profile, file: &Path) -> Option<u16> {
    let mut folder = file.parent()?;
    // The deepest layouts are `cu13/bin/x86_64` and `cuda-13.0/targets/x86_64-linux/lib`.
    for _ in 0..4 {
        if is_own_wheel(profile, folder) {
            return Some(12);
        }
        let parent = folder.parent()?;
        let mut digits = match file_name(folder) {
            [b'c', b'u', b'd', b'a', b'-', rest @ ..] | [b'c', b'u', rest @ ..] => rest,
            [b'v', rest @ ..] if file_name(parent) == b"CUDA" => rest,
            _ => &[],
        };
        // A higher number is no major, but part of a name such as the user's, `cu42`.
        if let Some(major @ 10..20) = take_number(&mut digits) {
            return Some(major as u16);
        }
        folder = parent;
    }
    None
}

/// The major of the landmarks in the file's install, if they agree.
pub(crate) fn major_by_landmarks(profile: &Profile, file: &Path) -> Option<u16> {
    let top = top(file.parent()?);
    // Landmarks lie in the usual folders, even if this library has a folder of its own.
    let mut usual = *profile;
    (usual.toolkit_folder, usual.extra_folder) = (None, None);
    let (mut found, mut agree) = (None, true);
    each_landmark(profile, &mut |name| {
        each_in_install(
            &usual,
            PLATFORM,
            Source::SameInstall,
            top,
            name,
            &mut |it| {
                if exists(&join(top, it.rest)) {
                    agree &= found.is_none() || found == name.major;
                    found = name.major;
                }
            },
        );
    });
    found.filter(|_| agree)
}
