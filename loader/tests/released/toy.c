#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <toy.h>

toyStatus toyVersion(int *major, int *minor) {
    *major = RELEASE < 13000 ? 1 : 2;
    *minor = RELEASE < 13000 ? 13 : 0;
    return TOY_OK;
}

const char *toyDescribe(toyStatus status) { return status ? "it went badly" : "all is well"; }

toyStatus toyJoin(const char *text, const char *maybe, const char *path, const char *maybePath,
                  const char *const *words, int count, char *joined, int size) {
    snprintf(joined, size, "%s %s %s %s %s", text, maybe ? maybe : "-", path,
             maybePath ? maybePath : "-", count ? words[count - 1] : "-");
    return TOY_OK;
}

toyStatus toyDot(const int *a, const int *b, unsigned char count, int *dot) {
    for (*dot = 0; count--;) *dot += a[count] * b[count];
    return TOY_OK;
}

toyStatus toyMove(const toyPoint *by, toyPoint *point) {
    if (!point) return TOY_BAD;
    if (by) point->x += by->x, point->y += by->y;
    return TOY_OK;
}

toyStatus toyList(int *items, int *count) {
    if (items && *count >= 2) items[0] = 7, items[1] = 8;
    *count = 2;
    return TOY_OK;
}

toyStatus toyMeasure(const void *image, size_t *length) { *length = strlen(image); return TOY_OK; }
toyStatus toyName(const char **name) { *name = "toy"; return TOY_OK; }
toyStatus toySquares(int *squares) { squares[0] = 1, squares[1] = 4, squares[2] = 9; return TOY_OK; }
long toyRead(void) { errno = 5; return -1; }
int toySum(toyBits bits) { return (int)bits.low + bits.high; }

#if RELEASE < 13000
toyStatus toyOld(void) { return TOY_OK; }
int toyWiden(int value) { return value + 12; }
#else
toyStatus toyNew(void) { return TOY_OK; }
long long toyWiden(long long value) { return value + 13; }
#endif
