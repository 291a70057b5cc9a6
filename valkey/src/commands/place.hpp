#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "list.hpp"

namespace rankring::valkey {

/// One of `choices` positions, from a rank that counts from the end if it is negative. The list
/// has `size` members.
inline std::size_t resolve_rank(std::int64_t rank, std::size_t choices, std::size_t size) {
  const auto position = static_cast<std::uint64_t>(rank) + (rank < 0 ? choices : 0);
  if (position >= choices) refuse("rank ", rank, " is out of range (size is ", size, ")");
  return position;
}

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
    if (side_ == side::none) return resolve_rank(rank_, members.size() + 1, members.size());
    return gap_beside(members.rank_of(anchor_));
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
      return journey{*from, resolve_rank(rank_, members.size(), members.size())};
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

  std::size_t gap_beside(std::optional<std::size_t> anchor) const {
    if (!anchor) refuse("the anchor is not a member");
    return side_ == side::after ? *anchor + 1 : *anchor;
  }

  side side_ = side::none;
  std::int64_t rank_ = 0;
  std::string_view anchor_;
};

}  // namespace rankring::valkey
