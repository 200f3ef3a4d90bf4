/* A driver with one device, on which everything succeeds and nothing happens. The benchmark appends a
   stub for each function that isn't here. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define INVALID_VALUE 1
#define MAX_THREADS 0
#define HANDLE ((void *)0x1000)
#define GIVE(out, value) { *(out) = (value); return 0; }

/* Work is ordered by its addresses, so no two allocations may overlap. */
static size_t new_address(size_t bytes) {
    static size_t end = 1ul << 40;
    size_t start = end;
    end += (bytes + 511) / 512 * 512;
    return start;
}

int cuDriverGetVersion(int *version) GIVE(version, 13000)
int cuDeviceGetCount(int *count) GIVE(count, 1)
int cuDeviceGet(int *device) GIVE(device, 0)
int cuDeviceGetName(char *name) GIVE(name, 0)
int cuDeviceGetAttribute(int *value) GIVE(value, 1)
int cuDevicePrimaryCtxRetain(void **context) GIVE(context, HANDLE)
int cuCtxGetCurrent(void **context) GIVE(context, HANDLE)
int cuStreamCreate(void **stream) GIVE(stream, HANDLE)
int cuEventCreate(void **event) GIVE(event, HANDLE)
int cuModuleLoadData(void **module) GIVE(module, HANDLE)
int cuModuleLoadDataEx(void **module) GIVE(module, HANDLE)
int cuModuleGetFunction(void **function) GIVE(function, HANDLE)
int cuFuncGetAttribute(int *value, int which) GIVE(value, which == MAX_THREADS ? 1024 : 0)
int cuStreamEndCapture(void *stream, void **graph) GIVE(graph, HANDLE)
int cuGraphInstantiateWithFlags(void **graph) GIVE(graph, HANDLE)
int cuMemPoolCreate(void **pool) GIVE(pool, HANDLE)
int cuMemPoolGetAttribute(void *pool, int attribute, size_t *value) GIVE(value, 0)
int cuMemAllocAsync(size_t *address, size_t bytes) GIVE(address, new_address(bytes))
int cuMemAllocFromPoolAsync(size_t *address, size_t bytes) GIVE(address, new_address(bytes))
int cuMemHostAlloc(void **address, size_t bytes) GIVE(address, calloc(1, bytes))

/* A capture has no nodes. */
int cuStreamGetCaptureInfo_v3(void *stream, int *status, void *id, void **graph, void **nodes,
                              void **edges, size_t *count) GIVE(count, 0)

/* The parameters of gpu/add.ptx. */
int cuFuncGetParamInfo(void *function, size_t index, size_t *offset, size_t *size) {
    static const size_t offsets[] = {0, 8, 16, 24, 28, 32};
    if (index >= 5) return INVALID_VALUE;
    *offset = offsets[index];
    GIVE(size, offsets[index + 1] - offsets[index])
}

int cuGetProcAddress_v2(const char *name, void **address, int version, unsigned long long flags,
                        int *missing) {
    void *self = dlopen("libcuda.so.1", RTLD_LAZY);
    char second[128];
    snprintf(second, sizeof second, "%s_v2", name);
    *address = dlsym(self, name);
    if (!*address) *address = dlsym(self, second);
    if (missing) *missing = !*address;
    return 0;
}
