/* Linked last into a checked build, to tell that the sanitizers got as far as main. It is C++ too. */
#include <stdio.h>

__attribute__((constructor)) static void greet(void) {
    fputs("tally: main is next\n", stderr);
    fflush(stderr);
}
