// Every command, as the server is told of it.
#pragma once

#include <array>
#include <cstdint>

#include "commands/dragging.hpp"
#include "commands/editing.hpp"
#include "commands/popping.hpp"
#include "commands/reading.hpp"
#include "commands/request.hpp"
#include "commands/syntax.hpp"
#include "commands/taking.hpp"
#include "commands/transferring.hpp"
#include "commands/waiting.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// The server's flags for a command, and its ACL categories.
struct nature {
  const char* flags;
  const char* categories;
};

inline constexpr nature fast_read{"readonly fast", "read fast"};
inline constexpr nature slow_read{"readonly", "read slow"};
inline constexpr nature fast_write{"write fast", "write fast"};
inline constexpr nature slow_write{"write", "write slow"};
inline constexpr nature blocking_write{"write blocking", "write slow blocking"};
// A move may split a node, and so adds memory too.
inline constexpr nature fast_growth{"write deny-oom fast", "write fast"};
inline constexpr nature blocking_growth{"write deny-oom blocking", "write slow blocking"};

inline constexpr std::uint64_t counts = api::key_use::read_only;
inline constexpr std::uint64_t reads = api::key_use::read_only | api::key_use::reveals;
inline constexpr std::uint64_t inserts = api::key_use::read_write | api::key_use::inserts;
inline constexpr std::uint64_t updates = api::key_use::read_write | api::key_use::updates;
inline constexpr std::uint64_t deletes = api::key_use::read_write | api::key_use::deletes;
inline constexpr std::uint64_t exchanges = updates | api::key_use::reveals;
inline constexpr std::uint64_t takes = deletes | api::key_use::reveals;

constexpr api::key_spec key_at(int index, std::uint64_t use) {
  return {.use = use, .search = api::key_spec::by_index, .index = index};
}

/// The number of keys is at `index`, and they follow it.
constexpr api::key_spec numkeys_at(int index, std::uint64_t use) {
  api::key_spec keys = key_at(index, use);
  keys.holds = api::key_spec::counted_keys;
  return keys;
}

struct description {
  const char* name;
  void (*run)(request&);
  int arity;  // the words with the name; if negative, at least so many
  nature is;
  // Each of these two ends with an empty entry.
  std::array<api::key_spec, 3> keys;
  std::array<api::argument, 8> arguments;
  const char* complexity;
  const char* summary;
};

// clang-format off
inline constexpr description table[] = {
    {"rr.add", add, -5, fast_growth, {key_at(1, inserts)},
     {syntax::key, syntax::place, syntax::integer("weight", "WEIGHT", api::argument::optional),
      syntax::members},
     "O(k + log n)", "Adds members at a place, and returns how many were new."},
    {"rr.move", move, -4, fast_growth, {key_at(1, exchanges)},
     {syntax::key, syntax::member, syntax::place},
     "O(log n)", "Moves a member to a place, and returns its old rank."},
    {"rr.moverange", move_range, 5, fast_growth, {key_at(1, updates)},
     {syntax::key, syntax::integer("rank"), syntax::integer("count"), syntax::integer("to")},
     "O(log n)", "Moves a range of members, so that the first of them has a given rank."},
    {"rr.rename", rename, 4, fast_growth, {key_at(1, exchanges)},
     {syntax::key, syntax::member, syntax::text("new")},
     "O(log n)", "Renames a member in its place, and returns its rank."},
    {"rr.setweight", set_weight, 4, fast_write, {key_at(1, exchanges)},
     {syntax::key, syntax::member, syntax::integer("weight")},
     "O(log n)", "Gives a member a new weight, and returns the old one."},
    {"rr.rem", remove, -3, fast_write, {key_at(1, deletes)},
     {syntax::key, syntax::text("member", nullptr, api::argument::repeated)},
     "O(k log n)", "Removes members, and returns how many were there."},
    {"rr.remrange", remove_range, 4, slow_write, {key_at(1, deletes)},
     {syntax::key, syntax::integer("start"), syntax::integer("stop")},
     "O(k + log n)", "Removes the members from one rank to another, and returns how many."},

    {"rr.card", card, 2, fast_read, {key_at(1, counts)}, {syntax::key},
     "O(1)", "Returns the number of members."},
    {"rr.total", total, 2, fast_read, {key_at(1, reads)}, {syntax::key},
     "O(1)", "Returns the sum of the weights."},
    {"rr.rank", rank, 3, fast_read, {key_at(1, reads)}, {syntax::key, syntax::member},
     "O(log n)", "Returns the rank of a member."},
    {"rr.weight", weight, 3, fast_read, {key_at(1, reads)}, {syntax::key, syntax::member},
     "O(1)", "Returns the weight of a member."},
    {"rr.ahead", ahead, 3, fast_read, {key_at(1, reads)}, {syntax::key, syntax::member},
     "O(log n)", "Returns the sum of the weights before a member."},
    {"rr.locate", locate, 3, fast_read, {key_at(1, reads)},
     {syntax::key, syntax::integer("offset")},
     "O(log n)", "Returns the member that covers an offset, and how far into it that is."},
    {"rr.range", range, -4, slow_read, {key_at(1, reads)},
     {syntax::key, syntax::integer("start"), syntax::integer("stop"), syntax::with_weights},
     "O(k + log n)", "Returns the members from one rank to another."},

    {"rr.around", around, -5, slow_read, {key_at(1, reads)},
     {syntax::key, syntax::member, syntax::integer("before"), syntax::integer("after"),
      syntax::with_weights},
     "O(k + log n)", "Returns the page around a member, and the rank at which it starts."},

    {"rr.pop", take_now<read_pop>, -3, fast_write, {key_at(1, takes)},
     {syntax::key, syntax::from, syntax::integer("count", nullptr, api::argument::optional)},
     "O(k + log n)", "Removes members from an end, and returns them."},
    {"rr.bpop", take_or_wait<read_bpop>, 4, blocking_write, {key_at(1, takes)},
     {syntax::key, syntax::from, syntax::timeout},
     "O(log n)", "Removes a member from an end and returns it, or waits for one."},
    {"rr.mpop", take_now<read_mpop>, -4, slow_write, {numkeys_at(1, takes)},
     {syntax::numkeys, syntax::keys, syntax::from, syntax::count},
     "O(k + log n)", "Removes members from the first list that has any, and returns them."},
    {"rr.bmpop", take_or_wait<read_bmpop>, -5, blocking_write, {numkeys_at(2, takes)},
     {syntax::timeout, syntax::numkeys, syntax::keys, syntax::from, syntax::count},
     "O(k + log n)", "Removes members from the first list that has any, or waits for one."},

    {"rr.transfer", take_now<read_transfer>, -5, fast_growth,
     {key_at(1, takes), key_at(2, inserts)},
     {syntax::source, syntax::destination, syntax::from, syntax::to, syntax::count, syntax::merge},
     "O(k + log n)", "Moves members from an end of one list to an end of another."},
    {"rr.btransfer", take_or_wait<read_btransfer>, -6, blocking_growth,
     {key_at(1, takes), key_at(2, inserts)},
     {syntax::source, syntax::destination, syntax::from, syntax::to, syntax::timeout,
      syntax::count, syntax::merge},
     "O(k + log n)", "Moves members to another list and returns them, or waits for one."},
    {"rr.bmtransfer", take_or_wait<read_bmtransfer>, -7, blocking_growth,
     {key_at(2, inserts), numkeys_at(3, takes)},
     {syntax::timeout, syntax::key_name("destination", 0), syntax::numkeys,
      syntax::key_name("source", 1, api::argument::repeated), syntax::from, syntax::to,
      syntax::merge},
     "O(log n)", "Moves a member from the first list that has any to another, or waits for one."},
    {"rr.mmove", drag, -6, fast_growth, {key_at(1, takes), key_at(2, inserts)},
     {syntax::source, syntax::destination, syntax::place, syntax::merge, syntax::members},
     "O(k log n)", "Moves named members to a place in any list, and returns how many were there."},
};
// clang-format on

}  // namespace rankring::valkey::commands
