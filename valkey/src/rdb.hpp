// A list in snapshots, in a replica's full sync, and in DUMP and RESTORE.
//
// Format 1 is the number of members, their total weight and then, in order, each member and its
// weight. The total catches a dump that is cut in its last weight, where the server would read on
// into the dump's footer. A new format gets the next number and a fixture, and `load` goes on
// reading the old ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "list.hpp"
#include "member.hpp"
#include "server_api.hpp"

namespace rankring::valkey::rdb {

inline constexpr int format = 1;

inline void save(api::io* out, const list& source) noexcept {
  api::save_number(out, source.members().size());
  api::save_number(out, source.members().total_weight());
  for (const auto& [name, weight] : source.members()) {
    const std::string_view bytes = name;
    api::save_bytes(out, bytes.data(), bytes.size());
    api::save_number(out, weight);
  }
}

/// Returns null, and logs why, if the data is bad. RESTORE hands it a client's bytes, so it trusts
/// nothing: memory is taken for the members that have arrived, never for those that are announced.
inline std::unique_ptr<list> load(api::io* in, int stored_format) {
  const auto refuse = [in](const char* cause) {
    api::log_io_error(in, "warning", "cannot load a list: %s", cause);
    return nullptr;
  };
  if (stored_format != format) return refuse("this release does not know its format");
  const std::uint64_t count = api::load_number(in);
  const std::uint64_t total = api::load_number(in);
  if (api::io_failed(in)) return refuse("it is cut short or damaged");
  if (count == 0) return refuse("it is empty");
  if (count > member_map::max_size()) return refuse("it has too many members");
  if (total > max_total_weight) return refuse("it weighs too much");

  auto result = std::make_unique<list>();
  member_map& members = result->members();
  while (members.size() < count) {
    std::size_t size = 0;
    const std::unique_ptr<char, void (*)(void*)> bytes(api::load_bytes(in, &size), api::free);
    const std::uint64_t weight = api::load_number(in);
    if (api::io_failed(in)) return refuse("it is cut short or damaged");
    if (size > member::max_size) return refuse("a member is too long");
    if (weight > total - members.total_weight()) return refuse("its weights do not add up");
    if (!members.push_back(std::string_view(bytes.get(), size), weight)) {
      return refuse("a member is repeated");
    }
  }
  if (members.total_weight() != total) return refuse("its weights do not add up");
  result->settle();
  return result;
}

}  // namespace rankring::valkey::rdb
