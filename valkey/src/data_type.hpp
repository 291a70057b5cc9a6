// What the server calls to store, copy, measure and free a list. Nothing here throws: the allocator
// does not, and the loader checks whatever the map would refuse.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "aof.hpp"
#include "list.hpp"
#include "rdb.hpp"
#include "safeguards/replica_check.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

inline const list& as_list(const void* value) noexcept { return *static_cast<const list*>(value); }

inline void add_to_digest(api::digest* digest, void* value) noexcept {
  for (const auto& [name, weight] : as_list(value).members()) {
    const std::string_view bytes = name;
    api::digest_bytes(digest, bytes.data(), bytes.size());
    api::digest_integer(digest, static_cast<long long>(weight));
  }
  api::end_digest(digest);
}

inline void* load_list(api::io* in, int format) noexcept {
  std::unique_ptr<list> loaded = rdb::load(in, format);
  if (loaded) replica_check::admit_list();  // RESTORE is a write too
  return loaded.release();
}

inline bool register_type(api::context* context, bool marks_snapshots) {
  const api::type_methods methods{
      .load = load_list,
      .save = [](api::io* out, void* value) { rdb::save(out, as_list(value)); },
      .rewrite = [](api::io* out, api::string* key,
                    void* value) { aof::rewrite(out, key, as_list(value)); },
      .add_to_digest = add_to_digest,
      // A large list is freed on another thread. It shares nothing with other lists.
      .free = [](void* value) { delete static_cast<list*>(value); },
      .load_auxiliary = replica_check::load_mark,
      .save_auxiliary = replica_check::save_mark,
      .auxiliary_when = marks_snapshots ? api::before_the_keys : 0,
      .free_effort = [](api::string* /*key*/,
                        const void* value) { return as_list(value).free_effort(); },
      .copy = [](api::string* /*from*/, api::string* /*to*/, const void* value) -> void* {
        return new list(as_list(value));
      },
      .memory_usage = [](void* /*about_key*/, const void* value,
                         std::size_t samples) { return as_list(value).memory_usage(samples); },
      .save_auxiliary_or_not = replica_check::save_mark_if_needed,
  };
  list_type = api::create_type(context, "rankring0", rdb::format, &methods);
  return list_type != nullptr;
}

}  // namespace rankring::valkey
