// Makes each member of a write count as a change toward a `save` point, as in the server's types.
//
// The server counts one change for each command that a module replicates, also if the flags `A` and
// `R` keep it from both the log and the replicas (`RM_Replicate` in module.c). Such a call takes
// longer than adding a member, so a write only notes what it owes, and the server's cron pays.
#pragma once

#include <algorithm>
#include <cstddef>

#include "server_api.hpp"

namespace rankring::valkey::save_points {

/// The most changes that a default save point asks for.
inline constexpr std::size_t largest_debt = 10'000;

inline std::size_t debt = 0;

/// For a replicated command that changed so many members. The server has counted one.
inline void count(std::size_t members) noexcept {
  if (members > 1) debt = std::min(debt + members - 1, largest_debt);
}

/// What the server loads is saved already.
inline void on_loading() noexcept { debt = 0; }

/// Spreads the largest debt over a second, so that no client is held up for long.
inline void on_cron(api::context* context, const api::cron_details& cron) noexcept {
  const std::size_t instalment = largest_debt / static_cast<std::size_t>(cron.hz);
  for (std::size_t due = std::min(debt, instalment); due > 0; --due, --debt) {
    // Valkey 9.1 may take a command with no key for one across slots, and abort its migrations.
    const api::status counted = api::replicate(context, "RR.CARD", "ARc", "any key");
    if (counted != api::ok) return;  // a server may refuse while writes are paused
  }
}

}  // namespace rankring::valkey::save_points
