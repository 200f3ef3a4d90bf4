/* In the manner of a driver: a look-up function, and exports for the per-thread stream. */
#ifdef BASE_PER_THREAD
#define baseStream baseStream_ptsz
#endif

typedef enum { BASE_OK, BASE_STUB = 34 } baseStatus;

baseStatus baseVersion(int *version);
baseStatus baseLookUp(const char *name, void **address, int version, unsigned long long flags, int *found);
int baseStream(void);
