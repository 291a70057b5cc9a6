#include "judge/ranking/families.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "judge/cases/dice.hpp"
#include "judge/ranking/lines.hpp"
#include "judge/ranking/problem.hpp"

namespace rankring::judge {
namespace {

using namespace ranking_problem;

constexpr bounds all_ids = statement_limits.operand;

// A case that is being written. A family is a function from this to the next operation.
struct draft {
  std::int64_t n;
  std::int64_t m;
  dice roll;
  state users{n};
  std::int64_t done = 0;
  std::vector<std::int64_t> named{};  // the ids that the operations so far were about

  std::int64_t id_at(std::int64_t rank) { return users.apply({action::who_is, rank}); }
  std::int64_t any_rank() { return roll.between(1, n); }
  action any_move() { return roll.one_of({action::to_top, action::to_bottom}); }

  // Renames to `wish` if it is free, and otherwise to any id that is.
  operation rename(std::int64_t rank, std::int64_t wish) {
    while (rank_of(users, wish)) wish = roll.between(all_ids.low, all_ids.high);
    return {action::rename, id_at(rank), wish};
  }

  operation any_operation(std::int64_t rank) {
    if (roll.one_in(2)) return {any_move(), id_at(rank)};
    return roll.one_in(2) ? rename(rank, id_at(rank)) : operation{action::who_is, rank};
  }
};

template <operation (*Next)(draft&)>
test_case make(const recipe& wanted) {
  test_case result{wanted.n, {}};
  for (draft d{wanted.n, wanted.m, dice(wanted.seed)}; d.done < d.m; ++d.done) {
    const operation op = Next(d);
    const std::int64_t answer = d.users.apply(op);
    d.named.push_back(op.what == action::who_is ? answer : op.x());
    if (op.what == action::rename) d.named.push_back(op.y());
    result.lines.push_back(to_line(op));
  }
  return result;
}

operation uniform(draft& d) { return d.any_operation(d.any_rank()); }

operation reuse(draft& d) {
  if (d.named.empty() || d.roll.one_in(4)) return uniform(d);
  const std::int64_t recent = std::min<std::int64_t>(std::ssize(d.named), 8);
  std::int64_t id = d.named.end()[-d.roll.between(1, recent)];
  if (d.roll.one_in(4)) id = std::clamp(id + d.roll.one_of({-1, 1}), all_ids.low, all_ids.high);
  const auto rank = rank_of(d.users, id);
  return rank ? d.any_operation(*rank) : d.rename(d.any_rank(), id);
}

operation ends(draft& d) {
  const std::int64_t depth = d.roll.between(0, std::min<std::int64_t>(d.n - 1, 2));
  const std::int64_t rank = d.roll.one_of({1 + depth, d.n - depth});
  if (!d.roll.one_in(4)) return d.any_operation(rank);
  return d.rename(rank, d.roll.one_of({all_ids.low, d.n, d.n + 1, all_ids.high}));
}

// Multiples of a prime above n visit every even id below n before any comes again.
operation scatter(draft& d) {
  constexpr std::int64_t prime = 2'654'435'761;
  const std::int64_t even_ids = std::max<std::int64_t>(1, (d.n - 1) / 2);
  return {d.any_move(), std::min(d.n, 2 + 2 * (d.done * prime % even_ids))};
}

operation ascending(draft& d) { return {action::to_top, 1 + (2 * d.done + 1) % d.n}; }

operation descending(draft& d) { return {action::to_bottom, d.n - (2 * d.done + 1) % d.n}; }

operation sweep(draft& d) {
  return d.done < d.m / 2 ? ascending(d) : operation{action::who_is, 1 + d.done % d.n};
}

// GCC's std::unordered_map has this many buckets while it holds 5,088 to 10,273 keys. The new ids
// are the multiples above n, which are free; at the highest n there are 9,734 of them.
operation collisions(draft& d) {
  constexpr std::int64_t buckets = 10'273;
  const std::int64_t taken = d.n / buckets;
  const auto keys = std::min<std::int64_t>({(d.m + 1) / 2, 10'000, all_ids.high / buckets - taken});
  if (d.done < keys) return d.rename(d.any_rank(), buckets * (taken + d.done + 1));
  const auto rank = rank_of(d.users, buckets * (taken + d.roll.between(1, keys)));
  const std::int64_t id = d.id_at(rank ? *rank : d.any_rank());
  return {d.any_move(), id};
}

constexpr family families[] = {
    {"random", "every operation, on users drawn evenly", make<uniform>},
    {"reuse", "the same few users again, and ids that were given up", make<reuse>},
    {"ends", "the top and bottom ranks; the lowest and highest ids", make<ends>},
    {"scatter", "every move cuts an interval in three: the most nodes", make<scatter>},
    {"ascending", "rising ids go to the top: deep unbalanced trees", make<ascending>},
    {"descending", "falling ids go to the bottom", make<descending>},
    {"sweep", "ascending, then asks for one rank after another", make<sweep>},
    {"collisions", "new ids that share a bucket of GCC's unordered_map", make<collisions>},
};

constexpr std::int64_t most_n = statement_limits.n.high;
constexpr std::int64_t most_m = statement_limits.m.high;
constexpr std::int64_t first_subtask = 1'000;
constexpr std::int64_t second_subtask = 100'000;

constexpr recipe special_cases[] = {
    {"random", 1, 1},
    {"reuse", 1, 100},
    {"ends", 2, 100},
    {"random", most_n, 1},
    {"reuse", most_n, 1'000},
    {"ends", 1, most_m},
    {"random", first_subtask, 1'000},
    {"reuse", first_subtask, most_m},
    {"random", second_subtask, most_m},
    {"reuse", second_subtask, most_m},
    {"scatter", second_subtask, most_m},
};

}  // namespace

std::span<const family> ranking_families() { return families; }
std::span<const recipe> special_ranking_cases() { return special_cases; }

}  // namespace rankring::judge
