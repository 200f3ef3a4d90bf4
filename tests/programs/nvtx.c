/* The calls of nvtx.rs, made through NVIDIA's own definitions of the functions. */
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvToolsExtSync.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SHOW(result) ({ __typeof__(result) it = result; printf("= %lld\n", (long long)it); it; })
#define TEXT(type, words) (type){ .version = NVTX_VERSION, .size = sizeof(type), \
    .messageType = NVTX_MESSAGE_TYPE_ASCII, .message.ascii = words }
#define EVENT(words) TEXT(nvtxEventAttributes_t, words)

static void every_function(void) {
    nvtxInitialize(NULL);
    nvtxMarkEx(&EVENT("event"));
    nvtxMarkA("a");
    nvtxMarkW(L"w");
    nvtxRangeEnd(SHOW(nvtxRangeStartEx(&EVENT("event"))));
    SHOW(nvtxRangeStartA("a"));
    SHOW(nvtxRangeStartW(L"w"));
    SHOW(nvtxRangePushEx(&EVENT("event")));
    SHOW(nvtxRangePushA("a"));
    SHOW(nvtxRangePushW(L"w"));
    SHOW(nvtxRangePop());
#define NAME(what, it) nvtxName##what##A(it, "a"); nvtxName##what##W(it, L"w")
    NAME(Category, 1);
    NAME(OsThread, 0);
    NAME(CuDevice, 3);
    NAME(CuContext, (void *)4);
    NAME(CuStream, (void *)5);
    NAME(CuEvent, (void *)6);
    NAME(CudaDevice, 7);
    NAME(CudaStream, (void *)8);
    NAME(CudaEvent, (void *)9);
    nvtxDomainHandle_t domain = SHOW(nvtxDomainCreateA("a"));
    nvtxDomainDestroy(SHOW(nvtxDomainCreateW(L"w")));
    nvtxDomainMarkEx(domain, &EVENT("event"));
    nvtxDomainRangeEnd(domain, SHOW(nvtxDomainRangeStartEx(domain, &EVENT("event"))));
    SHOW(nvtxDomainRangePushEx(domain, &EVENT("event")));
    SHOW(nvtxDomainRangePop(domain));
    nvtxDomainNameCategoryA(domain, 1, "a");
    nvtxDomainNameCategoryW(domain, 2, L"w");
    SHOW(nvtxDomainRegisterStringA(domain, "a"));
    SHOW(nvtxDomainRegisterStringW(domain, L"w"));
    nvtxResourceAttributes_t resource = TEXT(nvtxResourceAttributes_t, "resource");
    resource.identifierType = NVTX_RESOURCE_TYPE_GENERIC_HANDLE;
    resource.identifier.ullValue = 77;
    nvtxDomainResourceDestroy(SHOW(nvtxDomainResourceCreate(domain, &resource)));
    nvtxSyncUser_t lock = SHOW(nvtxDomainSyncUserCreate(domain, &TEXT(nvtxSyncUserAttributes_t, "lock")));
    nvtxDomainSyncUserAcquireStart(lock);
    nvtxDomainSyncUserAcquireFailed(lock);
    nvtxDomainSyncUserAcquireSuccess(lock);
    nvtxDomainSyncUserReleasing(lock);
    nvtxDomainSyncUserDestroy(lock);
}

static void safe_layer(void) {
    nvtxNameOsThreadA(syscall(SYS_gettid), "main");
    nvtxNameCategoryA(2, "two");
    nvtxEventAttributes_t event = EVENT("coloured");
    event.category = 2;
    event.colorType = NVTX_COLOR_ARGB;
    event.color = 0xff76b900;
    nvtxRangePushEx(&event);
#define PAYLOAD(type, member, number) \
    event = EVENT("number"); \
    event.payloadType = NVTX_PAYLOAD_TYPE_##type; \
    event.payload.ullValue = 0; \
    event.payload.member = number; \
    nvtxMarkEx(&event)
    PAYLOAD(UNSIGNED_INT64, ullValue, 1);
    PAYLOAD(UNSIGNED_INT64, ullValue, 1ull << 40);
    PAYLOAD(INT64, llValue, -3);
    PAYLOAD(INT64, llValue, -4);
    PAYLOAD(DOUBLE, dValue, 0.5);
    PAYLOAD(DOUBLE, dValue, 0.25);
    nvtxMarkEx(&EVENT("step 7"));
    nvtxMarkEx(&EVENT("cut"));
    for (int length = 254; length < 258; length++) {
        char text[300] = {0};
        nvtxMarkEx(&EVENT(memset(text, 'x', length)));
    }
    nvtxRangeEnd(nvtxRangeStartEx(&EVENT("größe")));

    nvtxDomainHandle_t io = nvtxDomainCreateA("io");
    nvtxDomainNameCategoryA(io, 3, "three");
    event = EVENT(NULL);
    event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
    event.message.registered = nvtxDomainRegisterStringA(io, "read");
    nvtxDomainRangePushEx(io, &event);
    nvtxDomainRangePop(io);
    nvtxDomainMarkEx(io, &EVENT("block 8"));
    nvtxDomainRangeEnd(io, nvtxDomainRangeStartEx(io, &EVENT("wait")));
    nvtxRangePop();
}

int main(int count, char **arguments) {
    if (!strcmp(arguments[1], "every-function")) every_function(); else safe_layer();
}
