#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "rankring/detail/keyed/hash_index.hpp"
#include "rankring/detail/keyed/keyed_leaf.hpp"
#include "rankring/detail/tree/tree.hpp"
#include "rankring/hash.hpp"

namespace rankring::detail {

/// The inside of a ranking: a tree of keyed leaves, and a hash index of their cells.
template <class Key, class Hash, class KeyEqual, class Allocator>
class keyed_store {
  static constexpr bool plain_integer =
      std::integral<Key> && sizeof(Key) <= 8 && std::same_as<Hash, rankring::hash<Key>>;
  using entry = std::conditional_t<plain_integer, integer_key<Key>, hashed_key<Key>>;
  static constexpr std::size_t cells =
      fanout<Allocator>(std::bit_floor(std::clamp<std::size_t>(8192 / sizeof(entry), 8, 64)));
  using leaf = keyed_leaf<entry, cells>;
  using weight = typename leaf::weight_type;
  using index_type = hash_index<Allocator>;

 public:
  using value_type = Key;
  using size_type = std::size_t;
  using reference = const Key&;
  using const_reference = const Key&;
  using allocator_type = Allocator;
  using tree_type = detail::tree<leaf, Allocator>;
  static constexpr const char* name = "ranking";
  static constexpr const char* noun = "rank";
  static constexpr size_type max_size = 1U << 30;  // so that leaves a third full have addresses
  static constexpr bool transparent = requires {
    typename Hash::is_transparent;
    typename KeyEqual::is_transparent;
  };

  /// Whether a K can be looked up without making a Key of it.
  template <class K>
  static constexpr bool looks_up =
      std::same_as<K, Key> || (transparent && std::invocable<const Hash&, const K&> &&
                               std::predicate<const KeyEqual&, const Key&, const K&>);

  /// The result of a look-up: where the key is or, if it is absent, what inserting it needs.
  struct spot {
    std::uint64_t hash = 0;
    std::uint32_t* address = nullptr;
    leaf* home = nullptr;
    std::size_t cell = 0;

    explicit operator bool() const noexcept { return address != nullptr; }
  };

  explicit keyed_store(const Allocator& allocator, const Hash& hash = Hash(),
                       const KeyEqual& equal = KeyEqual())
      : tree_(allocator), index_(allocator), hash_(hash), equal_(equal) {}

  // The functors are copied, so that the source stays usable.
  keyed_store(keyed_store&& other) noexcept
      : tree_(std::move(other.tree_)),
        index_(std::move(other.index_)),
        hash_(other.hash_),      // NOLINT(performance-move-constructor-init)
        equal_(other.equal_) {}  // NOLINT(performance-move-constructor-init)

  keyed_store blank(const Allocator& allocator) const {
    return keyed_store(allocator, hash_, equal_);
  }

  const tree_type& tree() const noexcept { return tree_; }
  const Hash& hash_function() const noexcept { return hash_; }
  const KeyEqual& key_eq() const noexcept { return equal_; }

  /// Copies or moves all of `source` into this empty store.
  template <class Source>
  void fill(Source&& source) {
    using key = std::conditional_t<std::is_lvalue_reference_v<Source>, const Key&, Key&&>;
    reserve(source.tree_.weight());
    tree_.reserve_run(source.tree_.weight(), true);
    source.for_each_cell([&](leaf& from, std::size_t cell) {
      const std::uint64_t hash = from.entry(cell).hash();
      index_.insert(hash,
                    place(tree_.weight(), make(static_cast<key>(from.entry(cell).key), hash)));
    });
  }

  /// Makes the index large enough for `keys`.
  void reserve(size_type keys) {
    if (keys > index_.capacity()) reindex(keys);
  }

  template <class K>
  spot find(const K& key) const {
    spot at{hash_of(key)};
    at.address = index_.find(at.hash, [&](std::uint32_t address) {
      at.home = tree_.leaf(address / cells);
      at.cell = address % cells;
      const entry& candidate = at.home->entry(at.cell);
      return candidate.may_have(at.hash) && equal_(candidate.key, key);
    });
    return at;
  }

  std::pair<spot, spot> find(const auto& key, const auto& other) const {
    return {find(key), find(other)};
  }

  weight rank(const spot& at) const noexcept {
    return tree_.position_of(at.home) + leaf::weight_before(at.home->slot_of(at.cell));
  }

  template <class K>
  void insert(weight to, const spot& absent, K&& key) {
    reserve(tree_.weight() + size_type{1});
    tree_.prepare(1);
    index_.insert(absent.hash, place(to, make(std::forward<K>(key), absent.hash)));
  }

  /// Gives a key the rank `to`, and returns the rank it had.
  weight move(const spot& at, weight to) {
    tree_.prepare(1);
    const std::size_t slot = at.home->slot_of(at.cell);
    const weight from = tree_.position_of(at.home) + leaf::weight_before(slot);
    *at.address = index_type::nowhere;  // a refill may give the cell to another key
    *at.address = place(to, extract(at.home, slot, at.cell));
    return from;
  }

  template <class K>
  void rename(const spot& at, weight /*rank*/, const spot& absent, K&& key) {
    entry renamed = make(std::forward<K>(key), absent.hash);
    entry& stored = at.home->entry(at.cell);
    [[maybe_unused]] const entry old = std::move(stored);  // destroyed once the edit is complete
    replace(stored, std::move(renamed));
    index_.erase(at.hash, at.home->address(at.cell));
    index_.insert(absent.hash, at.home->address(at.cell));
  }

  void erase(const spot& at) noexcept { take(at.home, at.home->slot_of(at.cell), at.cell); }

  Key take(weight position) noexcept {
    const auto [from, slot] = tree_.locate(position);
    return take(from, slot, from->cell_at(slot));
  }

  void erase_range(weight position, weight count) noexcept {
    for (; count > 0; --count) take(position);
  }

  void rotate(weight low, weight middle, weight high) {
    tree_.reserve_rotation(0);
    tree_.rotate(low, middle, high, index_);
  }

 private:
  friend struct inspector;

  template <class K>
  std::uint64_t hash_of(const K& key) const {
    if constexpr (plain_integer) {
      return entry(key, 0).hash();
    } else {
      return scramble(static_cast<std::uint64_t>(hash_(key)));
    }
  }

  template <class K>
  entry make(K&& key, std::uint64_t hash) const {
    return {make_element<Key>(tree_.get_allocator(), std::forward<K>(key)), hash};
  }

  void for_each_cell(auto visit) const {
    for (leaf* at = tree_.first(); at; at = tree_type::next(at)) {
      for (std::size_t slot = 0; slot < at->count; ++slot) visit(*at, at->cell_at(slot));
    }
  }

  [[gnu::noinline]] void reindex(size_type keys) {
    replace(index_, index_type(keys, tree_.get_allocator()));
    for_each_cell([&](leaf& at, std::size_t cell) {
      index_.insert(at.entry(cell).hash(), at.address(cell));
    });
  }

  // Puts an entry into the tree, and returns its address.
  std::uint32_t place(weight position, entry&& item) noexcept {
    const auto [found, offset] = tree_.locate(position);
    const auto [into, slot] = tree_.make_room({found, offset}, index_);
    const std::size_t cell = into->insert(slot, std::move(item));
    tree_.grow(into, 1);
    return into->address(cell);
  }

  entry extract(leaf* from, std::size_t slot, std::size_t cell) noexcept {
    entry item = from->extract(slot, cell);
    tree_.shrink(from, 1, index_);
    return item;
  }

  Key take(leaf* from, std::size_t slot, std::size_t cell) noexcept {
    index_.erase(from->entry(cell).hash(), from->address(cell));
    return extract(from, slot, cell).key;
  }

  tree_type tree_;
  index_type index_;
  [[no_unique_address]] Hash hash_;
  [[no_unique_address]] KeyEqual equal_;
};

}  // namespace rankring::detail
