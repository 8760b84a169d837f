// Prints 2 only with a stack of tens of megabytes, under code page 936, and if linked statically.
#include <bits/stdc++.h>
#include <windows.h>

int depth(int levels) {
    volatile char frame[100] = {1};
    return levels == 0 ? 0 : depth(levels - 1) + frame[0];
}

int main() {
    if (GetACP() == 936 && !GetModuleHandleA("libstdc++-6.dll")) std::cout << depth(500000) / 250000;
}
