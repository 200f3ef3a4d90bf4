// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a0adaab8547580b52ea4f30cdd8abce243b1d84abe2381bd68d0649b66a0b5ab
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Where the library is looked for, and how its release is told.

use cuspan_loader::raw::{Descriptor, FileName, Kind, Loader, Probe, Release, Style};

pub static LIBRARY: Loader = Loader::new(&DESCRIPTOR);
static DESCRIPTOR: Descriptor = Descriptor {
    title: "the base",
    product: "Toy",
    variable: "CUSPAN_BASE_LIBRARY",
    kind: Kind::Driver,
    oldest: Release::new(12, 4),
    newest: Release::new(13, 0),
    linux: &[
        FileName {
            name: "libbase.so.1",
            major: None,
        },
    ],
    windows: &[],
    wheel_folder: None,
    toolkit_folder: None,
    linux_companions: &[],
    windows_companions: &[],
    include_dirs: &[],
    lookup: Some(c"baseLookUp"),
    stub_status: Some(34),
    streams: true,
    probes: &[
        Probe {
            style: Style::Number(c"baseVersion"),
            own: None,
        },
    ],
    driver: None,
};
