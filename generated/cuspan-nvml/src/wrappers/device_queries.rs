// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8f4d749f0a9be4cfef3da5925fb4b9cd6c25cb7a31b6c14beea14385b422f7db
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "device queries".

use core::ffi::{c_int, c_uint, c_ulong, c_ulonglong};
use core::ptr;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `nvmlDeviceGetAPIRestriction`, and returns `isRestricted`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAPIRestriction"))]
#[inline]
pub unsafe fn device_get_api_restriction(
    device: sys::nvmlDevice_t,
    api_type: sys::nvmlRestrictedAPI_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut is_restricted = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetAPIRestriction",
        unsafe {
            sys::nvmlDeviceGetAPIRestriction(device, api_type, &raw mut is_restricted)
        },
        is_restricted,
    )
}

/// Calls `nvmlDeviceGetAdaptiveClockInfoStatus`, and returns `adaptiveClockStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAdaptiveClockInfoStatus"))]
#[inline]
pub unsafe fn device_get_adaptive_clock_info_status(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut adaptive_clock_status = 0;
    check_for(
        "nvmlDeviceGetAdaptiveClockInfoStatus",
        unsafe {
            sys::nvmlDeviceGetAdaptiveClockInfoStatus(
                device,
                &raw mut adaptive_clock_status,
            )
        },
        adaptive_clock_status,
    )
}

/// Calls `nvmlDeviceGetAdaptiveTgpModeInfo_v1`, and returns `info`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAdaptiveTgpModeInfo_v1"))]
#[inline]
pub unsafe fn device_get_adaptive_tgp_mode_info_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlAdaptiveTgpModeInfo_v1_t, Error> {
    let mut info = sys::nvmlAdaptiveTgpModeInfo_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetAdaptiveTgpModeInfo_v1);
    let status = unsafe {
        sys::nvmlDeviceGetAdaptiveTgpModeInfo_v1(device, guard.output(&raw mut info))
    };
    check_for("nvmlDeviceGetAdaptiveTgpModeInfo_v1", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetApplicationsClock`, and returns `clockMHz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetApplicationsClock"))]
#[inline]
pub unsafe fn device_get_applications_clock(
    device: sys::nvmlDevice_t,
    clock_type: sys::nvmlClockType_t,
) -> Result<c_uint, Error> {
    let mut clock_m_hz = 0;
    check_for(
        "nvmlDeviceGetApplicationsClock",
        unsafe {
            sys::nvmlDeviceGetApplicationsClock(device, clock_type, &raw mut clock_m_hz)
        },
        clock_m_hz,
    )
}

/// Calls `nvmlDeviceGetArchitecture`, and returns `arch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetArchitecture"))]
#[inline]
pub unsafe fn device_get_architecture(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDeviceArchitecture_t, Error> {
    let mut arch = 0;
    check_for(
        "nvmlDeviceGetArchitecture",
        unsafe { sys::nvmlDeviceGetArchitecture(device, &raw mut arch) },
        arch,
    )
}

/// Calls `nvmlDeviceGetAttributes_v2`, and returns `attributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAttributes_v2", "nvmlDeviceGetAttributes"))]
#[inline]
pub unsafe fn device_get_attributes(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDeviceAttributes_t, Error> {
    let mut attributes = sys::nvmlDeviceAttributes_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetAttributes_v2);
    let status = unsafe {
        sys::nvmlDeviceGetAttributes_v2(device, guard.output(&raw mut attributes))
    };
    check_for("nvmlDeviceGetAttributes_v2", guard.finish(status), attributes)
}

/// Calls `nvmlDeviceGetAutoBoostedClocksEnabled`, and returns `isEnabled` and `defaultIsEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetAutoBoostedClocksEnabled"))]
#[inline]
pub unsafe fn device_get_auto_boosted_clocks_enabled(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlEnableState_t, sys::nvmlEnableState_t), Error> {
    let mut is_enabled = sys::nvmlEnableState_t::default();
    let mut default_is_enabled = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetAutoBoostedClocksEnabled",
        unsafe {
            sys::nvmlDeviceGetAutoBoostedClocksEnabled(
                device,
                &raw mut is_enabled,
                &raw mut default_is_enabled,
            )
        },
        (is_enabled, default_is_enabled),
    )
}

/// Calls `nvmlDeviceGetBAR1MemoryInfo`, and returns `bar1Memory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBAR1MemoryInfo"))]
#[inline]
pub unsafe fn device_get_bar1_memory_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlBAR1Memory_t, Error> {
    let mut bar1_memory = sys::nvmlBAR1Memory_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetBAR1MemoryInfo);
    let status = unsafe {
        sys::nvmlDeviceGetBAR1MemoryInfo(device, guard.output(&raw mut bar1_memory))
    };
    check_for("nvmlDeviceGetBAR1MemoryInfo", guard.finish(status), bar1_memory)
}

/// Calls `nvmlDeviceGetBBXTimeData_v1`, and returns `timeData`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBBXTimeData_v1"))]
#[inline]
pub unsafe fn device_get_bbx_time_data_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlBBXTimeData_v1_t, Error> {
    let mut time_data = sys::nvmlBBXTimeData_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetBBXTimeData_v1);
    let status = unsafe {
        sys::nvmlDeviceGetBBXTimeData_v1(device, guard.output(&raw mut time_data))
    };
    check_for("nvmlDeviceGetBBXTimeData_v1", guard.finish(status), time_data)
}

/// Calls `nvmlDeviceGetBankRemapperStatus_v1`, and returns `pBankRemapperStatus`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBankRemapperStatus_v1"))]
#[inline]
pub unsafe fn device_get_bank_remapper_status_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEccBankRemapperStatus_v1_t, Error> {
    let mut bank_remapper_status = sys::nvmlEccBankRemapperStatus_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetBankRemapperStatus_v1);
    let status = unsafe {
        sys::nvmlDeviceGetBankRemapperStatus_v1(
            device,
            guard.output(&raw mut bank_remapper_status),
        )
    };
    check_for(
        "nvmlDeviceGetBankRemapperStatus_v1",
        guard.finish(status),
        bank_remapper_status,
    )
}

/// Calls `nvmlDeviceGetBoardId`, and returns `boardId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBoardId"))]
#[inline]
pub unsafe fn device_get_board_id(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut board_id = 0;
    check_for(
        "nvmlDeviceGetBoardId",
        unsafe { sys::nvmlDeviceGetBoardId(device, &raw mut board_id) },
        board_id,
    )
}

/// Calls `nvmlDeviceGetBoardPartNumber`, and returns `partNumber`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBoardPartNumber"))]
#[inline]
pub unsafe fn device_get_board_part_number(
    device: sys::nvmlDevice_t,
) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetBoardPartNumber",
        "part_number",
        sys::NVML_DEVICE_PART_NUMBER_BUFFER_SIZE as usize,
    )?;
    let mut part_number = vec![
        0u8; sys::NVML_DEVICE_PART_NUMBER_BUFFER_SIZE as usize + 1
    ];
    check(
        "nvmlDeviceGetBoardPartNumber",
        unsafe {
            sys::nvmlDeviceGetBoardPartNumber(
                device,
                part_number.as_mut_ptr().cast(),
                length,
            )
        },
    )?;
    Ok(call::string(part_number))
}

/// Calls `nvmlDeviceGetBrand`, and returns `type`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBrand"))]
#[inline]
pub unsafe fn device_get_brand(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlBrandType_t, Error> {
    let mut type_ = sys::nvmlBrandType_t::default();
    check_for(
        "nvmlDeviceGetBrand",
        unsafe { sys::nvmlDeviceGetBrand(device, &raw mut type_) },
        type_,
    )
}

/// Calls `nvmlDeviceGetBridgeChipInfo`, and returns `bridgeHierarchy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBridgeChipInfo"))]
#[inline]
pub unsafe fn device_get_bridge_chip_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlBridgeChipHierarchy_t, Error> {
    let mut bridge_hierarchy = sys::nvmlBridgeChipHierarchy_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetBridgeChipInfo);
    let status = unsafe {
        sys::nvmlDeviceGetBridgeChipInfo(device, guard.output(&raw mut bridge_hierarchy))
    };
    check_for("nvmlDeviceGetBridgeChipInfo", guard.finish(status), bridge_hierarchy)
}

/// Calls `nvmlDeviceGetBusType`, and returns `type`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetBusType"))]
#[inline]
pub unsafe fn device_get_bus_type(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlBusType_t, Error> {
    let mut type_ = 0;
    check_for(
        "nvmlDeviceGetBusType",
        unsafe { sys::nvmlDeviceGetBusType(device, &raw mut type_) },
        type_,
    )
}

/// Calls `nvmlDeviceGetC2cModeInfoV`, and returns `c2cModeInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetC2cModeInfoV"))]
#[inline]
pub unsafe fn device_get_c2c_mode_info_v(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlC2cModeInfo_v1_t, Error> {
    let mut c2c_mode_info = sys::nvmlC2cModeInfo_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetC2cModeInfoV);
    let status = unsafe {
        sys::nvmlDeviceGetC2cModeInfoV(device, guard.output(&raw mut c2c_mode_info))
    };
    check_for("nvmlDeviceGetC2cModeInfoV", guard.finish(status), c2c_mode_info)
}

/// Calls `nvmlDeviceGetClkMonStatus`, and returns `status`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetClkMonStatus"))]
#[inline]
pub unsafe fn device_get_clk_mon_status(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlClkMonStatus_t, Error> {
    let mut status_ = sys::nvmlClkMonStatus_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetClkMonStatus);
    let status = unsafe {
        sys::nvmlDeviceGetClkMonStatus(device, guard.output(&raw mut status_))
    };
    check_for("nvmlDeviceGetClkMonStatus", guard.finish(status), status_)
}

/// Calls `nvmlDeviceGetClock`, and returns `clockMHz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetClock"))]
#[inline]
pub unsafe fn device_get_clock(
    device: sys::nvmlDevice_t,
    clock_type: sys::nvmlClockType_t,
    clock_id: sys::nvmlClockId_t,
) -> Result<c_uint, Error> {
    let mut clock_m_hz = 0;
    check_for(
        "nvmlDeviceGetClock",
        unsafe {
            sys::nvmlDeviceGetClock(device, clock_type, clock_id, &raw mut clock_m_hz)
        },
        clock_m_hz,
    )
}

/// Calls `nvmlDeviceGetClockInfo`, and returns `clock`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetClockInfo"))]
#[inline]
pub unsafe fn device_get_clock_info(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
) -> Result<c_uint, Error> {
    let mut clock = 0;
    check_for(
        "nvmlDeviceGetClockInfo",
        unsafe { sys::nvmlDeviceGetClockInfo(device, type_, &raw mut clock) },
        clock,
    )
}

/// Calls `nvmlDeviceGetClockOffsets`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetClockOffsets"))]
#[inline]
pub unsafe fn device_get_clock_offsets(
    device: sys::nvmlDevice_t,
    info: &mut sys::nvmlClockOffset_t,
) -> Result<(), Error> {
    info.version = sys::nvmlClockOffset_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetClockOffsets);
    let status = unsafe {
        sys::nvmlDeviceGetClockOffsets(device, guard.inout(ptr::from_mut(info)))
    };
    check("nvmlDeviceGetClockOffsets", guard.finish(status))
}

/// Calls `nvmlDeviceGetComputeMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetComputeMode"))]
#[inline]
pub unsafe fn device_get_compute_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlComputeMode_t, Error> {
    let mut mode = sys::nvmlComputeMode_t::default();
    check_for(
        "nvmlDeviceGetComputeMode",
        unsafe { sys::nvmlDeviceGetComputeMode(device, &raw mut mode) },
        mode,
    )
}

/// Calls `nvmlDeviceGetComputeRunningProcesses_v3`, and returns `infos`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(
    alias(
        "nvmlDeviceGetComputeRunningProcesses_v3",
        "nvmlDeviceGetComputeRunningProcesses"
    )
)]
#[inline]
pub unsafe fn device_get_compute_running_processes(
    device: sys::nvmlDevice_t,
) -> Result<Vec<sys::nvmlProcessInfo_t>, Error> {
    let mut infos = Vec::new();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetComputeRunningProcesses_v3,
    );
    let mut query = error::Query::new("nvmlDeviceGetComputeRunningProcesses_v3");
    let needed = loop {
        let mut info_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetComputeRunningProcesses_v3(
                device,
                &raw mut info_count,
                guard.output_list(&mut infos),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(info_count))? {
            break needed;
        }
        infos = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    infos.truncate(needed);
    Ok(infos)
}

/// Calls `nvmlDeviceGetConfComputeGpuAttestationReport`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetConfComputeGpuAttestationReport"))]
#[inline]
pub unsafe fn device_get_conf_compute_gpu_attestation_report(
    device: sys::nvmlDevice_t,
    gpu_atst_report: &mut sys::nvmlConfComputeGpuAttestationReport_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetConfComputeGpuAttestationReport,
    );
    let status = unsafe {
        sys::nvmlDeviceGetConfComputeGpuAttestationReport(
            device,
            guard.inout(ptr::from_mut(gpu_atst_report)),
        )
    };
    check("nvmlDeviceGetConfComputeGpuAttestationReport", guard.finish(status))
}

/// Calls `nvmlDeviceGetConfComputeGpuCertificate`, and returns `gpuCert`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetConfComputeGpuCertificate"))]
#[inline]
pub unsafe fn device_get_conf_compute_gpu_certificate(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlConfComputeGpuCertificate_t, Error> {
    let mut gpu_cert = sys::nvmlConfComputeGpuCertificate_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetConfComputeGpuCertificate,
    );
    let status = unsafe {
        sys::nvmlDeviceGetConfComputeGpuCertificate(
            device,
            guard.output(&raw mut gpu_cert),
        )
    };
    check_for("nvmlDeviceGetConfComputeGpuCertificate", guard.finish(status), gpu_cert)
}

/// Calls `nvmlDeviceGetConfComputeMemSizeInfo`, and returns `memInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetConfComputeMemSizeInfo"))]
#[inline]
pub unsafe fn device_get_conf_compute_mem_size_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlConfComputeMemSizeInfo_t, Error> {
    let mut mem_info = sys::nvmlConfComputeMemSizeInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetConfComputeMemSizeInfo);
    let status = unsafe {
        sys::nvmlDeviceGetConfComputeMemSizeInfo(device, guard.output(&raw mut mem_info))
    };
    check_for("nvmlDeviceGetConfComputeMemSizeInfo", guard.finish(status), mem_info)
}

/// Calls `nvmlDeviceGetConfComputeProtectedMemoryUsage`, and returns `memory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetConfComputeProtectedMemoryUsage"))]
#[inline]
pub unsafe fn device_get_conf_compute_protected_memory_usage(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlMemory_t, Error> {
    let mut memory = sys::nvmlMemory_t::default();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetConfComputeProtectedMemoryUsage,
    );
    let status = unsafe {
        sys::nvmlDeviceGetConfComputeProtectedMemoryUsage(
            device,
            guard.output(&raw mut memory),
        )
    };
    check_for(
        "nvmlDeviceGetConfComputeProtectedMemoryUsage",
        guard.finish(status),
        memory,
    )
}

/// Calls `nvmlDeviceGetCoolerInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCoolerInfo"))]
#[inline]
pub unsafe fn device_get_cooler_info(
    device: sys::nvmlDevice_t,
    cooler_info: &mut sys::nvmlCoolerInfo_t,
) -> Result<(), Error> {
    cooler_info.version = sys::nvmlCoolerInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetCoolerInfo);
    let status = unsafe {
        sys::nvmlDeviceGetCoolerInfo(device, guard.inout(ptr::from_mut(cooler_info)))
    };
    check("nvmlDeviceGetCoolerInfo", guard.finish(status))
}

/// Calls `nvmlDeviceGetCount_v2`, and returns `deviceCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetCount_v2", "nvmlDeviceGetCount"))]
#[inline]
pub fn device_get_count() -> Result<c_uint, Error> {
    let mut device_count = 0;
    check_for(
        "nvmlDeviceGetCount_v2",
        unsafe { sys::nvmlDeviceGetCount_v2(&raw mut device_count) },
        device_count,
    )
}

/// Calls `nvmlDeviceGetCudaComputeCapability`, and returns `major` and `minor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCudaComputeCapability"))]
#[inline]
pub unsafe fn device_get_cuda_compute_capability(
    device: sys::nvmlDevice_t,
) -> Result<(c_int, c_int), Error> {
    let mut major = 0;
    let mut minor = 0;
    check_for(
        "nvmlDeviceGetCudaComputeCapability",
        unsafe {
            sys::nvmlDeviceGetCudaComputeCapability(
                device,
                &raw mut major,
                &raw mut minor,
            )
        },
        (major, minor),
    )
}

/// Calls `nvmlDeviceGetCurrPcieLinkGeneration`, and returns `currLinkGen`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCurrPcieLinkGeneration"))]
#[inline]
pub unsafe fn device_get_curr_pcie_link_generation(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut curr_link_gen = 0;
    check_for(
        "nvmlDeviceGetCurrPcieLinkGeneration",
        unsafe {
            sys::nvmlDeviceGetCurrPcieLinkGeneration(device, &raw mut curr_link_gen)
        },
        curr_link_gen,
    )
}

/// Calls `nvmlDeviceGetCurrPcieLinkWidth`, and returns `currLinkWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCurrPcieLinkWidth"))]
#[inline]
pub unsafe fn device_get_curr_pcie_link_width(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut curr_link_width = 0;
    check_for(
        "nvmlDeviceGetCurrPcieLinkWidth",
        unsafe { sys::nvmlDeviceGetCurrPcieLinkWidth(device, &raw mut curr_link_width) },
        curr_link_width,
    )
}

/// Calls `nvmlDeviceGetCurrentClockFreqs`, and returns `currentClockFreqs`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCurrentClockFreqs"))]
#[inline]
pub unsafe fn device_get_current_clock_freqs(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDeviceCurrentClockFreqs_t, Error> {
    let mut current_clock_freqs = sys::nvmlDeviceCurrentClockFreqs_t::default();
    current_clock_freqs.version = sys::nvmlDeviceCurrentClockFreqs_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetCurrentClockFreqs);
    let status = unsafe {
        sys::nvmlDeviceGetCurrentClockFreqs(
            device,
            guard.inout(&raw mut current_clock_freqs),
        )
    };
    check_for(
        "nvmlDeviceGetCurrentClockFreqs",
        guard.finish(status),
        current_clock_freqs,
    )
}

/// Calls `nvmlDeviceGetCurrentClocksEventReasons`, and returns `clocksEventReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCurrentClocksEventReasons"))]
#[inline]
pub unsafe fn device_get_current_clocks_event_reasons(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut clocks_event_reasons = 0;
    check_for(
        "nvmlDeviceGetCurrentClocksEventReasons",
        unsafe {
            sys::nvmlDeviceGetCurrentClocksEventReasons(
                device,
                &raw mut clocks_event_reasons,
            )
        },
        clocks_event_reasons,
    )
}

/// Calls `nvmlDeviceGetCurrentClocksThrottleReasons`, and returns `clocksThrottleReasons`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCurrentClocksThrottleReasons"))]
#[inline]
pub unsafe fn device_get_current_clocks_throttle_reasons(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut clocks_throttle_reasons = 0;
    check_for(
        "nvmlDeviceGetCurrentClocksThrottleReasons",
        unsafe {
            sys::nvmlDeviceGetCurrentClocksThrottleReasons(
                device,
                &raw mut clocks_throttle_reasons,
            )
        },
        clocks_throttle_reasons,
    )
}

/// Calls `nvmlDeviceGetDecoderUtilization`, and returns `utilization` and `samplingPeriodUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDecoderUtilization"))]
#[inline]
pub unsafe fn device_get_decoder_utilization(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut utilization = 0;
    let mut sampling_period_us = 0;
    check_for(
        "nvmlDeviceGetDecoderUtilization",
        unsafe {
            sys::nvmlDeviceGetDecoderUtilization(
                device,
                &raw mut utilization,
                &raw mut sampling_period_us,
            )
        },
        (utilization, sampling_period_us),
    )
}

/// Calls `nvmlDeviceGetDefaultApplicationsClock`, and returns `clockMHz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDefaultApplicationsClock"))]
#[inline]
pub unsafe fn device_get_default_applications_clock(
    device: sys::nvmlDevice_t,
    clock_type: sys::nvmlClockType_t,
) -> Result<c_uint, Error> {
    let mut clock_m_hz = 0;
    check_for(
        "nvmlDeviceGetDefaultApplicationsClock",
        unsafe {
            sys::nvmlDeviceGetDefaultApplicationsClock(
                device,
                clock_type,
                &raw mut clock_m_hz,
            )
        },
        clock_m_hz,
    )
}

/// Calls `nvmlDeviceGetDefaultEccMode`, and returns `defaultMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDefaultEccMode"))]
#[inline]
pub unsafe fn device_get_default_ecc_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut default_mode = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetDefaultEccMode",
        unsafe { sys::nvmlDeviceGetDefaultEccMode(device, &raw mut default_mode) },
        default_mode,
    )
}

/// Calls `nvmlDeviceGetDetailedEccErrors`, and returns `eccCounts`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDetailedEccErrors"))]
#[inline]
pub unsafe fn device_get_detailed_ecc_errors(
    device: sys::nvmlDevice_t,
    error_type: sys::nvmlMemoryErrorType_t,
    counter_type: sys::nvmlEccCounterType_t,
) -> Result<sys::nvmlEccErrorCounts_t, Error> {
    let mut ecc_counts = sys::nvmlEccErrorCounts_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetDetailedEccErrors);
    let status = unsafe {
        sys::nvmlDeviceGetDetailedEccErrors(
            device,
            error_type,
            counter_type,
            guard.output(&raw mut ecc_counts),
        )
    };
    check_for("nvmlDeviceGetDetailedEccErrors", guard.finish(status), ecc_counts)
}

/// Calls `nvmlDeviceGetDisplayActive`, and returns `isActive`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDisplayActive"))]
#[inline]
pub unsafe fn device_get_display_active(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut is_active = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetDisplayActive",
        unsafe { sys::nvmlDeviceGetDisplayActive(device, &raw mut is_active) },
        is_active,
    )
}

/// Calls `nvmlDeviceGetDisplayMode`, and returns `display`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDisplayMode"))]
#[inline]
pub unsafe fn device_get_display_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut display = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetDisplayMode",
        unsafe { sys::nvmlDeviceGetDisplayMode(device, &raw mut display) },
        display,
    )
}

/// Calls `nvmlDeviceGetDramEncryptionMode`, and returns `current` and `pending`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDramEncryptionMode"))]
#[inline]
pub unsafe fn device_get_dram_encryption_mode(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlDramEncryptionInfo_t, sys::nvmlDramEncryptionInfo_t), Error> {
    let mut current = sys::nvmlDramEncryptionInfo_t::default();
    current.version = sys::nvmlDramEncryptionInfo_v1;
    let mut pending = sys::nvmlDramEncryptionInfo_t::default();
    pending.version = sys::nvmlDramEncryptionInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetDramEncryptionMode);
    let status = unsafe {
        sys::nvmlDeviceGetDramEncryptionMode(
            device,
            guard.inout(&raw mut current),
            guard.inout(&raw mut pending),
        )
    };
    check_for(
        "nvmlDeviceGetDramEncryptionMode",
        guard.finish(status),
        (current, pending),
    )
}

/// Calls `nvmlDeviceGetDriverModel`, and returns `current` and `pending`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 12.5.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDriverModel"))]
#[inline]
pub unsafe fn device_get_driver_model(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlDriverModel_t, sys::nvmlDriverModel_t), Error> {
    let mut current = sys::nvmlDriverModel_t::default();
    let mut pending = sys::nvmlDriverModel_t::default();
    check_for(
        "nvmlDeviceGetDriverModel",
        unsafe {
            sys::nvmlDeviceGetDriverModel(device, &raw mut current, &raw mut pending)
        },
        (current, pending),
    )
}

/// Calls `nvmlDeviceGetDriverModel_v2`, and returns `current` and `pending`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDriverModel_v2"))]
#[inline]
pub unsafe fn device_get_driver_model_v2(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlDriverModel_t, sys::nvmlDriverModel_t), Error> {
    let mut current = sys::nvmlDriverModel_t::default();
    let mut pending = sys::nvmlDriverModel_t::default();
    check_for(
        "nvmlDeviceGetDriverModel_v2",
        unsafe {
            sys::nvmlDeviceGetDriverModel_v2(device, &raw mut current, &raw mut pending)
        },
        (current, pending),
    )
}

/// Calls `nvmlDeviceGetDynamicPstatesInfo`, and returns `pDynamicPstatesInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetDynamicPstatesInfo"))]
#[inline]
pub unsafe fn device_get_dynamic_pstates_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuDynamicPstatesInfo_t, Error> {
    let mut dynamic_pstates_info = sys::nvmlGpuDynamicPstatesInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetDynamicPstatesInfo);
    let status = unsafe {
        sys::nvmlDeviceGetDynamicPstatesInfo(
            device,
            guard.output(&raw mut dynamic_pstates_info),
        )
    };
    check_for(
        "nvmlDeviceGetDynamicPstatesInfo",
        guard.finish(status),
        dynamic_pstates_info,
    )
}

/// Calls `nvmlDeviceGetEccMode`, and returns `current` and `pending`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEccMode"))]
#[inline]
pub unsafe fn device_get_ecc_mode(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlEnableState_t, sys::nvmlEnableState_t), Error> {
    let mut current = sys::nvmlEnableState_t::default();
    let mut pending = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetEccMode",
        unsafe { sys::nvmlDeviceGetEccMode(device, &raw mut current, &raw mut pending) },
        (current, pending),
    )
}

/// Calls `nvmlDeviceGetEncoderCapacity`, and returns `encoderCapacity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEncoderCapacity"))]
#[inline]
pub unsafe fn device_get_encoder_capacity(
    device: sys::nvmlDevice_t,
    encoder_query_type: sys::nvmlEncoderType_t,
) -> Result<c_uint, Error> {
    let mut encoder_capacity = 0;
    check_for(
        "nvmlDeviceGetEncoderCapacity",
        unsafe {
            sys::nvmlDeviceGetEncoderCapacity(
                device,
                encoder_query_type,
                &raw mut encoder_capacity,
            )
        },
        encoder_capacity,
    )
}

/// Calls `nvmlDeviceGetEncoderSessions`, and returns `sessionInfos`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEncoderSessions"))]
#[inline]
pub unsafe fn device_get_encoder_sessions(
    device: sys::nvmlDevice_t,
) -> Result<Vec<sys::nvmlEncoderSessionInfo_t>, Error> {
    let mut session_infos = Vec::new();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetEncoderSessions);
    let mut query = error::Query::new("nvmlDeviceGetEncoderSessions");
    let needed = loop {
        let mut session_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetEncoderSessions(
                device,
                &raw mut session_count,
                guard.output_list(&mut session_infos),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(session_count))? {
            break needed;
        }
        session_infos = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    session_infos.truncate(needed);
    Ok(session_infos)
}

/// Calls `nvmlDeviceGetEncoderStats`, and returns `sessionCount`, `averageFps` and `averageLatency`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEncoderStats"))]
#[inline]
pub unsafe fn device_get_encoder_stats(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint, c_uint), Error> {
    let mut session_count = 0;
    let mut average_fps = 0;
    let mut average_latency = 0;
    check_for(
        "nvmlDeviceGetEncoderStats",
        unsafe {
            sys::nvmlDeviceGetEncoderStats(
                device,
                &raw mut session_count,
                &raw mut average_fps,
                &raw mut average_latency,
            )
        },
        (session_count, average_fps, average_latency),
    )
}

/// Calls `nvmlDeviceGetEncoderUtilization`, and returns `utilization` and `samplingPeriodUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEncoderUtilization"))]
#[inline]
pub unsafe fn device_get_encoder_utilization(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut utilization = 0;
    let mut sampling_period_us = 0;
    check_for(
        "nvmlDeviceGetEncoderUtilization",
        unsafe {
            sys::nvmlDeviceGetEncoderUtilization(
                device,
                &raw mut utilization,
                &raw mut sampling_period_us,
            )
        },
        (utilization, sampling_period_us),
    )
}

/// Calls `nvmlDeviceGetEnforcedPowerLimit`, and returns `limit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetEnforcedPowerLimit"))]
#[inline]
pub unsafe fn device_get_enforced_power_limit(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut limit = 0;
    check_for(
        "nvmlDeviceGetEnforcedPowerLimit",
        unsafe { sys::nvmlDeviceGetEnforcedPowerLimit(device, &raw mut limit) },
        limit,
    )
}

/// Calls `nvmlDeviceGetFBCSessions`, and returns `sessionInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFBCSessions"))]
#[inline]
pub unsafe fn device_get_fbc_sessions(
    device: sys::nvmlDevice_t,
) -> Result<Vec<sys::nvmlFBCSessionInfo_t>, Error> {
    let mut session_info = Vec::new();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetFBCSessions);
    let mut query = error::Query::new("nvmlDeviceGetFBCSessions");
    let needed = loop {
        let mut session_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetFBCSessions(
                device,
                &raw mut session_count,
                guard.output_list(&mut session_info),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(session_count))? {
            break needed;
        }
        session_info = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    session_info.truncate(needed);
    Ok(session_info)
}

/// Calls `nvmlDeviceGetFBCStats`, and returns `fbcStats`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFBCStats"))]
#[inline]
pub unsafe fn device_get_fbc_stats(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlFBCStats_t, Error> {
    let mut fbc_stats = sys::nvmlFBCStats_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetFBCStats);
    let status = unsafe {
        sys::nvmlDeviceGetFBCStats(device, guard.output(&raw mut fbc_stats))
    };
    check_for("nvmlDeviceGetFBCStats", guard.finish(status), fbc_stats)
}

/// Calls `nvmlDeviceGetFanControlPolicy_v2`, and returns `policy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFanControlPolicy_v2"))]
#[inline]
pub unsafe fn device_get_fan_control_policy_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
) -> Result<sys::nvmlFanControlPolicy_t, Error> {
    let mut policy = 0;
    check_for(
        "nvmlDeviceGetFanControlPolicy_v2",
        unsafe { sys::nvmlDeviceGetFanControlPolicy_v2(device, fan, &raw mut policy) },
        policy,
    )
}

/// Calls `nvmlDeviceGetFanSpeed`, and returns `speed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFanSpeed"))]
#[inline]
pub unsafe fn device_get_fan_speed(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut speed = 0;
    check_for(
        "nvmlDeviceGetFanSpeed",
        unsafe { sys::nvmlDeviceGetFanSpeed(device, &raw mut speed) },
        speed,
    )
}

/// Calls `nvmlDeviceGetFanSpeedRPM`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFanSpeedRPM"))]
#[inline]
pub unsafe fn device_get_fan_speed_rpm(
    device: sys::nvmlDevice_t,
    fan_speed: &mut sys::nvmlFanSpeedInfo_t,
) -> Result<(), Error> {
    fan_speed.version = sys::nvmlFanSpeedInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetFanSpeedRPM);
    let status = unsafe {
        sys::nvmlDeviceGetFanSpeedRPM(device, guard.inout(ptr::from_mut(fan_speed)))
    };
    check("nvmlDeviceGetFanSpeedRPM", guard.finish(status))
}

/// Calls `nvmlDeviceGetFanSpeed_v2`, and returns `speed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFanSpeed_v2"))]
#[inline]
pub unsafe fn device_get_fan_speed_v2(
    device: sys::nvmlDevice_t,
    fan: c_uint,
) -> Result<c_uint, Error> {
    let mut speed = 0;
    check_for(
        "nvmlDeviceGetFanSpeed_v2",
        unsafe { sys::nvmlDeviceGetFanSpeed_v2(device, fan, &raw mut speed) },
        speed,
    )
}

/// Calls `nvmlDeviceGetGpcClkMinMaxVfOffset`, and returns `minOffset` and `maxOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpcClkMinMaxVfOffset"))]
#[inline]
pub unsafe fn device_get_gpc_clk_min_max_vf_offset(
    device: sys::nvmlDevice_t,
) -> Result<(c_int, c_int), Error> {
    let mut min_offset = 0;
    let mut max_offset = 0;
    check_for(
        "nvmlDeviceGetGpcClkMinMaxVfOffset",
        unsafe {
            sys::nvmlDeviceGetGpcClkMinMaxVfOffset(
                device,
                &raw mut min_offset,
                &raw mut max_offset,
            )
        },
        (min_offset, max_offset),
    )
}

/// Calls `nvmlDeviceGetGpcClkVfOffset`, and returns `offset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpcClkVfOffset"))]
#[inline]
pub unsafe fn device_get_gpc_clk_vf_offset(
    device: sys::nvmlDevice_t,
) -> Result<c_int, Error> {
    let mut offset = 0;
    check_for(
        "nvmlDeviceGetGpcClkVfOffset",
        unsafe { sys::nvmlDeviceGetGpcClkVfOffset(device, &raw mut offset) },
        offset,
    )
}

/// Calls `nvmlDeviceGetGpuFabricInfo`, and returns `gpuFabricInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuFabricInfo"))]
#[inline]
pub unsafe fn device_get_gpu_fabric_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuFabricInfo_t, Error> {
    let mut gpu_fabric_info = sys::nvmlGpuFabricInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuFabricInfo);
    let status = unsafe {
        sys::nvmlDeviceGetGpuFabricInfo(device, guard.output(&raw mut gpu_fabric_info))
    };
    check_for("nvmlDeviceGetGpuFabricInfo", guard.finish(status), gpu_fabric_info)
}

/// Calls `nvmlDeviceGetGpuFabricInfoV`, and returns `gpuFabricInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuFabricInfoV"))]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuFabricInfoV_t, Error> {
    let mut gpu_fabric_info = sys::nvmlGpuFabricInfoV_t::default();
    gpu_fabric_info.version = sys::nvmlGpuFabricInfo_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuFabricInfoV);
    let status = unsafe {
        sys::nvmlDeviceGetGpuFabricInfoV(device, guard.inout(&raw mut gpu_fabric_info))
    };
    check_for("nvmlDeviceGetGpuFabricInfoV", guard.finish(status), gpu_fabric_info)
}

/// Calls `nvmlDeviceGetGpuFabricInfoV`, and returns `gpuFabricInfo`.
///
/// It passes `nvmlGpuFabricInfo_v3_t`, which a library older than 13.0 may refuse.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuFabricInfoV"))]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v_as_v3(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuFabricInfo_v3_t, Error> {
    let mut gpu_fabric_info = sys::nvmlGpuFabricInfo_v3_t::default();
    gpu_fabric_info.version = sys::nvmlGpuFabricInfo_v3;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuFabricInfoV);
    let status = unsafe {
        sys::nvmlDeviceGetGpuFabricInfoV(
            device,
            guard.inout(&raw mut gpu_fabric_info).cast(),
        )
    };
    check_for("nvmlDeviceGetGpuFabricInfoV", guard.finish(status), gpu_fabric_info)
}

/// Calls `nvmlDeviceGetGpuFabricInfo_v4`, and returns `gpuFabricInfo`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuFabricInfo_v4"))]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v4(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuFabricInfo_v4_t, Error> {
    let mut gpu_fabric_info = sys::nvmlGpuFabricInfo_v4_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuFabricInfo_v4);
    let status = unsafe {
        sys::nvmlDeviceGetGpuFabricInfo_v4(
            device,
            guard.output(&raw mut gpu_fabric_info),
        )
    };
    check_for("nvmlDeviceGetGpuFabricInfo_v4", guard.finish(status), gpu_fabric_info)
}

/// Calls `nvmlDeviceGetGpuFabricInfo_v5`, and returns `gpuFabricInfo`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuFabricInfo_v5"))]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v5(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuFabricInfo_v5_t, Error> {
    let mut gpu_fabric_info = sys::nvmlGpuFabricInfo_v5_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuFabricInfo_v5);
    let status = unsafe {
        sys::nvmlDeviceGetGpuFabricInfo_v5(
            device,
            guard.output(&raw mut gpu_fabric_info),
        )
    };
    check_for("nvmlDeviceGetGpuFabricInfo_v5", guard.finish(status), gpu_fabric_info)
}

/// Calls `nvmlDeviceGetGpuMaxPcieLinkGeneration`, and returns `maxLinkGenDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuMaxPcieLinkGeneration"))]
#[inline]
pub unsafe fn device_get_gpu_max_pcie_link_generation(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut max_link_gen_device = 0;
    check_for(
        "nvmlDeviceGetGpuMaxPcieLinkGeneration",
        unsafe {
            sys::nvmlDeviceGetGpuMaxPcieLinkGeneration(
                device,
                &raw mut max_link_gen_device,
            )
        },
        max_link_gen_device,
    )
}

/// Calls `nvmlDeviceGetGpuOperationMode`, and returns `current` and `pending`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuOperationMode"))]
#[inline]
pub unsafe fn device_get_gpu_operation_mode(
    device: sys::nvmlDevice_t,
) -> Result<(sys::nvmlGpuOperationMode_t, sys::nvmlGpuOperationMode_t), Error> {
    let mut current = sys::nvmlGpuOperationMode_t::default();
    let mut pending = sys::nvmlGpuOperationMode_t::default();
    check_for(
        "nvmlDeviceGetGpuOperationMode",
        unsafe {
            sys::nvmlDeviceGetGpuOperationMode(
                device,
                &raw mut current,
                &raw mut pending,
            )
        },
        (current, pending),
    )
}

/// Calls `nvmlDeviceGetGpuUptime_v1`, and returns `uptime`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGpuUptime_v1"))]
#[inline]
pub unsafe fn device_get_gpu_uptime_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuUptime_v1_t, Error> {
    let mut uptime = sys::nvmlGpuUptime_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGpuUptime_v1);
    let status = unsafe {
        sys::nvmlDeviceGetGpuUptime_v1(device, guard.output(&raw mut uptime))
    };
    check_for("nvmlDeviceGetGpuUptime_v1", guard.finish(status), uptime)
}

/// Calls `nvmlDeviceGetGraphicsRunningProcesses_v3`, and returns `infos`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(
    alias(
        "nvmlDeviceGetGraphicsRunningProcesses_v3",
        "nvmlDeviceGetGraphicsRunningProcesses"
    )
)]
#[inline]
pub unsafe fn device_get_graphics_running_processes(
    device: sys::nvmlDevice_t,
) -> Result<Vec<sys::nvmlProcessInfo_t>, Error> {
    let mut infos = Vec::new();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetGraphicsRunningProcesses_v3,
    );
    let mut query = error::Query::new("nvmlDeviceGetGraphicsRunningProcesses_v3");
    let needed = loop {
        let mut info_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetGraphicsRunningProcesses_v3(
                device,
                &raw mut info_count,
                guard.output_list(&mut infos),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(info_count))? {
            break needed;
        }
        infos = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    infos.truncate(needed);
    Ok(infos)
}

/// Calls `nvmlDeviceGetGspFirmwareMode`, and returns `isEnabled` and `defaultMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGspFirmwareMode"))]
#[inline]
pub unsafe fn device_get_gsp_firmware_mode(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut is_enabled = 0;
    let mut default_mode = 0;
    check_for(
        "nvmlDeviceGetGspFirmwareMode",
        unsafe {
            sys::nvmlDeviceGetGspFirmwareMode(
                device,
                &raw mut is_enabled,
                &raw mut default_mode,
            )
        },
        (is_enabled, default_mode),
    )
}

/// Calls `nvmlDeviceGetGspFirmwareVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetGspFirmwareVersion"))]
#[inline]
pub unsafe fn device_get_gsp_firmware_version(
    device: sys::nvmlDevice_t,
) -> Result<String, Error> {
    let mut version = vec![0u8; sys::NVML_GSP_FIRMWARE_VERSION_BUF_SIZE as usize + 1];
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetGspFirmwareVersion);
    let status = unsafe {
        sys::nvmlDeviceGetGspFirmwareVersion(device, guard.buffer(&mut version).cast())
    };
    check("nvmlDeviceGetGspFirmwareVersion", guard.finish(status))?;
    Ok(call::string(version))
}

/// Calls `nvmlDeviceGetHandleByIndex_v2`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleByIndex_v2", "nvmlDeviceGetHandleByIndex"))]
#[inline]
pub fn device_get_handle_by_index(index: c_uint) -> Result<sys::nvmlDevice_t, Error> {
    let mut device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetHandleByIndex_v2",
        unsafe { sys::nvmlDeviceGetHandleByIndex_v2(index, &raw mut device) },
        device,
    )
}

/// Calls `nvmlDeviceGetHandleByPciBusId_v2`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleByPciBusId_v2", "nvmlDeviceGetHandleByPciBusId"))]
#[inline]
pub fn device_get_handle_by_pci_bus_id(
    pci_bus_id: &str,
) -> Result<sys::nvmlDevice_t, Error> {
    let pci_bus_id = call::text(
        "nvmlDeviceGetHandleByPciBusId_v2",
        "pci_bus_id",
        pci_bus_id,
    )?;
    let mut device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetHandleByPciBusId_v2",
        unsafe {
            sys::nvmlDeviceGetHandleByPciBusId_v2(pci_bus_id.as_ptr(), &raw mut device)
        },
        device,
    )
}

/// Calls `nvmlDeviceGetHandleBySerial`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleBySerial"))]
#[inline]
pub fn device_get_handle_by_serial(serial: &str) -> Result<sys::nvmlDevice_t, Error> {
    let serial = call::text("nvmlDeviceGetHandleBySerial", "serial", serial)?;
    let mut device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetHandleBySerial",
        unsafe { sys::nvmlDeviceGetHandleBySerial(serial.as_ptr(), &raw mut device) },
        device,
    )
}

/// Calls `nvmlDeviceGetHandleByUUID`, and returns `device`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleByUUID"))]
#[inline]
pub fn device_get_handle_by_uuid(uuid: &str) -> Result<sys::nvmlDevice_t, Error> {
    let uuid = call::text("nvmlDeviceGetHandleByUUID", "uuid", uuid)?;
    let mut device = sys::nvmlDevice_t::default();
    check_for(
        "nvmlDeviceGetHandleByUUID",
        unsafe { sys::nvmlDeviceGetHandleByUUID(uuid.as_ptr(), &raw mut device) },
        device,
    )
}

/// Calls `nvmlDeviceGetHandleByUUIDV`, and returns `device`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetHandleByUUIDV"))]
#[inline]
pub unsafe fn device_get_handle_by_uuid_v(
    uuid: &sys::nvmlUUID_t,
) -> Result<sys::nvmlDevice_t, Error> {
    let mut uuid = *uuid;
    uuid.version = sys::nvmlUUID_v1;
    let mut device = sys::nvmlDevice_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetHandleByUUIDV);
    let status = unsafe {
        sys::nvmlDeviceGetHandleByUUIDV(
            guard.inout(ptr::from_mut(&mut uuid)),
            &raw mut device,
        )
    };
    check_for("nvmlDeviceGetHandleByUUIDV", guard.finish(status), device)
}

/// Calls `nvmlDeviceGetHostname_v1`, and returns `hostname`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetHostname_v1"))]
#[inline]
pub unsafe fn device_get_hostname_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlHostname_v1_t, Error> {
    let mut hostname = sys::nvmlHostname_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetHostname_v1);
    let status = unsafe {
        sys::nvmlDeviceGetHostname_v1(device, guard.output(&raw mut hostname))
    };
    check_for("nvmlDeviceGetHostname_v1", guard.finish(status), hostname)
}

/// Calls `nvmlDeviceGetIndex`, and returns `index`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetIndex"))]
#[inline]
pub unsafe fn device_get_index(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut index = 0;
    check_for(
        "nvmlDeviceGetIndex",
        unsafe { sys::nvmlDeviceGetIndex(device, &raw mut index) },
        index,
    )
}

/// Calls `nvmlDeviceGetInforomConfigurationChecksum`, and returns `checksum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetInforomConfigurationChecksum"))]
#[inline]
pub unsafe fn device_get_inforom_configuration_checksum(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut checksum = 0;
    check_for(
        "nvmlDeviceGetInforomConfigurationChecksum",
        unsafe {
            sys::nvmlDeviceGetInforomConfigurationChecksum(device, &raw mut checksum)
        },
        checksum,
    )
}

/// Calls `nvmlDeviceGetInforomImageVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetInforomImageVersion"))]
#[inline]
pub unsafe fn device_get_inforom_image_version(
    device: sys::nvmlDevice_t,
) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetInforomImageVersion",
        "version",
        sys::NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE as usize,
    )?;
    let mut version = vec![
        0u8; sys::NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE as usize + 1
    ];
    check(
        "nvmlDeviceGetInforomImageVersion",
        unsafe {
            sys::nvmlDeviceGetInforomImageVersion(
                device,
                version.as_mut_ptr().cast(),
                length,
            )
        },
    )?;
    Ok(call::string(version))
}

/// Calls `nvmlDeviceGetInforomVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetInforomVersion"))]
#[inline]
pub unsafe fn device_get_inforom_version(
    device: sys::nvmlDevice_t,
    object: sys::nvmlInforomObject_t,
) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetInforomVersion",
        "version",
        sys::NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE as usize,
    )?;
    let mut version = vec![
        0u8; sys::NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE as usize + 1
    ];
    check(
        "nvmlDeviceGetInforomVersion",
        unsafe {
            sys::nvmlDeviceGetInforomVersion(
                device,
                object,
                version.as_mut_ptr().cast(),
                length,
            )
        },
    )?;
    Ok(call::string(version))
}

/// Calls `nvmlDeviceGetIrqNum`, and returns `irqNum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetIrqNum"))]
#[inline]
pub unsafe fn device_get_irq_num(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut irq_num = 0;
    check_for(
        "nvmlDeviceGetIrqNum",
        unsafe { sys::nvmlDeviceGetIrqNum(device, &raw mut irq_num) },
        irq_num,
    )
}

/// Calls `nvmlDeviceGetJpgUtilization`, and returns `utilization` and `samplingPeriodUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetJpgUtilization"))]
#[inline]
pub unsafe fn device_get_jpg_utilization(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut utilization = 0;
    let mut sampling_period_us = 0;
    check_for(
        "nvmlDeviceGetJpgUtilization",
        unsafe {
            sys::nvmlDeviceGetJpgUtilization(
                device,
                &raw mut utilization,
                &raw mut sampling_period_us,
            )
        },
        (utilization, sampling_period_us),
    )
}

/// Calls `nvmlDeviceGetLastBBXFlushTime`, and returns `timestamp` and `durationUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetLastBBXFlushTime"))]
#[inline]
pub unsafe fn device_get_last_bbx_flush_time(
    device: sys::nvmlDevice_t,
) -> Result<(c_ulonglong, c_ulong), Error> {
    let mut timestamp = 0;
    let mut duration_us = 0;
    check_for(
        "nvmlDeviceGetLastBBXFlushTime",
        unsafe {
            sys::nvmlDeviceGetLastBBXFlushTime(
                device,
                &raw mut timestamp,
                &raw mut duration_us,
            )
        },
        (timestamp, duration_us),
    )
}

/// Calls `nvmlDeviceGetMPSComputeRunningProcesses_v3`, and returns `infos`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(
    alias(
        "nvmlDeviceGetMPSComputeRunningProcesses_v3",
        "nvmlDeviceGetMPSComputeRunningProcesses"
    )
)]
#[inline]
pub unsafe fn device_get_mps_compute_running_processes(
    device: sys::nvmlDevice_t,
) -> Result<Vec<sys::nvmlProcessInfo_t>, Error> {
    let mut infos = Vec::new();
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetMPSComputeRunningProcesses_v3,
    );
    let mut query = error::Query::new("nvmlDeviceGetMPSComputeRunningProcesses_v3");
    let needed = loop {
        let mut info_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetMPSComputeRunningProcesses_v3(
                device,
                &raw mut info_count,
                guard.output_list(&mut infos),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(info_count))? {
            break needed;
        }
        infos = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    infos.truncate(needed);
    Ok(infos)
}

/// Calls `nvmlDeviceGetMarginTemperature`, and returns `marginTempInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMarginTemperature"))]
#[inline]
pub unsafe fn device_get_margin_temperature(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlMarginTemperature_t, Error> {
    let mut margin_temp_info = sys::nvmlMarginTemperature_t::default();
    margin_temp_info.version = sys::nvmlMarginTemperature_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetMarginTemperature);
    let status = unsafe {
        sys::nvmlDeviceGetMarginTemperature(
            device,
            guard.inout(&raw mut margin_temp_info),
        )
    };
    check_for("nvmlDeviceGetMarginTemperature", guard.finish(status), margin_temp_info)
}

/// Calls `nvmlDeviceGetMaxClockInfo`, and returns `clock`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMaxClockInfo"))]
#[inline]
pub unsafe fn device_get_max_clock_info(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
) -> Result<c_uint, Error> {
    let mut clock = 0;
    check_for(
        "nvmlDeviceGetMaxClockInfo",
        unsafe { sys::nvmlDeviceGetMaxClockInfo(device, type_, &raw mut clock) },
        clock,
    )
}

/// Calls `nvmlDeviceGetMaxCustomerBoostClock`, and returns `clockMHz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMaxCustomerBoostClock"))]
#[inline]
pub unsafe fn device_get_max_customer_boost_clock(
    device: sys::nvmlDevice_t,
    clock_type: sys::nvmlClockType_t,
) -> Result<c_uint, Error> {
    let mut clock_m_hz = 0;
    check_for(
        "nvmlDeviceGetMaxCustomerBoostClock",
        unsafe {
            sys::nvmlDeviceGetMaxCustomerBoostClock(
                device,
                clock_type,
                &raw mut clock_m_hz,
            )
        },
        clock_m_hz,
    )
}

/// Calls `nvmlDeviceGetMaxPcieLinkGeneration`, and returns `maxLinkGen`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMaxPcieLinkGeneration"))]
#[inline]
pub unsafe fn device_get_max_pcie_link_generation(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut max_link_gen = 0;
    check_for(
        "nvmlDeviceGetMaxPcieLinkGeneration",
        unsafe {
            sys::nvmlDeviceGetMaxPcieLinkGeneration(device, &raw mut max_link_gen)
        },
        max_link_gen,
    )
}

/// Calls `nvmlDeviceGetMaxPcieLinkWidth`, and returns `maxLinkWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMaxPcieLinkWidth"))]
#[inline]
pub unsafe fn device_get_max_pcie_link_width(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut max_link_width = 0;
    check_for(
        "nvmlDeviceGetMaxPcieLinkWidth",
        unsafe { sys::nvmlDeviceGetMaxPcieLinkWidth(device, &raw mut max_link_width) },
        max_link_width,
    )
}

/// Calls `nvmlDeviceGetMemClkMinMaxVfOffset`, and returns `minOffset` and `maxOffset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemClkMinMaxVfOffset"))]
#[inline]
pub unsafe fn device_get_mem_clk_min_max_vf_offset(
    device: sys::nvmlDevice_t,
) -> Result<(c_int, c_int), Error> {
    let mut min_offset = 0;
    let mut max_offset = 0;
    check_for(
        "nvmlDeviceGetMemClkMinMaxVfOffset",
        unsafe {
            sys::nvmlDeviceGetMemClkMinMaxVfOffset(
                device,
                &raw mut min_offset,
                &raw mut max_offset,
            )
        },
        (min_offset, max_offset),
    )
}

/// Calls `nvmlDeviceGetMemClkVfOffset`, and returns `offset`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemClkVfOffset"))]
#[inline]
pub unsafe fn device_get_mem_clk_vf_offset(
    device: sys::nvmlDevice_t,
) -> Result<c_int, Error> {
    let mut offset = 0;
    check_for(
        "nvmlDeviceGetMemClkVfOffset",
        unsafe { sys::nvmlDeviceGetMemClkVfOffset(device, &raw mut offset) },
        offset,
    )
}

/// Calls `nvmlDeviceGetMemoryBusWidth`, and returns `busWidth`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryBusWidth"))]
#[inline]
pub unsafe fn device_get_memory_bus_width(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut bus_width = 0;
    check_for(
        "nvmlDeviceGetMemoryBusWidth",
        unsafe { sys::nvmlDeviceGetMemoryBusWidth(device, &raw mut bus_width) },
        bus_width,
    )
}

/// Calls `nvmlDeviceGetMemoryErrorCounter`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryErrorCounter"))]
#[inline]
pub unsafe fn device_get_memory_error_counter(
    device: sys::nvmlDevice_t,
    error_type: sys::nvmlMemoryErrorType_t,
    counter_type: sys::nvmlEccCounterType_t,
    location_type: sys::nvmlMemoryLocation_t,
) -> Result<c_ulonglong, Error> {
    let mut count = 0;
    check_for(
        "nvmlDeviceGetMemoryErrorCounter",
        unsafe {
            sys::nvmlDeviceGetMemoryErrorCounter(
                device,
                error_type,
                counter_type,
                location_type,
                &raw mut count,
            )
        },
        count,
    )
}

/// Calls `nvmlDeviceGetMemoryInfo`, and returns `memory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryInfo"))]
#[inline]
pub unsafe fn device_get_memory_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlMemory_t, Error> {
    let mut memory = sys::nvmlMemory_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetMemoryInfo);
    let status = unsafe {
        sys::nvmlDeviceGetMemoryInfo(device, guard.output(&raw mut memory))
    };
    check_for("nvmlDeviceGetMemoryInfo", guard.finish(status), memory)
}

/// Calls `nvmlDeviceGetMemoryInfo_v2`, and returns `memory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryInfo_v2"))]
#[inline]
pub unsafe fn device_get_memory_info_v2(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlMemory_v2_t, Error> {
    let mut memory = sys::nvmlMemory_v2_t::default();
    memory.version = sys::nvmlMemory_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetMemoryInfo_v2);
    let status = unsafe {
        sys::nvmlDeviceGetMemoryInfo_v2(device, guard.inout(&raw mut memory))
    };
    check_for("nvmlDeviceGetMemoryInfo_v2", guard.finish(status), memory)
}

/// Calls `nvmlDeviceGetMemoryLimits_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `limits` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMemoryLimits_v1"))]
#[inline]
pub unsafe fn device_get_memory_limits_v1(
    device: sys::nvmlDevice_t,
    limits: &mut sys::nvmlGetMemoryLimits_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetMemoryLimits_v1);
    let status = unsafe {
        sys::nvmlDeviceGetMemoryLimits_v1(device, guard.inout(ptr::from_mut(limits)))
    };
    check("nvmlDeviceGetMemoryLimits_v1", guard.finish(status))
}

/// Calls `nvmlDeviceGetMinMaxClockOfPState`, and returns `minClockMHz` and `maxClockMHz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMinMaxClockOfPState"))]
#[inline]
pub unsafe fn device_get_min_max_clock_of_pstate(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlClockType_t,
    pstate: sys::nvmlPstates_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut min_clock_m_hz = 0;
    let mut max_clock_m_hz = 0;
    check_for(
        "nvmlDeviceGetMinMaxClockOfPState",
        unsafe {
            sys::nvmlDeviceGetMinMaxClockOfPState(
                device,
                type_,
                pstate,
                &raw mut min_clock_m_hz,
                &raw mut max_clock_m_hz,
            )
        },
        (min_clock_m_hz, max_clock_m_hz),
    )
}

/// Calls `nvmlDeviceGetMinMaxFanSpeed`, and returns `minSpeed` and `maxSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMinMaxFanSpeed"))]
#[inline]
pub unsafe fn device_get_min_max_fan_speed(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut min_speed = 0;
    let mut max_speed = 0;
    check_for(
        "nvmlDeviceGetMinMaxFanSpeed",
        unsafe {
            sys::nvmlDeviceGetMinMaxFanSpeed(
                device,
                &raw mut min_speed,
                &raw mut max_speed,
            )
        },
        (min_speed, max_speed),
    )
}

/// Calls `nvmlDeviceGetMinorNumber`, and returns `minorNumber`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMinorNumber"))]
#[inline]
pub unsafe fn device_get_minor_number(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut minor_number = 0;
    check_for(
        "nvmlDeviceGetMinorNumber",
        unsafe { sys::nvmlDeviceGetMinorNumber(device, &raw mut minor_number) },
        minor_number,
    )
}

/// Calls `nvmlDeviceGetModuleId`, and returns `moduleId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetModuleId"))]
#[inline]
pub unsafe fn device_get_module_id(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut module_id = 0;
    check_for(
        "nvmlDeviceGetModuleId",
        unsafe { sys::nvmlDeviceGetModuleId(device, &raw mut module_id) },
        module_id,
    )
}

/// Calls `nvmlDeviceGetMultiGpuBoard`, and returns `multiGpuBool`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetMultiGpuBoard"))]
#[inline]
pub unsafe fn device_get_multi_gpu_board(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut multi_gpu_bool = 0;
    check_for(
        "nvmlDeviceGetMultiGpuBoard",
        unsafe { sys::nvmlDeviceGetMultiGpuBoard(device, &raw mut multi_gpu_bool) },
        multi_gpu_bool,
    )
}

/// Calls `nvmlDeviceGetName`, and returns `name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetName"))]
#[inline]
pub unsafe fn device_get_name(device: sys::nvmlDevice_t) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetName",
        "name",
        sys::NVML_DEVICE_NAME_V2_BUFFER_SIZE as usize,
    )?;
    let mut name = vec![0u8; sys::NVML_DEVICE_NAME_V2_BUFFER_SIZE as usize + 1];
    check(
        "nvmlDeviceGetName",
        unsafe { sys::nvmlDeviceGetName(device, name.as_mut_ptr().cast(), length) },
    )?;
    Ok(call::string(name))
}

/// Calls `nvmlDeviceGetNumFans`, and returns `numFans`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetNumFans"))]
#[inline]
pub unsafe fn device_get_num_fans(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut num_fans = 0;
    check_for(
        "nvmlDeviceGetNumFans",
        unsafe { sys::nvmlDeviceGetNumFans(device, &raw mut num_fans) },
        num_fans,
    )
}

/// Calls `nvmlDeviceGetNumGpuCores`, and returns `numCores`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetNumGpuCores"))]
#[inline]
pub unsafe fn device_get_num_gpu_cores(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut num_cores = 0;
    check_for(
        "nvmlDeviceGetNumGpuCores",
        unsafe { sys::nvmlDeviceGetNumGpuCores(device, &raw mut num_cores) },
        num_cores,
    )
}

/// Calls `nvmlDeviceGetOfaUtilization`, and returns `utilization` and `samplingPeriodUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetOfaUtilization"))]
#[inline]
pub unsafe fn device_get_ofa_utilization(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut utilization = 0;
    let mut sampling_period_us = 0;
    check_for(
        "nvmlDeviceGetOfaUtilization",
        unsafe {
            sys::nvmlDeviceGetOfaUtilization(
                device,
                &raw mut utilization,
                &raw mut sampling_period_us,
            )
        },
        (utilization, sampling_period_us),
    )
}

/// Calls `nvmlDeviceGetP2PStatus`, and returns `p2pStatus`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device1` must be a live handle, or a special value that the reference allows.
/// - `device2` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetP2PStatus"))]
#[inline]
pub unsafe fn device_get_p2p_status(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
    p2p_index: sys::nvmlGpuP2PCapsIndex_t,
) -> Result<sys::nvmlGpuP2PStatus_t, Error> {
    let mut p2p_status = sys::nvmlGpuP2PStatus_t::default();
    check_for(
        "nvmlDeviceGetP2PStatus",
        unsafe {
            sys::nvmlDeviceGetP2PStatus(device1, device2, p2p_index, &raw mut p2p_status)
        },
        p2p_status,
    )
}

/// Calls `nvmlDeviceGetPciInfoExt`, and returns `pci`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPciInfoExt"))]
#[inline]
pub unsafe fn device_get_pci_info_ext(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPciInfoExt_t, Error> {
    let mut pci = sys::nvmlPciInfoExt_t::default();
    pci.version = sys::nvmlPciInfoExt_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPciInfoExt);
    let status = unsafe {
        sys::nvmlDeviceGetPciInfoExt(device, guard.inout(&raw mut pci))
    };
    check_for("nvmlDeviceGetPciInfoExt", guard.finish(status), pci)
}

/// Calls `nvmlDeviceGetPciInfo_v3`, and returns `pci`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPciInfo_v3", "nvmlDeviceGetPciInfo"))]
#[inline]
pub unsafe fn device_get_pci_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPciInfo_t, Error> {
    let mut pci = sys::nvmlPciInfo_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPciInfo_v3);
    let status = unsafe {
        sys::nvmlDeviceGetPciInfo_v3(device, guard.output(&raw mut pci))
    };
    check_for("nvmlDeviceGetPciInfo_v3", guard.finish(status), pci)
}

/// Calls `nvmlDeviceGetPcieLinkMaxSpeed`, and returns `maxSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPcieLinkMaxSpeed"))]
#[inline]
pub unsafe fn device_get_pcie_link_max_speed(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut max_speed = 0;
    check_for(
        "nvmlDeviceGetPcieLinkMaxSpeed",
        unsafe { sys::nvmlDeviceGetPcieLinkMaxSpeed(device, &raw mut max_speed) },
        max_speed,
    )
}

/// Calls `nvmlDeviceGetPcieReplayCounter`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPcieReplayCounter"))]
#[inline]
pub unsafe fn device_get_pcie_replay_counter(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut value = 0;
    check_for(
        "nvmlDeviceGetPcieReplayCounter",
        unsafe { sys::nvmlDeviceGetPcieReplayCounter(device, &raw mut value) },
        value,
    )
}

/// Calls `nvmlDeviceGetPcieSpeed`, and returns `pcieSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPcieSpeed"))]
#[inline]
pub unsafe fn device_get_pcie_speed(device: sys::nvmlDevice_t) -> Result<c_uint, Error> {
    let mut pcie_speed = 0;
    check_for(
        "nvmlDeviceGetPcieSpeed",
        unsafe { sys::nvmlDeviceGetPcieSpeed(device, &raw mut pcie_speed) },
        pcie_speed,
    )
}

/// Calls `nvmlDeviceGetPcieThroughput`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPcieThroughput"))]
#[inline]
pub unsafe fn device_get_pcie_throughput(
    device: sys::nvmlDevice_t,
    counter: sys::nvmlPcieUtilCounter_t,
) -> Result<c_uint, Error> {
    let mut value = 0;
    check_for(
        "nvmlDeviceGetPcieThroughput",
        unsafe { sys::nvmlDeviceGetPcieThroughput(device, counter, &raw mut value) },
        value,
    )
}

/// Calls `nvmlDeviceGetPdi`, and returns `pdi`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPdi"))]
#[inline]
pub unsafe fn device_get_pdi(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPdi_t, Error> {
    let mut pdi = sys::nvmlPdi_t::default();
    pdi.version = sys::nvmlPdi_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPdi);
    let status = unsafe { sys::nvmlDeviceGetPdi(device, guard.inout(&raw mut pdi)) };
    check_for("nvmlDeviceGetPdi", guard.finish(status), pdi)
}

/// Calls `nvmlDeviceGetPerformanceModes`, and returns `perfModes`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPerformanceModes"))]
#[inline]
pub unsafe fn device_get_performance_modes(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDevicePerfModes_t, Error> {
    let mut perf_modes = sys::nvmlDevicePerfModes_t::default();
    perf_modes.version = sys::nvmlDevicePerfModes_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPerformanceModes);
    let status = unsafe {
        sys::nvmlDeviceGetPerformanceModes(device, guard.inout(&raw mut perf_modes))
    };
    check_for("nvmlDeviceGetPerformanceModes", guard.finish(status), perf_modes)
}

/// Calls `nvmlDeviceGetPerformanceState`, and returns `pState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPerformanceState"))]
#[inline]
pub unsafe fn device_get_performance_state(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPstates_t, Error> {
    let mut state = sys::nvmlPstates_t::default();
    check_for(
        "nvmlDeviceGetPerformanceState",
        unsafe { sys::nvmlDeviceGetPerformanceState(device, &raw mut state) },
        state,
    )
}

/// Calls `nvmlDeviceGetPersistenceMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPersistenceMode"))]
#[inline]
pub unsafe fn device_get_persistence_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut mode = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetPersistenceMode",
        unsafe { sys::nvmlDeviceGetPersistenceMode(device, &raw mut mode) },
        mode,
    )
}

/// Calls `nvmlDeviceGetPlatformInfo`, and returns `platformInfo`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPlatformInfo"))]
#[inline]
pub unsafe fn device_get_platform_info(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPlatformInfo_t, Error> {
    let mut platform_info = sys::nvmlPlatformInfo_t::default();
    platform_info.version = sys::nvmlPlatformInfo_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPlatformInfo);
    let status = unsafe {
        sys::nvmlDeviceGetPlatformInfo(device, guard.inout(&raw mut platform_info))
    };
    check_for("nvmlDeviceGetPlatformInfo", guard.finish(status), platform_info)
}

/// Calls `nvmlDeviceGetPlatformInfo`, and returns `platformInfo`.
///
/// It passes `nvmlPlatformInfo_v1_t`, which a library older than 12.8 may refuse.
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPlatformInfo"))]
#[inline]
pub unsafe fn device_get_platform_info_as_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPlatformInfo_v1_t, Error> {
    let mut platform_info = sys::nvmlPlatformInfo_v1_t::default();
    platform_info.version = sys::nvmlPlatformInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPlatformInfo);
    let status = unsafe {
        sys::nvmlDeviceGetPlatformInfo(
            device,
            guard.inout(&raw mut platform_info).cast(),
        )
    };
    check_for("nvmlDeviceGetPlatformInfo", guard.finish(status), platform_info)
}

/// Calls `nvmlDeviceGetPowerManagementDefaultLimit`, and returns `defaultLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerManagementDefaultLimit"))]
#[inline]
pub unsafe fn device_get_power_management_default_limit(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut default_limit = 0;
    check_for(
        "nvmlDeviceGetPowerManagementDefaultLimit",
        unsafe {
            sys::nvmlDeviceGetPowerManagementDefaultLimit(device, &raw mut default_limit)
        },
        default_limit,
    )
}

/// Calls `nvmlDeviceGetPowerManagementLimit`, and returns `limit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerManagementLimit"))]
#[inline]
pub unsafe fn device_get_power_management_limit(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut limit = 0;
    check_for(
        "nvmlDeviceGetPowerManagementLimit",
        unsafe { sys::nvmlDeviceGetPowerManagementLimit(device, &raw mut limit) },
        limit,
    )
}

/// Calls `nvmlDeviceGetPowerManagementLimitConstraints`, and returns `minLimit` and `maxLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerManagementLimitConstraints"))]
#[inline]
pub unsafe fn device_get_power_management_limit_constraints(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut min_limit = 0;
    let mut max_limit = 0;
    check_for(
        "nvmlDeviceGetPowerManagementLimitConstraints",
        unsafe {
            sys::nvmlDeviceGetPowerManagementLimitConstraints(
                device,
                &raw mut min_limit,
                &raw mut max_limit,
            )
        },
        (min_limit, max_limit),
    )
}

/// Calls `nvmlDeviceGetPowerManagementMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerManagementMode"))]
#[inline]
pub unsafe fn device_get_power_management_mode(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut mode = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetPowerManagementMode",
        unsafe { sys::nvmlDeviceGetPowerManagementMode(device, &raw mut mode) },
        mode,
    )
}

/// Calls `nvmlDeviceGetPowerMizerMode_v1`, and returns `powerMizerMode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerMizerMode_v1"))]
#[inline]
pub unsafe fn device_get_power_mizer_mode_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDevicePowerMizerModes_v1_t, Error> {
    let mut power_mizer_mode = sys::nvmlDevicePowerMizerModes_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetPowerMizerMode_v1);
    let status = unsafe {
        sys::nvmlDeviceGetPowerMizerMode_v1(
            device,
            guard.output(&raw mut power_mizer_mode),
        )
    };
    check_for("nvmlDeviceGetPowerMizerMode_v1", guard.finish(status), power_mizer_mode)
}

/// Calls `nvmlDeviceGetPowerSource`, and returns `powerSource`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerSource"))]
#[inline]
pub unsafe fn device_get_power_source(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPowerSource_t, Error> {
    let mut power_source = 0;
    check_for(
        "nvmlDeviceGetPowerSource",
        unsafe { sys::nvmlDeviceGetPowerSource(device, &raw mut power_source) },
        power_source,
    )
}

/// Calls `nvmlDeviceGetPowerState`, and returns `pState`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerState"))]
#[inline]
pub unsafe fn device_get_power_state(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPstates_t, Error> {
    let mut state = sys::nvmlPstates_t::default();
    check_for(
        "nvmlDeviceGetPowerState",
        unsafe { sys::nvmlDeviceGetPowerState(device, &raw mut state) },
        state,
    )
}

/// Calls `nvmlDeviceGetPowerUsage`, and returns `power`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetPowerUsage"))]
#[inline]
pub unsafe fn device_get_power_usage(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut power = 0;
    check_for(
        "nvmlDeviceGetPowerUsage",
        unsafe { sys::nvmlDeviceGetPowerUsage(device, &raw mut power) },
        power,
    )
}

/// Calls `nvmlDeviceGetProcessUtilization`, and returns `utilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetProcessUtilization"))]
#[inline]
pub unsafe fn device_get_process_utilization(
    device: sys::nvmlDevice_t,
    last_seen_time_stamp: c_ulonglong,
) -> Result<Vec<sys::nvmlProcessUtilizationSample_t>, Error> {
    let mut utilization = Vec::new();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetProcessUtilization);
    let mut query = error::Query::new("nvmlDeviceGetProcessUtilization");
    let needed = loop {
        let mut process_samples_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetProcessUtilization(
                device,
                guard.output_list(&mut utilization),
                &raw mut process_samples_count,
                last_seen_time_stamp,
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(process_samples_count))?
        {
            break needed;
        }
        utilization = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    utilization.truncate(needed);
    Ok(utilization)
}

/// Calls `nvmlDeviceGetProcessesUtilizationInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `proceses_util_info` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetProcessesUtilizationInfo"))]
#[inline]
pub unsafe fn device_get_processes_utilization_info(
    device: sys::nvmlDevice_t,
    proceses_util_info: &mut sys::nvmlProcessesUtilizationInfo_t,
) -> Result<(), Error> {
    proceses_util_info.version = sys::nvmlProcessesUtilizationInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetProcessesUtilizationInfo);
    let status = unsafe {
        sys::nvmlDeviceGetProcessesUtilizationInfo(
            device,
            guard.inout(ptr::from_mut(proceses_util_info)),
        )
    };
    check("nvmlDeviceGetProcessesUtilizationInfo", guard.finish(status))
}

/// Calls `nvmlDeviceGetRemappedRows`, and returns `corrRows`, `uncRows`, `isPending` and `failureOccurred`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRemappedRows"))]
#[inline]
pub unsafe fn device_get_remapped_rows(
    device: sys::nvmlDevice_t,
) -> Result<(c_uint, c_uint, c_uint, c_uint), Error> {
    let mut corr_rows = 0;
    let mut unc_rows = 0;
    let mut is_pending = 0;
    let mut failure_occurred = 0;
    check_for(
        "nvmlDeviceGetRemappedRows",
        unsafe {
            sys::nvmlDeviceGetRemappedRows(
                device,
                &raw mut corr_rows,
                &raw mut unc_rows,
                &raw mut is_pending,
                &raw mut failure_occurred,
            )
        },
        (corr_rows, unc_rows, is_pending, failure_occurred),
    )
}

/// Calls `nvmlDeviceGetRemappedRows_v2`, and returns `info`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRemappedRows_v2"))]
#[inline]
pub unsafe fn device_get_remapped_rows_v2(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlRemappedRowsInfo_v2_t, Error> {
    let mut info = sys::nvmlRemappedRowsInfo_v2_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetRemappedRows_v2);
    let status = unsafe {
        sys::nvmlDeviceGetRemappedRows_v2(device, guard.output(&raw mut info))
    };
    check_for("nvmlDeviceGetRemappedRows_v2", guard.finish(status), info)
}

/// Calls `nvmlDeviceGetRetiredPages`, and returns `addresses`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRetiredPages"))]
#[inline]
pub unsafe fn device_get_retired_pages(
    device: sys::nvmlDevice_t,
    cause: sys::nvmlPageRetirementCause_t,
) -> Result<Vec<c_ulonglong>, Error> {
    let mut addresses = Vec::new();
    let mut query = error::Query::new("nvmlDeviceGetRetiredPages");
    let needed = loop {
        let mut page_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetRetiredPages(
                device,
                cause,
                &raw mut page_count,
                call::slice_ptr_mut(&mut addresses),
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(page_count))? {
            break needed;
        }
        addresses = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    addresses.truncate(needed);
    Ok(addresses)
}

/// Calls `nvmlDeviceGetRetiredPagesPendingStatus`, and returns `isPending`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRetiredPagesPendingStatus"))]
#[inline]
pub unsafe fn device_get_retired_pages_pending_status(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEnableState_t, Error> {
    let mut is_pending = sys::nvmlEnableState_t::default();
    check_for(
        "nvmlDeviceGetRetiredPagesPendingStatus",
        unsafe {
            sys::nvmlDeviceGetRetiredPagesPendingStatus(device, &raw mut is_pending)
        },
        is_pending,
    )
}

/// Calls `nvmlDeviceGetRetiredPages_v2`, and returns `addresses` and `timestamps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRetiredPages_v2"))]
#[inline]
pub unsafe fn device_get_retired_pages_v2(
    device: sys::nvmlDevice_t,
    cause: sys::nvmlPageRetirementCause_t,
) -> Result<(Vec<c_ulonglong>, Vec<c_ulonglong>), Error> {
    let mut addresses = Vec::new();
    let mut timestamps = Vec::new();
    let mut query = error::Query::new("nvmlDeviceGetRetiredPages_v2");
    let needed = loop {
        let mut page_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetRetiredPages_v2(
                device,
                cause,
                &raw mut page_count,
                call::slice_ptr_mut(&mut addresses),
                call::slice_ptr_mut(&mut timestamps),
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(page_count))? {
            break needed;
        }
        addresses = unsafe { call::zeroed_vec(query.capacity()?) };
        timestamps = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    addresses.truncate(needed);
    timestamps.truncate(needed);
    Ok((addresses, timestamps))
}

/// Calls `nvmlDeviceGetRowRemapperHistogram`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRowRemapperHistogram"))]
#[inline]
pub unsafe fn device_get_row_remapper_histogram(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlRowRemapperHistogramValues_t, Error> {
    let mut values = sys::nvmlRowRemapperHistogramValues_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetRowRemapperHistogram);
    let status = unsafe {
        sys::nvmlDeviceGetRowRemapperHistogram(device, guard.output(&raw mut values))
    };
    check_for("nvmlDeviceGetRowRemapperHistogram", guard.finish(status), values)
}

/// Calls `nvmlDeviceGetRunningProcessDetailList`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `plist` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetRunningProcessDetailList"))]
#[inline]
pub unsafe fn device_get_running_process_detail_list(
    device: sys::nvmlDevice_t,
    plist: &mut sys::nvmlProcessDetailList_t,
) -> Result<(), Error> {
    plist.version = sys::nvmlProcessDetailList_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetRunningProcessDetailList);
    let status = unsafe {
        sys::nvmlDeviceGetRunningProcessDetailList(
            device,
            guard.inout(ptr::from_mut(plist)),
        )
    };
    check("nvmlDeviceGetRunningProcessDetailList", guard.finish(status))
}

/// Calls `nvmlDeviceGetSamples`, and returns `sampleValType` and `samples`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSamples"))]
#[inline]
pub unsafe fn device_get_samples(
    device: sys::nvmlDevice_t,
    type_: sys::nvmlSamplingType_t,
    last_seen_time_stamp: c_ulonglong,
) -> Result<(sys::nvmlValueType_t, Vec<sys::nvmlSample_t>), Error> {
    let mut sample_val_type = sys::nvmlValueType_t::default();
    let mut samples = Vec::new();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetSamples);
    let mut query = error::Query::new("nvmlDeviceGetSamples");
    let needed = loop {
        let mut sample_count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetSamples(
                device,
                type_,
                last_seen_time_stamp,
                &raw mut sample_val_type,
                &raw mut sample_count,
                guard.output_list(&mut samples),
            )
        };
        let status = guard.finish(status)?;
        if let Some(needed) = query.answer(status, call::length(sample_count))? {
            break needed;
        }
        samples = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    samples.truncate(needed);
    Ok((sample_val_type, samples))
}

/// Calls `nvmlDeviceGetSerial`, and returns `serial`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSerial"))]
#[inline]
pub unsafe fn device_get_serial(device: sys::nvmlDevice_t) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetSerial",
        "serial",
        sys::NVML_DEVICE_SERIAL_BUFFER_SIZE as usize,
    )?;
    let mut serial = vec![0u8; sys::NVML_DEVICE_SERIAL_BUFFER_SIZE as usize + 1];
    check(
        "nvmlDeviceGetSerial",
        unsafe { sys::nvmlDeviceGetSerial(device, serial.as_mut_ptr().cast(), length) },
    )?;
    Ok(call::string(serial))
}

/// Calls `nvmlDeviceGetSramEccErrorStatus`, and returns `status`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSramEccErrorStatus"))]
#[inline]
pub unsafe fn device_get_sram_ecc_error_status(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlEccSramErrorStatus_t, Error> {
    let mut status_ = sys::nvmlEccSramErrorStatus_t::default();
    status_.version = sys::nvmlEccSramErrorStatus_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetSramEccErrorStatus);
    let status = unsafe {
        sys::nvmlDeviceGetSramEccErrorStatus(device, guard.inout(&raw mut status_))
    };
    check_for("nvmlDeviceGetSramEccErrorStatus", guard.finish(status), status_)
}

/// Calls `nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `error_counts` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts"))]
#[inline]
pub unsafe fn device_get_sram_unique_uncorrected_ecc_error_counts(
    device: sys::nvmlDevice_t,
    error_counts: &mut sys::nvmlEccSramUniqueUncorrectedErrorCounts_t,
) -> Result<(), Error> {
    error_counts.version = sys::nvmlEccSramUniqueUncorrectedErrorCounts_v1;
    let guard = call::Guard::new(
        &crate::symbols::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts,
    );
    let status = unsafe {
        sys::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(
            device,
            guard.inout(ptr::from_mut(error_counts)),
        )
    };
    check("nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts", guard.finish(status))
}

/// Calls `nvmlDeviceGetSupportedClocksEventReasons`, and returns `supportedClocksEventReasons`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedClocksEventReasons"))]
#[inline]
pub unsafe fn device_get_supported_clocks_event_reasons(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut supported_clocks_event_reasons = 0;
    check_for(
        "nvmlDeviceGetSupportedClocksEventReasons",
        unsafe {
            sys::nvmlDeviceGetSupportedClocksEventReasons(
                device,
                &raw mut supported_clocks_event_reasons,
            )
        },
        supported_clocks_event_reasons,
    )
}

/// Calls `nvmlDeviceGetSupportedClocksThrottleReasons`, and returns `supportedClocksThrottleReasons`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedClocksThrottleReasons"))]
#[inline]
pub unsafe fn device_get_supported_clocks_throttle_reasons(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut supported_clocks_throttle_reasons = 0;
    check_for(
        "nvmlDeviceGetSupportedClocksThrottleReasons",
        unsafe {
            sys::nvmlDeviceGetSupportedClocksThrottleReasons(
                device,
                &raw mut supported_clocks_throttle_reasons,
            )
        },
        supported_clocks_throttle_reasons,
    )
}

/// Calls `nvmlDeviceGetSupportedGraphicsClocks`, and returns `clocksMHz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedGraphicsClocks"))]
#[inline]
pub unsafe fn device_get_supported_graphics_clocks(
    device: sys::nvmlDevice_t,
    memory_clock_m_hz: c_uint,
) -> Result<Vec<c_uint>, Error> {
    let mut clocks_m_hz = Vec::new();
    let mut query = error::Query::new("nvmlDeviceGetSupportedGraphicsClocks");
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetSupportedGraphicsClocks(
                device,
                memory_clock_m_hz,
                &raw mut count,
                call::slice_ptr_mut(&mut clocks_m_hz),
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        clocks_m_hz = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    clocks_m_hz.truncate(needed);
    Ok(clocks_m_hz)
}

/// Calls `nvmlDeviceGetSupportedMemoryClocks`, and returns `clocksMHz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedMemoryClocks"))]
#[inline]
pub unsafe fn device_get_supported_memory_clocks(
    device: sys::nvmlDevice_t,
) -> Result<Vec<c_uint>, Error> {
    let mut clocks_m_hz = Vec::new();
    let mut query = error::Query::new("nvmlDeviceGetSupportedMemoryClocks");
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetSupportedMemoryClocks(
                device,
                &raw mut count,
                call::slice_ptr_mut(&mut clocks_m_hz),
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        clocks_m_hz = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    clocks_m_hz.truncate(needed);
    Ok(clocks_m_hz)
}

/// Calls `nvmlDeviceGetSupportedPerformanceStates`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `pstates` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetSupportedPerformanceStates"))]
#[inline]
pub unsafe fn device_get_supported_performance_states(
    device: sys::nvmlDevice_t,
    pstates: *mut sys::nvmlPstates_t,
    size: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlDeviceGetSupportedPerformanceStates",
        unsafe { sys::nvmlDeviceGetSupportedPerformanceStates(device, pstates, size) },
    )
}

/// Calls `nvmlDeviceGetTargetFanSpeed`, and returns `targetSpeed`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTargetFanSpeed"))]
#[inline]
pub unsafe fn device_get_target_fan_speed(
    device: sys::nvmlDevice_t,
    fan: c_uint,
) -> Result<c_uint, Error> {
    let mut target_speed = 0;
    check_for(
        "nvmlDeviceGetTargetFanSpeed",
        unsafe { sys::nvmlDeviceGetTargetFanSpeed(device, fan, &raw mut target_speed) },
        target_speed,
    )
}

/// Calls `nvmlDeviceGetTemperature`, and returns `temp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTemperature"))]
#[inline]
pub unsafe fn device_get_temperature(
    device: sys::nvmlDevice_t,
    sensor_type: sys::nvmlTemperatureSensors_t,
) -> Result<c_uint, Error> {
    let mut temp = 0;
    check_for(
        "nvmlDeviceGetTemperature",
        unsafe { sys::nvmlDeviceGetTemperature(device, sensor_type, &raw mut temp) },
        temp,
    )
}

/// Calls `nvmlDeviceGetTemperatureThreshold`, and returns `temp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTemperatureThreshold"))]
#[inline]
pub unsafe fn device_get_temperature_threshold(
    device: sys::nvmlDevice_t,
    threshold_type: sys::nvmlTemperatureThresholds_t,
) -> Result<c_uint, Error> {
    let mut temp = 0;
    check_for(
        "nvmlDeviceGetTemperatureThreshold",
        unsafe {
            sys::nvmlDeviceGetTemperatureThreshold(device, threshold_type, &raw mut temp)
        },
        temp,
    )
}

/// Calls `nvmlDeviceGetTemperatureV`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTemperatureV"))]
#[inline]
pub unsafe fn device_get_temperature_v(
    device: sys::nvmlDevice_t,
    temperature: &mut sys::nvmlTemperature_t,
) -> Result<(), Error> {
    temperature.version = sys::nvmlTemperature_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetTemperatureV);
    let status = unsafe {
        sys::nvmlDeviceGetTemperatureV(device, guard.inout(ptr::from_mut(temperature)))
    };
    check("nvmlDeviceGetTemperatureV", guard.finish(status))
}

/// Calls `nvmlDeviceGetThermalSettings`, and returns `pThermalSettings`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetThermalSettings"))]
#[inline]
pub unsafe fn device_get_thermal_settings(
    device: sys::nvmlDevice_t,
    sensor_index: c_uint,
) -> Result<sys::nvmlGpuThermalSettings_t, Error> {
    let mut thermal_settings = sys::nvmlGpuThermalSettings_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetThermalSettings);
    let status = unsafe {
        sys::nvmlDeviceGetThermalSettings(
            device,
            sensor_index,
            guard.output(&raw mut thermal_settings),
        )
    };
    check_for("nvmlDeviceGetThermalSettings", guard.finish(status), thermal_settings)
}

/// Calls `nvmlDeviceGetTopologyCommonAncestor`, and returns `pathInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device1` must be a live handle, or a special value that the reference allows.
/// - `device2` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTopologyCommonAncestor"))]
#[inline]
pub unsafe fn device_get_topology_common_ancestor(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpuTopologyLevel_t, Error> {
    let mut path_info = sys::nvmlGpuTopologyLevel_t::default();
    check_for(
        "nvmlDeviceGetTopologyCommonAncestor",
        unsafe {
            sys::nvmlDeviceGetTopologyCommonAncestor(
                device1,
                device2,
                &raw mut path_info,
            )
        },
        path_info,
    )
}

/// Calls `nvmlDeviceGetTopologyNearestGpus`, and returns `deviceArray`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTopologyNearestGpus"))]
#[inline]
pub unsafe fn device_get_topology_nearest_gpus(
    device: sys::nvmlDevice_t,
    level: sys::nvmlGpuTopologyLevel_t,
) -> Result<Vec<sys::nvmlDevice_t>, Error> {
    let mut device_array = Vec::new();
    let mut query = error::Query::new("nvmlDeviceGetTopologyNearestGpus");
    let needed = loop {
        let mut count = query.capacity()?;
        let status = unsafe {
            sys::nvmlDeviceGetTopologyNearestGpus(
                device,
                level,
                &raw mut count,
                call::slice_ptr_mut(&mut device_array),
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(count))? {
            break needed;
        }
        device_array = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    device_array.truncate(needed);
    Ok(device_array)
}

/// Calls `nvmlDeviceGetTotalEccErrors`, and returns `eccCounts`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTotalEccErrors"))]
#[inline]
pub unsafe fn device_get_total_ecc_errors(
    device: sys::nvmlDevice_t,
    error_type: sys::nvmlMemoryErrorType_t,
    counter_type: sys::nvmlEccCounterType_t,
) -> Result<c_ulonglong, Error> {
    let mut ecc_counts = 0;
    check_for(
        "nvmlDeviceGetTotalEccErrors",
        unsafe {
            sys::nvmlDeviceGetTotalEccErrors(
                device,
                error_type,
                counter_type,
                &raw mut ecc_counts,
            )
        },
        ecc_counts,
    )
}

/// Calls `nvmlDeviceGetTotalEnergyConsumption`, and returns `energy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetTotalEnergyConsumption"))]
#[inline]
pub unsafe fn device_get_total_energy_consumption(
    device: sys::nvmlDevice_t,
) -> Result<c_ulonglong, Error> {
    let mut energy = 0;
    check_for(
        "nvmlDeviceGetTotalEnergyConsumption",
        unsafe { sys::nvmlDeviceGetTotalEnergyConsumption(device, &raw mut energy) },
        energy,
    )
}

/// Calls `nvmlDeviceGetUUID`, and returns `uuid`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetUUID"))]
#[inline]
pub unsafe fn device_get_uuid(device: sys::nvmlDevice_t) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetUUID",
        "uuid",
        sys::NVML_DEVICE_UUID_V2_BUFFER_SIZE as usize,
    )?;
    let mut uuid = vec![0u8; sys::NVML_DEVICE_UUID_V2_BUFFER_SIZE as usize + 1];
    check(
        "nvmlDeviceGetUUID",
        unsafe { sys::nvmlDeviceGetUUID(device, uuid.as_mut_ptr().cast(), length) },
    )?;
    Ok(call::string(uuid))
}

/// Calls `nvmlDeviceGetUtilizationRates`, and returns `utilization`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetUtilizationRates"))]
#[inline]
pub unsafe fn device_get_utilization_rates(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlUtilization_t, Error> {
    let mut utilization = sys::nvmlUtilization_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetUtilizationRates);
    let status = unsafe {
        sys::nvmlDeviceGetUtilizationRates(device, guard.output(&raw mut utilization))
    };
    check_for("nvmlDeviceGetUtilizationRates", guard.finish(status), utilization)
}

/// Calls `nvmlDeviceGetVbiosVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetVbiosVersion"))]
#[inline]
pub unsafe fn device_get_vbios_version(
    device: sys::nvmlDevice_t,
) -> Result<String, Error> {
    let length = call::count(
        "nvmlDeviceGetVbiosVersion",
        "version",
        sys::NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE as usize,
    )?;
    let mut version = vec![0u8; sys::NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE as usize + 1];
    check(
        "nvmlDeviceGetVbiosVersion",
        unsafe {
            sys::nvmlDeviceGetVbiosVersion(device, version.as_mut_ptr().cast(), length)
        },
    )?;
    Ok(call::string(version))
}

/// Calls `nvmlDeviceGetViolationStatus`, and returns `violTime`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetViolationStatus"))]
#[inline]
pub unsafe fn device_get_violation_status(
    device: sys::nvmlDevice_t,
    perf_policy_type: sys::nvmlPerfPolicyType_t,
) -> Result<sys::nvmlViolationTime_t, Error> {
    let mut viol_time = sys::nvmlViolationTime_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetViolationStatus);
    let status = unsafe {
        sys::nvmlDeviceGetViolationStatus(
            device,
            perf_policy_type,
            guard.output(&raw mut viol_time),
        )
    };
    check_for("nvmlDeviceGetViolationStatus", guard.finish(status), viol_time)
}

/// Calls `nvmlDeviceOnSameBoard`, and returns `onSameBoard`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device1` must be a live handle, or a special value that the reference allows.
/// - `device2` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceOnSameBoard"))]
#[inline]
pub unsafe fn device_on_same_board(
    device1: sys::nvmlDevice_t,
    device2: sys::nvmlDevice_t,
) -> Result<c_int, Error> {
    let mut on_same_board = 0;
    check_for(
        "nvmlDeviceOnSameBoard",
        unsafe { sys::nvmlDeviceOnSameBoard(device1, device2, &raw mut on_same_board) },
        on_same_board,
    )
}

/// Calls `nvmlDevicePerfMetricsGetSamples_v1`, and returns `samples`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDevicePerfMetricsGetSamples_v1"))]
#[inline]
pub unsafe fn device_perf_metrics_get_samples_v1(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlPerfMetricsSamples_v1_t, Error> {
    let mut samples = sys::nvmlPerfMetricsSamples_v1_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlDevicePerfMetricsGetSamples_v1);
    let status = unsafe {
        sys::nvmlDevicePerfMetricsGetSamples_v1(device, guard.output(&raw mut samples))
    };
    check_for("nvmlDevicePerfMetricsGetSamples_v1", guard.finish(status), samples)
}

/// Calls `nvmlDeviceSetAdaptiveTgpMode_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetAdaptiveTgpMode_v1"))]
#[inline]
pub unsafe fn device_set_adaptive_tgp_mode_v1(
    device: sys::nvmlDevice_t,
    mode: sys::nvmlEnableState_t,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetAdaptiveTgpMode_v1",
        unsafe { sys::nvmlDeviceSetAdaptiveTgpMode_v1(device, mode) },
    )
}

/// Calls `nvmlDeviceSetClockOffsets`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetClockOffsets"))]
#[inline]
pub unsafe fn device_set_clock_offsets(
    device: sys::nvmlDevice_t,
    info: &sys::nvmlClockOffset_t,
) -> Result<(), Error> {
    let mut info = *info;
    info.version = sys::nvmlClockOffset_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetClockOffsets);
    let status = unsafe {
        sys::nvmlDeviceSetClockOffsets(device, guard.inout(ptr::from_mut(&mut info)))
    };
    check("nvmlDeviceSetClockOffsets", guard.finish(status))
}

/// Calls `nvmlDeviceSetConfComputeUnprotectedMemSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetConfComputeUnprotectedMemSize"))]
#[inline]
pub unsafe fn device_set_conf_compute_unprotected_mem_size(
    device: sys::nvmlDevice_t,
    size_ki_b: c_ulonglong,
) -> Result<(), Error> {
    check(
        "nvmlDeviceSetConfComputeUnprotectedMemSize",
        unsafe { sys::nvmlDeviceSetConfComputeUnprotectedMemSize(device, size_ki_b) },
    )
}

/// Calls `nvmlDeviceSetDramEncryptionMode`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetDramEncryptionMode"))]
#[inline]
pub unsafe fn device_set_dram_encryption_mode(
    device: sys::nvmlDevice_t,
    dram_encryption: &sys::nvmlDramEncryptionInfo_t,
) -> Result<(), Error> {
    let mut dram_encryption = *dram_encryption;
    dram_encryption.version = sys::nvmlDramEncryptionInfo_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetDramEncryptionMode);
    let status = unsafe {
        sys::nvmlDeviceSetDramEncryptionMode(
            device,
            guard.inout(ptr::from_mut(&mut dram_encryption)),
        )
    };
    check("nvmlDeviceSetDramEncryptionMode", guard.finish(status))
}

/// Calls `nvmlDeviceSetHostname_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetHostname_v1"))]
#[inline]
pub unsafe fn device_set_hostname_v1(
    device: sys::nvmlDevice_t,
    hostname: &sys::nvmlHostname_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetHostname_v1);
    let status = unsafe {
        sys::nvmlDeviceSetHostname_v1(
            device,
            guard.input(ptr::from_ref(hostname)).cast_mut(),
        )
    };
    check("nvmlDeviceSetHostname_v1", guard.finish(status))
}

/// Calls `nvmlDeviceSetMemoryLimits_v1`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `limits` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetMemoryLimits_v1"))]
#[inline]
pub unsafe fn device_set_memory_limits_v1(
    device: sys::nvmlDevice_t,
    limits: &sys::nvmlSetMemoryLimits_v1_t,
) -> Result<(), Error> {
    let mut limits = *limits;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetMemoryLimits_v1);
    let status = unsafe {
        sys::nvmlDeviceSetMemoryLimits_v1(
            device,
            guard.inout(ptr::from_mut(&mut limits)),
        )
    };
    check("nvmlDeviceSetMemoryLimits_v1", guard.finish(status))
}

/// Calls `nvmlDeviceSetPowerManagementLimit_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetPowerManagementLimit_v2"))]
#[inline]
pub unsafe fn device_set_power_management_limit_v2(
    device: sys::nvmlDevice_t,
    power_value: &sys::nvmlPowerValue_v2_t,
) -> Result<(), Error> {
    let mut power_value = *power_value;
    power_value.version = sys::nvmlPowerValue_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetPowerManagementLimit_v2);
    let status = unsafe {
        sys::nvmlDeviceSetPowerManagementLimit_v2(
            device,
            guard.inout(ptr::from_mut(&mut power_value)),
        )
    };
    check("nvmlDeviceSetPowerManagementLimit_v2", guard.finish(status))
}

/// Calls `nvmlDeviceSetPowerMizerMode_v1`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceSetPowerMizerMode_v1"))]
#[inline]
pub unsafe fn device_set_power_mizer_mode_v1(
    device: sys::nvmlDevice_t,
    power_mizer_mode: &mut sys::nvmlDevicePowerMizerModes_v1_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceSetPowerMizerMode_v1);
    let status = unsafe {
        sys::nvmlDeviceSetPowerMizerMode_v1(
            device,
            guard.inout(ptr::from_mut(power_mizer_mode)),
        )
    };
    check("nvmlDeviceSetPowerMizerMode_v1", guard.finish(status))
}

/// Calls `nvmlDeviceValidateInforom`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceValidateInforom"))]
#[inline]
pub unsafe fn device_validate_inforom(device: sys::nvmlDevice_t) -> Result<(), Error> {
    check("nvmlDeviceValidateInforom", unsafe { sys::nvmlDeviceValidateInforom(device) })
}

/// Calls `nvmlSystemGetConfComputeCapabilities`, and returns `capabilities`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemGetConfComputeCapabilities"))]
#[inline]
pub fn system_get_conf_compute_capabilities() -> Result<
    sys::nvmlConfComputeSystemCaps_t,
    Error,
> {
    let mut capabilities = sys::nvmlConfComputeSystemCaps_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlSystemGetConfComputeCapabilities);
    let status = unsafe {
        sys::nvmlSystemGetConfComputeCapabilities(guard.output(&raw mut capabilities))
    };
    check_for("nvmlSystemGetConfComputeCapabilities", guard.finish(status), capabilities)
}

/// Calls `nvmlSystemGetConfComputeGpusReadyState`, and returns `isAcceptingWork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemGetConfComputeGpusReadyState"))]
#[inline]
pub fn system_get_conf_compute_gpus_ready_state() -> Result<c_uint, Error> {
    let mut is_accepting_work = 0;
    check_for(
        "nvmlSystemGetConfComputeGpusReadyState",
        unsafe {
            sys::nvmlSystemGetConfComputeGpusReadyState(&raw mut is_accepting_work)
        },
        is_accepting_work,
    )
}

/// Calls `nvmlSystemGetConfComputeKeyRotationThresholdInfo`, and returns `pKeyRotationThrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemGetConfComputeKeyRotationThresholdInfo"))]
#[inline]
pub fn system_get_conf_compute_key_rotation_threshold_info() -> Result<
    sys::nvmlConfComputeGetKeyRotationThresholdInfo_t,
    Error,
> {
    let mut key_rotation_thr_info = sys::nvmlConfComputeGetKeyRotationThresholdInfo_t::default();
    key_rotation_thr_info.version = sys::nvmlConfComputeGetKeyRotationThresholdInfo_v1;
    let guard = call::Guard::new(
        &crate::symbols::nvmlSystemGetConfComputeKeyRotationThresholdInfo,
    );
    let status = unsafe {
        sys::nvmlSystemGetConfComputeKeyRotationThresholdInfo(
            guard.inout(&raw mut key_rotation_thr_info),
        )
    };
    check_for(
        "nvmlSystemGetConfComputeKeyRotationThresholdInfo",
        guard.finish(status),
        key_rotation_thr_info,
    )
}

/// Calls `nvmlSystemGetConfComputeSettings`, and returns `settings`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemGetConfComputeSettings"))]
#[inline]
pub fn system_get_conf_compute_settings() -> Result<
    sys::nvmlSystemConfComputeSettings_t,
    Error,
> {
    let mut settings = sys::nvmlSystemConfComputeSettings_t::default();
    settings.version = sys::nvmlSystemConfComputeSettings_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemGetConfComputeSettings);
    let status = unsafe {
        sys::nvmlSystemGetConfComputeSettings(guard.inout(&raw mut settings))
    };
    check_for("nvmlSystemGetConfComputeSettings", guard.finish(status), settings)
}

/// Calls `nvmlSystemGetConfComputeSettings_v2`, and returns `settings`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlSystemGetConfComputeSettings_v2"))]
#[inline]
pub unsafe fn system_get_conf_compute_settings_v2() -> Result<
    sys::nvmlSystemConfComputeSettings_v2_t,
    Error,
> {
    let mut settings = sys::nvmlSystemConfComputeSettings_v2_t::default();
    settings.version = sys::nvmlSystemConfComputeSettings_v2;
    let guard = call::Guard::new(&crate::symbols::nvmlSystemGetConfComputeSettings_v2);
    let status = unsafe {
        sys::nvmlSystemGetConfComputeSettings_v2(guard.inout(&raw mut settings))
    };
    check_for("nvmlSystemGetConfComputeSettings_v2", guard.finish(status), settings)
}

/// Calls `nvmlSystemGetConfComputeState`, and returns `state`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemGetConfComputeState"))]
#[inline]
pub fn system_get_conf_compute_state() -> Result<
    sys::nvmlConfComputeSystemState_t,
    Error,
> {
    let mut state = sys::nvmlConfComputeSystemState_t::default();
    let guard = call::Guard::new(&crate::symbols::nvmlSystemGetConfComputeState);
    let status = unsafe {
        sys::nvmlSystemGetConfComputeState(guard.output(&raw mut state))
    };
    check_for("nvmlSystemGetConfComputeState", guard.finish(status), state)
}

/// Calls `nvmlSystemSetConfComputeGpusReadyState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlSystemSetConfComputeGpusReadyState"))]
#[inline]
pub unsafe fn system_set_conf_compute_gpus_ready_state(
    is_accepting_work: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlSystemSetConfComputeGpusReadyState",
        unsafe { sys::nvmlSystemSetConfComputeGpusReadyState(is_accepting_work) },
    )
}

/// Calls `nvmlSystemSetConfComputeKeyRotationThresholdInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlSystemSetConfComputeKeyRotationThresholdInfo"))]
#[inline]
pub fn system_set_conf_compute_key_rotation_threshold_info(
    key_rotation_thr_info: &sys::nvmlConfComputeSetKeyRotationThresholdInfo_t,
) -> Result<(), Error> {
    let mut key_rotation_thr_info = *key_rotation_thr_info;
    key_rotation_thr_info.version = sys::nvmlConfComputeSetKeyRotationThresholdInfo_v1;
    let guard = call::Guard::new(
        &crate::symbols::nvmlSystemSetConfComputeKeyRotationThresholdInfo,
    );
    let status = unsafe {
        sys::nvmlSystemSetConfComputeKeyRotationThresholdInfo(
            guard.inout(ptr::from_mut(&mut key_rotation_thr_info)),
        )
    };
    check("nvmlSystemSetConfComputeKeyRotationThresholdInfo", guard.finish(status))
}
