// A list as commands: for an append-only file without a preamble, and an atomic slot migration.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey::aof {

/// Emits one RR.ADD for each run of equal weights. Long runs are cut, so that a command stays far
/// below the size of the buffer that reads it.
inline void rewrite(api::io* out, api::string* key, const list& source) noexcept {
  constexpr std::size_t enough_bytes = std::size_t{1} << 20;
  std::array<api::string*, 512> run{};
  const auto end = source.members().end();
  for (auto next = source.members().begin(); next != end;) {
    const std::uint64_t weight = next->second;
    std::size_t count = 0;
    std::size_t bytes = 0;
    for (; next != end && next->second == weight && count < run.size() && bytes < enough_bytes;
         ++next) {
      const std::string_view name = next->first;
      run[count++] = api::create_string(nullptr, name.data(), name.size());
      bytes += name.size();
    }
    api::emit_command(out, "RR.ADD", "scclcv", key, "LAST", "WEIGHT",
                      static_cast<long long>(weight), "MEMBERS", run.data(), count);
    for (api::string* name : std::span(run).first(count)) api::free_string(nullptr, name);
  }
}

}  // namespace rankring::valkey::aof
