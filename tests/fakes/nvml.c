/* An NVML on the real header. FAKE_VERSION is its driver's, and FAKE_FAULT what it does wrong. */
#include <nvml.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int users, sets;
static char hostname[NVML_DEVICE_HOSTNAME_BUFFER_SIZE];
#define GPU ((nvmlDevice_t)0x10)

static int has_fault(const char *name) {
    const char *fault = getenv("FAKE_FAULT");
    return fault && !strcmp(fault, name);
}

nvmlReturn_t nvmlInit_v2(void) { users++; return NVML_SUCCESS; }

nvmlReturn_t nvmlShutdown(void) {
    if (users-- == 0 || sets != 0) abort();
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlSystemGetDriverVersion(char *text, unsigned size) {
    snprintf(text, size, "%s.10", getenv("FAKE_VERSION"));
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned index, nvmlDevice_t *device) {
    *device = GPU;
    return users && index == 0 ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned size) {
    snprintf(name, size, "%s", device == GPU ? "Fake GPU" : "another");
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
    *memory = (nvmlMemory_t){.total = 10, .free = 3, .used = 7};
    return NVML_SUCCESS;
}

/* The first text fills its array, with no NUL. */
nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t *pci) {
    memset(pci->busIdLegacy, 'x', sizeof pci->busIdLegacy);
    pci->domain = 0x41414141;
    strcpy(pci->busId, "00000000:3B:00.0");
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetGpuFabricInfo(nvmlDevice_t device, nvmlGpuFabricInfo_t *info) {
    for (int i = 0; i < 16; i++) info->clusterUuid[i] = 0x11 * i;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceSetHostname_v1(nvmlDevice_t device, nvmlHostname_v1_t *name) {
    if (!memchr(name->value, 0, sizeof name->value)) abort();
    strcpy(hostname, name->value);
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetHostname_v1(nvmlDevice_t device, nvmlHostname_v1_t *name) {
    strcpy(name->value, hostname);
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetTemperatureV(nvmlDevice_t device, nvmlTemperature_t *it) {
    if (it->version != nvmlTemperature_v1) return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
    it->temperature = -(int)it->sensorType;
    return NVML_SUCCESS;
}

/* A field's id is its type, and its scope is its status. */
nvmlReturn_t nvmlDeviceGetFieldValues(nvmlDevice_t device, int count, nvmlFieldValue_t *values) {
    for (nvmlFieldValue_t *it = values; it < values + count; it++) {
        it->valueType = it->fieldId;
        it->nvmlReturn = it->scopeId;
        it->value.sllVal = -2;
        if (it->valueType == NVML_VALUE_TYPE_DOUBLE) it->value.dVal = 1.5;
    }
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type, unsigned long long since,
                                  nvmlValueType_t *tag, unsigned *count, nvmlSample_t *samples) {
    *tag = NVML_VALUE_TYPE_UNSIGNED_INT;
    *count = samples ? 1 : 120;
    if (samples) samples[0] = (nvmlSample_t){since + 1, {.uiVal = 70}};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetVgpuInstancesUtilizationInfo(nvmlDevice_t device, nvmlVgpuInstancesUtilizationInfo_t *it) {
    it->vgpuInstanceCount = 1;
    if (!it->vgpuUtilArray) return NVML_ERROR_INSUFFICIENT_SIZE;
    it->sampleValType = NVML_VALUE_TYPE_DOUBLE;
    it->vgpuUtilArray[0].vgpuInstance = 9;
    it->vgpuUtilArray[0].smUtil.dVal = 0.25;
    return NVML_SUCCESS;
}

/* It counts as many sensors as the index that it is given. */
nvmlReturn_t nvmlDeviceGetThermalSettings(nvmlDevice_t device, unsigned index, nvmlGpuThermalSettings_t *it) {
    it->count = index;
    for (int i = 0; i < NVML_MAX_THERMAL_SENSORS_PER_GPU; i++) it->sensor[i].currentTemp = 40 + i;
    return NVML_SUCCESS;
}

/* There is one process at the first call, three at the second, and nine from then on. */
nvmlReturn_t nvmlDeviceGetRunningProcessDetailList(nvmlDevice_t device, nvmlProcessDetailList_t *it) {
    static unsigned count = 1;
    unsigned room = it->numProcArrayEntries;
    if (it->version != nvmlProcessDetailList_v1 || it->mode != 2) return NVML_ERROR_INVALID_ARGUMENT;
    it->mode = 0;
    it->numProcArrayEntries = count;
    if (room < count) {
        if (count < 9) count *= 3;
        return NVML_ERROR_INSUFFICIENT_SIZE;
    }
    if (has_fault("grown")) memset(it->procArray, 1, room * (sizeof *it->procArray + 8));
    for (unsigned i = 0; i < count; i++) {
        it->procArray[i] = (nvmlProcessDetail_v1_t){.pid = 100 + i, .usedGpuMemory = i ? (long long)i : NVML_VALUE_NOT_AVAILABLE};
    }
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlSystemEventSetCreate(nvmlSystemEventSetCreateRequest_t *it) {
    it->set = malloc(1);
    sets++;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlSystemEventSetFree(nvmlSystemEventSetFreeRequest_t *it) {
    if (it->version != nvmlSystemEventSetFreeRequest_v1 || !it->set) abort();
    free(it->set);
    sets--;
    return NVML_SUCCESS;
}

/* It fills the room, and counts as many events as the timeout. */
nvmlReturn_t nvmlSystemEventSetWait(nvmlSystemEventSetWaitRequest_t *it) {
    if (!it->set) abort();
    for (unsigned i = 0; i < it->dataSize; i++) it->data[i].gpuId = i + 1;
    it->numEvent = it->timeoutms;
    return NVML_SUCCESS;
}

/* These two refuse a null list, even from a caller who only asks for the count. */
nvmlReturn_t nvmlSystemGetHicVersion(unsigned *count, nvmlHwbcEntry_t *entries) {
    if (!entries) return NVML_ERROR_INVALID_ARGUMENT;
    unsigned room = *count;
    *count = 3;
    if (room < 3) return NVML_ERROR_INSUFFICIENT_SIZE;
    for (int i = 0; i < 3; i++) entries[i] = (nvmlHwbcEntry_t){.hwbcId = i};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlUnitGetHandleByIndex(unsigned index, nvmlUnit_t *unit) { return NVML_SUCCESS; }

nvmlReturn_t nvmlUnitGetDevices(nvmlUnit_t unit, unsigned *count, nvmlDevice_t *devices) {
    if (!devices || *count == 0) return NVML_ERROR_INVALID_ARGUMENT;
    *count = 1;
    devices[0] = GPU;
    return NVML_SUCCESS;
}
