#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "rankring/detail/keyed/entry_store.hpp"
#include "rankring/detail/keyed/flat_entry.hpp"
#include "rankring/detail/keyed/hash_table.hpp"
#include "rankring/detail/keyed/key_functions.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/memory/storable.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

template <template <class, class, bool, class> class Entry, class Key, class Mapped, class Hash,
          class Allocator>
using entry_for = Entry<storable<Key>, Mapped, is_plain_integer<storable<Key>, Hash>, Allocator>;

/// The inside of a ranking and of the maps: an `entry_store`, and the calls that need the user's
/// code to find or make an entry. `Entry` is `flat_entry` or `stable_entry`.
template <template <class, class, bool, class> class Entry, class GivenKey, class Mapped,
          class Weigh, class Hash, class KeyEqual, class Allocator>
class keyed_store
    : public entry_store<entry_for<Entry, GivenKey, Mapped, Hash, Allocator>, Weigh, Allocator> {
  using entry = entry_for<Entry, GivenKey, Mapped, Hash, Allocator>;
  using base = entry_store<entry, Weigh, Allocator>;
  using Key = typename entry::key_type;
  using functions = key_functions<Key, Hash, KeyEqual>;
  using base::cells, base::stored, base::tree_;
  using typename base::count_type;
  using typename base::leaf;
  using typename base::weight_type;

 public:
  static constexpr bool maps = !std::same_as<Mapped, no_value>;
  static constexpr bool weighted = !std::same_as<Weigh, unweighed>;
  static constexpr bool stable = entry::is_stable;
  using typename base::search_result;
  using typename base::target;
  using typename base::value_type;
  using key_type = Key;
  using mapped_type = Mapped;
  using taken_type = typename entry::taken_type;
  using reference = std::conditional_t<maps && !weighted, value_type&, const value_type&>;
  using const_reference = const value_type&;
  using hasher = Hash;
  using key_equal = KeyEqual;
  using allocator_type = Allocator;
  static constexpr const char* name = !maps      ? "ranking"
                                      : weighted ? (stable ? "weighted_map" : "flat_weighted_map")
                                                 : (stable ? "ranked_map" : "flat_ranked_map");
  static constexpr const char* noun = "rank";
  static constexpr bool compares_itself = false;
  static constexpr bool transparent = functions::transparent;
  template <class K>
  static constexpr bool looks_up = functions::template accept<K>;

  explicit keyed_store(const Allocator& allocator, const Weigh& weigh = Weigh(),
                       const Hash& hash = Hash(), const KeyEqual& equal = KeyEqual())
      : base(allocator), weigh_(weigh), functions_{hash, equal} {}

  // The functions are copied, so that the source stays usable.
  // NOLINTBEGIN(performance-move-constructor-init)
  keyed_store(keyed_store&& other) noexcept
      : base(static_cast<base&&>(other)), weigh_(other.weigh_), functions_(other.functions_) {}
  // NOLINTEND(performance-move-constructor-init)

  keyed_store blank(const Allocator& allocator) const {
    return keyed_store(allocator, weigh_, functions_.hash, functions_.equal);
  }

  const Weigh& weigher() const noexcept { return weigh_; }
  const Hash& hash_function() const noexcept { return functions_.hash; }
  const KeyEqual& key_eq() const noexcept { return functions_.equal; }

  void fill(const keyed_store& source) {
    this->copy_from(source, [this](entry& old) {
      return make(old.hash(), std::as_const(old.key()), static_cast<const Mapped&>(old.value()));
    });
  }

  void fill(keyed_store&& source) {
    if constexpr (!stable) {
      this->pack_from(source, [this](entry& old) {
        return make(old.hash(), std::move(old.key()), static_cast<Mapped&&>(old.value()));
      });
    } else if constexpr (!std::is_nothrow_move_constructible_v<Mapped> &&
                         std::is_copy_constructible_v<value_type>) {
      fill(std::as_const(source));
    } else {
      // If a value's move throws, the source must still have its keys.
      using key_source = std::conditional_t<std::is_nothrow_move_constructible_v<Mapped> ||
                                                !std::is_copy_constructible_v<Key>,
                                            Key&&, const Key&>;
      buffer<typename entry::empty_box, Allocator> boxes(tree_.get_allocator());
      boxes.resize(source.tree_.count());
      for (auto& box : boxes) box = entry::make_box(tree_.get_allocator());
      auto box = boxes.begin();
      this->pack_from(source, [&box](entry& old) {
        return entry(std::move(*box++), old.hash(), static_cast<key_source>(old.key()),
                     std::move(old.value()));
      });
    }
  }

  std::uint64_t hash_of(const auto& key) const { return functions_.hash_of(key); }

  template <class K>
  RANKRING_INLINE search_result find(const K& key, std::uint64_t hash) const {
    search_result at{hash};
    at.address = tree_.index()[hash].find(hash, [&](std::uint32_t address) {
      at.home = tree_.leaf(address / cells);
      at.cell = address % cells;
      entry& candidate = at.home->entry_in(at.cell);
      return candidate.memo.is_key(hash, [&] { return functions_.equals(candidate.key(), key); });
    });
    return at;
  }

  template <class K>
  RANKRING_INLINE search_result find(const K& key) const {
    return find(key, hash_of(key));
  }

  /// A look-up for `move_to_end`, which does what the last one put off while the bucket arrives.
  RANKRING_INLINE search_result find_to_move(const auto& key) {
    const std::uint64_t hash = hash_of(key);
    tree_.index()[hash].fetch(hash);
    tree_.lift_finger();
    return find(key, hash);
  }

  /// Two look-ups whose cache misses overlap.
  RANKRING_INLINE std::pair<search_result, search_result> find_both(const auto& key,
                                                                    const auto& other) const {
    const std::uint64_t hash = hash_of(key);
    const std::uint64_t other_hash = hash_of(other);
    tree_.index()[other_hash].fetch(other_hash);
    return {find(key, hash), find(other, other_hash)};
  }

  /// A look-up, and where the element at a rank is. The descent runs while the bucket arrives.
  RANKRING_INLINE std::pair<search_result, target> find_and_aim(const auto& key,
                                                                count_type rank) const {
    const std::uint64_t hash = hash_of(key);
    tree_.index()[hash].fetch(hash);
    const auto [into, slot] = tree_.locate(rank);
    tree_.fetch_weights(into);
    return {find(key, hash), target{{into, slot}, rank}};
  }

  /// `where` is a rank, a gap or an end.
  template <class K, class... Args>
  void insert(auto where, const search_result& absent, weight_type weight, K&& key,
              Args&&... args) {
    hash_table& table = tree_.index().reserve_one(absent.hash, stored());
    const auto into = this->prepare(where);
    const std::uint32_t address = this->put(
        into, make(absent.hash, std::forward<K>(key), std::forward<Args>(args)...), weight);
    table.insert(absent.hash, address);
  }

  template <class K>
  void rename(const search_result& at, count_type /*rank*/, const search_result& absent, K&& key) {
    tree_.index().reserve_one(absent.hash, stored());
    Key fresh = detail::make_element<Key>(tree_.get_allocator(), std::forward<K>(key));
    entry& renamed = at.home->entry_in(at.cell);
    detail::trade(renamed.key(), fresh);  // the old key ends once the edit is complete
    renamed.memo = typename entry::memo_type(absent.hash);
    tree_.index()[at.hash].erase(at.hash, at.home->address(at.cell));
    tree_.index()[absent.hash].insert(absent.hash, at.home->address(at.cell));
  }

  /// It assigns, as a standard map does, unless a new value in place of the old one is safer.
  template <class Value>
  void replace(leaf_slot<leaf> at, weight_type weight, Value&& value) {
    constexpr bool assigns = !weighted && (std::is_nothrow_assignable_v<Mapped&, Value> ||
                                           !std::is_nothrow_move_constructible_v<Mapped>);
    if constexpr (assigns) {
      value_in(at) = std::forward<Value>(value);
    } else {
      auto fresh = detail::make_element<Mapped>(tree_.get_allocator(), std::forward<Value>(value));
      detail::trade(value_in(at), fresh);
      this->reweigh(at, weight);
    }
  }

  decltype(auto) value_in(leaf_slot<leaf> at) noexcept {
    return at.leaf->entry_at(at.slot).value();
  }

  // The element moves out first, since a stable map's may throw.
  taken_type take(count_type position) {
    const auto [from, slot] = tree_.seek(position);
    taken_type taken = from->entry_at(slot).take();
    this->remove({from, slot}, from->cell_at(slot));
    return taken;
  }

 private:
  template <class... Parts>
  entry make(std::uint64_t hash, Parts&&... parts) const {
    return entry::make(tree_.get_allocator(), hash, std::forward<Parts>(parts)...);
  }

  [[no_unique_address]] Weigh weigh_;
  [[no_unique_address]] functions functions_;
};

}  // namespace rankring::detail
