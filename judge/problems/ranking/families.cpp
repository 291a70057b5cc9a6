#include "problems/ranking/families.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <vector>

#include "problems/cases/dice.hpp"
#include "problems/ranking/lines.hpp"
#include "problems/ranking/problem.hpp"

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
  std::vector<std::int64_t> named{};     // the ids that the operations so far were about
  std::vector<std::int64_t> subjects{};  // for each operation, the id that its user had after it

  std::int64_t id_at(std::int64_t rank) { return users.apply({action::who_is, rank}); }
  std::int64_t any_rank() { return roll.between(1, n); }
  action any_move() { return roll.one_of({action::to_top, action::to_bottom}); }

  // The rank of `id` if a user has it, and otherwise any rank.
  std::int64_t rank_or_any(std::int64_t id) {
    const auto rank = rank_of(users, id);
    return rank ? *rank : any_rank();
  }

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
    d.subjects.push_back(d.named.back());
    result.lines.push_back(to_line(op));
  }
  return result;
}

// ---- The families on the method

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

// After some moves of `ascending`, a splay tree is one long path. The first user who has not moved
// is at its far end, and the ranks above and below it lie along the way in turn.
std::int64_t deepest_rank(const draft& d, std::int64_t moves) { return std::min(d.n, moves + 1); }

// Depth times look-ups is highest if each gets half of the operations.
operation sweep(draft& d) {
  const std::int64_t moves = d.m / 2;
  return d.done < moves ? ascending(d) : operation{action::who_is, deepest_rank(d, moves)};
}

// Takes the path from its far end on, so each rank is the deepest that was not yet asked for. That
// shortens the path, so it pays to build it for longer. Renames could build a straight path, which
// costs twice as much, but not every solution makes nodes for them.
operation climb(draft& d) {
  const std::int64_t moves = d.m * 3 / 5;
  if (d.done < moves) return ascending(d);
  const std::int64_t step = d.done - moves;
  const std::int64_t distance = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
  return {action::who_is, std::clamp<std::int64_t>(deepest_rank(d, moves) + distance, 1, d.n)};
}

// GCC's std::unordered_map has 10,273 buckets while it holds 5,088 to 10,273 keys, so multiples of
// that number form one chain. Each rename takes the multiple that the one before gave up. At the
// highest n, a map that also keeps the old ids thus gets no other keys, and no more buckets.
//
// The rehash puts the newest of its 5,087 keys at the end of the chain, and later keys join at the
// start. The key that then moves is a little older, in case a solution's map holds a few more.
operation collisions(draft& d) {
  constexpr std::int64_t buckets = 10'273;
  constexpr std::int64_t deepest_key = 5'080;
  const std::int64_t keys = std::min((d.m + 1) / 2, statement_limits.n.high / buckets);
  const auto new_id = [&](std::int64_t turn) { return buckets * (keys + 1 - turn); };
  if (d.done < keys) return d.rename(d.rank_or_any(new_id(d.done + 1)), new_id(d.done));
  const std::int64_t id = d.id_at(d.rank_or_any(new_id(std::min(keys, deepest_key) - 1)));
  return {d.any_move(), id};
}

// ---- The families on capacity. Each fills something with nearly all operations. A write past the
// end of an array often goes unnoticed, so the last operations read back what was written.

// The operations that fill: at least 99.2% if m is 1,000 or more, and 99.8% at full size.
std::int64_t filling(const draft& d) {
  return d.m - std::max(d.m / 500, std::min<std::int64_t>(d.m / 4, 8));
}

// Asks for a user by rank, then renames it, then moves it. The users are the newest of the filling,
// the oldest, the second newest, and so on: an overflow may also spoil the start of the next array.
operation read_back(draft& d) {
  const std::int64_t step = d.done - filling(d);
  if (step % 3 == 1) return d.rename(d.rank_or_any(d.subjects.back()), d.subjects.back());
  if (step % 3 == 2) return {d.any_move(), d.subjects.back()};
  const std::int64_t turn = step / 3;
  const std::int64_t index = turn % 2 == 0 ? filling(d) - 1 - turn / 2 : turn / 2;
  return {action::who_is, d.rank_or_any(d.subjects.begin()[index])};
}

template <operation (*Fill)(draft&)>
operation fill_and_read(draft& d) {
  return d.done < filling(d) ? Fill(d) : read_back(d);
}

// How deep the leaf of a user's first slot lies in the usual segment tree, on 1 - m to n + m.
int depth_of(const draft& d, std::int64_t user) {
  int depth = 0;
  for (bounds slots{1 - d.m, d.n + d.m}; slots.low < slots.high; ++depth) {
    const std::int64_t middle = std::midpoint(slots.low, slots.high);
    slots = user <= middle ? bounds{slots.low, middle} : bounds{middle + 1, slots.high};
  }
  return depth;
}

// The users, by their first ids, are cut into m equal stretches, and this takes one from the next
// stretch. So each operation cuts an interval in three, and needs a path of its own in a segment
// tree. Of a few neighbours, it takes the one whose path is longest.
std::int64_t next_spread_user(const draft& d) {
  const std::int64_t stretch = std::max<std::int64_t>(1, d.n / d.m);
  const std::int64_t first = 1 + (d.done * stretch + stretch / 2) % d.n;
  const std::int64_t neighbours = std::clamp<std::int64_t>(stretch / 2, 1, 4);
  const auto candidates = std::views::iota(first, first + neighbours);
  return std::ranges::max(candidates, {}, [&](std::int64_t user) { return depth_of(d, user); });
}

// The ids above n, spread evenly from the highest down.
std::int64_t next_new_id(const draft& d) {
  return all_ids.high - d.done * ((all_ids.high - d.n) / d.m);
}

operation top(draft& d) { return {action::to_top, next_spread_user(d)}; }

operation bottom(draft& d) { return {action::to_bottom, next_spread_user(d)}; }

// Nobody moves, so a user's first id is also its rank.
operation renames(draft& d) { return d.rename(next_spread_user(d), next_new_id(d)); }

// At the highest n, both operands and the answer have nine digits.
operation wide(draft& d) { return d.rename(d.n, next_new_id(d)); }

constexpr family families[] = {
    {"random", "every operation, on users drawn evenly", make<uniform>},
    {"reuse", "the same few users again, and ids that were given up", make<reuse>},
    {"ends", "the top and bottom ranks; the lowest and highest ids", make<ends>},
    {"scatter", "every move cuts an interval in three: the most nodes", make<scatter>},
    {"ascending", "rising ids go to the top: deep unbalanced trees", make<ascending>},
    {"descending", "falling ids go to the bottom", make<descending>},
    {"sweep", "ascending, then asks for the deepest rank over and over", make<sweep>},
    {"climb", "ascending, then asks for ever less deep ranks", make<climb>},
    {"collisions", "new ids that share a bucket of GCC's unordered_map", make<collisions>},
    {"top", "the most moves to the top, then reads them back", make<fill_and_read<top>>,
     aim::capacity},
    {"bottom", "likewise to the bottom", make<fill_and_read<bottom>>, aim::capacity},
    {"renames", "likewise the most renamed users and new ids", make<fill_and_read<renames>>,
     aim::capacity},
    {"wide", "the longest input and output", make<fill_and_read<wide>>, aim::capacity},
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
    {"top", second_subtask, most_m},
    {"bottom", second_subtask, most_m},
    {"renames", second_subtask, most_m},
};

}  // namespace

std::span<const family> ranking_families() { return families; }
std::span<const recipe> special_ranking_cases() { return special_cases; }

}  // namespace rankring::judge
