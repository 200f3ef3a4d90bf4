// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=219b1e605799708d0d21bee632bc54418e41445f06b499b8e090ecfc45a3959a
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Structs and unions.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The struct `ncclCollConfig_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which has the initial values that the header asks for, and assign.
/// It states its own size in `size`, and a release ignores the fields that it lacks.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclCollConfig_t {
    /// `size`, since 2.32 at the latest (after 2.28, by 2.32).
    pub size: usize,
    /// `magic`, since 2.32 at the latest (after 2.28, by 2.32).
    pub magic: c_uint,
    /// `version`, since 2.32 at the latest (after 2.28, by 2.32).
    pub version: c_uint,
    /// `ext`, since 2.32 at the latest (after 2.28, by 2.32).
    pub ext: *mut sys::ncclConfigExt_t,
    /// `minCTAs`, since 2.32 at the latest (after 2.28, by 2.32).
    pub minCTAs: c_int,
    /// `maxCTAs`, since 2.32 at the latest (after 2.28, by 2.32).
    pub maxCTAs: c_int,
    /// `nvlsCTAs`, since 2.32 at the latest (after 2.28, by 2.32).
    pub nvlsCTAs: c_int,
    /// `cgaClusterSize`, since 2.32 at the latest (after 2.28, by 2.32).
    pub cgaClusterSize: c_int,
    /// `algSelection`, since 2.32 at the latest (after 2.28, by 2.32).
    pub algSelection: *const c_char,
    /// `forceAlgSelection`, since 2.32 at the latest (after 2.28, by 2.32).
    pub forceAlgSelection: c_int,
    /// `CTAPolicy`, since 2.32 at the latest (after 2.28, by 2.32).
    pub CTAPolicy: c_int,
    /// `userProfilerTag`, since 2.32 at the latest (after 2.28, by 2.32).
    pub userProfilerTag: u64,
    /// `launchCompletionEvent`, since 2.32 at the latest (after 2.28, by 2.32).
    pub launchCompletionEvent: sys::cudaEvent_t,
}

impl Clone for ncclCollConfig_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclCollConfig_t {
    #[inline]
    fn default() -> Self {
        let mut initial: Self = unsafe { core::mem::zeroed() };
        initial.size = 72;
        initial.magic = 3405692655;
        initial.version = 23207;
        initial.minCTAs = -2147483648;
        initial.maxCTAs = -2147483648;
        initial.nvlsCTAs = -2147483648;
        initial.cgaClusterSize = -2147483648;
        initial.forceAlgSelection = 1;
        initial.CTAPolicy = -2147483648;
        initial
    }
}

impl fmt::Debug for ncclCollConfig_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclCollConfig_t",
            "size magic version ext minCTAs maxCTAs nvlsCTAs cgaClusterSize algSelection forceAlgSelection CTAPolicy userProfilerTag launchCompletionEvent",
            &[
                &self.size,
                &self.magic,
                &self.version,
                &self.ext,
                &self.minCTAs,
                &self.maxCTAs,
                &self.nvlsCTAs,
                &self.cgaClusterSize,
                &self.algSelection,
                &self.forceAlgSelection,
                &self.CTAPolicy,
                &self.userProfilerTag,
                &self.launchCompletionEvent,
            ],
        )
    }
}

unsafe impl Send for ncclCollConfig_t {}
unsafe impl Sync for ncclCollConfig_t {}
/// The struct `ncclConfigExt_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclConfigExt_t {
    /// `next`, since 2.32 at the latest (after 2.28, by 2.32).
    pub next: *mut sys::ncclConfigExt_t,
    /// `key`, since 2.32 at the latest (after 2.28, by 2.32).
    pub key: sys::ncclConfigExt_t_key,
    /// `val`, since 2.32 at the latest (after 2.28, by 2.32).
    pub val: sys::ncclConfigExt_t_val,
}

impl Clone for ncclConfigExt_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclConfigExt_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for ncclConfigExt_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclConfigExt_t",
            "next key val",
            &[&self.next, &self.key, &self.val],
        )
    }
}

unsafe impl Send for ncclConfigExt_t {}
unsafe impl Sync for ncclConfigExt_t {}
/// The struct `ncclConfigExt.key`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclConfigExt_t_key {
    /// `vendorId`, since 2.32 at the latest (after 2.28, by 2.32).
    pub vendorId: c_int,
    /// `optionId`, since 2.32 at the latest (after 2.28, by 2.32).
    pub optionId: c_int,
}

impl Clone for ncclConfigExt_t_key {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclConfigExt_t_key {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for ncclConfigExt_t_key {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclConfigExt_t_key",
            "vendorId optionId",
            &[&self.vendorId, &self.optionId],
        )
    }
}

/// The union `ncclConfigExt.val`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which is all zeros, and assign: a literal leaves bytes unset.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
pub union ncclConfigExt_t_val {
    /// `i`, since 2.32 at the latest (after 2.28, by 2.32).
    pub i: c_int,
    /// `s`, since 2.32 at the latest (after 2.28, by 2.32).
    pub s: *const c_char,
    /// `raw`, since 2.32 at the latest (after 2.28, by 2.32).
    pub raw: *mut c_void,
}

impl Clone for ncclConfigExt_t_val {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclConfigExt_t_val {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for ncclConfigExt_t_val {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Formatter::write_str(f, "ncclConfigExt_t_val { .. }")
    }
}

unsafe impl Send for ncclConfigExt_t_val {}
unsafe impl Sync for ncclConfigExt_t_val {}
/// The struct `ncclConfig_t`. Since NCCL 2.21 or earlier.
///
/// Start from `default()`, which has the initial values that the header asks for, and assign.
/// It states its own size in `size`, and a release ignores the fields that it lacks.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclConfig_t {
    /// `size`, since 2.21 or earlier.
    pub size: usize,
    /// `magic`, since 2.21 or earlier.
    pub magic: c_uint,
    /// `version`, since 2.21 or earlier.
    pub version: c_uint,
    /// `blocking`, since 2.21 or earlier.
    pub blocking: c_int,
    /// `cgaClusterSize`, since 2.21 or earlier.
    pub cgaClusterSize: c_int,
    /// `minCTAs`, since 2.21 or earlier.
    pub minCTAs: c_int,
    /// `maxCTAs`, since 2.21 or earlier.
    pub maxCTAs: c_int,
    /// `netName`, since 2.21 or earlier.
    pub netName: *const c_char,
    /// `splitShare`, since 2.21 or earlier.
    pub splitShare: c_int,
    /// `trafficClass`, since 2.26 at the latest (after 2.21, by 2.26).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
    pub trafficClass: c_int,
    /// `commName`, since 2.27.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
    pub commName: *const c_char,
    /// `collnetEnable`, since 2.27.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
    pub collnetEnable: c_int,
    /// `CTAPolicy`, since 2.27.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
    pub CTAPolicy: c_int,
    /// `shrinkShare`, since 2.27.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
    pub shrinkShare: c_int,
    /// `nvlsCTAs`, since 2.27.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
    pub nvlsCTAs: c_int,
    /// `nChannelsPerNetPeer`, since 2.28.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    pub nChannelsPerNetPeer: c_int,
    /// `nvlinkCentricSched`, since 2.28.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    pub nvlinkCentricSched: c_int,
    /// `graphUsageMode`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub graphUsageMode: c_int,
    /// `numRmaCtx`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub numRmaCtx: c_int,
    /// `maxP2pPeers`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub maxP2pPeers: c_int,
    /// `graphStreamOrdering`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub graphStreamOrdering: c_int,
    /// `launchOrderImplicit`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub launchOrderImplicit: c_int,
    /// `numRmaSig`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub numRmaSig: c_int,
    /// `rmaEagerInit`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub rmaEagerInit: c_int,
    /// `hostCftMode`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub hostCftMode: c_int,
    /// `nvlsHostMode`, since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub nvlsHostMode: c_int,
}

impl Clone for ncclConfig_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclConfig_t {
    #[inline]
    fn default() -> Self {
        let mut initial: Self = unsafe { core::mem::zeroed() };
        initial.size = 120;
        initial.magic = 3405692655;
        initial.version = 23207;
        initial.blocking = -2147483648;
        initial.cgaClusterSize = -2147483648;
        initial.minCTAs = -2147483648;
        initial.maxCTAs = -2147483648;
        initial.splitShare = -2147483648;
        initial.trafficClass = -2147483648;
        initial.collnetEnable = -2147483648;
        initial.CTAPolicy = -2147483648;
        initial.shrinkShare = -2147483648;
        initial.nvlsCTAs = -2147483648;
        initial.nChannelsPerNetPeer = -2147483648;
        initial.nvlinkCentricSched = -2147483648;
        initial.graphUsageMode = -2147483648;
        initial.numRmaCtx = -2147483648;
        initial.maxP2pPeers = -2147483648;
        initial.graphStreamOrdering = -2147483648;
        initial.launchOrderImplicit = -2147483648;
        initial.numRmaSig = -2147483648;
        initial.rmaEagerInit = -2147483648;
        initial.hostCftMode = -2147483648;
        initial.nvlsHostMode = -2147483648;
        initial
    }
}

impl fmt::Debug for ncclConfig_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclConfig_t",
            "size magic version blocking cgaClusterSize minCTAs maxCTAs netName splitShare trafficClass commName collnetEnable CTAPolicy shrinkShare nvlsCTAs nChannelsPerNetPeer nvlinkCentricSched graphUsageMode numRmaCtx maxP2pPeers graphStreamOrdering launchOrderImplicit numRmaSig rmaEagerInit hostCftMode nvlsHostMode",
            &[
                &self.size,
                &self.magic,
                &self.version,
                &self.blocking,
                &self.cgaClusterSize,
                &self.minCTAs,
                &self.maxCTAs,
                &self.netName,
                &self.splitShare,
                &self.trafficClass,
                &self.commName,
                &self.collnetEnable,
                &self.CTAPolicy,
                &self.shrinkShare,
                &self.nvlsCTAs,
                &self.nChannelsPerNetPeer,
                &self.nvlinkCentricSched,
                &self.graphUsageMode,
                &self.numRmaCtx,
                &self.maxP2pPeers,
                &self.graphStreamOrdering,
                &self.launchOrderImplicit,
                &self.numRmaSig,
                &self.rmaEagerInit,
                &self.hostCftMode,
                &self.nvlsHostMode,
            ],
        )
    }
}

unsafe impl Send for ncclConfig_t {}
unsafe impl Sync for ncclConfig_t {}
/// The struct `ncclEncryptionConfig_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which has the initial values that the header asks for, and assign.
/// It states its own size in `size`, and a release ignores the fields that it lacks.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclEncryptionConfig_t {
    /// `size`, since 2.32 at the latest (after 2.28, by 2.32).
    pub size: usize,
    /// `magic`, since 2.32 at the latest (after 2.28, by 2.32).
    pub magic: c_uint,
    /// `version`, since 2.32 at the latest (after 2.28, by 2.32).
    pub version: c_uint,
    /// `mode`, since 2.32 at the latest (after 2.28, by 2.32).
    pub mode: c_int,
    /// `psk`, since 2.32 at the latest (after 2.28, by 2.32).
    pub psk: *const c_char,
}

impl Clone for ncclEncryptionConfig_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclEncryptionConfig_t {
    #[inline]
    fn default() -> Self {
        let mut initial: Self = unsafe { core::mem::zeroed() };
        initial.size = 32;
        initial.magic = 3405692655;
        initial.version = 23207;
        initial
    }
}

impl fmt::Debug for ncclEncryptionConfig_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclEncryptionConfig_t",
            "size magic version mode psk",
            &[&self.size, &self.magic, &self.version, &self.mode, &self.psk],
        )
    }
}

unsafe impl Send for ncclEncryptionConfig_t {}
unsafe impl Sync for ncclEncryptionConfig_t {}
/// The struct `ncclSimInfo_t`. Since NCCL 2.26 at the latest (after 2.21, by 2.26).
///
/// Start from `default()`, which has the initial values that the header asks for, and assign.
/// It states its own size in `size`, and a release ignores the fields that it lacks.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclSimInfo_t {
    /// `size`, since 2.26 at the latest (after 2.21, by 2.26).
    pub size: usize,
    /// `magic`, since 2.26 at the latest (after 2.21, by 2.26).
    pub magic: c_uint,
    /// `version`, since 2.26 at the latest (after 2.21, by 2.26).
    pub version: c_uint,
    /// `estimatedTime`, since 2.26 at the latest (after 2.21, by 2.26).
    pub estimatedTime: f32,
}

impl Clone for ncclSimInfo_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclSimInfo_t {
    #[inline]
    fn default() -> Self {
        let mut initial: Self = unsafe { core::mem::zeroed() };
        initial.size = 24;
        initial.magic = 1952993923;
        initial.version = 23207;
        initial.estimatedTime = -1.0;
        initial
    }
}

impl fmt::Debug for ncclSimInfo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclSimInfo_t",
            "size magic version estimatedTime",
            &[&self.size, &self.magic, &self.version, &self.estimatedTime],
        )
    }
}

/// The struct `ncclUniqueId`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(C)]
#[derive(Copy)]
pub struct ncclUniqueId {
    /// `internal`, since 2.21 or earlier.
    pub internal: [c_char; 128],
}

impl Clone for ncclUniqueId {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclUniqueId {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for ncclUniqueId {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclUniqueId",
            "internal",
            &[&call::ShownAsText(&self.internal)],
        )
    }
}

/// The struct `ncclWaitSignalDesc_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct ncclWaitSignalDesc_t {
    /// `opCnt`, since 2.32 at the latest (after 2.28, by 2.32).
    pub opCnt: c_int,
    /// `peer`, since 2.32 at the latest (after 2.28, by 2.32).
    pub peer: c_int,
    /// `sigIdx`, since 2.32 at the latest (after 2.28, by 2.32).
    pub sigIdx: c_int,
    /// `ctx`, since 2.32 at the latest (after 2.28, by 2.32).
    pub ctx: c_int,
}

impl Clone for ncclWaitSignalDesc_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for ncclWaitSignalDesc_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for ncclWaitSignalDesc_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "ncclWaitSignalDesc_t",
            "opCnt peer sigIdx ctx",
            &[&self.opCnt, &self.peer, &self.sigIdx, &self.ctx],
        )
    }
}
