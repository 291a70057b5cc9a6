// Python code can do anything to a container, and can switch threads. It runs in `__hash__`,
// `__eq__` and `__index__`, in signal handlers, when a reference is dropped and when a Python
// object is allocated. Three rules make that safe:
//
//   G1  No Python code runs inside a call of the library. So the collector, and every other
//       thread, always finds a container whole.
//   G2  What was learnt about a container before Python code ran (a rank, an iterator, that a key
//       is present) is used afterwards only if `edits()` is unchanged.
//   G3  An edit holds on to the objects that it removes until it is complete and counted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "interpreter.hpp"

namespace rankring::python {

/// Counts a container's edits, and knows which threads are in a `__hash__` or `__eq__` for it.
class edit_guard {
 public:
  /// While this lives, its thread may not edit the container. Other threads may.
  class freeze {
   public:
    explicit freeze(const edit_guard& guard) : threads_(guard.frozen_threads_) {
      threads_.push_back(PyThread_get_thread_ident());
    }
    freeze(const freeze&) = delete;
    freeze& operator=(const freeze&) = delete;
    ~freeze() { threads_.erase(std::ranges::find(threads_, PyThread_get_thread_ident())); }

   private:
    std::vector<unsigned long>& threads_;
  };

  std::uint64_t edits() const noexcept { return edits_; }

  void check_editable() const {
    if (!frozen_threads_.empty() &&
        std::ranges::count(frozen_threads_, PyThread_get_thread_ident()) > 0) {
      fail(PyExc_RuntimeError, "cannot edit a container from a __hash__ or __eq__ that it called");
    }
  }

  Py_hash_t hash(nb::handle key) const {
    const freeze frozen(*this);
    return run_checked<Py_hash_t>(-1, [&] { return PyObject_Hash(key.ptr()); });
  }

  /// `a is b or a == b`. The caller must own both.
  bool equal(nb::handle a, nb::handle b) const {
    // Python 3.13 would let comparisons nest 10,000 deep, which suits only its own small frames.
    static thread_local int depth = 0;
    if (depth >= 1000) fail(PyExc_RecursionError, "containers are nested too deeply to compare");
    const freeze frozen(*this);
    const auto compare = [&] {
      ++depth;
      const int result = PyObject_RichCompareBool(a.ptr(), b.ptr(), Py_EQ);
      --depth;
      return result;
    };
    return run_checked(-1, compare) == 1;
  }

 protected:
  void edited() noexcept { ++edits_; }

 private:
  std::uint64_t edits_ = 0;
  mutable std::vector<unsigned long> frozen_threads_;
};

template <class Items>
concept is_ring = requires { typename Items::container_type; };

template <class Items>
concept holds_objects = std::is_same_v<typename Items::value_type, reference>;

/// What a Python container holds: one of the library's, with its guard.
template <class Items>
class guarded : public edit_guard {
 public:
  const Items& items() const noexcept { return items_; }
  std::size_t size() const noexcept { return items_.size(); }

  /// The items in their stored order, whatever a ring's cursor does.
  const auto& stored() const noexcept {
    if constexpr (is_ring<Items>) {
      return items_.container();
    } else {
      return items_;
    }
  }

  /// For moving a ring's cursor, which is not an edit: laps that have begun go on.
  Items& cursor() noexcept
    requires is_ring<Items>
  {
    return items_;
  }

  /// Returns `change(items)`, which must run no Python code. As in the library, a result of
  /// `false` means that nothing has changed.
  auto edit(auto change) try {
    check_editable();
    using result_type = decltype(change(items_));
    if constexpr (std::is_void_v<result_type>) {
      change(items_);
      edited();
    } else if constexpr (std::is_same_v<result_type, bool>) {
      const bool changed = change(items_);
      if (changed) edited();
      return changed;
    } else {
      result_type result = change(items_);
      edited();
      return result;
    }
  } catch (const std::length_error& error) {
    throw std::overflow_error(error.what());  // OverflowError, as for a list
  }

  /// Empties the container, and only then drops the elements.
  void drop_all() noexcept {
    const Items removed = std::move(items_);
    edited();
  }

 private:
  Items items_;
};

}  // namespace rankring::python
