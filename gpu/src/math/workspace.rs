//! The scratch memory of a stream's products.

use std::sync::{Arc, Mutex};

use crate::{Buffer, Device, Result, Stream};

/// Its lock is held for a whole product, which may be several kernels that share the memory.
pub(super) struct Workspace(pub Mutex<Buffer<u8>>);

impl Workspace {
    pub fn of(stream: &Stream) -> Result<Arc<Self>> {
        stream.cache().get_or_make(|| {
            Ok(Self(Mutex::new(
                stream.alloc(Self::size(stream.device())?)?,
            )))
        })
    }

    /// The fastest kernels of Hopper and later need more than those of earlier devices.
    pub fn size(device: &Device) -> Result<usize> {
        let (major, _) = device.compute_capability()?;
        Ok(if major >= 9 { 32 << 20 } else { 4 << 20 })
    }
}
