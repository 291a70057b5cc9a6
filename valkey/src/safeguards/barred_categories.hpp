// Works out which ACL categories a user of Redis 7.0 was denied.
//
// There a rule such as `-@write` only clears the bits of the server's own commands, and is then
// forgotten (`ACLSetSelector` in acl.c). So this tries a sample of those commands. A rule on a data
// type, such as `-@list` or `+@list`, treats all commands of that type alike. A rule on `@write`
// shows in the other types, which it splits.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <vector>

#include "owned.hpp"
#include "server_api.hpp"

namespace rankring::valkey::barred_categories {

inline constexpr std::string_view columns[] = {"read fast", "read slow", "write fast", "write slow",
                                               "write slow blocking"};
inline constexpr std::size_t column_count = std::size(columns);

/// A row for each data type, with a command for each column if the type has one. Rules seldom name
/// these commands.
// clang-format off
inline constexpr std::string_view sample[][column_count] = {
    {"strlen",     "getrange",    "append",    "setrange",       ""},
    {"hstrlen",    "hrandfield",  "hsetnx",    "",               ""},
    {"smismember", "sintercard",  "smove",     "sdiffstore",     ""},
    {"llen",       "lpos",        "lpushx",    "lset",           "blmpop"},
    {"zlexcount",  "zrangebylex", "zpopmax",   "zremrangebylex", "bzmpop"},
    {"xlen",       "xrevrange",   "xsetid",    "xtrim",          "xreadgroup"},
    {"pttl",       "randomkey",   "renamenx",  "copy",           ""},
    {"getbit",     "bitpos",      "",          "bitop",          ""},
    {"",           "pfcount",     "pfadd",     "pfmerge",        ""},
    {"",           "geopos",      "",          "geoadd",         ""},
};
// clang-format on

/// The columns that are barred. `user` has all keys, so a command's name is enough to ask about it.
inline std::vector<std::string_view> of(api::user* user) {
  const auto is_allowed = [user](std::string_view command) {
    const owned<api::string> name = make_string(command);
    api::string* words[] = {name.get()};
    return api::check_rights(user, words, 1) == api::ok;
  };

  std::size_t closed_types = 0;
  struct tally {
    int allowed = 0;
    int refused = 0;
  };
  std::array<tally, column_count> tallies;  // of the types that are not closed
  for (const auto& type : sample) {
    if (std::ranges::none_of(type, is_allowed)) {
      ++closed_types;
      continue;
    }
    for (std::size_t column = 0; column < column_count; ++column) {
      if (type[column].empty()) continue;
      ++(is_allowed(type[column]) ? tallies[column].allowed : tallies[column].refused);
    }
  }

  const bool bars_all = 2 * closed_types > std::size(sample);  // as `-@read -@write` does
  std::vector<std::string_view> barred;
  for (std::size_t column = 0; column < column_count; ++column) {
    const auto [allowed, refused] = tallies[column];
    const int excused = allowed > 0 ? 1 : 0;  // one refusal may come from a rule on that command
    if (bars_all || refused > excused) barred.push_back(columns[column]);
  }
  return barred;
}

}  // namespace rankring::valkey::barred_categories
