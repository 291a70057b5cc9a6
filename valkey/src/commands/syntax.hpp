// The commands' arguments, for COMMAND DOCS and the hints of the command-line client.
#pragma once

#include "server_api.hpp"

namespace rankring::valkey::commands::syntax {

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
constexpr arg key_name(const char* name, int index, int flags = 0) {
  return {.name = name, .is = arg::key_name, .key_spec_index = index, .flags = flags};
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
inline constexpr arg numkeys = integer("numkeys");
inline constexpr arg keys = key_name("key", 0, arg::repeated);
inline constexpr arg members = text("member", "MEMBERS", arg::repeated);
inline constexpr arg count = integer("count", "COUNT", arg::optional);
inline constexpr arg merge = word("merge", "MERGE", arg::optional);
inline constexpr arg with_weights = word("withweights", "WITHWEIGHTS", arg::optional);

}  // namespace rankring::valkey::commands::syntax
