#pragma once

#include "owned.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

/// The recent bytes of the replication stream, from which a replica can go on without a full sync.
/// A primary that has none starts a new history for its next replica (`syncCommand` in
/// replication.c).
struct backlog {
  bool exists;
  long long first;  // the offset of its oldest byte
  long long next;   // the offset of the byte to come

  static backlog now() noexcept {
    const owned<api::info> info(api::read_info(nullptr, "replication"));
    const auto field = [&](const char* name) { return api::info_field(info.get(), name, nullptr); };
    return {.exists = field("repl_backlog_active") != 0,
            .first = field("repl_backlog_first_byte_offset"),
            .next = field("master_repl_offset") + 1};
  }

  bool can_continue_at(long long offset) const noexcept {
    return exists && first <= offset && offset <= next;
  }
};

}  // namespace rankring::valkey
