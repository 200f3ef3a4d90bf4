typedef int (*PFN_baseStream_v2000)(void);
typedef int (*PFN_baseStream_v7000_ptsz)(void);
