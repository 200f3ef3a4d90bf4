/* An nvFatbin with a static that is made on first use, as C++ makes them. A call aborts if the
   static is destroyed under it. The first option is how many milliseconds a call takes. */
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_int is_made, is_destroyed;

static void destroy(void) {
    is_destroyed = 1;
    usleep(100000);
}

int nvFatbinVersion(unsigned *major, unsigned *minor) {
    *major = 13;
    *minor = 0;
    return 0;
}

const char *nvFatbinGetErrorString(int status) { return is_made ? "made" : ""; }

int nvFatbinCreate(void **handle, const char **options, size_t count) {
    static atomic_int is_first = 1;
    if (atomic_exchange(&is_first, 0)) {
        atexit(destroy);
        is_made = 1;
    }
    for (int left = count ? atoi(options[0]) : 0; left > 0; left--) {
        usleep(1000);
        if (is_destroyed) abort();
    }
    return 0;
}
