/* Libraries that only tell their version, which is FAKE_VERSION, with dots. */
#include <stdio.h>
#include <stdlib.h>

static int property(int which, int *value) {
    int numbers[3] = {0};
    sscanf(getenv("FAKE_VERSION"), "%d.%d.%d", numbers, numbers + 1, numbers + 2);
    *value = numbers[which];
    return 0;
}

int cublasGetProperty(int which, int *value) { return property(which, value); }
int cufftGetProperty(int which, int *value) { return property(which, value); }
int curandGetProperty(int which, int *value) { return property(which, value); }

/* NVML as it is before nvmlInit, beside a libcuda of 13.0. */
const char *nvmlErrorString(int status) { return "Success"; }
int nvmlSystemGetDriverVersion(char *text, unsigned size) { return 1; }
int nvmlSystemGetCudaDriverVersion(int *version) { *version = 13000; return 0; }
int nvmlGpmMetricsGet(void *metrics) { return 0; }

int nvmlSystemGetNVMLVersion(char *text, unsigned size) {
    if (!*getenv("FAKE_VERSION")) return 1;
    snprintf(text, size, "%s", getenv("FAKE_VERSION"));
    return 0;
}
