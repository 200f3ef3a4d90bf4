//! Asks a library for its version, and works out its release.

use crate::os::Handle;
use crate::paths::{after_so, take_number};
use crate::profile::{OwnVersions, Profile, Style};
use crate::{Release, Version};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::mem::transmute;
use std::path::Path;
use std::ptr::NonNull;

/// What the probes learned.
pub(crate) struct Identity {
    pub version: Option<Version>,
    pub release: Option<Release>,
    /// The release came from an export, which later releases have too.
    pub or_later: bool,
}

enum Answer {
    Numbers([u32; 3]),
    AtLeast(Release),
    Status(c_int),
    Nothing,
}

/// Where an own version falls in a table.
enum Place {
    Within(Release),
    /// The release is a guess: the one next to the table's end.
    Outside(Release),
    Nowhere,
}

/// Runs the profile's probes. `None` means that the library is a stub.
pub(crate) fn identify(profile: &Profile, handle: Handle, path: &Path) -> Option<Identity> {
    let mut identity = Identity {
        version: None,
        release: None,
        or_later: false,
    };
    for probe in profile.version_probes() {
        let numbers = match ask(&probe.style, handle, path) {
            Answer::Numbers(numbers) => numbers,
            Answer::AtLeast(release) => {
                // A guess from the version is better than a bound that it already meets.
                if identity.release.is_none_or(|guess| guess <= release) {
                    identity.release = Some(release);
                    identity.or_later = true;
                }
                break;
            }
            Answer::Status(status) if profile.stub_status == Some(status) => return None,
            Answer::Status(_) | Answer::Nothing => continue,
        };
        let [major, minor, patch] = numbers;
        if identity.version.is_none() {
            identity.version = Some(Version {
                major,
                minor,
                patch,
            });
        }
        let place = match &probe.own {
            Some(own) => place(own, numbers),
            None => match (u16::try_from(major), u16::try_from(minor)) {
                (Ok(major), Ok(minor)) => Place::Within(Release::new(major, minor)),
                _ => Place::Nowhere,
            },
        };
        match place {
            Place::Within(release) => {
                identity.release = Some(release);
                break;
            }
            Place::Outside(guess) if identity.release.is_none() => identity.release = Some(guess),
            Place::Outside(_) | Place::Nowhere => {}
        }
    }
    Some(identity)
}

fn ask(style: &Style, handle: Handle, path: &Path) -> Answer {
    let (Style::Number(name)
    | Style::Pair(name)
    | Style::Property(name)
    | Style::Text(name)
    | Style::TextBuffer(name)
    | Style::Export(name, _)) = style
    else {
        return match path.canonicalize() {
            Ok(path) => dotted(after_so(&path), 2),
            Err(_) => Answer::Nothing,
        };
    };
    match handle.symbol(name) {
        // SAFETY: The profile says that this export has the style's signature.
        Some(function) => unsafe { call(style, function) },
        None => Answer::Nothing,
    }
}

/// # Safety
///
/// `function` must have the signature that `style` documents.
unsafe fn call(style: &Style, function: NonNull<c_void>) -> Answer {
    type Address = NonNull<c_void>;
    type Number = unsafe extern "C" fn(*mut c_int) -> c_int;
    type Pair = unsafe extern "C" fn(*mut c_int, *mut c_int) -> c_int;
    type Property = unsafe extern "C" fn(c_int, *mut c_int) -> c_int;
    type Text = unsafe extern "C" fn() -> *const c_char;
    type TextBuffer = unsafe extern "C" fn(*mut c_char, c_uint) -> c_int;

    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: The caller vouches for the signature. Each pointer passed is to a local of the size
    // stated, and a version string ends in a NUL.
    let status = unsafe {
        match style {
            Style::Number(_) => {
                let mut number = 0;
                let status = transmute::<Address, Number>(function)(&mut number);
                (major, minor, patch) = (number / 1000, number % 1000 / 10, number % 10);
                status
            }
            Style::Pair(_) => transmute::<Address, Pair>(function)(&mut major, &mut minor),
            Style::Property(_) => {
                let property = transmute::<Address, Property>(function);
                let mut status = property(0, &mut major);
                if status == 0 {
                    status = property(1, &mut minor);
                    property(2, &mut patch);
                }
                status
            }
            Style::Text(_) => {
                let text = transmute::<Address, Text>(function)();
                if text.is_null() {
                    return Answer::Nothing;
                }
                return dotted(CStr::from_ptr(text).to_bytes(), 1);
            }
            Style::TextBuffer(_) => {
                let mut text = [0u8; 96];
                match transmute::<Address, TextBuffer>(function)(text.as_mut_ptr().cast(), 96) {
                    0 => return dotted(&text, 1),
                    status => status,
                }
            }
            Style::Export(_, release) => return Answer::AtLeast(*release),
            Style::FileName => return Answer::Nothing,
        }
    };
    if status != 0 {
        Answer::Status(status)
    } else if major | minor | patch > 0 {
        Answer::Numbers([major as u32, minor as u32, patch as u32])
    } else {
        // All are zero or one is negative, and neither is a version.
        Answer::Nothing
    }
}

fn dotted(mut text: &[u8], at_least: usize) -> Answer {
    let (mut numbers, mut count) = ([0; 3], 0);
    while let (0..3, Some(number)) = (count, take_number(&mut text)) {
        numbers[count] = number;
        count += 1;
        let [b'.', rest @ ..] = text else { break };
        text = rest;
    }
    if count < at_least {
        Answer::Nothing
    } else {
        Answer::Numbers(numbers)
    }
}

fn place(own: &OwnVersions, numbers: [u32; 3]) -> Place {
    // The numbers that count.
    let key = |[major, minor, patch]: [u32; 3]| {
        let minor = if own.parts > 1 { minor } else { 0 };
        let patch = if own.parts > 2 { patch } else { 0 };
        [major, minor, patch]
    };
    let ([(lowest, first), ..], [.., (highest, last)]) = (own.table, own.table) else {
        return Place::Nowhere;
    };
    if key(numbers) < key(*lowest) {
        return Place::Outside(match first.minor {
            0 => Release::new(first.major.saturating_sub(1), 9),
            minor => Release::new(first.major, minor - 1),
        });
    }
    for &(version, release) in own.table {
        if key(version) >= key(numbers) {
            return Place::Within(release);
        }
    }
    Place::Outside(if numbers[0] > highest[0] {
        Release::new(last.major.saturating_add(1), 0)
    } else {
        Release::new(last.major, last.minor.saturating_add(1))
    })
}
