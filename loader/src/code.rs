//! Compiled code that is known to be whole.
//!
//! The driver and the linkers trust the sizes and offsets within an image, so plain bytes can only
//! be given to them in `unsafe` code. These types hold what a compiler or a linker has returned, and
//! so go from one library to the next with none.

use std::fmt;
use std::ops::Deref;

macro_rules! code {
    ($($(#[$about:meta])* $name:ident;)*) => {$(
        $(#[$about])*
        #[derive(Clone, PartialEq, Eq)]
        pub struct $name(Vec<u8>);

        impl $name {
            /// Vouches for bytes from elsewhere, such as a cache on disk.
            ///
            /// # Safety
            ///
            /// They must be empty, or all of such an image, as NVIDIA's tools wrote it.
            #[inline]
            pub const unsafe fn from_bytes(bytes: Vec<u8>) -> Self {
                Self(bytes)
            }

            /// The bytes.
            #[inline]
            pub fn into_bytes(self) -> Vec<u8> {
                self.0
            }
        }

        impl Deref for $name {
            type Target = [u8];

            #[inline]
            fn deref(&self) -> &[u8] {
                &self.0
            }
        }

        impl AsRef<[u8]> for $name {
            #[inline]
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }

        impl fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} of {} bytes", stringify!($name), self.0.len())
            }
        }
    )*};
}

code! {
    /// Machine code for one architecture. NVRTC gives an empty one for a virtual architecture.
    Cubin;
    /// Code for several architectures in one image.
    Fatbin;
    /// Code that is still to be optimised when it is linked. NVRTC gives it with `-dlto`.
    LtoIr;
}
