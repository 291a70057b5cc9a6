#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "interpreter/plain.hpp"
#include "interpreter/stack.hpp"
#include "state/guarded.hpp"

namespace rankring::python {

/// A hashable object to look up or store, with the semantics of a dict key.
///
/// To keep G1, the library never calls `__hash__` or `__eq__`. A search only lists the *rivals*,
/// which are the stored keys with the same hash. They are compared once the search has returned,
/// and from then on the library recognises the equal one by its identity. If a comparison edits the
/// container, the search starts again, but no rival is compared twice.
///
/// An edit by key keeps G3 as long as the key lives: what it removes is the caller's argument, or
/// is held here, or is plain, so that its release runs no Python code.
class object_key {
 public:
  /// What the library takes for a key.
  struct probe {
    object_key* key;

    std::size_t hash() const noexcept { return static_cast<std::size_t>(key->hash_); }
    bool matches(const reference& stored) const { return key->matches(stored); }
    explicit operator reference() const noexcept { return reference(key->object_); }
  };

  object_key(const guard& /*container*/, handle object)
      : object_(object), hash_(is_plain(object) ? PyObject_Hash(object) : hash_of(object)) {}

  static object_key to_store(const guard& container, handle object) { return {container, object}; }

  handle object() const noexcept { return object_; }

  /// Only for a key that has been resolved since the last edit.
  probe get() noexcept { return {this}; }

  /// Whether a search would now take `stored` for this key.
  bool is(const reference& stored) const {
    return stored.get() == equal_.get() || plainly_equal(stored.get(), object_);
  }

  /// Returns `call(probe)`, which must be false, and change nothing, if it does not find the key.
  auto resolve(const guard& container, auto call) {
    for (listing_ = true;;) {
      auto result = call(get());
      if (result || rivals_.size() == compared_) [[likely]] {
        listing_ = false;
        if (rivals_.size() > compared_) forget_uncompared();
        return result;
      }
      const std::uint64_t edits = container.edits();
      compare_rivals();
      listing_ = container.edits() != edits;
    }
  }

 private:
  bool matches(const reference& stored) {
    return stored.get() == object_ || matches_another(stored);
  }

  [[gnu::noinline]] bool matches_another(const reference& stored) {
    if (stored.get() == equal_.get()) return true;
    if (compare_plainly(stored.get(), object_)) return plainly_equal(stored.get(), object_);
    const auto compared = std::span(rivals_).first(compared_);
    if (listing_ && std::ranges::find(compared, stored.get(), &reference::get) == compared.end()) {
      rivals_.push_back(stored);
    }
    return false;
  }

  [[gnu::noinline]] void compare_rivals() {
    for (; compared_ < rivals_.size(); ++compared_) {
      allow_interrupt(compared_ + 1);
      if (equal(rivals_[compared_].get(), object_)) {
        equal_ = rivals_[compared_];
        break;
      }
    }
    forget_uncompared();
  }

  [[gnu::noinline]] void forget_uncompared() { rivals_.resize(compared_); }

  handle object_;
  Py_hash_t hash_;
  bool listing_ = false;
  reference equal_;                // a rival that proved equal
  std::vector<reference> rivals_;  // the first `compared_` of them proved unequal
  std::size_t compared_ = 0;
};

}  // namespace rankring::python
