//! The choices that hold for the whole process: the toolkit's major, the default stream, and the
//! newest release whose functions may be called.

use crate::error::{Failure, LoadError, LoadErrorKind, readable_error};
use crate::os;
use crate::version::{Release, split_number};
use std::borrow::Cow;
use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

// Each setting is one word, so that it changes in one step and needs no lock.

/// The major that was chosen in the low half, and the one in use in the high half. 0 is none.
static MAJORS: AtomicU32 = AtomicU32::new(0);
static STREAM: AtomicU8 = AtomicU8::new(0);
/// The major in the low half and the minor in the high half, or 0 until the variable is read.
static MAX_RELEASE: AtomicU32 = AtomicU32::new(0);

pub(crate) const NO_LIMIT: Release = Release::new(u16::MAX, u16::MAX);

// The bits of `STREAM`.
const PER_THREAD: u8 = 1;
const CHOSEN: u8 = 2;
const FIXED: u8 = 4;

const BAD_STREAM: &str = "CUSPAN_PER_THREAD_DEFAULT_STREAM must be 1, 0 or empty";

static STREAM_FAILURE: Failure = bad_setting(BAD_STREAM);
static MAX_RELEASE_FAILURE: Failure =
    bad_setting("CUSPAN_MAX_RELEASE must be a release such as 12.4, or empty");

const fn bad_setting(message: &'static str) -> Failure {
    Failure {
        kind: LoadErrorKind::BadSetting,
        message: Cow::Borrowed(message),
        of_call: None,
        chosen_major: 0,
        earlier: None,
    }
}

/// A process-wide setting came too late, or has a value that makes no sense.
#[derive(Clone, Copy)]
pub struct SettingError(Problem);

#[derive(Clone, Copy)]
enum Problem {
    MajorZero,
    MajorInUse(u16),
    StreamInUse { per_thread: bool },
    BadStream,
}

impl fmt::Display for SettingError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Problem::MajorZero => f.write_str("0 is not a major release of CUDA, as 12 and 13 are"),
            Problem::MajorInUse(major) => write!(
                f,
                "CUDA {major} is already in use; call set_cuda_major \
                 before any toolkit library loads"
            ),
            Problem::StreamInUse { per_thread } => write!(
                f,
                "the {} default stream is already in use; call set_per_thread_default_stream \
                 before the first function of the driver or the runtime",
                if per_thread { "per-thread" } else { "legacy" }
            ),
            Problem::BadStream => f.write_str(BAD_STREAM),
        }
    }
}

readable_error!(SettingError);

/// Takes every toolkit library from this major release of CUDA, whatever `CUSPAN_CUDA_MAJOR` says.
///
/// # Errors
///
/// If `major` is 0, or a toolkit library has loaded and settled on another major.
#[inline]
pub fn set_cuda_major(major: u16) -> Result<(), SettingError> {
    if major == 0 {
        return Err(SettingError(Problem::MajorZero));
    }
    let chosen = MAJORS.fetch_update(Relaxed, Relaxed, |majors| {
        let (_, in_use) = split(majors);
        (in_use == 0 || in_use == major).then_some(pack(major, in_use))
    });
    match chosen {
        Ok(_) => Ok(()),
        Err(majors) => Err(SettingError(Problem::MajorInUse(split(majors).1))),
    }
}

#[inline]
fn split(word: u32) -> (u16, u16) {
    (word as u16, (word >> 16) as u16)
}

#[inline]
fn pack(low: u16, high: u16) -> u32 {
    u32::from(low) | (u32::from(high) << 16)
}

/// What [`set_cuda_major`] last chose, or 0.
pub(crate) fn chosen_major() -> u16 {
    split(MAJORS.load(Relaxed)).0
}

/// The major that toolkit libraries must be of, if any, with words for what decided it.
pub(crate) fn required_major() -> Result<Option<(u16, &'static str)>, Failure> {
    let (chosen, in_use) = split(MAJORS.load(Relaxed));
    if chosen != 0 {
        return Ok(Some((chosen, "set_cuda_major chose")));
    }
    if in_use != 0 {
        return Ok(Some((in_use, "the process already uses")));
    }
    let Some(value) = os::variable("CUSPAN_CUDA_MAJOR") else {
        return Ok(None);
    };
    match value.to_string_lossy().parse::<u16>() {
        Ok(major @ 1..) => Ok(Some((major, "CUSPAN_CUDA_MAJOR chose"))),
        _ => Err(Failure::new(
            LoadErrorKind::BadSetting,
            format!(
                "CUSPAN_CUDA_MAJOR is `{}`; set it to a major release such as 12 or 13, \
                 or unset it",
                std::path::Path::new(&value).display()
            ),
        )),
    }
}

/// Binds the other toolkit libraries to the major of one that has loaded, and returns the major
/// now in use. A file that was named outright may be of any major, and doesn't overrule a choice.
pub(crate) fn use_major(major: u16) -> u16 {
    loop {
        let before = MAJORS.load(Relaxed);
        let in_use = match required_major() {
            Ok(Some((required, _))) => required,
            _ => major,
        };
        let after = pack(split(before).0, in_use);
        if MAJORS
            .compare_exchange(before, after, Relaxed, Relaxed)
            .is_ok()
        {
            return in_use;
        }
    }
}

/// Chooses the default stream of the driver and the runtime: each thread's own, or the legacy one.
/// This overrules `CUSPAN_PER_THREAD_DEFAULT_STREAM`.
///
/// # Errors
///
/// If a function of either library has been called or inspected with the other choice.
#[inline]
pub fn set_per_thread_default_stream(enabled: bool) -> Result<(), SettingError> {
    let chosen = STREAM.fetch_update(Relaxed, Relaxed, |state| {
        (state & FIXED == 0).then_some(CHOSEN | u8::from(enabled))
    });
    match chosen.map_err(|fixed| fixed & PER_THREAD != 0) {
        Err(per_thread) if per_thread != enabled => {
            Err(SettingError(Problem::StreamInUse { per_thread }))
        }
        _ => Ok(()),
    }
}

/// Whether the default stream is each thread's own. Asking doesn't fix the choice.
///
/// # Errors
///
/// If `CUSPAN_PER_THREAD_DEFAULT_STREAM` decides, and is not `1`, `0` or empty.
pub fn per_thread_default_stream() -> Result<bool, SettingError> {
    let state = STREAM.load(Relaxed);
    if state != 0 {
        return Ok(state & PER_THREAD != 0);
    }
    let Some(value) = os::variable("CUSPAN_PER_THREAD_DEFAULT_STREAM") else {
        return Ok(false);
    };
    match value.as_encoded_bytes() {
        b"0" => Ok(false),
        b"1" => Ok(true),
        _ => Err(SettingError(Problem::BadStream)),
    }
}

/// Makes the choice of default stream final, and returns whether it is the per-thread one.
pub(crate) fn fix_stream() -> Result<bool, LoadError> {
    loop {
        let before = STREAM.load(Relaxed);
        let Ok(per_thread) = per_thread_default_stream() else {
            return Err(LoadError(&STREAM_FAILURE));
        };
        let after = FIXED | u8::from(per_thread);
        if STREAM
            .compare_exchange(before, after, Relaxed, Relaxed)
            .is_ok()
        {
            return Ok(per_thread);
        }
    }
}

/// The release in `CUSPAN_MAX_RELEASE`, or [`NO_LIMIT`]. The first valid reading is final.
pub(crate) fn max_release() -> Result<Release, LoadError> {
    if MAX_RELEASE.load(Relaxed) == 0 {
        let limit = match os::variable("CUSPAN_MAX_RELEASE") {
            Some(value) => release_in(&value.to_string_lossy()),
            None => Some(NO_LIMIT),
        };
        let limit = limit.ok_or(LoadError(&MAX_RELEASE_FAILURE))?;
        let _ = MAX_RELEASE.compare_exchange(0, pack(limit.major, limit.minor), Relaxed, Relaxed);
    }
    let (major, minor) = split(MAX_RELEASE.load(Relaxed));
    Ok(Release::new(major, minor))
}

fn release_in(text: &str) -> Option<Release> {
    let (major, rest) = split_number(text)?;
    let (minor, rest) = split_number(rest.strip_prefix('.')?)?;
    match (major, minor, rest) {
        (1..100, 0..100, "") => Some(Release::new(major as u16, minor as u16)),
        _ => None,
    }
}

/// Whether the error came from [`fix_stream`] or [`max_release`], and not from loading a library.
#[inline]
pub(crate) fn is_bad_setting(error: LoadError) -> bool {
    std::ptr::eq(error.0, &STREAM_FAILURE) || std::ptr::eq(error.0, &MAX_RELEASE_FAILURE)
}
