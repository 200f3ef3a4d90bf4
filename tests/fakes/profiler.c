/* A profiler for NVTX that prints each call. Every number and layout comes from NVIDIA's headers.
 *
 * PROFILER_MODE=refuse fills the slots and then refuses to start; =few wants only nvtxMarkA; =slow
 * takes its time. If PROFILER_CALLBACK is the address of a function, that is called while the profiler
 * starts, and from within each nvtxNameCategoryA. */
#define NVTX_NO_IMPL
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvToolsExtSync.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int handles;
/* As in Nsight Compute, the first registered text has the handle 0. */
static int texts;
static __thread int level;

static void call_back(void) {
    const char *address = getenv("PROFILER_CALLBACK");
    if (address) ((void (*)(void))strtoull(address, NULL, 10))();
}

static void show_text(const char *text) { printf(" \"%s\"", text); }
static void show_wide(const wchar_t *text) { printf(" L\"%ls\"", text); }
static void show_number(uint64_t number) { printf(" %llu", (unsigned long long)number); }
static void show_handle(const void *handle) { show_number((uintptr_t)handle); }
static void show_category(uint32_t number) { show_number(number); }

static void show_thread(uint32_t id) {
    if (id == syscall(SYS_gettid)) printf(" this thread"); else show_number(id);
}

static void show_message(int type, nvtxMessageValue_t message) {
    if (type == NVTX_MESSAGE_TYPE_ASCII) show_text(message.ascii);
    else if (type == NVTX_MESSAGE_TYPE_UNICODE) show_wide(message.unicode);
    else if (type == NVTX_MESSAGE_TYPE_REGISTERED) printf(" registered %p", (void *)message.registered);
    else printf(" no message");
}

static void show_event(const nvtxEventAttributes_t *it) {
    printf(" {v%d size %d category %u color %d:%x payload %d:%llx", it->version, it->size, it->category,
           it->colorType, it->color, it->payloadType, (unsigned long long)it->payload.ullValue);
    show_message(it->messageType, it->message);
    printf("}");
}

static void show_resource(const nvtxResourceAttributes_t *it) {
    printf(" v%d size %d %x:%p", it->version, it->size, it->identifierType, it->identifier.pValue);
    show_message(it->messageType, it->message);
}

static void show_sync(const nvtxSyncUserAttributes_t *it) {
    printf(" v%d size %d", it->version, it->size);
    show_message(it->messageType, it->message);
}

typedef const char *text;
typedef const wchar_t *wide;
typedef uint64_t number;
typedef uint32_t category, thread;
typedef const void *handle;
typedef const nvtxEventAttributes_t *event;
typedef const nvtxResourceAttributes_t *resource;
typedef const nvtxSyncUserAttributes_t *sync_user;
#define show_sync_user show_sync

/* Each function: its module, its name, its result, and its parameters. */
#define NEW ++handles
#define FUNCTIONS \
    F1(CORE, MarkEx, 0, event) F1(CORE, MarkA, 0, text) F1(CORE, MarkW, 0, wide) \
    F1(CORE, RangeStartEx, NEW, event) F1(CORE, RangeStartA, NEW, text) F1(CORE, RangeStartW, NEW, wide) \
    F1(CORE, RangeEnd, 0, number) F0(CORE, RangePop, --level) F1(CORE, RangePushEx, level++, event) \
    F1(CORE, RangePushA, level++, text) F1(CORE, RangePushW, level++, wide) \
    F2(CORE, NameCategoryA, (call_back(), 0), category, text) F2(CORE, NameCategoryW, 0, category, wide) \
    F2(CORE, NameOsThreadA, 0, thread, text) F2(CORE, NameOsThreadW, 0, thread, wide) \
    F2(CORE2, DomainMarkEx, 0, handle, event) F2(CORE2, DomainRangeStartEx, NEW, handle, event) \
    F2(CORE2, DomainRangeEnd, 0, handle, number) F2(CORE2, DomainRangePushEx, level++, handle, event) \
    F1(CORE2, DomainRangePop, --level, handle) F2(CORE2, DomainResourceCreate, NEW, handle, resource) \
    F1(CORE2, DomainResourceDestroy, 0, handle) F3(CORE2, DomainNameCategoryA, 0, handle, category, text) \
    F3(CORE2, DomainNameCategoryW, 0, handle, category, wide) \
    F2(CORE2, DomainRegisterStringA, texts++, handle, text) \
    F2(CORE2, DomainRegisterStringW, texts++, handle, wide) \
    F1(CORE2, DomainCreateA, NEW, text) F1(CORE2, DomainCreateW, NEW, wide) \
    F1(CORE2, DomainDestroy, 0, handle) F1(CORE2, Initialize, 0, handle) \
    NAMES(CUDA, CuDevice, category) NAMES(CUDA, CuContext, handle) NAMES(CUDA, CuStream, handle) \
    NAMES(CUDA, CuEvent, handle) NAMES(CUDART, CudaDevice, category) NAMES(CUDART, CudaStream, handle) \
    NAMES(CUDART, CudaEvent, handle) F2(SYNC, DomainSyncUserCreate, NEW, handle, sync_user) \
    F1(SYNC, DomainSyncUserDestroy, 0, handle) F1(SYNC, DomainSyncUserAcquireStart, 0, handle) \
    F1(SYNC, DomainSyncUserAcquireFailed, 0, handle) F1(SYNC, DomainSyncUserAcquireSuccess, 0, handle) \
    F1(SYNC, DomainSyncUserReleasing, 0, handle)
#define NAMES(module, what, T) F2(module, Name##what##A, 0, T, text) F2(module, Name##what##W, 0, T, wide)

#define DEFINE(name, result, parameters, shown) \
    static uint64_t on_##name parameters { \
        flockfile(stdout); \
        printf("nvtx" #name ":"); \
        shown; \
        printf("\n"); \
        fflush(stdout); \
        funlockfile(stdout); \
        return result; \
    }
#define F0(module, name, result) DEFINE(name, result, (void), )
#define F1(module, name, result, A) DEFINE(name, result, (A a), show_##A(a))
#define F2(module, name, result, A, B) DEFINE(name, result, (A a, B b), show_##A(a); show_##B(b))
#define F3(module, name, result, A, B, C) \
    DEFINE(name, result, (A a, B b, C c), show_##A(a); show_##B(b); show_##C(c))
FUNCTIONS
#undef F0
#undef F1
#undef F2
#undef F3

/* Prints all that the program offers, and fills `tables`. */
static void look_around(NvtxGetExportTableFunc_t export_table, NvtxFunctionTable *tables) {
    const NvtxExportTableCallbacks *callbacks = export_table(NVTX_ETID_CALLBACKS);
    const NvtxExportTableVersionInfo *info = export_table(NVTX_ETID_VERSIONINFO);
    info->SetInjectionNvtxVersion(NVTX_VERSION);
    printf("start: NVTX %u, sizes %zu and %zu, export tables", info->version, callbacks->struct_size,
           info->struct_size);
    for (int id = 0; id <= NVTX_ETID_SIZE; id++) printf(" %d", export_table(id) != NULL);
    for (int module = 0; module <= NVTX_CB_MODULE_SIZE; module++) {
        unsigned size = 0;
        printf(", module %d:%d", module, callbacks->GetModuleFunctionTable(module, NULL, NULL));
        if (!callbacks->GetModuleFunctionTable(module, &tables[module], &size)) continue;
        printf(" ");
        for (unsigned index = 0; index <= size; index++) printf("%d", tables[module][index] != NULL);
    }
    printf("\n");
    fflush(stdout);
}

static int start(NvtxGetExportTableFunc_t export_table) {
    const char *mode = getenv("PROFILER_MODE") ? getenv("PROFILER_MODE") : "";
    NvtxFunctionTable tables[NVTX_CB_MODULE_SIZE + 1];
    look_around(export_table, tables);
    if (!strcmp(mode, "slow")) usleep(200000);
#define F0(module, name, ...) \
    *tables[NVTX_CB_MODULE_##module][NVTX_CBID_##module##_##name] = (NvtxFunctionPointer)on_##name;
#define F1 F0
#define F2 F0
#define F3 F0
    if (!strcmp(mode, "few")) {
        F0(CORE, MarkA)
    } else {
        FUNCTIONS
    }
    call_back();
    return strcmp(mode, "refuse") != 0;
}

#if defined(PRELOADED)
int InitializeInjectionNvtx2Preinject(NvtxGetExportTableFunc_t table) { return start(table); }
#elif defined(LINKED)
NvtxInitializeInjectionNvtxFunc_t InitializeInjectionNvtx2_fnptr = start;
#elif defined(DRIVER)
int cuNvtxGetInjectionInitializer(NvtxInjectionInitializerKind kind, NvtxInjectionGenericFunc_t *initializer) {
    *initializer = (NvtxInjectionGenericFunc_t)start;
    return kind != NVTX_INJECTION_INITIALIZER_CORE;
}
#else
int InitializeInjectionNvtx2(NvtxGetExportTableFunc_t table) { return start(table); }
#endif
