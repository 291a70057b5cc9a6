#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

#include "rankring/detail/keyed/hash_index.hpp"
#include "rankring/detail/keyed/keyed_entry.hpp"
#include "rankring/detail/keyed/keyed_leaf.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/tree/runs.hpp"
#include "rankring/detail/tree/tree.hpp"
#include "rankring/detail/tree/weighted_leaf.hpp"
#include "rankring/hash.hpp"

namespace rankring::detail {

/// The inside of a ranking and of both maps: a tree of keyed leaves, and a hash index of the cells.
template <class Key, class Mapped, class Weigh, class Hash, class KeyEqual, class Allocator>
class keyed_store {
 public:
  static constexpr bool maps = !std::same_as<Mapped, no_value>;
  static constexpr bool weighted = !std::same_as<Weigh, unweighed>;

 private:
  static constexpr bool plain_integer =
      std::integral<Key> && sizeof(Key[1]) <= 8 && std::same_as<Hash, rankring::hash<Key>>;
  using entry =
      keyed_entry<Key, Mapped, std::conditional_t<plain_integer, integer_hash, kept_hash>>;
  static constexpr std::size_t cells =
      fanout<Allocator>(std::bit_floor(std::clamp<std::size_t>(8192 / sizeof(entry), 8, 64)));
  using leaf = leaf_weighed_by<keyed_leaf<entry, cells>, Weigh>;
  using index_type = hash_index<Allocator>;
  using count_type = typename leaf::measure_type::count_type;
  using weight_type = typename leaf::measure_type::weight_type;

 public:
  using key_type = Key;
  using mapped_type = Mapped;
  using value_type = typename entry::element_type;
  using taken_type = typename entry::taken_type;
  using size_type = std::size_t;
  using reference = std::conditional_t<maps && !weighted, value_type&, const value_type&>;
  using const_reference = const value_type&;
  using hasher = Hash;
  using key_equal = KeyEqual;
  using allocator_type = Allocator;
  using tree_type = detail::tree<leaf, index_type, Allocator>;
  static constexpr const char* name = weighted ? "weighted_map" : maps ? "ranked_map" : "ranking";
  static constexpr const char* noun = "rank";
  static constexpr size_type max_size = 1U << 30;  // so that leaves a third full have addresses
  static constexpr bool compares_itself = false;
  static constexpr bool transparent = requires {
    typename Hash::is_transparent;
    typename KeyEqual::is_transparent;
  };

  template <class K>
  static constexpr bool looks_up =
      std::same_as<K, Key> || (transparent && std::invocable<const Hash&, const K&> &&
                               std::predicate<const KeyEqual&, const Key&, const K&>);

  static_assert(std::is_nothrow_move_constructible_v<Key> &&
                    std::is_nothrow_move_constructible_v<Mapped>,
                "rankring moves keys and values between nodes: give them a noexcept move "
                "constructor, or hold them by std::unique_ptr");

  /// The result of a look-up: where the key is or, if it is absent, what inserting it needs.
  struct search_result {
    std::uint64_t hash = 0;
    std::uint32_t* address = nullptr;
    leaf* home = nullptr;
    std::size_t cell = 0;

    explicit operator bool() const noexcept { return address != nullptr; }
    value_type& element() const noexcept { return home->entry_in(cell).element; }
    leaf_slot<leaf> find_slot() const noexcept { return {home, home->slot_of(cell)}; }
  };

  explicit keyed_store(const Allocator& allocator, const Weigh& weigh = Weigh(),
                       const Hash& hash = Hash(), const KeyEqual& equal = KeyEqual())
      : tree_(allocator), weigh_(weigh), hash_(hash), equal_(equal) {}

  // The functions are copied, so that the source stays usable.
  // NOLINTBEGIN(performance-move-constructor-init)
  keyed_store(keyed_store&& other) noexcept
      : tree_(std::move(other.tree_)),
        weigh_(other.weigh_),
        hash_(other.hash_),
        equal_(other.equal_) {}
  // NOLINTEND(performance-move-constructor-init)

  keyed_store blank(const Allocator& allocator) const {
    return keyed_store(allocator, weigh_, hash_, equal_);
  }

  const tree_type& tree() const noexcept { return tree_; }
  const Weigh& weigher() const noexcept { return weigh_; }
  const Hash& hash_function() const noexcept { return hash_; }
  const KeyEqual& key_eq() const noexcept { return equal_; }

  template <class Source>
  void fill(Source&& source) {
    constexpr bool copies = std::is_lvalue_reference_v<Source>;
    using key = std::conditional_t<copies, const Key&, Key&&>;
    using value = std::conditional_t<copies, const Mapped&, Mapped&&>;
    add_all(0, source, [&](leaf& from, std::size_t slot) {
      entry& old = from.entry_at(slot);
      return item_of<leaf>{
          make(old.hash(), static_cast<key>(old.key()), static_cast<value>(old.value())),
          from.weight_of(slot)};
    });
  }

  void move_in(count_type to, keyed_store& source) {
    add_all(to, source, [](leaf& from, std::size_t slot) { return detail::move_item(from, slot); });
  }

  void reserve_keys(size_type keys) {
    if (keys <= tree_.count()) return;
    tree_.index().reserve_any(keys - tree_.count(), entry_finder());
    if (keys <= cells && tree_.is_one_leaf()) tree_.reserve(keys - tree_.count());
  }

  template <class K>
  std::uint64_t hash_of(const K& key) const {
    if constexpr (plain_integer) {
      return integer_hash::of(key);
    } else if constexpr (requires { static_cast<std::uint64_t>(hash_(key)); }) {
      return scramble(static_cast<std::uint64_t>(hash_(key)));
    } else {
      static_assert(sizeof(K) == 0,
                    "rankring cannot hash this key: specialize std::hash for it, or pass a Hash "
                    "whose const operator() takes the key and returns an integer");
      return 0;
    }
  }

  template <class K>
  [[gnu::always_inline]] search_result find(const K& key, std::uint64_t hash) const {
    search_result at{hash};
    at.address = tree_.index()[hash].find(hash, [&](std::uint32_t address) {
      at.home = tree_.leaf(address / cells);
      at.cell = address % cells;
      entry& candidate = at.home->entry_in(at.cell);
      return candidate.memo.may_be(hash) && equals(candidate.key(), key);
    });
    return at;
  }

  template <class K>
  [[gnu::always_inline]] search_result find(const K& key) const {
    return find(key, hash_of(key));
  }

  std::pair<search_result, search_result> find_both(const auto& key, const auto& other) const {
    return {find(key), find(other)};
  }

  /// Each pass asks for what the next one reads: the buckets, the leaves, and their parents.
  void fetch(std::span<const std::uint64_t> hashes) const noexcept {
    for (const std::uint64_t hash : hashes) tree_.index()[hash].fetch(hash);
    if (tree_.count() < cached_keys) return;
    const leaf* homes[look_ahead];
    std::size_t found = 0;
    for (const std::uint64_t hash : hashes) {
      const std::uint32_t address = tree_.index()[hash].guess(hash, tree_.first()->address(0));
      prefetch<sizeof(leaf)>(homes[found++] = tree_.leaf(address / cells));
      prefetch(&entry_finder()(address));
    }
    for (const leaf* home : std::span(homes, found)) tree_type::fetch_parent(home);
  }
  static constexpr std::size_t look_ahead = 32;

  [[gnu::flatten]] count_type rank(const search_result& at) const noexcept {
    return rank(at.find_slot());
  }

  template <class K, class... Args>
  void insert(count_type to, const search_result& absent, weight_type weight, K&& key,
              Args&&... args) {
    hash_table& table = tree_.index().reserve_one(absent.hash, entry_finder());
    const leaf_slot<leaf> gap = detail::prepare_insert(tree_, to);
    const search_result at =
        put(gap, make(absent.hash, std::forward<K>(key), std::forward<Args>(args)...), weight);
    table.insert(absent.hash, at.home->address(at.cell));
  }

  [[gnu::flatten]] count_type move(const search_result& at, count_type to) {
    if (!tree_.is_one_leaf()) tree_.reserve(1);
    const leaf_slot<leaf> from = at.find_slot();
    const count_type old_rank = rank(from);
    carry(at, from.slot, to);
    return old_rank;
  }

  template <class K>
  void rename(const search_result& at, count_type /*rank*/, const search_result& absent, K&& key) {
    tree_.index().reserve_one(absent.hash, entry_finder());
    Key fresh = detail::make_element<Key>(tree_.get_allocator(), std::forward<K>(key));
    entry& stored = at.home->entry_in(at.cell);
    auto&& value = stored.value();  // in a ranking, a temporary
    entry renamed(std::move(fresh), std::move(value), absent.hash);
    detail::trade(stored, renamed);  // the old key ends once the edit is complete
    tree_.index()[at.hash].erase(at.hash, at.home->address(at.cell));
    tree_.index()[absent.hash].insert(absent.hash, at.home->address(at.cell));
  }

  template <class Value>
  void replace(leaf_slot<leaf> at, weight_type weight, Value&& value) {
    Mapped fresh = detail::make_element<Mapped>(tree_.get_allocator(), std::forward<Value>(value));
    detail::trade(at.leaf->entry_at(at.slot).value(), fresh);
    detail::reweigh(tree_, at, weight);
  }

  taken_type take(const search_result& at) noexcept {
    return remove(at.find_slot(), at.cell).entry.take();
  }
  taken_type take(count_type position) noexcept { return remove(position).entry.take(); }
  [[gnu::flatten]] void erase(const search_result& at) noexcept { remove(at.find_slot(), at.cell); }

  void erase_range(count_type position, count_type count) noexcept {
    detail::erase_run(tree_, position, count, every);
  }

  void erase_where(auto doomed) noexcept { detail::erase_run(tree_, 0, tree_.count(), doomed); }

  void permute(count_type position, count_type count, auto source) {
    detail::permute(tree_, position, count, source);
  }

  void rotate(count_type low, count_type middle, count_type high) {
    detail::rotate_run(tree_, low, middle, high, [&](count_type from, count_type to) {
      const auto [home, slot] = tree_.locate(from);
      const std::size_t cell = home->cell_at(slot);
      const std::uint64_t hash = home->entry_in(cell).hash();
      carry({hash, tree_.index().find_address(hash, home->address(cell)), home, cell}, slot, to);
    });
  }

  void gather(std::span<const count_type> ranks, count_type to) {
    buffer<item_of<leaf>, Allocator> items(tree_.get_allocator());
    items.reserve(ranks.size());
    if (!tree_.is_one_leaf()) tree_.reserve_run(ranks.size(), false);
    for (const count_type rank : ranks) items.push_back(remove(rank - count_type(items.size())));
    detail::insert_run(tree_, to, items.size(),
                       [next = items.begin()]() mutable { return std::move(*next++); });
  }

 private:
  friend struct inspector;

  // Up to about this many keys, the index and the leaves are in the processor's cache.
  static constexpr std::size_t cached_keys = fanout<Allocator>(30'000);

  auto entry_finder() const noexcept {
    return [this](std::uint32_t address) -> entry& {
      return tree_.leaf(address / cells)->entry_in(address % cells);
    };
  }

  template <class K>
  bool equals(const Key& stored, const K& given) const {
    if constexpr (requires { static_cast<bool>(equal_(stored, given)); }) {
      return static_cast<bool>(equal_(stored, given));
    } else {
      static_assert(sizeof(K) == 0,
                    "rankring cannot compare these keys: give them an operator==, or pass a "
                    "KeyEqual whose const operator() takes two of them");
      return false;
    }
  }

  count_type rank(leaf_slot<leaf> at) const noexcept {
    return tree_.before(at.leaf).count + static_cast<count_type>(at.slot);
  }

  // An rvalue must be intact after a failure, so what can throw is made first.
  template <class K, class... Args>
  entry make(std::uint64_t hash, K&& key, Args&&... args) const {
    const auto make_key = [&] {
      return detail::make_element<Key>(tree_.get_allocator(), std::forward<K>(key));
    };
    const auto make_value = [&] {
      return detail::make_element<Mapped>(tree_.get_allocator(), std::forward<Args>(args)...);
    };
    constexpr bool only_key_allocates = std::uses_allocator_v<Key, Allocator> &&
                                        reaches_elements<Allocator> &&
                                        !std::uses_allocator_v<Mapped, Allocator> &&
                                        sizeof...(Args) == 1 && (std::same_as<Args, Mapped> && ...);
    if constexpr (std::same_as<K, Key> && !only_key_allocates) {
      Mapped value = make_value();
      return entry(make_key(), std::move(value), hash);
    } else {
      Key fresh = make_key();
      return entry(std::move(fresh), make_value(), hash);
    }
  }

  // Adds all of `source`, whose items `get(leaf, slot)` copies or moves.
  void add_all(count_type to, const keyed_store& source, auto get) {
    const count_type count = source.tree_.count();
    const auto count_hashes = [&](typename index_type::census& added) {
      detail::for_each_share(source.tree_, 0, count, [&](leaf& from, std::size_t, std::size_t n) {
        for (std::size_t slot = 0; slot < n; ++slot) added.add(from.entry_at(slot).hash());
      });
    };
    tree_.index().reserve(count, count_hashes, entry_finder());
    tree_.reserve_run(count, to == tree_.count());
    detail::insert_from(tree_, to, source.tree_, 0, count, get);
  }

  // Puts an entry into the tree, but not into the index.
  [[gnu::flatten]] search_result put(leaf_slot<leaf> at, entry&& fresh,
                                     weight_type weight) noexcept {
    const auto [into, slot] = tree_.make_room(at);
    const std::size_t cell = into->insert(slot, std::move(fresh), weight);
    tree_.grow(into, {1, weight});
    return {.home = into, .cell = cell};
  }

  // Takes an entry out of the tree, but not out of the index.
  item_of<leaf> lift(leaf_slot<leaf> at, std::size_t cell) noexcept {
    const weight_type weight = at.leaf->weight_of(at.slot);
    item_of<leaf> lifted{at.leaf->extract(at.slot, cell), weight};
    tree_.shrink(at.leaf, {1, weight});
    return lifted;
  }

  void carry(const search_result& at, std::size_t slot, count_type to) noexcept {
    *at.address = index_type::nowhere;  // a refill may give the cell to another key
    item_of<leaf> carried = lift({at.home, slot}, at.cell);
    const auto land = [&](leaf_slot<leaf> gap) {
      const search_result there = put(gap, std::move(carried.entry), carried.weight);
      *at.address = there.home->address(there.cell);
    };
    // The commonest place gets code of its own, which neither searches nor masks.
    if (to == 0 && tree_.first()->used < room_in(*tree_.first())) return land({tree_.first(), 0});
    const auto [into, within] = tree_.locate(to);
    land({into, within});
  }

  item_of<leaf> remove(leaf_slot<leaf> at, std::size_t cell) noexcept {
    const std::uint64_t hash = at.leaf->entry_in(cell).hash();
    tree_.index()[hash].erase(hash, at.leaf->address(cell));
    return lift(at, cell);
  }

  item_of<leaf> remove(count_type position) noexcept {
    const auto [from, slot] = tree_.locate(position);
    return remove({from, slot}, from->cell_at(slot));
  }

  tree_type tree_;
  [[no_unique_address]] Weigh weigh_;
  [[no_unique_address]] Hash hash_;
  [[no_unique_address]] KeyEqual equal_;
};

}  // namespace rankring::detail
