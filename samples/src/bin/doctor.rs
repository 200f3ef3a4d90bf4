//! Reports each library's path, version and available functions, or why it wasn't found.
//!
//! Needs nothing. It fails only if a `CUSPAN_*` setting holds junk. `--verbose` gives the reason
//! for each function that can't be called.

use cuspan::driver::UnavailableKind;
use cuspan::driver::loader::per_thread_default_stream;
use cuspan::nvrtc::loader::{AddressError, address};
use cuspan_samples::Result;

fn main() -> Result {
    let report = match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => cuspan::report(),
        [flag] if flag == "--verbose" => cuspan::verbose_report(),
        _ => return Err("usage: doctor [--verbose]".into()),
    };
    print!("{report}");

    // Any function of the toolkit depends on all the settings but the stream.
    per_thread_default_stream()?;
    match address("nvrtcVersion") {
        Err(AddressError::Unavailable(why)) if why.kind() == UnavailableKind::BadSetting => {
            Err(why.into())
        }
        _ => Ok(()),
    }
}
