// The usual ways to keep a ranking, behind the calls of rankring::ranking.
#pragma once

#include <algorithm>
#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/member.hpp>
#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <iterator>
#include <numeric>
#include <optional>
#include <vector>

namespace rankring::bench {

using label = std::int64_t;

/// A sorted tree keeps a hand-set order through labels with room between them.
inline constexpr label spacing = label{1} << 38;

/// A label for the gap at `rank` of an ordered range of `size`, where `nth` finds an element.
/// When a gap has no room left, which is rare, `relabel` spreads all labels out again.
label label_for_gap(std::size_t rank, std::size_t size, auto nth, auto label_of, auto relabel) {
  if (size == 0) return 0;
  if (rank == size) return label_of(nth(size - 1)) + spacing;
  const auto next = nth(rank);
  if (rank == 0) return label_of(next) - spacing;
  const auto previous = std::prev(next);
  if (label_of(next) - label_of(previous) < 2) relabel();
  return std::midpoint(label_of(previous), label_of(next));
}

template <class Key>
class multi_index_ranking {
  struct item {
    label order;
    Key key;
  };
  using by_order =
      boost::multi_index::ranked_unique<boost::multi_index::member<item, label, &item::order>>;
  using by_key =
      boost::multi_index::hashed_unique<boost::multi_index::member<item, Key, &item::key>>;

 public:
  void push_back(const Key& key) { items_.insert(items_.end(), {gap(items_.size()), key}); }
  void insert_at(std::size_t rank, const Key& key) { items_.insert({gap(rank), key}); }
  bool erase(const Key& key) { return items_.template get<1>().erase(key) == 1; }
  std::optional<std::size_t> rank_of(const Key& key) const { return items_.rank(find(key)); }
  const Key& at(std::size_t rank) const { return items_.nth(rank)->key; }
  std::optional<std::size_t> move_to_front(const Key& key) { return move_to(key, 0); }

  std::optional<std::size_t> move_to(const Key& key, std::size_t rank) {
    const auto it = find(key);
    const std::size_t from = items_.rank(it);
    items_.modify(it, [order = gap(rank + (from < rank))](item& moved) { moved.order = order; });
    return from;
  }

 private:
  auto find(const Key& key) const {
    return items_.template project<0>(items_.template get<1>().find(key));
  }

  label gap(std::size_t rank) {
    const auto nth = [&](std::size_t i) {
      return i == 0 ? items_.begin() : i + 1 == items_.size() ? --items_.end() : items_.nth(i);
    };
    const auto relabel = [&] {  // in place, because the order stays
      label next = 0;
      for (const item& each : items_) const_cast<label&>(each.order) = next += spacing;
    };
    return label_for_gap(rank, items_.size(), nth, [](auto it) { return it->order; }, relabel);
  }

  boost::multi_index_container<item, boost::multi_index::indexed_by<by_order, by_key>> items_;
};

template <class Key>
class pb_ds_ranking {
 public:
  void push_back(const Key& key) { insert_at(tree_.size(), key); }
  void insert_at(std::size_t rank, const Key& key) {
    tree_.insert({labels_[key] = gap(rank), key});
  }
  const Key& at(std::size_t rank) const { return tree_.find_by_order(rank)->second; }
  std::optional<std::size_t> move_to_front(const Key& key) { return move_to(key, 0); }

  std::optional<std::size_t> rank_of(const Key& key) const {
    return tree_.order_of_key(labels_.find(key)->second);
  }

  bool erase(const Key& key) {
    const auto it = labels_.find(key);
    const bool erased = tree_.erase(it->second);
    labels_.erase(it);
    return erased;
  }

  std::optional<std::size_t> move_to(const Key& key, std::size_t rank) {
    label& order = labels_.find(key)->second;
    const std::size_t from = tree_.order_of_key(order);
    tree_.erase(order);
    tree_.insert({order = gap(rank), key});
    return from;
  }

 private:
  label gap(std::size_t rank) {
    const auto nth = [&](std::size_t i) {
      return i == 0                  ? tree_.begin()
             : i + 1 == tree_.size() ? --tree_.end()
                                     : tree_.find_by_order(i);
    };
    const auto relabel = [&] {  // in place, because the order stays
      label next = 0;
      for (auto& [order, key] : tree_) labels_[key] = const_cast<label&>(order) = next += spacing;
    };
    return label_for_gap(rank, tree_.size(), nth, [](auto it) { return it->first; }, relabel);
  }

  __gnu_pbds::tree<label, Key, std::less<>, __gnu_pbds::rb_tree_tag,
                   __gnu_pbds::tree_order_statistics_node_update>
      tree_;
  boost::unordered_flat_map<Key, label> labels_;
};

/// Counts the keys that were used later. It can only move to the front, and is told beforehand how
/// many uses there will be, which spares it from ever compacting its timestamps.
template <class Key>
class fenwick_ranking {
 public:
  explicit fenwick_ranking(std::size_t uses) : counts_(uses + 1) {}

  void push_front(const Key& key) { add(times_[key] = ++now_, 1); }

  std::optional<std::size_t> move_to_front(const Key& key) {
    const auto it = times_.find(key);
    if (it == times_.end()) return std::nullopt;
    std::size_t rank = times_.size();
    for (std::uint32_t i = it->second; i > 0; i &= i - 1) rank -= counts_[i];
    add(it->second, UINT32_MAX);
    add(it->second = ++now_, 1);
    return rank;
  }

 private:
  void add(std::uint32_t time, std::uint32_t delta) {
    for (; time < counts_.size(); time += time & -time) counts_[time] += delta;
  }

  std::vector<std::uint32_t> counts_;
  boost::unordered_flat_map<Key, std::uint32_t> times_;
  std::uint32_t now_ = 0;
};

template <class Key>
class vector_ranking {
 public:
  void push_back(const Key& key) { keys_.push_back(key); }
  void insert_at(std::size_t rank, const Key& key) { keys_.insert(iterator_at(rank), key); }
  const Key& at(std::size_t rank) const { return keys_[rank]; }
  std::optional<std::size_t> move_to_front(const Key& key) { return move_to(key, 0); }
  std::optional<std::size_t> rank_of(const Key& key) const { return index(key); }

  bool erase(const Key& key) {
    keys_.erase(iterator_at(index(key)));
    return true;
  }

  std::optional<std::size_t> move_to(const Key& key, std::size_t rank) {
    const std::size_t from = index(key);
    Key moved = std::move(keys_[from]);
    if (from < rank) std::move(iterator_at(from + 1), iterator_at(rank + 1), iterator_at(from));
    if (rank < from)
      std::move_backward(iterator_at(rank), iterator_at(from), iterator_at(from + 1));
    keys_[rank] = std::move(moved);
    return from;
  }

 private:
  auto iterator_at(std::size_t rank) { return keys_.begin() + static_cast<std::ptrdiff_t>(rank); }

  std::size_t index(const Key& key) const {
    return static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
  }

  std::vector<Key> keys_;
};

}  // namespace rankring::bench
