//! What sets the two ports apart.

use std::env::consts::{ARCH, OS};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Port {
    Windows,
    Arm,
}

/// The wheels of one release of each major. Those of 12.9 and 13.5 exist for both ports.
const WHEELS: [&str; 13] = [
    "nvidia-cuda-cccl-cu12==12.9.27",
    "nvidia-cuda-nvcc-cu12==12.9.86",
    "nvidia-cuda-nvrtc-cu12==12.9.86",
    "nvidia-cuda-runtime-cu12==12.9.79",
    "nvidia-nvfatbin-cu12==12.9.82",
    "nvidia-nvjitlink-cu12==12.9.86",
    "nvidia-cuda-cccl==13.3.5.0.6",
    "nvidia-cuda-crt==13.5.79",
    "nvidia-cuda-nvrtc==13.5.79",
    "nvidia-cuda-runtime==13.5.76",
    "nvidia-nvfatbin==13.5.76",
    "nvidia-nvjitlink==13.5.79",
    "nvidia-nvvm==13.5.79",
];

/// cuFFT is large, and only on Windows does it need the loader's help.
const CUFFT_WHEELS: [&str; 2] = ["nvidia-cufft-cu12==11.4.1.4", "nvidia-cufft==12.5.0.65"];

impl Port {
    /// Whether this machine is one of the port's own.
    pub fn is_native(self) -> bool {
        match self {
            Self::Windows => (OS, ARCH) == ("windows", "x86_64"),
            Self::Arm => (OS, ARCH) == ("linux", "aarch64"),
        }
    }

    pub fn target(self) -> &'static str {
        match self {
            Self::Windows => "x86_64-pc-windows-msvc",
            Self::Arm => "aarch64-unknown-linux-gnu",
        }
    }

    pub fn c_compiler(self) -> &'static str {
        match self {
            _ if self.is_native() => "gcc",
            Self::Windows => "x86_64-w64-mingw32-gcc",
            Self::Arm => "aarch64-linux-gnu-gcc",
        }
    }

    /// The program that runs the port's programs on another machine.
    pub fn emulator(self) -> &'static str {
        match self {
            Self::Windows => "wine",
            Self::Arm => "qemu-aarch64",
        }
    }

    /// Where the emulator and the C compiler come from.
    pub fn debian_packages(self) -> [&'static str; 3] {
        match self {
            Self::Windows => ["wine", "wine64", "gcc-mingw-w64-x86-64-win32"],
            Self::Arm => [
                "qemu-user",
                "gcc-aarch64-linux-gnu",
                "libc6-dev-arm64-cross",
            ],
        }
    }

    pub fn wheels(self) -> Vec<&'static str> {
        match self {
            Self::Windows => [&WHEELS[..], &CUFFT_WHEELS].concat(),
            Self::Arm => WHEELS.to_vec(),
        }
    }

    pub fn wheel_platforms(self) -> &'static [&'static str] {
        match self {
            Self::Windows => &["win_amd64"],
            Self::Arm => &[
                "manylinux2014_aarch64",
                "manylinux_2_27_aarch64",
                "manylinux_2_28_aarch64",
            ],
        }
    }

    /// Where a Python environment has NVIDIA's wheels.
    pub fn wheels_in_environment(self) -> &'static str {
        match self {
            Self::Windows => "Lib/site-packages/nvidia",
            Self::Arm => "lib/python3.12/site-packages/nvidia",
        }
    }

    pub fn driver_file(self) -> &'static str {
        match self {
            Self::Windows => "nvcuda.dll",
            Self::Arm => "libcuda.so.1",
        }
    }

    /// The variable that lists folders for the system loader.
    pub fn library_path(self) -> &'static str {
        match self {
            Self::Windows => "PATH",
            Self::Arm => "LD_LIBRARY_PATH",
        }
    }
}
