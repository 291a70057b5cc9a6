// A few pieces that stand for a whole state, however large and however scattered it is.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rankring::judge {

/// The consecutive ids from `first` on, or so many ids that are left out.
struct piece {
  std::int64_t first = 0;  // 0 if they are left out
  std::uint64_t count = 0;

  bool hidden() const noexcept { return first == 0; }

  /// "7", "4…99999997" or "(250 more)".
  std::string label() const {
    if (hidden()) return "(" + std::to_string(count) + " more)";
    const std::int64_t last = first + static_cast<std::int64_t>(count - 1);
    return std::to_string(first) + (count > 1 ? "…" + std::to_string(last) : "");
  }
};

/// The pieces of a state, which cover all its positions in order.
struct excerpt {
  std::vector<piece> pieces;
  std::optional<std::uint64_t> mark;  // the position that a step is about
  std::uint64_t origin;               // where the marked user, or the cursor, was before the step

  /// Shows all of an `interval_ranking` that has few intervals, and otherwise those at both ends
  /// and around the two positions. The marked id is a piece of its own. O(log n).
  excerpt(const auto& ids, std::optional<std::uint64_t> marked, std::uint64_t from)
      : mark(marked), origin(from) {
    if (ids.empty()) return;
    const auto all = ids.intervals();
    const bool few = std::ranges::next(all.begin(), few_intervals, all.end()) == all.end();
    std::map<std::uint64_t, piece> shown;
    gather(ids, 0, few ? few_intervals : 1, shown);
    gather(ids, ids.size() - 1, 1, shown);
    gather(ids, mark.value_or(origin), 2, shown);
    gather(ids, origin, 2, shown);

    const std::uint64_t longest_list = ids.size() <= few_ids ? few_ids : 2;
    std::uint64_t position = 0;
    for (const auto& [start, run] : shown) {
      if (start > position) pieces.push_back({0, start - position});
      const std::uint64_t stop = start + run.count;
      for (position = start; position < stop; position += pieces.back().count) {
        const std::uint64_t count =
            (mark && position < *mark ? std::min(*mark, stop) : stop) - position;
        pieces.push_back({run.first + static_cast<std::int64_t>(position - start),
                          position == mark || count <= longest_list ? 1 : count});
      }
    }
  }

 private:
  static constexpr int few_intervals = 16;
  static constexpr std::uint64_t few_ids = 16;

  // Adds the interval at `position`, and `reach` more on either side, under their first positions.
  static void gather(const auto& ids, std::uint64_t position, int reach,
                     std::map<std::uint64_t, piece>& shown) {
    const auto add = [&](std::uint64_t at) {
      const auto [first, count] = ids.interval_at(at);
      const std::uint64_t start = at - static_cast<std::uint64_t>(ids[at] - first);
      shown[start] = {first, count};
      return start;
    };
    std::uint64_t low = add(position);
    std::uint64_t high = low + shown[low].count;
    for (; reach > 0; --reach) {
      if (low > 0) low = add(low - 1);
      if (high < ids.size()) high += shown[add(high)].count;
    }
  }
};

}  // namespace rankring::judge
