// One file of a program whose files are built with different flags. PART names its function.
#include <cstdint>

#include "mixed.hpp"

#if !defined(PART)
#define PART plain_part
#endif

// Reverses both containers, then adds and removes enough to lend and take back nodes.
int PART(mixed_containers& all) {
  const std::uint64_t size = all.keys.size();
  int wrong = 0;
  for (std::uint64_t rank = 0; rank < size; ++rank) {
    const std::uint64_t key = all.keys.at(rank);
    wrong += all.keys.move_to_front(key) != rank;
    wrong += all.ids.move_to_front(key) != rank;
  }
  for (std::uint64_t key = size; key < 2 * size; ++key) all.keys.push_back(key);
  all.keys.erase_range(size, size);
  return wrong;
}
