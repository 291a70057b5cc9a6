// The whole line
#pragma once

#include <cstddef>

#include "solutions/slot_tree.hpp"

namespace solution {

// The slots from 1 - m to n + m, with the calls of a `slot_tree`. Those past an end are few and
// crowded, and would lie deep in a tree of the whole line. So each of its three parts has its own.
template <class Slot>
class vacancies {
 public:
  vacancies(Slot n, Slot m, size_t expected)
      : first_{1 - m, 1, n + 1}, trees_{{m, expected}, {n, expected}, {m, expected}} {}

  Slot count_below(Slot slot) {
    const size_t part = part_of(slot);
    return before_[part] + trees_[part].count_below(slot - first_[part]);
  }

  Slot vacate(Slot slot) {
    const size_t part = part_of(slot);
    const Slot below = before_[part] + trees_[part].vacate(slot - first_[part]);
    before_[1] += part < 1;
    before_[2] += part < 2;
    return below;
  }

  Slot unpack(Slot place) {
    const auto reaches = [&](size_t part) { return size_t{place + before_[part] >= first_[part]}; };
    const size_t part = reaches(1) + reaches(2);
    return first_[part] + trees_[part].unpack(place + before_[part] - first_[part]);
  }

 private:
  size_t part_of(Slot slot) const { return size_t{slot >= first_[1]} + size_t{slot >= first_[2]}; }

  Slot first_[3];        // the lowest slot of each part
  Slot before_[3] = {};  // how many slots are vacated in the parts before it
  slot_tree<Slot> trees_[3];
};

}  // namespace solution
