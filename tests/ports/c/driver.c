/* A driver that is compiled against the platform's own cuda.h, whose release it reports. It shows
   that arguments arrive as that platform's C compiler expects them. */
#include <cuda.h>
#include <stdio.h>
#include <string.h>

CUresult cuInit(unsigned flags) { return flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS; }

CUresult cuDriverGetVersion(int *version) {
    *version = CUDA_VERSION;
    return CUDA_SUCCESS;
}

/* NVRTC calls this in any driver that it finds. */
CUresult cuGetExportTable(const void **table, const CUuuid *id) {
    *table = NULL;
    return CUDA_ERROR_NOT_SUPPORTED;
}

/* What the calls so far were given. The device's name hands it back. */
static char seen[200];
#define SEE(...) (snprintf(seen + strlen(seen), sizeof seen - strlen(seen), __VA_ARGS__), CUDA_SUCCESS)

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
    snprintf(name, size, "%s", seen);
    return CUDA_SUCCESS;
}

/* Sizes are above 32 bits, which is where Windows' `long` ends. */
CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
    *address = 3ull << 44;
    return SEE("alloc %u GiB; ", (unsigned)(size >> 30));
}

/* More arguments than either platform has registers for. */
CUresult cuLaunchKernel(CUfunction kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                        unsigned bz, unsigned shared, CUstream stream, void **arguments, void **extra) {
    return SEE("launch %u %u %u %u %u %u %u %u %u (%u, %d) %d; ", (unsigned)(size_t)kernel, gx, gy, gz, bx, by, bz,
               shared, (unsigned)(size_t)stream, (unsigned)(*(CUdeviceptr *)arguments[0] >> 44),
               *(int *)arguments[1], extra != NULL);
}

CUresult cuLaunchKernel_ptsz(CUfunction kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                             unsigned bz, unsigned shared, CUstream stream, void **arguments, void **extra) {
    (void)SEE("per-thread ");
    return cuLaunchKernel(kernel, gx, gy, gz, bx, by, bz, shared, stream, arguments, extra);
}

/* A struct with a union, whose Windows member is the larger. */
CUresult cuImportExternalMemory(CUexternalMemory *memory, const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *from) {
    *memory = NULL;
    return SEE("import %u %u GiB %u; ", (unsigned)((size_t)from->handle.win32.handle >> 32),
               (unsigned)(from->size >> 30), from->flags);
}

CUresult cuGetProcAddress(const char *name, void **address, int version, cuuint64_t flags,
                          CUdriverProcAddressQueryResult *result) {
#define ROW(function) {#function, (void *)function}
    const struct { const char *name; void *address; } rows[] = {
        ROW(cuInit), ROW(cuDriverGetVersion), ROW(cuDeviceGetName),
        ROW(cuMemAlloc), ROW(cuLaunchKernel), ROW(cuImportExternalMemory),
    };
    *address = NULL;
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++)
        if (strcmp(name, rows[row].name) == 0) *address = rows[row].address;
    if (*address == (void *)cuLaunchKernel && flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM)
        *address = (void *)cuLaunchKernel_ptsz;
    if (result) *result = *address ? CU_GET_PROC_ADDRESS_SUCCESS : CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
    return CUDA_SUCCESS;
}
