"""Compares the answers of the sample `nvml-referee` with those of nvidia-ml-py.

Usage: python3 samples/nvml-referee.py PROGRAM

Exits 1 if an answer differs, and 2 if nothing could be compared.
"""

import subprocess
import sys

import pynvml as nv

QUESTIONS = {
    "driver_version": lambda gpu: nv.nvmlSystemGetDriverVersion(),
    "nvml_version": lambda gpu: nv.nvmlSystemGetNVMLVersion(),
    "cuda_version": lambda gpu: nv.nvmlSystemGetCudaDriverVersion_v2(),
    "device_count": lambda gpu: nv.nvmlDeviceGetCount(),
    "driver_branch": lambda gpu: nv.nvmlSystemGetDriverBranch().branch,
    "name": lambda gpu: nv.nvmlDeviceGetName(gpu),
    "uuid": lambda gpu: nv.nvmlDeviceGetUUID(gpu),
    "serial": lambda gpu: nv.nvmlDeviceGetSerial(gpu),
    "board_part_number": lambda gpu: nv.nvmlDeviceGetBoardPartNumber(gpu),
    "vbios_version": lambda gpu: nv.nvmlDeviceGetVbiosVersion(gpu),
    "inforom_image_version": lambda gpu: nv.nvmlDeviceGetInforomImageVersion(gpu),
    "gsp_firmware_version": lambda gpu: nv.nvmlDeviceGetGspFirmwareVersion(gpu),
    "index": lambda gpu: nv.nvmlDeviceGetIndex(gpu),
    "minor_number": lambda gpu: nv.nvmlDeviceGetMinorNumber(gpu),
    "board_id": lambda gpu: nv.nvmlDeviceGetBoardId(gpu),
    "architecture": lambda gpu: nv.nvmlDeviceGetArchitecture(gpu),
    "bus_type": lambda gpu: nv.nvmlDeviceGetBusType(gpu),
    "num_gpu_cores": lambda gpu: nv.nvmlDeviceGetNumGpuCores(gpu),
    "memory_bus_width": lambda gpu: nv.nvmlDeviceGetMemoryBusWidth(gpu),
    "max_pcie_link_generation": lambda gpu: nv.nvmlDeviceGetMaxPcieLinkGeneration(gpu),
    "max_pcie_link_width": lambda gpu: nv.nvmlDeviceGetMaxPcieLinkWidth(gpu),
    "power_management_limit": lambda gpu: nv.nvmlDeviceGetPowerManagementLimit(gpu),
    "power_management_default_limit": lambda gpu: nv.nvmlDeviceGetPowerManagementDefaultLimit(gpu),
    "max_mig_device_count": lambda gpu: nv.nvmlDeviceGetMaxMigDeviceCount(gpu),
    "supported_event_types": lambda gpu: nv.nvmlDeviceGetSupportedEventTypes(gpu),
    "supported_clocks_event_reasons": lambda gpu: nv.nvmlDeviceGetSupportedClocksEventReasons(gpu),
    "is_on_multi_gpu_board": lambda gpu: nv.nvmlDeviceGetMultiGpuBoard(gpu),
    "brand": lambda gpu: nv.nvmlDeviceGetBrand(gpu),
    "compute_mode": lambda gpu: nv.nvmlDeviceGetComputeMode(gpu),
    "persistence_mode": lambda gpu: nv.nvmlDeviceGetPersistenceMode(gpu),
    "virtualization_mode": lambda gpu: nv.nvmlDeviceGetVirtualizationMode(gpu),
    "cuda_compute_capability": lambda gpu: nv.nvmlDeviceGetCudaComputeCapability(gpu),
    "power_management_limit_constraints": lambda gpu: nv.nvmlDeviceGetPowerManagementLimitConstraints(gpu),
    "mig_mode": lambda gpu: nv.nvmlDeviceGetMigMode(gpu),
    "ecc_mode": lambda gpu: nv.nvmlDeviceGetEccMode(gpu),
    "memory_total": lambda gpu: nv.nvmlDeviceGetMemoryInfo(gpu).total,
    "memory_reserved": lambda gpu: nv.nvmlDeviceGetMemoryInfo(gpu, nv.nvmlMemory_v2).reserved,
    "bar1_total": lambda gpu: nv.nvmlDeviceGetBAR1MemoryInfo(gpu).bar1Total,
    "bus_id": lambda gpu: nv.nvmlDeviceGetPciInfo(gpu).busId,
    "pci_device_id": lambda gpu: nv.nvmlDeviceGetPciInfo(gpu).pciDeviceId,
    "max_sm_clock": lambda gpu: nv.nvmlDeviceGetMaxClockInfo(gpu, nv.NVML_CLOCK_SM),
    "shutdown_temperature": lambda gpu: nv.nvmlDeviceGetTemperatureThreshold(gpu, nv.NVML_TEMPERATURE_THRESHOLD_SHUTDOWN),
    "memory_clocks": lambda gpu: nv.nvmlDeviceGetSupportedMemoryClocks(gpu),
    "nvlink_version": lambda gpu: nv.nvmlDeviceGetNvLinkVersion(gpu, 0),
    "mig_profile": lambda gpu: nv.nvmlDeviceGetGpuInstanceProfileInfo(gpu, 0).name,
    "field_ecc_mode": lambda gpu: field(gpu, nv.NVML_FI_DEV_ECC_CURRENT),
    "field_nvlink_count": lambda gpu: field(gpu, nv.NVML_FI_DEV_NVLINK_LINK_COUNT),
    "field_max_power": lambda gpu: field(gpu, nv.NVML_FI_DEV_POWER_MAX_LIMIT),
}


def field(gpu, field_id):
    answer = nv.nvmlDeviceGetFieldValues(gpu, [field_id])[0]
    if answer.nvmlReturn != nv.NVML_SUCCESS:
        raise nv.NVMLError(answer.nvmlReturn)
    members = {
        nv.NVML_VALUE_TYPE_UNSIGNED_INT: "uiVal",
        nv.NVML_VALUE_TYPE_UNSIGNED_LONG: "ulVal",
        nv.NVML_VALUE_TYPE_UNSIGNED_LONG_LONG: "ullVal",
    }
    return getattr(answer.value, members[answer.valueType])


def answer(question, gpu):
    """What the sample should print."""
    try:
        value = question(gpu)
    except nv.NVMLError as error:
        is_missing = error.value == nv.NVML_ERROR_FUNCTION_NOT_FOUND
        return "unavailable" if is_missing else f"error {error.value}"
    if isinstance(value, (list, tuple)):
        return ",".join(map(str, value))
    return value.decode() if isinstance(value, bytes) else str(value)


def main():
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    run = subprocess.run([sys.argv[1]], stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode != 0:
        print(f"{run.stdout}{sys.argv[1]} exited with {run.returncode}", file=sys.stderr)
        return 2
    lines = [line for line in run.stdout.splitlines() if not line.startswith("#")]
    ours = dict(line.split("=", 1) for line in lines if "=" in line)
    nv.nvmlInit()
    gpu = nv.nvmlDeviceGetHandleByIndex(0)
    theirs = {key: answer(question, gpu) for key, question in QUESTIONS.items()}
    nv.nvmlShutdown()

    different = [key for key in sorted({*ours, *theirs}) if ours.get(key) != theirs.get(key)]
    for key in different:
        print(f"{key}: cuspan says {ours.get(key)!r}, nvidia-ml-py {theirs.get(key)!r}")
    same = [value for key, value in theirs.items() if key not in different]
    refusals = sum(value.startswith(("error ", "unavailable")) for value in same)
    print(f"{len(same) - refusals} values and {refusals} refusals agree, {len(different)} differ")
    return 1 if different else 0 if len(same) > refusals else 2


if __name__ == "__main__":
    sys.exit(main())
