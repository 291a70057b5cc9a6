// Lists that are edited by position, behind the calls of rankring::sequence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ext/rope>
#include <iterator>
#include <list>
#include <utility>

namespace rankring::bench {

using element = std::uint32_t;

/// A vector or a deque.
template <class Container>
struct array_list : Container {
  void insert_at(std::size_t at, element value) { this->insert(iterator_at(at), value); }

  element erase_at(std::size_t at) {
    const element value = (*this)[at];
    this->erase(iterator_at(at));
    return value;
  }

  auto iterator_at(std::size_t at) { return this->begin() + static_cast<std::ptrdiff_t>(at); }
};

struct rope_list : __gnu_cxx::rope<element> {
  void insert_at(std::size_t at, element value) { insert(at, &value, 1); }

  element erase_at(std::size_t at) {
    const element value = (*this)[at];
    erase(at, 1);
    return value;
  }
};

/// A linked list that walks from wherever it was last used.
class walked_list {
 public:
  void push_back(element value) {
    items_.push_back(value);
    finger_ = items_.begin();
  }

  element operator[](std::size_t at) { return *walk_to(at); }
  void insert_at(std::size_t at, element value) { finger_ = items_.insert(walk_to(at), value); }

  element erase_at(std::size_t at) {
    const element value = *walk_to(at);
    finger_ = items_.erase(finger_);
    return value;
  }

  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::list<element>::iterator walk_to(std::size_t at) {
    std::advance(finger_, static_cast<std::ptrdiff_t>(at - std::exchange(position_, at)));
    return finger_;
  }

  std::list<element> items_;
  std::list<element>::iterator finger_;
  std::size_t position_ = 0;
};

}  // namespace rankring::bench
