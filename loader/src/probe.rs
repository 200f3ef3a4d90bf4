//! Asks a library for its version, and works out its release.

use crate::os::Handle;
use crate::paths::{after_so, is_in_stubs, resolved, take_number};
use crate::profile::{Kind, OwnVersions, Profile, Style, VersionProbe};
use crate::{Release, Version};
use std::cmp::Ordering;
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
    /// The version is in no release that is known. `release` only says where it lies among them.
    pub is_guess: bool,
}

pub(crate) enum Answer {
    Numbers([u32; 3]),
    AtLeast(Release),
    Status(c_int),
    Stub,
    Nothing,
}

/// Where an own version falls in a table.
pub(crate) enum Place {
    Within(Release),
    /// The release is a guess: the one next to the nearest row.
    Outside(Release),
    Nowhere,
}

/// Runs the profile's probes. `None` means that the library is a stub.
pub(crate) fn identify(profile: &Profile, handle: Handle, path: &Path) -> Option<Identity> {
    let mut identity = Identity {
        version: None,
        release: None,
        or_later: false,
        is_guess: false,
    };
    // A link may lead to a stub, and some stubs print when they are called.
    let path = &resolved(path);
    if is_in_stubs(path) {
        return None;
    }
    let is_of_driver = matches!(profile.kind, Kind::WithDriver);
    for probe in profile.version_probes() {
        let numbers = match ask(&probe, handle, path) {
            Answer::Numbers(numbers) => numbers,
            Answer::AtLeast(release) => {
                // A guess from the version is better than a bound that it already meets.
                if identity.release.is_none_or(|guess| guess <= release) {
                    identity.release = Some(release);
                    (identity.or_later, identity.is_guess) = (true, false);
                }
                break;
            }
            Answer::Stub => return None,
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
            Some(own) => (own.place)(own, numbers, is_of_driver),
            None => match (u16::try_from(major), u16::try_from(minor)) {
                (Ok(major), Ok(minor)) => Place::Within(Release::new(major, minor)),
                _ => Place::Nowhere,
            },
        };
        match place {
            Place::Within(release) => {
                (identity.release, identity.is_guess) = (Some(release), false);
                break;
            }
            Place::Outside(guess) if identity.release.is_none() => {
                (identity.release, identity.is_guess) = (Some(guess), true);
            }
            Place::Outside(_) | Place::Nowhere => {}
        }
        // The last probe of an earlier NVML crate asks libcuda, which may be of another release.
        if is_of_driver {
            break;
        }
    }
    Some(identity)
}

/// `path` is canonical.
fn ask(probe: &VersionProbe, handle: Handle, path: &Path) -> Answer {
    if probe
        .if_exported
        .is_some_and(|it| handle.symbol(it).is_none())
    {
        return Answer::Nothing;
    }
    let style = &probe.style;
    let (Style::Number(name)
    | Style::Pair(name)
    | Style::Property(name)
    | Style::Text(name)
    | Style::TextBuffer(name)
    | Style::PrefixedTextBuffer(name)
    | Style::StubText(name)
    | Style::NumberByHundreds(name)
    | Style::ReturnedNumber(name)
    | Style::Export(name, _)) = style
    else {
        #[cfg(windows)]
        if let Some(product) = handle.cuda_product() {
            return dotted(product.as_bytes(), 2);
        }
        return dotted(after_so(path), 2);
    };
    match handle.symbol(name) {
        // SAFETY: The profile says that this export has the style's signature.
        Some(function) => unsafe { (probe.call)(style, function) },
        None => Answer::Nothing,
    }
}

/// Calls a probe's export.
pub(crate) type Caller = unsafe fn(&Style, NonNull<c_void>) -> Answer;

/// Chosen when a profile is compiled, so that few programs carry the code that reads text.
#[inline]
pub(crate) const fn caller(style: Style) -> Caller {
    match style {
        Style::Number(_)
        | Style::Pair(_)
        | Style::Property(_)
        | Style::Export(..)
        | Style::FileName => call_for_numbers,
        Style::Text(_) | Style::TextBuffer(_) => call_for_named_text,
        Style::PrefixedTextBuffer(_) | Style::StubText(_) => call_for_text,
        Style::NumberByHundreds(_) | Style::ReturnedNumber(_) => call_for_hundreds,
    }
}

/// # Safety
///
/// `function` must have the signature that `style` documents.
unsafe fn call_for_numbers(style: &Style, function: NonNull<c_void>) -> Answer {
    type Address = NonNull<c_void>;
    type Number = unsafe extern "C" fn(*mut c_int) -> c_int;
    type Pair = unsafe extern "C" fn(*mut c_int, *mut c_int) -> c_int;
    type Property = unsafe extern "C" fn(c_int, *mut c_int) -> c_int;

    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: The caller vouches for the signature. Each pointer passed is to a local of the size
    // stated.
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
            Style::Export(_, release) => return Answer::AtLeast(*release),
            _ => return Answer::Nothing,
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

/// For a text that starts with its numbers.
///
/// # Safety
///
/// As for [`call_for_numbers`].
pub(crate) unsafe fn call_for_text(style: &Style, function: NonNull<c_void>) -> Answer {
    // SAFETY: The caller promises the same.
    unsafe { read_text(style, function, |text| dotted(text, 1)) }
}

/// For a text that may start with a name, as `libcurl/8.5.0 OpenSSL/3.0.13` does.
///
/// # Safety
///
/// As for [`call_for_numbers`].
unsafe fn call_for_named_text(style: &Style, function: NonNull<c_void>) -> Answer {
    // SAFETY: The caller promises the same.
    unsafe { read_text(style, function, after_name) }
}

/// A name may have a number in it, as `SDL2` has, so only numbers with a dot count after one.
fn after_name(mut text: &[u8]) -> Answer {
    if text.first().is_some_and(u8::is_ascii_digit) {
        return dotted(text, 1);
    }
    while let Some(start) = text.iter().position(u8::is_ascii_digit) {
        text = &text[start..];
        if let answer @ Answer::Numbers(_) = dotted(text, 2) {
            return answer;
        }
        text = &text[text.iter().take_while(|it| it.is_ascii_digit()).count()..];
    }
    Answer::Nothing
}

/// # Safety
///
/// As for [`call_for_numbers`].
unsafe fn read_text(style: &Style, function: NonNull<c_void>, read: fn(&[u8]) -> Answer) -> Answer {
    type Address = NonNull<c_void>;
    type Text = unsafe extern "C" fn() -> *const c_char;
    type Describe = unsafe extern "C" fn(c_int) -> *const c_char;
    // The whole register is set, so the size may be an `unsigned` or a `size_t`.
    type TextBuffer = unsafe extern "C" fn(*mut c_char, usize) -> c_int;

    // SAFETY: The caller vouches for the signature. The buffer has the size stated, and a string
    // that is returned ends in a NUL.
    unsafe {
        match style {
            Style::Text(_) => {
                let text = transmute::<Address, Text>(function)();
                if text.is_null() {
                    return Answer::Nothing;
                }
                read(CStr::from_ptr(text).to_bytes())
            }
            Style::TextBuffer(_) | Style::PrefixedTextBuffer(_) => {
                let mut buffer = [0u8; 96];
                let write = transmute::<Address, TextBuffer>(function);
                let status = write(buffer.as_mut_ptr().cast(), 96);
                if status == 0 {
                    let mut text = buffer.split(|&it| it == 0).next().unwrap_or_default();
                    if let Style::PrefixedTextBuffer(_) = style {
                        take_number(&mut text);
                        text = text.strip_prefix(b".").unwrap_or_default();
                    }
                    return read(text);
                }
                Answer::Status(status)
            }
            Style::StubText(_) => {
                let text = transmute::<Address, Describe>(function)(0);
                if !text.is_null() {
                    let mut words = CStr::from_ptr(text).to_bytes().windows(4);
                    if words.any(|word| word == b"stub") {
                        return Answer::Stub;
                    }
                }
                Answer::Nothing
            }
            _ => Answer::Nothing,
        }
    }
}

/// # Safety
///
/// As for [`call_for_numbers`].
#[inline]
unsafe fn call_for_hundreds(style: &Style, function: NonNull<c_void>) -> Answer {
    type Address = NonNull<c_void>;
    type Number = unsafe extern "C" fn(*mut c_int) -> c_int;
    // Only the low half of the register is read, so it may be an `unsigned` or a `size_t`.
    type Returned = unsafe extern "C" fn() -> c_uint;

    let number = if let Style::ReturnedNumber(_) = style {
        // SAFETY: The caller vouches for the signature.
        Ok(unsafe { transmute::<Address, Returned>(function)() })
    } else {
        let mut number = 0;
        // SAFETY: The caller vouches for the signature, and the pointer is to an `int`.
        match unsafe { transmute::<Address, Number>(function)(&mut number) } {
            0 => u32::try_from(number),
            status => return Answer::Status(status),
        }
    };
    let (number, per_major) = match number {
        Ok(0) | Err(_) => return Answer::Nothing,
        Ok(number @ 1000..10000) => (number, 1000),
        Ok(number) => (number, 10000),
    };
    Answer::Numbers([number / per_major, number % per_major / 100, number % 100])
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

/// A driver's branch takes this many numbers: 570 on Linux is 571 to 573 on Windows.
const BRANCH_WIDTH: u32 = 5;

/// A driver's branch is the first version of its release. Any other row is the last.
pub(crate) fn place(own: &OwnVersions, numbers: [u32; 3], is_of_driver: bool) -> Place {
    let parts = own.parts.clamp(1, 3);
    let has_branches = is_of_driver && parts == 1;
    // How many of the numbers that count are those of `version`, from the first on.
    let shared = |version: &[u32; 3]| {
        let pairs = numbers.iter().zip(version).take(parts);
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    };
    let (mut below, mut above) = (None, None);
    for row @ (version, release) in own.table {
        if shared(version) == parts {
            return Place::Within(*release);
        }
        if *version > numbers {
            above = Some(row);
            break;
        }
        below = Some(row);
    }
    let after = |it: &Release| Place::Outside(Release::new(it.major, it.minor.saturating_add(1)));
    match (below, above) {
        (None, None) => Place::Nowhere,
        (None, Some((version, first))) => {
            let is_other_major = parts > 1 && numbers[0] != version[0];
            Place::Outside(match first.minor {
                minor @ 1.. if !is_other_major => Release::new(first.major, minor - 1),
                _ => Release::new(first.major.saturating_sub(1), 9),
            })
        }
        (Some((version, release)), _) if has_branches && numbers[0] - version[0] < BRANCH_WIDTH => {
            Place::Within(*release)
        }
        (Some((_, release)), Some(_)) if has_branches => Place::Outside(*release),
        (Some((version, last)), None) if !has_branches && numbers[0] != version[0] => {
            Place::Outside(Release::new(last.major.saturating_add(1), 0))
        }
        (Some((_, last)), None) => after(last),
        (Some((_, earlier)), Some((_, later))) if earlier.major == later.major => {
            Place::Within(*later)
        }
        // Between two majors, the version belongs with the row that it starts like: cuFFT 11.4.2
        // with 11.4.1 and not with 12.0.0, but cuBLAS 13.0 with 13.1 and not with 12.9.
        (Some((low, earlier)), Some((high, later))) => match shared(low).cmp(&shared(high)) {
            Ordering::Less => Place::Within(*later),
            Ordering::Equal => Place::Nowhere,
            Ordering::Greater => after(earlier),
        },
    }
}
