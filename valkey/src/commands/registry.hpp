// Tells the server of each command in the table, and answers it when it asks for a command's keys.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>

#include "commands/guard.hpp"
#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "commands/table.hpp"
#include "safeguards/acl_categories.hpp"
#include "safeguards/strict_user.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

constexpr bool has_numkeys(const description& about) {
  return std::ranges::count(about.keys, api::key_spec::counted_keys, &api::key_spec::holds) > 0;
}

/// Clients and ACLs find counted keys from the key specs, but a cluster's routing asks the module.
/// A bad number of keys gives none, and the command is refused when it runs.
inline void report_keys(api::context* context, const description& about, api::string** words,
                        int count) noexcept {
  for (const api::key_spec& spec : about.keys) {
    if (spec.use == 0 || spec.index >= count) return;
    const auto use = static_cast<int>(spec.use);
    if (spec.holds == api::key_spec::one_key) {
      api::report_key(context, spec.index, use);
      continue;
    }
    long long keys = 0;
    if (api::to_integer(words[spec.index], &keys) != api::ok || keys >= count - spec.index) return;
    for (int key = 1; key <= keys; ++key) api::report_key(context, spec.index + key, use);
  }
}

inline void check_categories(api::context* context, const description& about, api::string** words,
                             int count) {
  if (acl_categories::admit(context, words, count, about.name)) return;
  throw refusal(std::string("NOPERM this user has no permissions to run the '") + about.name +
                "' command");
}

/// What the server calls for the command in that row of the table.
template <std::size_t Row>
api::status serve(api::context* context, api::string** words, int count) noexcept {
  static constexpr const description& about = table[Row];
  constexpr bool may_be_asked = has_numkeys(about);
  if (may_be_asked && api::asks_for_keys(context)) {
    report_keys(context, about, words, count);
  } else {
    guard(context, words, count, [&](request& in) {
      if (acl_categories::server_lacks_them()) check_categories(context, about, words, count);
      about.run(in);
    });
  }
  return api::ok;
}

inline bool register_one(api::context* context, const description& about, api::handler handler) {
  const std::string flags =
      std::string(about.is.flags) + (has_numkeys(about) ? " getkeys-api" : "");
  // The first key, the last and the step are left at 0: the server works them out from the specs.
  if (api::create_command(context, about.name, handler, flags.c_str(), 0, 0, 0) != api::ok) {
    return false;
  }

  api::command* const command = api::find_command(context, about.name);
  const api::command_info::sizes layout;
  const api::command_info info{.layout = &layout,
                               .summary = about.summary,
                               .complexity = about.complexity,
                               .arity = about.arity,
                               .keys = about.keys.data(),
                               .arguments = about.arguments.data()};
  if (!command || api::describe_command(command, &info) != api::ok) return false;
  if (acl_categories::server_lacks_them()) {
    strict_user::set_categories(about.name, about.is.categories);
    return true;
  }
  return api::set_acl_categories(command, about.is.categories) == api::ok;
}

/// Returns the name of a command that the server refused, or null.
inline const char* register_all(api::context* context) {
  constexpr auto handlers = []<std::size_t... Row>(std::index_sequence<Row...>) {
    return std::array{serve<Row>...};
  }(std::make_index_sequence<std::size(table)>());
  for (std::size_t row = 0; row < handlers.size(); ++row) {
    if (!register_one(context, table[row], handlers[row])) return table[row].name;
  }
  return nullptr;
}

}  // namespace rankring::valkey::commands
