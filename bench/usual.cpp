// chef-divyam as a contestant would write it: a sieve, prefix sums and unsynced streams.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const int limit = 1000000;
  std::vector<bool> composite(limit + 1);
  for (int p = 2; p * p <= limit; p++)
    if (!composite[p])
      for (int m = p * p; m <= limit; m += p) composite[m] = true;
  std::vector<int> count(limit + 1);
  for (int x = 2; x <= limit; x++) count[x] = count[x - 1] + !composite[x];

  int cases, x, y;
  std::cin >> cases;
  while (cases-- && std::cin >> x >> y) std::cout << (count[x] <= y ? "Chef\n" : "Divyam\n");
}
