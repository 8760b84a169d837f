/* Linked last into a checked build, to tell that the sanitizers got as far as main. It is C++ too. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void greet(void) {
    FILE *mark = fopen(getenv("TALLY_GREETING"), "w");
    if (mark) fclose(mark);
}
