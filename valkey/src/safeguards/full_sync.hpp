// Makes every replica load a snapshot before it gets another write.
//
// A replica that is disconnected comes back with `PSYNC id offset`, and gets a snapshot if the
// backlog lacks that offset (`masterTryPartialResynchronization` in replication.c). It then makes
// its own replicas do the same (`replicationAttachToNewMaster`). So a command filter spoils the
// offsets that are too old. A filter sees every command, so it stays only while the backlog has
// such offsets. DEBUG CHANGE-REPL-ID would need none, but servers often have DEBUG removed.
#pragma once

#include "owned.hpp"
#include "safeguards/backlog.hpp"
#include "server_api.hpp"

namespace rankring::valkey::full_sync {

inline api::filter* filter = nullptr;
/// While there is a filter, a replica that asks for this offset or an earlier one gets a snapshot.
inline long long last_refused = 0;

inline void spoil_old_offset(api::filtered* command) noexcept {
  if (!api::is_keyword(api::filtered_word(command, 0), "PSYNC")) return;
  constexpr int offset_index = 2;
  const api::string* const word = api::filtered_word(command, offset_index);
  long long offset = 0;
  if (!word || api::to_integer(word, &offset) != api::ok || offset > last_refused) return;
  api::insist(api::replace_word(command, offset_index, make_string("-1").release()));
}

/// For a primary, in a command whose write has yet to be propagated.
inline void force(api::context* context) noexcept {
  const backlog stream = backlog::now();
  if (!stream.exists) return;
  api::log(context, "notice", "replicas will sync in full once, to show that they have the module");
  last_refused = stream.next;
  if (!filter) filter = api::add_filter(context, spoil_old_offset, 0);
  const owned<api::reply> reply(api::call(context, "CLIENT", "ccc", "KILL", "TYPE", "replica"));
  if (!reply) api::log(context, "warning", "cannot disconnect the replicas: CLIENT is missing");
}

inline void on_cron(api::context* context) noexcept {
  if (!filter || backlog::now().can_continue_at(last_refused)) return;
  api::insist(api::remove_filter(context, filter));
  filter = nullptr;
  api::log(context, "verbose",
           "no replica can resume from before the check, so its filter is gone");
}

}  // namespace rankring::valkey::full_sync
