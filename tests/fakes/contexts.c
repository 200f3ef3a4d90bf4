/* One file that is the driver, cuFFT and nvJPEG. It has two devices, and a context that is no
   device's primary one. The libraries abort on a handle whose context has ended or is not current. */
#include <stdlib.h>

typedef struct { int device, references, life; } Context;

static Context primary[2] = {{0}, {1}}, other = {.device = 1, .references = 1};
static _Thread_local Context *stack[8];
static _Thread_local int top;
#define CURRENT stack[top]

int cuInit(unsigned flags) { return 0; }
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return 0; }
int cuCtxSynchronize(void) { return 0; }
int cuCtxGetCurrent(Context **context) { *context = CURRENT; return 0; }
int cuCtxSetCurrent(Context *context) { CURRENT = context; return 0; }
int cuCtxPushCurrent_v2(Context *context) { stack[++top] = context; return 0; }
int cuCtxPopCurrent_v2(Context **context) { *context = stack[top--]; return 0; }
int cuCtxGetDevice(int *device) { *device = CURRENT->device; return 0; }
int cuCtxGetId(Context *context, unsigned long long *id) { return context->references ? 0 : 709; }

int cuCtxCreate_v2(Context **context, unsigned flags, int device) {
    *context = stack[++top] = &other;
    return 0;
}

int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *references) {
    *references = primary[device].references;
    return 0;
}

int cuDevicePrimaryCtxRetain(Context **context, int device) {
    *context = &primary[device];
    primary[device].references++;
    return 0;
}

int cuDevicePrimaryCtxRelease_v2(int device) {
    if (primary[device].references == 0) abort();
    if (--primary[device].references == 0) primary[device].life++;
    return 0;
}

static struct { Context *context; int life; } handles[16];
static int count;

static int make(void) {
    if (!CURRENT || !CURRENT->references) abort();
    handles[++count].context = CURRENT;
    handles[count].life = CURRENT->life;
    return count;
}

static int use(int handle) {
    if (handles[handle].context != CURRENT || handles[handle].life != CURRENT->life) abort();
    return 0;
}

int cufftCreate(int *plan) { *plan = make(); return 0; }
int cufftResetPlanProperty(int plan, int property) { return use(plan); }
int cufftDestroy(int plan) { return use(plan); }

int nvjpegCreateSimple(long *handle) { *handle = make(); return 0; }
int nvjpegDestroy(long handle) { return use(handle); }
int nvjpegJpegStateCreate(long handle, long *state) { *state = make(); return use(handle); }
int nvjpegJpegStateDestroy(long state) { return use(state); }
