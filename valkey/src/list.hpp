#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <ranges>
#include <utility>

#include <rankring/weighted_map.hpp>

#include "member.hpp"
#include "server_allocator.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

/// Members in their order, each with its weight.
using member_map = weighted_map<member, std::uint64_t, std::identity, member_hash, member_equal,
                                server_allocator<std::pair<const member, std::uint64_t>>>;

inline constexpr std::uint64_t max_total_weight = INT64_MAX;

/// Adds pairs of a member and a weight from `rank` on, but for those that are present. Returns how
/// many it added. If it throws, it has added none.
std::size_t insert_new(member_map& members, std::size_t rank,
                       const std::ranges::sized_range auto& pairs) {
  if (pairs.size() != 1) return members.insert_range(rank, pairs.begin(), pairs.end());
  const auto& [name, weight] = pairs.front();  // a range is first built aside, which one is spared
  return members.insert_at(rank, name, weight) ? 1 : 0;
}

/// The value of a key. Between commands it is never empty.
class list {
 public:
  list() noexcept : members_(member_map::allocator_type(&node_bytes_)) {}
  list(const list& other)
      : peak_(other.members_.size()),
        members_(other.members_, member_map::allocator_type(&node_bytes_)) {}
  list& operator=(const list&) = delete;

  static void* operator new(std::size_t bytes) { return api::allocate(bytes); }
  static void operator delete(void* block) noexcept { api::free(block); }

  member_map& members() noexcept { return members_; }
  const member_map& members() const noexcept { return members_; }

  /// Follows every edit. The map keeps the nodes that it has emptied, so it is rebuilt when under a
  /// quarter of its peak is left. That is O(1) for each member that has gone.
  void settle() {
    peak_ = std::max(peak_, members_.size());
    if (4 * members_.size() >= peak_) return;
    members_.shrink_to_fit();
    peak_ = members_.size();
  }

  /// The work of freeing it, which goes by the nodes that it has kept. So it is not 0 for an
  /// emptied list, which the server would take to mean too much to free on its main thread.
  std::size_t free_effort() const noexcept { return peak_; }

  /// The bytes that it holds. Those of long members are estimated from so many `samples`.
  std::size_t memory_usage(std::size_t samples) const {
    const std::size_t size = members_.size();
    samples = std::min(std::max<std::size_t>(samples, 1), size);
    std::size_t sampled = 0;
    for (std::size_t i = 0; i < samples; ++i) {
      sampled += members_.nth(i * size / samples)->first.block_size();
    }
    const double scale = static_cast<double>(size) / static_cast<double>(samples);
    return sizeof(list) + node_bytes_ +
           static_cast<std::size_t>(static_cast<double>(sampled) * scale);
  }

 private:
  std::size_t node_bytes_ = 0;
  std::size_t peak_ = 0;
  member_map members_;
};

/// What the server calls the type, once it is registered.
inline api::type* list_type;

}  // namespace rankring::valkey
