// Makes rules such as `-@write` hold for the module's commands in Redis 7.0, where those can have
// no categories. Each command finds its user, and asks the `strict_user` that is kept for it.
#pragma once

#include <cerrno>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "owned.hpp"
#include "safeguards/strict_user.hpp"
#include "server_api.hpp"

namespace rankring::valkey::acl_categories {

inline bool server_lacks_them() noexcept { return !api::set_acl_categories; }

inline std::map<std::string, strict_user, std::less<>> users;
inline std::size_t users_after_sweep = 0;

/// Forgets deleted users, whenever there have come to be twice as many users.
inline void sweep() {
  if (users.size() <= 2 * users_after_sweep) return;
  std::erase_if(users, [](const auto& entry) {
    return !owned<api::user>(api::find_user(make_string(entry.first).get()));
  });
  users_after_sweep = users.size();
}

/// For a command that the server lets the user run.
inline bool allow(const api::string* name, api::user* user, api::string** words, int count) {
  // The server keeps this text until the user's rules change (`ACLDescribeUser` in acl.c).
  const owned<api::string> rules(api::describe_user(user));
  const std::string_view description = api::view(rules.get());
  auto known = users.find(api::view(name));
  if (known == users.end() || known->second.description() != description) {
    sweep();
    known = users.insert_or_assign(std::string(api::view(name)), strict_user(description)).first;
  }
  return known->second.may_run(words, count);
}

/// Null for the commands of a primary, of the append-only file and of another module.
inline owned<api::string> name_of_user(api::context* context) noexcept {
  owned<api::string> name(api::user_name(context, api::client_id(context)));
  if (name || !(api::context_flags(context) & api::state::in_script)) return name;

  // A script's client cannot be found by its id, and asking it for its user crashes if it has none.
  // A call "as the user" says so before it looks for its command (`RM_Call` in module.c).
  const owned<api::reply> no_such_command(api::call(context, "", "C"));
  if (errno != ENOTSUP) name.reset(api::current_user_name(context));
  return name;
}

/// For a command that is about to run. A refusal goes into the ACL LOG.
inline bool admit(api::context* context, api::string** words, int count, const char* command) {
  const owned<api::string> name = name_of_user(context);
  const owned<api::user> user(name ? api::find_user(name.get()) : nullptr);
  if (!user || allow(name.get(), user.get(), words, count)) return true;
  api::log_denial(context, user.get(), make_string(command).get(), api::denied_command);
  return false;
}

}  // namespace rankring::valkey::acl_categories
