#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "guarded.hpp"
#include "interpreter.hpp"
#include "rankring/ranking.hpp"

namespace rankring::python {

/// A hashable object to look up or store, with the semantics of a dict key.
///
/// To keep G1, the library never calls `__hash__` or `__eq__`. A search only lists the *rivals*,
/// which are the stored keys with the same hash. They are compared once the search has returned,
/// and from then on the library recognises the equal one by its identity.
///
/// An edit by key keeps G3 as long as the key lives: what it removes is the caller's argument, or
/// is held here, or is an int or a str, whose release runs no Python code.
class object_key {
 public:
  object_key(const edit_guard& guard, nb::handle object)
      : object_(object),
        hash_(is_plain(object) ? PyObject_Hash(object.ptr()) : guard.hash(object)) {}

  static object_key to_store(const edit_guard& guard, nb::handle object) { return {guard, object}; }

  /// Brings `found()` up to date. Returns true if that ran Python code, and so must be repeated.
  bool update(const edit_guard& guard, const auto& items) {
    if (updated_at_ == guard.edits()) return false;
    updated_at_ = guard.edits();
    const std::size_t unequal = rivals_.size();
    found_ = items.contains(search{*this, unequal});
    if (rivals_.size() == unequal) return false;

    std::size_t next = unequal;
    for (; !found_ && next < rivals_.size(); ++next) {
      allow_interrupt(next + 1);
      found_ = guard.equal(rivals_[next], object_);
      if (found_) {
        equal_ = rivals_[next];
        break;
      }
    }
    rivals_.resize(next);
    return true;
  }

  bool found() const noexcept { return found_; }
  nb::handle object() const noexcept { return object_; }

  /// What the library takes for this key. It uses the three calls below.
  const object_key& get() const noexcept { return *this; }

  Py_hash_t hash() const noexcept { return hash_; }

  bool matches(nb::handle stored) const noexcept {
    if (stored.is(object_) || stored.is(equal_)) return true;
    if (!is_plain_like(stored)) return false;
    const richcmpfunc compare = Py_TYPE(stored.ptr())->tp_richcompare;
    return nb::steal(compare(stored.ptr(), object_.ptr(), Py_EQ)).is(Py_True);
  }

  explicit operator reference() const noexcept { return reference(object_); }

 private:
  // A look-up that also lists the rivals, except the first `unequal`, which have been compared.
  struct search {
    object_key& key;
    std::size_t unequal;

    Py_hash_t hash() const noexcept { return key.hash(); }

    bool matches(const reference& stored) const {
      if (key.matches(stored)) return true;
      const auto is_stored = [&](nb::handle rival) { return rival.is(stored); };
      if (std::ranges::none_of(std::span(key.rivals_).first(unequal), is_stored)) {
        key.rivals_.push_back(stored);
      }
      return false;
    }
  };

  // Hashing an int or a str, or comparing it with another, runs no Python code and cannot fail.
  static bool is_plain(nb::handle object) noexcept {
    return PyLong_CheckExact(object.ptr()) || PyUnicode_CheckExact(object.ptr());
  }

  bool is_plain_like(nb::handle stored) const noexcept {
    return is_plain(object_) && stored.type().is(object_.type());
  }

  nb::handle object_;
  Py_hash_t hash_;
  bool found_ = false;
  std::optional<std::uint64_t> updated_at_;
  reference equal_;                // a rival that proved equal
  std::vector<reference> rivals_;  // between updates, those that proved unequal
};

struct key_hash {
  using is_transparent = void;
  std::size_t operator()(const auto& key) const noexcept {
    return static_cast<std::size_t>(key.hash());
  }
};

struct key_equal {
  using is_transparent = void;
  bool operator()(const reference& stored, const auto& key) const { return key.matches(stored); }
};

using object_ranking = ranking<reference, key_hash, key_equal>;

}  // namespace rankring::python
