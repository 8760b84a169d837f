// Each function earns one warning. The tests know these lines by their numbers.
#include <cstdio>
typedef long long ll;

int no_return(int n) { if (n > 0) return 1; }
void short_format(ll n) { printf("%d", n); }
void no_address(ll n) { scanf("%lld", n); }
void short_scan(ll &n) { scanf("%d", &n); }
int unset() { int n; return n + 1; }
int assigns(int n) { if (n = 1) return 2; return n; }
int precedence(int n) { return n & 1 == 0; }
main() { return 0; }
