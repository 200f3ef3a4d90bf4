/* The entry point of a program for the msvc target that is linked without Microsoft's libraries.
   Rust's standard library asks the system for the arguments, so none are passed. */
#include <windows.h>

int program(int count, char **arguments) __asm__("main");

/* Microsoft's compilers refer to this from any code that has floating point. */
int _fltused;

/* The table of a C++ class that a caught panic would use. Here a panic aborts. */
const void *type_info_table;

void mainCRTStartup(void) { ExitProcess(program(0, NULL)); }
