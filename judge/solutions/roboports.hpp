// The five operations
#pragma once

#include <cstdint>

#include "solutions/block_list.hpp"

namespace solution {

// -1 if `negative`, and otherwise 1. Directions come at random, so an `if` would be mispredicted.
inline int64_t sign(bool negative) { return 1 - 2 * negative; }

template <class Number>
class roboports {
 public:
  explicit roboports(int64_t n) : list_(n), newest_(Number(n)) {}

  int64_t current() { return list_.size() == 0 ? -1 : list_.at(position_); }

  void insert() {
    ++newest_;
    list_.insert_after(position_, newest_);
  }

  // The next one slides into the position, except at the end of the list.
  void remove() {
    if (list_.size() == 0) return;
    list_.erase(position_);
    if (position_ == list_.size()) position_ = 0;
  }

  void jump(int64_t steps, bool backward) {
    const int64_t lap = list_.size();
    if (lap == 0) return;
    position_ += sign(backward) * (steps % lap);  // whole laps go first, so nothing overflows

    // The position is now less than a lap outside the list.
    const int laps_behind = position_ < 0;
    const int laps_ahead = position_ >= lap;
    position_ += (laps_behind - laps_ahead) * lap;
  }

 private:
  block_list<Number> list_;
  Number newest_;  // the highest number given out so far
  int64_t position_ = 0;
};

}  // namespace solution
