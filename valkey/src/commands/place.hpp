// The arguments that name positions in a list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <stdexcept>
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
    return side_ == side::none ? gap_among(members.size()) : gap_beside_anchor(members);
  }

  /// The gap that the members with these ascending `ranks` are dragged into, as the rows stand
  /// before the move.
  std::size_t for_dragged(const member_map& members, std::span<const std::size_t> ranks) const {
    if (side_ != side::none) return gap_beside_anchor(members);
    std::size_t gap = gap_among(members.size() - ranks.size(), " without those moved");
    for (const std::size_t rank : ranks) {
      if (rank < gap) ++gap;
    }
    return gap;
  }

  /// Moves a member here. Returns the rank that it had, or nullopt if it is absent.
  std::optional<std::size_t> move_here(member_map& members, std::string_view name) const {
    // The map overlaps the cache misses of the member and the place, and so is left to find both.
    if (side_ == side::none) {
      const std::uint64_t rank = resolved(members.size());
      if (rank < members.size()) return members.move_to(name, rank);
      if (!members.contains(name)) return std::nullopt;
      refuse_rank(members.size());
    }
    try {
      return side_ == side::before ? members.move_before(name, anchor_)
                                   : members.move_after(name, anchor_);
    } catch (const std::invalid_argument&) {
      if (!members.contains(name)) return std::nullopt;
      refuse_anchor();
    }
  }

 private:
  enum class side { none, before, after };

  // The rank as one of `choices` positions. It is not below `choices` if it is out of range.
  std::uint64_t resolved(std::size_t choices) const noexcept {
    return static_cast<std::uint64_t>(rank_) + (rank_ < 0 ? choices : 0);
  }

  std::size_t gap_among(std::size_t size, const char* remark = "") const {
    const std::uint64_t gap = resolved(size + 1);
    if (gap > size) refuse_rank(size, remark);
    return gap;
  }

  std::size_t gap_beside_anchor(const member_map& members) const {
    const auto anchor = members.rank_of(anchor_);
    if (!anchor) refuse_anchor();
    return side_ == side::after ? *anchor + 1 : *anchor;
  }

  [[noreturn]] void refuse_rank(std::size_t size, const char* remark = "") const {
    refuse("rank ", rank_, " is out of range (size is ", size, remark, ")");
  }
  [[noreturn]] static void refuse_anchor() { refuse("the anchor is not a member"); }

  side side_ = side::none;
  std::int64_t rank_ = 0;
  std::string_view anchor_;
};

}  // namespace rankring::valkey
