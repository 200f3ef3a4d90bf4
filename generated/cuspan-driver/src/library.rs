// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6f1ae576b5f1ec88e4144c5bb4eb38653011cf863b28a83043c3b4b41489093d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1.

//! Where the library is looked for, and how its release is told.

use cuspan_loader::raw::{FileName, Kind, Loader, Profile, Release, Style, VersionProbe};

pub static LIBRARY: Loader = Loader::with_profile(&PROFILE);

const PROFILE: Profile = Profile::new(
        "the driver",
        "CUSPAN_DRIVER_LIBRARY",
        "CUDA",
        Release::new(12, 4),
        Release::new(13, 3),
    )
    .kind(Kind::Driver)
    .linux(&[FileName::new("libcuda.so.1")])
    .windows(&[FileName::new("nvcuda.dll")])
    .lookup(c"cuGetProcAddress_v2")
    .stub_status(34)
    .per_thread_streams()
    .probes(&[VersionProbe::new(Style::Number(c"cuDriverGetVersion"))]);
