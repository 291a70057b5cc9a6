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
using member_map =
    flat_weighted_map<member, std::uint64_t, std::identity, member_hash, member_equal,
                      server_allocator<std::pair<const member, std::uint64_t>>>;

inline constexpr std::uint64_t max_total_weight = INT64_MAX;

/// Adds pairs of a member and a weight from `rank` on, but for those that are present. Returns how
/// many it added. If it throws, it has added none.
std::size_t insert_new(member_map& members, std::size_t rank,
                       const std::ranges::sized_range auto& pairs) {
  if (pairs.size() != 1) return members.insert_range(rank, pairs.begin(), pairs.end());
  // `insert_range` first builds a map of its own, which would be slow for a single member.
  const auto& [name, weight] = pairs.front();
  return members.insert_at(rank, name, weight) ? 1 : 0;
}

/// The value of a key. Between commands it is never empty.
class list : public in_server_memory {
 public:
  list() noexcept : members_(member_map::allocator_type(&node_bytes_)) {}
  list(const list& other)
      : peak_(other.members_.size()),
        settled_size_(peak_),
        members_(other.members_, member_map::allocator_type(&node_bytes_)) {}
  list& operator=(const list&) = delete;

  member_map& members() noexcept { return members_; }
  const member_map& members() const noexcept { return members_; }

  /// Follows every edit, and gives back the memory of the members that have gone. The work is in
  /// proportion to their number, so that no command pays for those that others removed.
  void settle() {
    const std::size_t size = members_.size();
    if (size < settled_size_) credit_ += static_cast<std::int64_t>(settled_size_ - size);
    settled_size_ = size;
    peak_ = std::max(peak_, size);

    // Steps may leave 256 KB, which matters only to a list that is quickly rebuilt.
    if (size <= quickly_rebuilt && 4 * size < peak_) {
      members_.shrink_to_fit();
      peak_ = size;
    }
    while (credit_ >= least_price) take_step();
  }

  /// At most the work of freeing it. It is not 0 for an emptied list, which the server would take
  /// to mean too much to free on its main thread.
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
  static constexpr std::size_t quickly_rebuilt = 4096;
  // Removed members pay for the steps. A member holds far fewer bytes than it pays for, so the
  // steps keep up.
  static constexpr std::int64_t least_price = 32;
  static constexpr std::int64_t bytes_for_a_member = 256;

  // A step that frees more took longer and costs more, so one command seldom takes two such.
  void take_step() {
    const auto bytes_before = static_cast<std::int64_t>(node_bytes_);
    const bool has_more = members_.shrink_step();
    const std::int64_t freed = bytes_before - static_cast<std::int64_t>(node_bytes_);
    credit_ = has_more ? credit_ - least_price - freed / bytes_for_a_member : 0;
  }

  std::size_t node_bytes_ = 0;
  std::size_t peak_ = 0;          // the largest size since it was last rebuilt
  std::size_t settled_size_ = 0;  // the size after the last edit
  std::int64_t credit_ = 0;  // removed members that have yet to pay; negative after a dear step
  member_map members_;
};

/// What the server calls the type, once it is registered.
inline api::type* list_type;

}  // namespace rankring::valkey
