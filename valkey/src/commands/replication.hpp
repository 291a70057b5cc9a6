// How a write reaches the replicas, the append-only file and the save points. Each write makes one
// of these calls, with the number of members that it `changed`.
#pragma once

#include <cstddef>

#include "commands/request.hpp"
#include "safeguards/replica_check.hpp"
#include "safeguards/save_points.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// For a command that has the same effect on a replica.
inline void replicate_verbatim(const request& in, std::size_t changed) noexcept {
  replica_check::admit_list();
  api::insist(api::replicate_verbatim(in.context()));
  save_points::count(changed);
}

/// Sends another command in its place. `format` has a letter for the type of each word.
void replicate_as(const request& in, std::size_t changed, const char* command, const char* format,
                  auto... words) noexcept {
  replica_check::admit_list();
  api::insist(api::replicate(in.context(), command, format, words...));
  save_points::count(changed);
}

}  // namespace rankring::valkey::commands
