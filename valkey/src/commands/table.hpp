// Every command, as the server is told of it.
#pragma once

#include <array>
#include <cstdint>

#include "commands/editing.hpp"
#include "commands/guard.hpp"
#include "commands/popping.hpp"
#include "commands/reading.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// The arguments, for COMMAND DOCS and the hints of the command-line client.
namespace syntax {
using arg = api::argument;

constexpr arg word(const char* name, const char* token, int flags = 0) {
  return {.name = name, .is = arg::word, .token = token, .flags = flags};
}
constexpr arg integer(const char* name, const char* token = nullptr, int flags = 0) {
  return {.name = name, .is = arg::integer, .token = token, .flags = flags};
}
constexpr arg text(const char* name, const char* token = nullptr, int flags = 0) {
  return {.name = name, .is = arg::text, .token = token, .flags = flags};
}
constexpr arg key_name(const char* name, int index) {
  return {.name = name, .is = arg::key_name, .key_spec_index = index};
}
constexpr arg one_of(const char* name, const arg* choices) {
  return {.name = name, .is = arg::one_of, .choices = choices};
}

inline constexpr arg ends[] = {word("first", "FIRST"), word("last", "LAST"), {}};
inline constexpr arg places[] = {
    ends[0], ends[1], integer("rank", "AT"), text("anchor", "BEFORE"), text("anchor", "AFTER"), {}};
inline constexpr arg key = key_name("key", 0);
inline constexpr arg source = key_name("source", 0);
inline constexpr arg destination = key_name("destination", 1);
inline constexpr arg member = text("member");
inline constexpr arg place = one_of("place", places);
inline constexpr arg from = one_of("from", ends);
inline constexpr arg to = one_of("to", ends);
inline constexpr arg timeout = {.name = "timeout", .is = arg::real};
}  // namespace syntax

/// The server's flags for a command, and its ACL categories.
struct nature {
  const char* flags;
  const char* categories;
};

inline constexpr nature fast_read{"readonly fast", "read fast"};
inline constexpr nature slow_read{"readonly", "read slow"};
inline constexpr nature fast_write{"write fast", "write fast"};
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

struct description {
  const char* name;
  api::handler run;
  int arity;  // the words with the name; if negative, at least so many
  nature is;
  std::array<std::uint64_t, 2> key_uses;  // of the first arguments
  std::array<api::argument, 6> arguments;
  const char* complexity;
  const char* summary;
};

// clang-format off
inline constexpr description table[] = {
    {"rr.add", guarded<add>, -5, fast_growth, {inserts},
     {syntax::key, syntax::place, syntax::integer("weight", "WEIGHT", api::argument::optional),
      syntax::text("member", "MEMBERS", api::argument::repeated)},
     "O(k + log n)", "Adds members at a place, and returns how many were new."},
    {"rr.move", guarded<move>, -4, fast_growth, {exchanges},
     {syntax::key, syntax::member, syntax::place},
     "O(log n)", "Moves a member to a place, and returns its old rank."},
    {"rr.moverange", guarded<move_range>, 5, fast_growth, {updates},
     {syntax::key, syntax::integer("rank"), syntax::integer("count"), syntax::integer("to")},
     "O(log n)", "Moves a range of members, so that the first of them has a given rank."},
    {"rr.rename", guarded<rename>, 4, fast_growth, {exchanges},
     {syntax::key, syntax::member, syntax::text("new")},
     "O(log n)", "Renames a member in its place, and returns its rank."},
    {"rr.setweight", guarded<set_weight>, 4, fast_write, {exchanges},
     {syntax::key, syntax::member, syntax::integer("weight")},
     "O(log n)", "Gives a member a new weight, and returns the old one."},
    {"rr.rem", guarded<remove>, -3, fast_write, {deletes},
     {syntax::key, syntax::text("member", nullptr, api::argument::repeated)},
     "O(k log n)", "Removes members, and returns how many were there."},

    {"rr.card", guarded<card>, 2, fast_read, {counts}, {syntax::key},
     "O(1)", "Returns the number of members."},
    {"rr.total", guarded<total>, 2, fast_read, {reads}, {syntax::key},
     "O(1)", "Returns the sum of the weights."},
    {"rr.rank", guarded<rank>, 3, fast_read, {reads}, {syntax::key, syntax::member},
     "O(log n)", "Returns the rank of a member."},
    {"rr.weight", guarded<weight>, 3, fast_read, {reads}, {syntax::key, syntax::member},
     "O(1)", "Returns the weight of a member."},
    {"rr.ahead", guarded<ahead>, 3, fast_read, {reads}, {syntax::key, syntax::member},
     "O(log n)", "Returns the sum of the weights before a member."},
    {"rr.locate", guarded<locate>, 3, fast_read, {reads}, {syntax::key, syntax::integer("offset")},
     "O(log n)", "Returns the member that covers an offset, and how far into it that is."},
    {"rr.range", guarded<range>, -4, slow_read, {reads},
     {syntax::key, syntax::integer("start"), syntax::integer("stop"),
      syntax::word("withweights", "WITHWEIGHTS", api::argument::optional)},
     "O(k + log n)", "Returns the members from one rank to another."},

    {"rr.pop", guarded<pop>, -3, fast_write, {takes},
     {syntax::key, syntax::from, syntax::integer("count", nullptr, api::argument::optional)},
     "O(k + log n)", "Removes members from an end, and returns them."},
    {"rr.bpop", guarded<take_or_wait<popping>>, 4, blocking_write, {takes},
     {syntax::key, syntax::from, syntax::timeout},
     "O(log n)", "Removes a member from an end and returns it, or waits for one."},
    {"rr.transfer", guarded<transfer>, 5, fast_growth, {takes, inserts},
     {syntax::source, syntax::destination, syntax::from, syntax::to},
     "O(log n)", "Moves a member from an end of one list to an end of another, and returns it."},
    {"rr.btransfer", guarded<take_or_wait<transferring>>, 6, blocking_growth, {takes, inserts},
     {syntax::source, syntax::destination, syntax::from, syntax::to, syntax::timeout},
     "O(log n)", "Moves a member to another list and returns it, or waits for one."},
};
// clang-format on

}  // namespace rankring::valkey::commands
