// Keeps waiters from taking members while writes are paused.
//
// A transaction can fill a key and then start a pause, with CLIENT PAUSE or FAILOVER. The server
// wakes the key's waiters all the same (`handleClientsBlockedOnKeys` in blocked.c), and aborts if
// one of them writes (`propagateNow` in server.c). So they wait on. No event tells of the end of a
// pause, so the server's cron looks for it, and then wakes them again.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "owned.hpp"
#include "server_api.hpp"

namespace rankring::valkey::paused_keys {

/// The database and the name of each key that got members in this pause.
inline std::set<std::pair<int, std::string>> held;

/// For a waiter that is being woken. Returns true if it must wait on.
inline bool hold_back(api::context* context) noexcept {
  if (!api::writes_are_paused()) return false;
  held.emplace(api::database(context), api::view(api::ready_key(context)));
  return true;
}

inline void on_cron(api::context* context) noexcept {
  if (held.empty() || api::writes_are_paused()) return;
  for (const auto& [database, name] : held) {
    api::insist(api::select_database(context, database));
    api::signal_ready(context, make_string(name).get());
  }
  held.clear();
}

}  // namespace rankring::valkey::paused_keys
