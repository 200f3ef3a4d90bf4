//! Asks a library's look-up function for one variant of a function, and checks the answer.
//!
//! The driver answers with the variant of the version asked for. An interposer may ignore the
//! version, and a call to another variant would take the wrong arguments.

use crate::search::Library;
use crate::version::Release;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::{self, NonNull};

type Address = NonNull<c_void>;

/// The release that brought `cuGetProcAddress`. A tool that hooks it never offers a variant that
/// had been replaced by then.
const FIRST_LOOK_UP: c_int = 11030;

/// What to ask the library's look-up function for.
pub(crate) struct Entry {
    pub base: &'static CStr,
    pub version: c_int,
    pub per_thread_version: c_int,
}

/// The look-up function of a library, and the stream mode to ask for.
pub(crate) struct Question<'a> {
    pub library: &'a Library,
    pub lookup: Address,
    pub per_thread: bool,
}

impl Entry {
    /// The look-up's answer, or the export if that answer may be another variant. `legacy` is the
    /// variant's export, and `wanted` its export in the stream mode.
    pub fn resolve(
        &self,
        question: &Question<'_>,
        legacy: &CStr,
        wanted: &CStr,
    ) -> Option<Address> {
        let version = match question.per_thread {
            true => self.per_thread_version,
            false => self.version,
        };
        let answer = self.ask(question, version)?;
        let handle = question.library.handle;
        let export = handle.symbol(wanted);
        if export == Some(answer) {
            return export;
        }
        // A stand-in for the driver may have one function for both streams, and say so.
        if export.is_none() && handle.symbol(legacy) == Some(answer) {
            return Some(answer);
        }

        // The answer is the driver's inner function, a tool's hook, or another variant's export.
        let own = match legacy.to_bytes() {
            [.., b'_', b'v', digit @ b'2'..=b'7'] => *digit,
            _ => b'1',
        };
        let stream = wanted.to_bytes().strip_prefix(legacy.to_bytes());
        let mut has_later = false;
        for digit in b'1'..=own + 2 {
            for stream in [b"", stream.unwrap_or_default()] {
                let other = self.variant(question.library, digit, stream);
                if other == Some(answer) {
                    return export;
                }
                has_later |= digit > own && other.is_some();
            }
        }

        // A hook has no name to go by. Where it could be one of several variants, it is trusted
        // only if the versions of the others get another answer.
        let newest = question.library.identity.release.map_or(0, number);
        let rivals = [
            (has_later && newest > version, newest),
            (own > b'1' && version > FIRST_LOOK_UP, version - 1),
        ];
        let (mut asked, mut ignores_version) = (false, false);
        for (exists, rival) in rivals {
            asked |= exists;
            ignores_version |= exists && self.ask(question, rival) == Some(answer);
        }
        if asked {
            // A hook may forward to whatever the driver last answered.
            self.ask(question, version);
        }
        if ignores_version {
            export
        } else {
            Some(answer)
        }
    }

    /// The export `<base>_v<digit><stream>`. The first variant has no `_v1`.
    fn variant(&self, library: &Library, digit: u8, stream: &[u8]) -> Option<Address> {
        let suffix: &[u8] = if digit > b'1' {
            &[b'_', b'v', digit]
        } else {
            &[]
        };
        let name = CString::new([self.base.to_bytes(), suffix, stream].concat()).ok()?;
        library.handle.symbol(&name)
    }

    fn ask(&self, question: &Question<'_>, version: c_int) -> Option<Address> {
        type Lookup =
            unsafe extern "C" fn(*const c_char, *mut *mut c_void, c_int, u64, *mut c_int) -> c_int;
        const PER_THREAD_FLAG: u64 = 2;

        let flags = u64::from(question.per_thread) * PER_THREAD_FLAG;
        let (mut address, mut found) = (ptr::null_mut(), 0);
        // SAFETY: The profile names an export of this signature, the name ends in a NUL, and
        // both results point to locals.
        let status = unsafe {
            let lookup = std::mem::transmute::<Address, Lookup>(question.lookup);
            lookup(self.base.as_ptr(), &mut address, version, flags, &mut found)
        };
        // The driver answers an unknown name with success and a null pointer.
        if status == 0 && found == 0 {
            NonNull::new(address)
        } else {
            None
        }
    }
}

/// A release as the look-up counts it.
fn number(release: Release) -> c_int {
    c_int::from(release.major) * 1000 + c_int::from(release.minor) * 10
}
