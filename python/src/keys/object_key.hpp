#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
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
    return has_proved_equal(stored) || plainly_equal(stored.get(), object_);
  }

  /// Returns `call(probe)`, which must be false, and change nothing, if it does not find the key.
  auto resolve(const guard& container, auto call) {
    for (listing_ = true;;) {
      auto result = call(get());
      if (result || !rivals_ || !rivals_->has_uncompared()) [[likely]] {
        listing_ = false;
        if (rivals_) rivals_->forget_uncompared();
        return result;
      }
      const std::uint64_t edits = container.edits();
      rivals_->compare_with(object_);
      listing_ = container.edits() != edits;
    }
  }

 private:
  // Few keys have any, so they are kept apart.
  class rivalry {
   public:
    bool is_equal(const reference& stored) const noexcept { return stored.get() == equal_.get(); }
    bool has_uncompared() const noexcept { return rivals_.size() > unequal_; }
    [[gnu::noinline]] void forget_uncompared() { rivals_.resize(unequal_); }

    void list(const reference& stored) {
      const auto unequal = std::span(rivals_).first(unequal_);
      if (std::ranges::find(unequal, stored.get(), &reference::get) == unequal.end()) {
        rivals_.push_back(stored);
      }
    }

    [[gnu::noinline]] void compare_with(handle object) {
      for (; has_uncompared(); ++unequal_) {
        allow_interrupt(unequal_ + 1);
        if (equal(rivals_[unequal_].get(), object)) {
          equal_ = rivals_[unequal_];
          break;
        }
      }
      forget_uncompared();
    }

   private:
    reference equal_;                // a rival that proved equal
    std::vector<reference> rivals_;  // the first `unequal_` of them proved unequal
    std::size_t unequal_ = 0;
  };

  bool has_proved_equal(const reference& stored) const noexcept {
    return rivals_ && rivals_->is_equal(stored);
  }

  bool matches(const reference& stored) {
    return stored.get() == object_ || matches_another(stored);
  }

  [[gnu::noinline]] bool matches_another(const reference& stored) {
    if (has_proved_equal(stored)) return true;
    if (compare_plainly(stored.get(), object_)) return plainly_equal(stored.get(), object_);
    if (!listing_) return false;
    if (!rivals_) rivals_ = std::make_unique<rivalry>();
    rivals_->list(stored);
    return false;
  }

  handle object_;
  Py_hash_t hash_;
  bool listing_ = false;
  std::unique_ptr<rivalry> rivals_;
};

}  // namespace rankring::python
