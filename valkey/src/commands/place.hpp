// The arguments that name positions in a list.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>

#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "list.hpp"

namespace rankring::valkey {

/// FIRST or LAST.
class list_end {
 public:
  explicit list_end(request& in) : is_first_(in.accept("FIRST")) {
    if (!is_first_ && !in.accept("LAST")) refuse("syntax error: expected FIRST or LAST");
  }

  bool is_first() const noexcept { return is_first_; }
  const char* word() const noexcept { return is_first_ ? "FIRST" : "LAST"; }

  /// The lowest rank of the `count` members at this end.
  std::size_t rank(const member_map& members, std::size_t count) const noexcept {
    return is_first_ ? 0 : members.size() - count;
  }

  friend bool operator==(list_end, list_end) = default;

 private:
  bool is_first_;
};

/// A start and a stop, as in LRANGE: both are included, and they may lie outside the list.
class rank_range {
 public:
  explicit rank_range(request& in) : start_(in.integer("start")), stop_(in.integer("stop")) {}

  struct run {
    std::size_t first;
    std::size_t count;
  };

  run within(const member_map& members) const noexcept {
    const std::int64_t size = std::ssize(members);
    const std::int64_t first = start_ < 0 ? std::max<std::int64_t>(start_ + size, 0) : start_;
    const std::int64_t last = stop_ < 0 ? stop_ + size : std::min(stop_, size - 1);
    if (first > last) return {0, 0};
    return {static_cast<std::size_t>(first), static_cast<std::size_t>(last - first + 1)};
  }

 private:
  std::int64_t start_;
  std::int64_t stop_;
};

/// FIRST, LAST, AT rank, BEFORE member or AFTER member.
class place {
 public:
  explicit place(request& in) {
    if (in.accept("FIRST")) {
      rank_ = 0;
    } else if (in.accept("LAST")) {
      rank_ = -1;
    } else if (in.accept("AT")) {
      rank_ = in.integer("rank");
    } else if (in.accept("BEFORE")) {
      side_ = side::before;
    } else if (in.accept("AFTER")) {
      side_ = side::after;
    } else {
      refuse("syntax error: expected FIRST, LAST, AT, BEFORE or AFTER");
    }
    if (side_ != side::none) anchor_ = in.member("the anchor");
  }

  /// The rank that the first of some new members gets.
  std::size_t for_new(const member_map& members) const {
    if (side_ == side::none) return one_of(members.size() + 1, members.size());
    return gap_beside(members.rank_of(anchor_));
  }

  /// The gap that the members with these ascending `ranks` are dragged into, as the rows stand
  /// before the move.
  std::size_t for_dragged(const member_map& members, std::span<const std::size_t> ranks) const {
    if (side_ != side::none) return gap_beside(members.rank_of(anchor_));
    const std::size_t staying = members.size() - ranks.size();
    std::size_t gap = one_of(staying + 1, staying, " without those moved");
    for (const std::size_t rank : ranks) {
      if (rank < gap) ++gap;
    }
    return gap;
  }

  struct journey {
    std::size_t from;
    std::size_t to;
  };

  /// The rank that a member has and the one that it gets, or nullopt if it is absent.
  std::optional<journey> for_moved(const member_map& members, std::string_view name) const {
    if (side_ == side::none) {
      const auto from = members.rank_of(name);
      if (!from) return std::nullopt;
      return journey{*from, one_of(members.size(), members.size())};
    }
    std::array<std::optional<std::size_t>, 2> ranks;
    members.ranks_of(std::array{name, anchor_}, ranks.begin());  // their cache misses overlap
    const auto& [from, anchor] = ranks;
    if (!from) return std::nullopt;
    const std::size_t gap = gap_beside(anchor);
    return journey{*from, *from < gap ? gap - 1 : gap};
  }

 private:
  enum class side { none, before, after };

  // The rank as one of `choices` positions. The other arguments explain a refusal.
  std::size_t one_of(std::size_t choices, std::size_t size, const char* remark = "") const {
    const auto position = static_cast<std::uint64_t>(rank_) + (rank_ < 0 ? choices : 0);
    if (position >= choices)
      refuse("rank ", rank_, " is out of range (size is ", size, remark, ")");
    return position;
  }

  std::size_t gap_beside(std::optional<std::size_t> anchor) const {
    if (!anchor) refuse("the anchor is not a member");
    return side_ == side::after ? *anchor + 1 : *anchor;
  }

  side side_ = side::none;
  std::int64_t rank_ = 0;
  std::string_view anchor_;
};

}  // namespace rankring::valkey
