//! Prints ALSA's version, and the width of a sample format.

use std::ffi::CStr;

use cuspan_alsa::sys;

fn main() -> Result<(), sys::Unavailable> {
    // SAFETY: neither function takes a pointer, and the version is static text.
    unsafe {
        let version = CStr::from_ptr(sys::snd_asoundlib_version()?);
        assert_eq!(version, sys::SND_LIB_VERSION_STR);
        let width = sys::snd_pcm_format_width(sys::snd_pcm_format_t::SND_PCM_FORMAT_S24_LE)?;
        println!("{} {width}", version.to_string_lossy());
    }
    Ok(())
}
