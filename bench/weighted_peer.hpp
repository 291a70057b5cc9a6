#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <ext/pb_ds/assoc_container.hpp>
#include <functional>
#include <optional>
#include <utility>

#include "ranking_peers.hpp"

namespace rankring::bench {

/// A pb_ds tree of order labels whose nodes sum counts and weights, and a flat map from key to
/// label, behind the calls of rankring::weighted_map.
class pb_ds_weighted_map {
  using number = std::uint64_t;

  struct element {
    number key;
    number weight;
  };

  struct sums {
    number count = 0;
    number weight = 0;
  };

  template <class ConstNode, class Node, class Less, class Allocator>
  struct summing_update {
    using metadata_type = sums;

    void operator()(Node at, ConstNode end) const {
      const sums left = under(at.get_l_child(), end);
      const sums right = under(at.get_r_child(), end);
      const_cast<sums&>(at.get_metadata()) = {left.count + 1 + right.count,
                                              left.weight + (*at)->second.weight + right.weight};
    }
  };

 public:
  void push_back(number key, number weight) {
    tree_.insert({labels_[key] = gap(tree_.size()), {key, weight}});
  }

  std::optional<number> offset_of(number key) const {
    return before(labels_.find(key)->second).weight;
  }

  std::pair<std::size_t, number> locate(number offset) const {
    std::size_t position = 0;
    for (auto at = tree_.node_begin();;) {
      const sums left = under(at.get_l_child(), tree_.node_end());
      if (offset < left.weight) {
        at = at.get_l_child();
        continue;
      }
      offset -= left.weight;
      position += left.count;
      if (offset < (*at)->second.weight) return {position, offset};
      offset -= (*at)->second.weight;
      ++position;
      at = at.get_r_child();
    }
  }

  /// Edits the sums in place, which is faster than an erase and an insert.
  void insert_or_assign(number key, number weight) {
    const label order = labels_.find(key)->second;
    const number delta = weight - std::exchange(tree_.find(order)->second.weight, weight);
    for (auto at = tree_.node_begin();;
         at = order < (*at)->first ? at.get_l_child() : at.get_r_child()) {
      const_cast<sums&>(at.get_metadata()).weight += delta;
      if ((*at)->first == order) return;
    }
  }

  std::optional<std::size_t> move_to(number key, std::size_t rank) {
    label& order = labels_.find(key)->second;
    const std::size_t from = before(order).count;
    const auto old = tree_.find(order);
    const element moved = old->second;
    tree_.erase(old);
    tree_.insert({order = gap(rank), moved});
    return from;
  }

 private:
  using tree =
      __gnu_pbds::tree<label, element, std::less<>, __gnu_pbds::rb_tree_tag, summing_update>;

  static sums under(auto at, auto end) { return at == end ? sums() : at.get_metadata(); }

  sums before(label order) const {
    sums passed;
    for (auto at = tree_.node_begin();;) {
      if (order < (*at)->first) {
        at = at.get_l_child();
        continue;
      }
      const sums left = under(at.get_l_child(), tree_.node_end());
      passed = {passed.count + left.count, passed.weight + left.weight};
      if (order == (*at)->first) return passed;
      passed = {passed.count + 1, passed.weight + (*at)->second.weight};
      at = at.get_r_child();
    }
  }

  tree::iterator nth(std::size_t rank) {
    for (auto at = tree_.node_begin();;) {
      const std::size_t left = under(at.get_l_child(), tree_.node_end()).count;
      if (rank == left) return *at;
      at = rank < left ? at.get_l_child() : at.get_r_child();
      if (rank > left) rank -= left + 1;
    }
  }

  label gap(std::size_t rank) {
    const auto relabel = [this] {  // in place, because the order stays
      label next = 0;
      for (auto& [order, row] : tree_)
        labels_[row.key] = const_cast<label&>(order) = next += spacing;
    };
    return label_for_gap(
        rank, tree_.size(), [this](std::size_t i) { return nth(i); },
        [](auto it) { return it->first; }, relabel);
  }

  tree tree_;
  boost::unordered_flat_map<number, label> labels_;
};

}  // namespace rankring::bench
