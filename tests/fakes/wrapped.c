/* Functions of the driver, NVML, NVRTC and cuFile that check what their wrappers pass, and fill
   each buffer to its last byte. There is no look-up function, so all are found by name. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) if (!(condition)) return 1

int cuDriverGetVersion(int *version) { *version = 12080; return 0; }
int cuInit(unsigned flags) { return flags; }
int cuGetErrorString(int status, const char **text) { *text = status == 100 ? "nothing here" : 0; return !*text; }
int cuDeviceComputeCapability(int *major, int *minor, int device) { *major = 9; *minor = 1; return device; }
int cuDeviceGetName(char *name, int size, int device) { memset(name, 'x', size); return 0; }
int cuDeviceGetLuid(char *luid, unsigned *mask, int device) { memcpy(luid, "\1\0\0\0\0\0\0\10", 8); *mask = 5; return 0; }
int cuDeviceGetByPCIBusId(int *device, const char *id) { *device = strlen(id); return 0; }
int cuModuleLoad(void **module, const char *path) { REQUIRE(!strcmp(path, "d\xc3\xa9j\xc3\xa0 vu/k.ptx")); return 0; }
int cuModuleLoadData(uintptr_t *module, const char *image) { *module = strlen(image); return 0; }
int cuStreamCreate(uintptr_t *stream, unsigned flags) { *stream = flags; return 0; }
int cuStreamQuery(uintptr_t stream) { return stream; }
int cuFuncGetName(const char **name, void *function) { *name = "kernel"; return 0; }
int cuTexObjectCreate(uint64_t *object, int *resource, int *texture, int *view) { REQUIRE(resource && texture); *object = view != 0; return 0; }
int cuMemcpyDtoH_v2(void *to, uint64_t from, size_t size) { memset(to, 1, size); return 0; }
int cuMemcpyHtoD_v2(uint64_t to, const float *from, size_t size) { REQUIRE(size == 12 && from[2] == 3); return 0; }

int cuGraphAddDependencies_v2(void *graph, const uintptr_t *from, const uintptr_t *to, const void *data, size_t count) {
    REQUIRE(!data && (count ? from[count - 1] == 2 && to[count - 1] == 4 : !from && !to));
    return 0;
}

int cuLaunchKernel(void *f, int gx, int gy, int gz, int bx, int by, int bz, int shared, void *stream, void **arguments, void **extra) {
    REQUIRE(!extra && bz == 6 && *(int *)arguments[0] == 7 && *(double *)arguments[1] == 0.5);
    return 0;
}

int cuGraphGetEdges(uintptr_t edges, uintptr_t *from, uintptr_t *to, size_t *count) {
    REQUIRE(from ? to && *count : !to);
    for (size_t i = 0; from && i < *count; i++) from[i] = i, to[i] = i + 1;
    if (!from || edges < *count) *count = edges;
    return 0;
}

int cuDevSmResourceSplitByCount(char *groups, unsigned *count, void *input, void *rest, unsigned flags, unsigned least) {
    if (!groups) { *count = 8; return 0; }
    memset(groups, 0, 144 * *count);
    *count = least == 1 ? *count - 1 : 1000;
    return 0;
}

/* Answers through its input, as the driver does for a node that the device may update. */
int cuGraphKernelNodeSetAttribute(void *node, int attribute, uintptr_t *value) { REQUIRE((int)value[0] == 1); value[1] = 77; return 0; }

/* A library is its image's address, and the image is read again when it is unloaded. */
int cuLibraryLoadData(const char **library, const char *code, void *jit, void *jit_values, unsigned jit_count, int *options, void *values, unsigned count) {
    *library = code;
    return strcmp(code, "kept") != 0;
}
int cuLibraryUnload(const char *library) { return strcmp(library, "kept") != 0; }

/* NVML. The list of processes grows each time it is asked for, up to five. */
int nvmlSystemGetNVMLVersion(char *text, unsigned size) { strncpy(text, getenv("FAKE_VERSION"), size); return 0; }
int nvmlGpmMetricsGet(unsigned *metrics) { return metrics[0] == 1 ? 0 : 25; }

int nvmlDeviceGetAccountingPids(void *device, unsigned *count, unsigned *pids) {
    static unsigned running = 1;
    running += 2 * (running < 5);
    unsigned room = *count;
    *count = running;
    if (room < running) return 7;
    for (unsigned i = 0; i < room; i++) pids[i] = 100 + i;
    return 0;
}

/* This list is always one longer than its room, and the call succeeds all the same. */
int nvmlDeviceGetActiveVgpus(void *device, unsigned *count, unsigned *vgpus) { ++*count; return 0; }

int nvmlDeviceGetSupportedMemoryClocks(void *device, unsigned *count, unsigned *clocks) { return 7; }

int nvmlDeviceGetPgpuMetadataString(void *device, char *text, unsigned *size) {
    unsigned room = *size;
    *size = 6;
    if (room < 6) return 7;
    strcpy(text, "hello");
    return 0;
}

/* A versioned struct says its size in the low bytes of its first field. */
int nvmlDeviceGetGpuFabricInfoV(void *device, unsigned *info) { memset(info + 1, *info >> 24, (*info & 0xffffff) - 4); return 0; }
int nvmlDeviceSetPowerManagementLimit_v2(void *device, unsigned *value) { return value[0] == (2 << 24 | 12) && value[2] == 250 ? 0 : 25; }

/* NVRTC. */
int nvrtcVersion(int *major, int *minor) { *major = 12; *minor = 8; return 0; }
int nvrtcGetCUBINSize(uintptr_t program, size_t *size) { *size = program; return 0; }
int nvrtcGetCUBIN(uintptr_t program, char *cubin) { memset(cubin, 0, program); return 0; }
int nvrtcGetProgramLogSize(uintptr_t program, size_t *size) { *size = program; return 0; }
int nvrtcGetProgramLog(uintptr_t program, char *log) { strcpy(log, program ? "warn" : ""); return 0; }
int nvrtcGetNumSupportedArchs(int *count) { *count = 2; return 0; }
int nvrtcGetSupportedArchs(int *archs) { archs[0] = 80; archs[1] = 90; return 0; }

int nvrtcCreateProgram(uintptr_t *program, const char *source, const char *name, int count, const char **headers, const char **names) {
    REQUIRE(!count || !strcmp(headers[count - 1], "b") && !strcmp(names[count - 1], "b.h"));
    *program = count + (name ? 10 : 0);
    return 0;
}

/* nvJitLink and nvFatbin. One option fails with a handle, and two fail without. The minor version
   counts the handles that are alive. */
static unsigned alive;
static int create(uintptr_t *handle, size_t count) { if (count < 2) *handle = ++alive; return count; }
static int destroy(uintptr_t *handle) { if (!*handle) abort(); alive--; *handle = 0; return 0; }
int nvJitLinkVersion(unsigned *major, unsigned *minor) { *major = 12; *minor = 8 + alive; return 0; }
int nvJitLinkCreate(uintptr_t *handle, unsigned count, void *options) { return create(handle, count); }
int nvJitLinkDestroy(uintptr_t *handle) { return destroy(handle); }
int nvFatbinVersion(unsigned *major, unsigned *minor) { return nvJitLinkVersion(major, minor); }
int nvFatbinCreate(uintptr_t *handle, void *options, size_t count) { return create(handle, count); }
int nvFatbinDestroy(uintptr_t *handle) { return destroy(handle); }

/* cuFile. */
struct status { int err, cu_err; };
struct status cuFileGetVersion(int *version) { *version = 1130; return (struct status){0, 999}; }
struct status cuFileDriverOpen(void) { return (struct status){5011, 100}; }
long cuFileRead(void *file, void *buffer, size_t size, long result, long offset) { errno = EBADF; return result; }
