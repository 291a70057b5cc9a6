#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>

#include "rankring/interval_ranking.hpp"

namespace rankring::judge::ranking_problem {

/// An `engine` on `interval_ranking`. Its memory follows the present order, not the past moves.
class interval_engine {
 public:
  explicit interval_engine(std::int64_t n) {
    const auto count = static_cast<std::uint64_t>(n);
    if (n <= INT32_MAX) {
      narrow_.insert_interval(0, 1, count);
    } else {
      wide_.insert_interval(0, 1, count);
    }
  }

  /// Calls `look` with the `interval_ranking` that holds the ids.
  decltype(auto) visit(auto look) const { return wide_.empty() ? look(narrow_) : look(wide_); }

  std::int64_t id_at(std::int64_t rank) const {
    const auto position = static_cast<std::uint64_t>(rank - 1);
    return wide_.empty() ? narrow_[position] : wide_[position];
  }

  std::int64_t rank_of(std::int64_t id) {
    return with_key(id, [](auto& users, auto key) { return users.rank_of(key); });
  }

  std::int64_t move(std::int64_t id, bool to_top) {
    return with_key(id, [&](auto& users, auto key) {
      return users.move_to(key, to_top ? 0 : users.size() - 1);
    });
  }

  std::int64_t rename(std::int64_t id, std::int64_t new_id) {
    if (id == new_id) return 0;  // the library allows this; the problem does not
    if (new_id > INT32_MAX && wide_.empty()) widen();
    try {
      return with_key(id, [&]<class Id>(auto& users, Id key) {
        return users.rename(key, static_cast<Id>(new_id));
      });
    } catch (const std::invalid_argument&) {
      return 0;
    }
  }

 private:
  // Runs a call of the library that gives an optional rank, and counts that rank from 1.
  std::int64_t with_key(std::int64_t id, auto call) {
    std::optional<std::uint64_t> rank;
    if (!wide_.empty()) {
      rank = call(wide_, id);
    } else if (std::in_range<std::int32_t>(id)) {
      rank = call(narrow_, static_cast<std::int32_t>(id));
    }
    return rank ? static_cast<std::int64_t>(*rank) + 1 : 0;
  }

  void widen() {
    while (wide_.size() < narrow_.size()) {
      const auto [first, count] = narrow_.interval_at(wide_.size());
      wide_.insert_interval(wide_.size(), first, count);
    }
    narrow_.clear();
  }

  // Exactly one of the two is in use: the smaller and faster one, for as long as the ids fit.
  interval_ranking<std::int32_t> narrow_;
  interval_ranking<std::int64_t> wide_;
};

}  // namespace rankring::judge::ranking_problem
