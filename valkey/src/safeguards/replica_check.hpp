// Keeps lists from replicas that lack the module.
//
// Such a replica drops a write and still acknowledges it (`afterErrorReply` in networking.c). But
// it exits on a snapshot with a module's auxiliary data (`rdbLoadRioWithLoadingCtx` in rdb.c). So
// each snapshot from which replication can go on gets a mark: no server joins the history without
// the module, nor restarts into it. That leaves the replicas of a history that began before the
// module was loaded, and its first write of a list makes those sync in full.
//
// Format 1 of the mark is two numbers: that 1, and `passed`.
#pragma once

#include <cstdint>

#include "safeguards/backlog.hpp"
#include "safeguards/full_sync.hpp"
#include "server_api.hpp"

namespace rankring::valkey::replica_check {

inline constexpr std::uint64_t mark_format = 1;

/// Whether no server without the module can follow this history from here on.
inline bool passed = false;
/// RESTORE gives the module no context that can call a command, so the check has its own.
inline api::context* context = nullptr;

inline bool is_replica() noexcept { return api::context_flags(context) & api::state::replica; }

/// For each list that is written or loaded. A history that has had a list has been checked, so only
/// a primary's new write calls for a full sync.
inline void admit_list() noexcept {
  if (passed) [[likely]] {
    return;
  }
  passed = true;
  const bool is_loading = api::context_flags(context) & api::state::loading;
  if (!is_loading && !is_replica()) full_sync::force(context);
}

/// Other data may have another history, of which only its mark or its lists can tell.
inline void on_loading(api::loading_stage stage) noexcept {
  if (stage != api::loading_stage::ended) passed = false;
}

inline bool has_history() noexcept { return is_replica() || backlog::now().exists; }

/// The cron first runs before a replica can finish its handshake.
inline void on_cron() noexcept {
  if (!passed && !has_history()) passed = true;
}

inline void save_mark(api::io* out, int /*when*/) noexcept {
  api::save_number(out, mark_format);
  api::save_number(out, passed ? 1 : 0);
}

/// A snapshot with no history has no replication id (`rdbPopulateSaveInfo` in rdb.c).
inline void save_mark_if_needed(api::io* out, int when) noexcept {
  if (has_history()) save_mark(out, when);
}

inline api::status load_mark(api::io* in, int /*list_format*/, int /*when*/) noexcept {
  const auto refuse = [in](const char* cause) {
    api::log_io_error(in, "warning", "cannot load the module's mark: %s", cause);
    return api::failed;
  };
  const std::uint64_t format = api::load_number(in);
  if (api::io_failed(in)) return refuse("it is cut short or damaged");
  if (format != mark_format) return refuse("this release does not know its format");
  passed = api::load_number(in) == 1;
  return api::io_failed(in) ? refuse("it is cut short or damaged") : api::ok;
}

}  // namespace rankring::valkey::replica_check
