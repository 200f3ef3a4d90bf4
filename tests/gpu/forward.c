/* The shared library that the loader opens. The driver itself is the Rust crate beside this file. */
typedef int look_up_fn(const char *, void **, int, unsigned long long, int *);

static int fake_version;
static look_up_fn *fake_look_up;

void connect_fake(int version, look_up_fn *look_up) {
    fake_version = version;
    fake_look_up = look_up;
}

int cuDriverGetVersion(int *version) {
    *version = fake_version;
    return 0;
}

int cuGetProcAddress_v2(const char *name, void **found, int version, unsigned long long flags, int *status) {
    return fake_look_up(name, found, version, flags, status);
}
