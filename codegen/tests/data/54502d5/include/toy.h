/* In the manner of a toolkit library, with one of each thing that needs the loader's help. */
#include <release.h>
#include <stddef.h>

typedef enum { TOY_OK, TOY_BAD } toyStatus;
typedef enum { TOY_READ = 1, TOY_WRITE = 2 } toyFlags;
typedef struct { unsigned low : 3; int high : 5; } toyBits;
typedef struct { int x, y; int reserved[2]; } toyPoint;

toyStatus toyVersion(int *major, int *minor);
const char *toyDescribe(toyStatus status);
toyStatus toyJoin(const char *text, const char *maybe, const char *path, const char *maybePath,
                  const char *const *words, int count, char *joined, int size);
toyStatus toyDot(const int *a, const int *b, unsigned char count, int *dot);
toyStatus toyMove(const toyPoint *by, toyPoint *point);
toyStatus toyList(int *items, int *count);
toyStatus toyMeasure(const void *image, size_t *length);
toyStatus toyName(const char **name);
toyStatus toySquares(int *squares);
long toyRead(void);
int toySum(toyBits bits);

#if RELEASE < 13000
toyStatus toyOld(void);
int toyWiden(int value);
#else
toyStatus toyNew(void);
long long toyWiden(long long value);
#endif
