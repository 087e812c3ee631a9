#include <cstdio>

#include <plyground/speed/judge_format.h>
#include <plyground/speed/rules.h>

int main() {
  namespace speed = plyground::speed;
  const auto read = speed::for_each_deal("1\nSA\n1\nC2\n0\n", [](const speed::Deal& deal) {
    std::printf("ends at %d ms\n", speed::play(deal).end_ms);
  });
  return read ? 0 : 1;
}
