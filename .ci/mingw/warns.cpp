// A wrong answer. Line 6 is innocent, although an old MinGW complains of it, and line 7 is not.
#include <stdio.h>
#include "twice.h"

int main() {
    printf("%lld %d", 3LL, twice(1));
    if (getchar() == 0);
}
