// The least that a usual checker does: read every number.
#include <cstdio>

int main() {
  long long sum = 0;
  for (int label = 0; std::scanf("%d", &label) == 1;) sum += label;
  std::printf("%lld\n", sum);
}
