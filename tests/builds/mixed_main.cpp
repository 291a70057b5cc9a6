// Passes containers between files that are built with different flags, and counts wrong answers.
#include <cstdint>
#include <cstdio>
#include <stdexcept>

#include "mixed.hpp"

int main() {
  mixed_containers all;
  for (std::uint64_t key = 0; key < 2000; ++key) all.keys.push_back(key);
  all.ids.insert_interval(0, 0, 2000);
  int wrong = 0;
  for (const auto part : {wide_part, plain_part, sanitized_part, bare_part, sanitized_part}) {
    wrong += part(all);
  }
  try {
    all.keys.at(2000);
  } catch (const std::out_of_range&) {
    std::printf("%d wrong\n", wrong);
  }
}
