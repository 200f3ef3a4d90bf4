// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d6161c391612a453e10872d7b0c7029426da7ef87d3300868f6f29d2d7115881
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Where the library is looked for, and how its release is told.

use cuspan_loader::raw::{Descriptor, FileName, Kind, Loader, Own, Probe, Release, Style};

pub static LIBRARY: Loader = Loader::new(&DESCRIPTOR);
static DESCRIPTOR: Descriptor = Descriptor {
    title: "the toy",
    product: "Toy",
    variable: "CUSPAN_TOY_LIBRARY",
    kind: Kind::Toolkit,
    oldest: Release::new(12, 4),
    newest: Release::new(13, 0),
    linux: &[
        FileName {
            name: "libtoy.so.2",
            major: Some(13),
        },
        FileName {
            name: "libtoy.so.1",
            major: Some(12),
        },
    ],
    windows: if cfg!(windows) {
        &[
            FileName {
                name: "toy.dll",
                major: None,
            },
        ]
    } else {
        &[]
    },
    wheel_folder: Some("toy/lib"),
    toolkit_folder: None,
    linux_companions: &["libmate.so.{major}.{minor}"],
    windows_companions: &[],
    include_dirs: &["../include"],
    lookup: None,
    stub_status: None,
    streams: false,
    probes: &[
        Probe {
            style: Style::Pair(c"toyVersion"),
            own: Some(Own {
                parts: 2,
                table: const {
                    &[
                        ([1, 9, 0], Release::new(12, 4)),
                        ([1, 13, 0], Release::new(12, 8)),
                        ([2, 0, 0], Release::new(13, 0)),
                    ]
                },
            }),
        },
        Probe {
            style: Style::Export(c"toyNew", Release::new(13, 0)),
            own: None,
        },
    ],
    driver: Some(&DRIVER),
};

/// The driver's version decides between two majors that are both installed.
static DRIVER: Descriptor = Descriptor {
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
