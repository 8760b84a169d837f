// Makes the mistake that its argument names. The tests know these lines by their numbers.
#include <cstdio>
#include <cstdlib>
#include <stack>
#include <string>
#include <vector>
typedef long long ll;

ll a[10], b[10], c[10];
volatile int zero = 0;

__attribute__((noinline)) ll read(ll *array, int index) { return array[index]; }
__attribute__((noinline)) int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + zero; }

int main(int, char **arguments) {
    std::string mistake = arguments[1];
    ll big = 4000000000LL + zero, result = read(a, 0) + read(c, 0);
    if (mistake == "int") result = (2 + zero) * 2000000000;
    if (mistake == "typedef") result = big * big;
    if (mistake == "index") result = b[10 + zero];
    if (mistake == "before") result = read(b, -1);
    if (mistake == "after") result = read(b, 10);
    if (mistake == "between") result = read(b, 13);
    if (mistake == "vector") result = std::vector<int>(3)[3 + zero];
    if (mistake == "empty") result = std::stack<int, std::vector<int>>().top();
    if (mistake == "divide") result = big / zero;
    if (mistake == "recursion") result = descend(0);
    if (mistake == "free") { void *volatile block = malloc(8); free(block); free(block); }
    if (mistake == "huge") { void *volatile block = malloc(big << 30); free(block); }
    if (mistake == "refused") { void *volatile block = malloc(1000LL << 30); free(block); }
    printf("%lld\n", result);
}
