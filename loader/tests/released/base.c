#include <string.h>
#include <release.h>
#include <base.h>

baseStatus baseVersion(int *version) { *version = RELEASE; return BASE_OK; }

/* Not exported, so only the look-up reaches them. */
static int legacy(void) { return 1; }
static int per_thread(void) { return 2; }

baseStatus baseLookUp(const char *name, void **address, int version, unsigned long long flags, int *found) {
    *found = strcmp(name, "baseStream") != 0 || version != (flags ? 7000 : 2000);
    *address = flags ? per_thread : legacy;
    return BASE_OK;
}
