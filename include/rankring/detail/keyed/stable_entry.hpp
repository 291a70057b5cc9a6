#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <new>
#include <tuple>
#include <type_traits>
#include <utility>

#include "rankring/detail/keyed/hash_memo.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// The entry of a stable map. Its element is in a *box* of its own, and stays there when the entry
/// moves. It has the calls of `flat_entry`.
template <class Key, class Mapped, bool IntegerHash, class Allocator>
class stable_entry {
 public:
  using key_type = Key;
  using mapped_type = Mapped;
  using element_type = std::pair<const Key, Mapped>;
  using taken_type = std::pair<Key, Mapped>;
  using memo_type = kept_hash<IntegerHash>;  // so that only the caller reads the box
  static constexpr bool is_stable = true;

 private:
  // Entries end where there is no allocator at hand, so each box knows its own.
  struct box {
    explicit box(const Allocator& source) noexcept : allocator(source) {}
    ~box() {}  // NOLINT(modernize-use-equals-default): that would be deleted

    union {
      element_type element;
    };
    [[no_unique_address]] Allocator allocator;
  };
  using memory = raw_memory<alignof(box), Allocator>;

  struct free_box {
    void operator()(box* empty) const noexcept {
      const Allocator allocator = empty->allocator;
      std::destroy_at(empty);
      memory::deallocate(allocator, empty, sizeof(box));
    }
  };

 public:
  using empty_box = std::unique_ptr<box, free_box>;

  static empty_box make_box(const Allocator& allocator) {
    return empty_box(::new (memory::allocate(allocator, sizeof(box))) box(allocator));
  }

  /// An entry of a key, and of the value that `args` make in its place. An rvalue key must be
  /// intact after a failure, but a pair makes its key first.
  template <class K, class... Args>
  static stable_entry make(const Allocator& allocator, std::uint64_t hash, K&& key,
                           Args&&... args) {
    constexpr bool key_is_at_risk =
        std::same_as<K, Key> &&
        (!std::is_nothrow_constructible_v<Mapped, Args...> || takes_allocator<Mapped, Allocator>);
    empty_box empty = make_box(allocator);
    if constexpr (key_is_at_risk && std::is_copy_constructible_v<Key>) {
      return stable_entry(std::move(empty), hash, std::as_const(key), std::forward<Args>(args)...);
    } else if constexpr (key_is_at_risk && std::is_nothrow_move_constructible_v<Mapped>) {
      return stable_entry(std::move(empty), hash, std::forward<K>(key),
                          detail::make_element<Mapped>(allocator, std::forward<Args>(args)...));
    } else {
      return stable_entry(std::move(empty), hash, std::forward<K>(key),
                          std::forward<Args>(args)...);
    }
  }

  /// The same in a box that was allocated before.
  template <class K, class... Args>
  stable_entry(empty_box empty, std::uint64_t hash, K&& key, Args&&... args) : memo(hash) {
    detail::make_element_at(std::addressof(empty->element), empty->allocator,
                            std::piecewise_construct, std::forward_as_tuple(std::forward<K>(key)),
                            std::forward_as_tuple(std::forward<Args>(args)...));
    box_ = empty.release();
  }

  stable_entry(stable_entry&& other) noexcept
      : memo(other.memo), box_(std::exchange(other.box_, nullptr)) {}

  ~stable_entry() {
    if (!box_) return;
    std::destroy_at(std::addressof(box_->element));
    free_box()(box_);
  }

  element_type& element() noexcept {
    assume(box_ != nullptr);  // a `keyed_walker` asks
    return box_->element;
  }
  std::uint64_t hash() const noexcept { return memo.hash; }
  Key& key() noexcept { return const_cast<Key&>(element().first); }
  Mapped& value() noexcept { return element().second; }

  /// If the value's move throws, the key must still be there.
  taken_type take() {
    using key_source =
        std::conditional_t<std::is_nothrow_move_constructible_v<Mapped>, Key&&, const Key&>;
    return {static_cast<key_source>(key()), std::move(value())};
  }

  memo_type memo;

 private:
  box* box_ = nullptr;
};

}  // namespace rankring::detail
