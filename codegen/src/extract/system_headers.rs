//! Recognises the headers of the C library, the kernel and the compiler by their names.

use super::stand_ins;

/// Those of ISO C, POSIX and glibc that are in no folder, without their `.h`.
const STEMS: &str = "\
    aio alloca ar argp argz assert byteswap complex cpio cpuid ctype dirent dlfcn elf endian envz \
    err errno error execinfo fcntl features fenv float fmtmsg fnmatch fts ftw getopt glob grp \
    iconv ifaddrs inttypes iso646 langinfo libgen libintl limits link locale malloc math memory \
    mntent monetary mqueue netdb nl_types obstack paths poll printf pthread pty pwd regex resolv \
    sched search semaphore setjmp shadow signal spawn stdalign stdarg stdatomic stdbool stddef \
    stdint stdio stdio_ext stdlib stdnoreturn string strings syscall sysexits syslog tar termios \
    tgmath threads time uchar ucontext ulimit unistd utime utmp utmpx values wait wchar wctype \
    wordexp";

const FOLDERS: &str = "arpa asm asm-generic bits gnu linux net netinet netpacket sys";

/// Whether `#include <name>` is for a header that comes with the system.
pub(super) fn is_system_header(name: &str) -> bool {
    let has = |list: &str, word| list.split(' ').any(|it| it == word);
    match name.split_once('/') {
        Some((folder, _)) => has(FOLDERS, folder),
        None => has(STEMS, name.trim_end_matches(".h")) || stand_ins::INTRINSICS.contains(&name),
    }
}

/// The folder within `/usr/include` where Debian keeps the headers that differ by processor.
pub(crate) fn multiarch_folder() -> String {
    format!("{}-linux-gnu", std::env::consts::ARCH)
}
