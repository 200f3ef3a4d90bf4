//! Reads a loaded DLL's version resource.

use super::Handle;
use std::ffi::c_void;
use std::ptr;

const VS_VERSION_INFO: usize = 1;
const RT_VERSION: usize = 16;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn FindResourceW(module: *mut c_void, name: *const u16, kind: *const u16) -> *mut c_void;
    fn LoadResource(module: *mut c_void, resource: *mut c_void) -> *mut c_void;
    fn LockResource(loaded: *mut c_void) -> *const u8;
    fn SizeofResource(module: *mut c_void, resource: *mut c_void) -> u32;
}

impl Handle {
    /// What follows "NVIDIA CUDA " in the DLL's product name, such as "13.0.96 Runtime".
    ///
    /// The resource's numeric fields won't do: those of every NVVM are 6.14.11.9000.
    pub fn cuda_product(self) -> Option<String> {
        let bytes = self.version_resource()?;
        let units = bytes.chunks_exact(2);
        let units: Vec<u16> = units.map(|it| u16::from_le_bytes([it[0], it[1]])).collect();
        let text = String::from_utf16_lossy(&units);
        // A key and its value each end in a NUL, and more of those may pad them.
        let (_, rest) = text.split_once("ProductName\0")?;
        let (name, _) = rest.trim_start_matches('\0').split_once('\0')?;
        Some(name.strip_prefix("NVIDIA CUDA ")?.to_owned())
    }

    fn version_resource(self) -> Option<Vec<u8>> {
        let module = self.0.as_ptr();
        let [name, kind] = [VS_VERSION_INFO, RT_VERSION].map(ptr::without_provenance);
        // SAFETY: The handle is open, and small numbers may stand for names. A resource is a part
        // of the mapped file, of the size that the system states.
        unsafe {
            let resource = FindResourceW(module, name, kind);
            if resource.is_null() {
                return None;
            }
            let start = LockResource(LoadResource(module, resource));
            if start.is_null() {
                return None;
            }
            let size = SizeofResource(module, resource) as usize;
            Some(std::slice::from_raw_parts(start, size).to_vec())
        }
    }
}
