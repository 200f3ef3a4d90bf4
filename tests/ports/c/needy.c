/* Built twice: as a DLL that is then taken away, and as one that imports from it. */
#ifdef NEEDED
int needed(void) { return 1; }
#else
int needed(void);
int needy(void) { return needed(); }
#endif
