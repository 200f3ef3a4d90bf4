#include <stddef.h>

typedef enum { TOY_OK, TOY_FAIL, TOY_BUSY, TOY_SHORT, TOY_FINE = 0 } toyStatus;
typedef enum { TOY_FAST, TOY_SLOW } toyMode;
typedef enum { TOY_ATTR_LOUD, TOY_ATTR_LIT } toyAttr;
typedef enum { TOY_KIND_WHOLE, TOY_KIND_REAL } toyKind;
typedef struct toyBox_st *toyBox;
typedef unsigned toyUnit;
typedef void *toyCookie;

typedef struct { unsigned mode : 3; unsigned level : 5; } toyBits;
typedef struct { unsigned type : 2; unsigned type_ : 6; } toyWord;
typedef struct { toyStatus first; toyStatus second; } toyOutcome;
typedef struct { int id; int kind; int spare; } toyPlace;
typedef struct { unsigned version; int heat; } toyHeat_t;
typedef struct { size_t size; int flavor; int depth; } toyParams;
typedef struct { int retries; int delay; } toyConfig;
typedef struct { int low; int high; } toyRange;
typedef struct { int left; int right; } toyPair;
typedef union { int whole; float real; } toyNumber;
typedef struct {
    unsigned used; unsigned total; unsigned count; unsigned other; int items[4];
    toyKind kind; toyKind origin; toyNumber number;
    toyStatus state; toyStatus older; int speed;
} toyInfo;

#define toyHeat 0x1008
#define TOY_HEAT_OLD 0x0008
#define TOY_SWEET 1
#define TOY_SOUR 2
#define TOY_CONFIG_INIT { 3, 10 }
#ifdef TOY_WIDE
#define TOY_WIDTH 64
#else
#define TOY_WIDTH 32
#endif
#ifdef TOY_PER_THREAD
#define toyQuery toyQuery_ptsz
#endif

toyStatus toyVersion(int *version);
toyStatus toyBuild(int *version);
toyOutcome toyFinish(void);
toyStatus toyQuery(int id);
toyStatus toySize(int *width, int *height);
toyStatus toyMove(int across, int down, toyUnit unit);
toyStatus toySend(const int *data, size_t count, size_t stride);
toyStatus toyPick(int *first, int *second);
toyStatus toyDigest(int *words);
toyStatus toyName(char *name, unsigned length);
toyStatus toyList(int *items, unsigned *count);
toyStatus toyLog(char *log);
toyStatus toyLogSize(size_t *size);
toyStatus toyCodeSize(size_t *size);
toyStatus toyRepeat(int times);
toyStatus toyStart(void);
toyStatus toyStop(void);
toyStatus toyTake(const toyBits *bits, const toyPlace *place, const toyConfig *config);
toyStatus toyGetHeat(toyHeat_t *heat);
toyStatus toyTune(toyParams *params);
toyStatus toyExtraRun(void);
toyStatus toyExtendedRun(void);

toyStatus toyCreate(toyBox *box);
toyStatus toyDestroy(toyBox box);
toyStatus toyAbort(toyBox box);
toyStatus toyEnter(toyBox box);
toyStatus toyRun(toyBox box, toyMode mode, int flags);
toyStatus toyLimit(toyBox box, const toyRange *range);
toyStatus toyGetInfo(toyBox box, toyInfo *info);
toyStatus toyGetPair(toyBox box, toyPair *pair);
toyStatus toyGetAttr(toyBox box, toyAttr attr, void *value);
toyStatus toySetAttr(toyBox box, toyAttr attr, void *value);
