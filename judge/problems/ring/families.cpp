#include "problems/ring/families.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "problems/cases/dice.hpp"
#include "problems/ring/lines.hpp"
#include "problems/ring/problem.hpp"

namespace rankring::judge {
namespace {

using namespace ring_problem;

// A case that is being written. A family is a function from this to the next operation.
struct draft {
  std::int64_t m;
  std::int64_t left;  // operations to come, this one included
  dice roll;
  small_state network;
  action previous = action::print;

  std::int64_t lap() const { return lap_of(network); }
  std::int64_t position() const { return static_cast<std::int64_t>(network.ports().position()); }
  std::int64_t any_sign(std::int64_t x) { return roll.one_of({x, -x}); }

  std::int64_t any_walk() {
    const std::int64_t reach = std::min(longest_walk, 2 * lap());
    return roll.between(-reach, reach);
  }

  // Either of the two ways to write so many steps forward.
  operation jump(std::int64_t steps) {
    return roll.one_of<operation>({{action::forward, steps}, {action::backward, -steps}});
  }

  operation any_edit() { return {roll.one_of({action::remove, action::insert})}; }

  // Whether to break off the work that a family is about. That is often in a short case, which
  // looks for wrong answers, and once in 1,000 operations at full size, which looks for slowness.
  bool pauses() { return roll.one_in(std::max<std::int64_t>(4, m / 100)); }

  // Mostly the jump. Edits keep the lap changing, and prints show where the jumps end.
  operation mostly_jump(std::int64_t steps) {
    if (!pauses()) return jump(steps);
    return roll.one_in(2) ? any_edit() : operation{action::print};
  }
};

enum class ending { print, any };

// A case ends with a print, so that no operation before it is wasted.
template <operation (*Next)(draft&), ending End = ending::print>
test_case make(const recipe& wanted) {
  test_case result{wanted.n, {}};
  for (draft d{wanted.m, wanted.m, dice(wanted.seed), small_state(wanted.n)}; d.left > 0;
       --d.left) {
    const operation op = End == ending::print && d.left == 1 ? operation{action::print} : Next(d);
    d.network.apply(op);
    d.previous = op.what;
    result.lines.push_back(to_line(op));
  }
  return result;
}

// ---- The families on the method

operation silent(draft& d) { return d.roll.one_in(2) ? d.any_edit() : d.jump(d.any_walk()); }

operation uniform(draft& d) { return d.roll.one_in(4) ? operation{action::print} : silent(d); }

operation laps(draft& d) {
  const std::int64_t farthest = statement_limits.operand.high;
  if (d.roll.one_in(8) && std::abs(shorter_way(farthest, d.lap())) <= longest_walk) {
    return d.jump(d.any_sign(farthest));
  }
  const std::int64_t most = most_laps(d.lap());
  const std::int64_t count = d.any_sign(most - d.roll.between(0, most / 100));
  return d.mostly_jump(count * d.lap() + d.any_walk());
}

operation far(draft& d) {
  return d.pauses() ? operation{action::print} : d.jump(d.any_sign(longest_walk));
}

// This is the long way both for a walk that only goes forward, and for one that follows the sign.
operation detour(draft& d) { return d.mostly_jump(d.lap() - d.roll.between(1, 3)); }

// Edits at the two ends in turn, so a gap in an array has to cross all of it each time. Inserts
// make that way longer, which pays early on. Later, removing the last roboport saves a jump.
operation seam(draft& d) {
  if (d.pauses()) return d.roll.one_in(2) ? d.any_edit() : operation{action::print};
  if (d.previous == action::insert) {
    const std::int64_t other_end = 2 * d.position() < d.lap() ? -1 : 0;
    const std::int64_t walk = shorter_way(other_end - d.position(), d.lap());
    return d.jump(std::clamp(walk, -longest_walk, longest_walk));
  }
  const bool is_late = d.left < d.m * 3 / 5;
  return {is_late && d.position() == d.lap() - 1 ? action::remove : action::insert};
}

// Inserts move the middle away, so a jump catches up whenever it is 0.25% of a lap ahead.
operation middle(draft& d) {
  const std::int64_t behind = d.lap() / 2 - d.position();
  if (behind > d.lap() / 400) return d.jump(std::min(behind, longest_walk));
  return {d.pauses() ? action::print : action::insert};
}

operation grow(draft& d) { return d.left == 2 ? d.jump(1) : operation{action::insert}; }

operation drain(draft& d) { return d.roll.one_in(4) ? uniform(d) : operation{action::remove}; }

operation refill(draft& d) { return d.lap() > 2 ? operation{action::remove} : uniform(d); }

// ---- The families on capacity. Each fills something with nearly all operations. A write past the
// end of an array often goes unnoticed, so the last operations read back what was written.

// How many operations read back; an odd number. At full size that is 0.9% of them, which is enough
// for a whole lap of the largest ring.
std::int64_t reading(const draft& d) { return std::max<std::int64_t>(7, d.m * 9 / 1000) | 1; }

// Inserts one more roboport, which takes the last node of a pool or of a free list, and prints it.
// Then it goes round and prints after each jump, with a stop on either side of the seam.
operation read_back(draft& d) {
  if (d.left == reading(d)) return {action::insert};
  if (d.left == reading(d) - 1) return d.jump(1);
  if (d.left % 2 == 1) return {action::print};
  const std::int64_t to_the_last = d.lap() - 1 - d.position();
  return d.jump(std::clamp<std::int64_t>(to_the_last, 1, longest_walk));
}

template <operation (*Fill)(draft&)>
operation fill_and_read(draft& d) {
  return d.left > reading(d) ? Fill(d) : read_back(d);
}

// Fills from roboport n, which is the last of the list and has the longest number.
template <action What>
operation from_the_last(draft& d) {
  return d.left == d.m ? d.jump(-1) : operation{What};
}

operation front(draft&) { return {action::insert}; }

constexpr auto back = from_the_last<action::insert>;

operation removals(draft&) { return {action::remove}; }

constexpr auto prints = from_the_last<action::print>;

// As many whole laps as x allows, which at the highest n is -1000000000.
operation wide(draft& d) {
  return {action::forward, statement_limits.operand.low / d.lap() * d.lap()};
}

constexpr family families[] = {
    {"random", "every operation, with short jumps of either sign", make<uniform>},
    {"laps", "jumps of many laps, close to the limit of x", make<laps>},
    {"far", "nearly all jumps, each the longest walk allowed", make<far>},
    {"detour", "jumps of almost a lap: the other way is shorter", make<detour>},
    {"seam", "edits on either side of where the ring closes, in turn", make<seam>},
    {"middle", "inserts halfway round: the most shifting in a deque", make<middle>},
    {"grow", "all inserts: the most nodes, and the most shifting in an array", make<grow>},
    {"drain", "mostly removals, which go on when the ring is empty", make<drain>, aim::method,
     true},
    {"refill", "empties the ring and fills it again, over and over", make<refill>, aim::method,
     true},
    {"silent", "never prints, so the output is empty", make<silent, ending::any>},
    {"front", "the most inserts after the first, then reads them back", make<fill_and_read<front>>,
     aim::capacity},
    {"back", "likewise after the last", make<fill_and_read<back>>, aim::capacity},
    {"removals", "likewise the most removals", make<fill_and_read<removals>>, aim::capacity},
    {"prints", "the longest output", make<fill_and_read<prints>>, aim::capacity},
    {"wide", "the longest input", make<fill_and_read<wide>>, aim::capacity},
};

constexpr std::int64_t most_n = statement_limits.n.high;
constexpr std::int64_t most_m = statement_limits.m.high;

constexpr recipe special_cases[] = {
    {"random", 1, 1},
    {"silent", 1, 1},
    {"laps", 1, 100},
    {"random", 2, 100},
    {"random", most_n, 1},
    {"far", 2 * longest_walk, 1'000},      // both ways are equally long
    {"far", 2 * longest_walk + 1, 1'000},  // the other way is one step too long
    {"laps", 2 * longest_walk, most_m},
    {"refill", 1, most_m},
    {"refill", most_n / 2, most_m},
    {"drain", most_n / 2, most_m},
};

}  // namespace

std::span<const family> ring_families() { return families; }
std::span<const recipe> special_ring_cases() { return special_cases; }

}  // namespace rankring::judge
