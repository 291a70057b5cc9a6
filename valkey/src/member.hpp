#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "server_api.hpp"
#include "siphash.hpp"

namespace rankring::valkey {

/// A byte string in 16 bytes. Up to 15 bytes stand in it, and more in a block from the server.
class member {
 public:
  static constexpr std::size_t max_size = std::size_t{64} << 20;

  /// `bytes` must be within `max_size`.
  explicit member(std::string_view bytes) noexcept {
    if (bytes.size() <= sizeof(near_.bytes)) {
      near_.size = static_cast<std::uint8_t>(bytes.size());
      std::ranges::copy(bytes, near_.bytes);
    } else {
      far_ = {is_far, static_cast<std::uint32_t>(bytes.size()),
              static_cast<char*>(api::allocate(bytes.size()))};
      std::ranges::copy(bytes, far_.bytes);
    }
  }

  member(const member& other) noexcept : member(std::string_view(other)) {}

  member(member&& other) noexcept {
    if (other.has_block()) {
      far_ = other.far_;
      other.near_ = {};
    } else {
      near_ = other.near_;
    }
  }

  member& operator=(const member&) = delete;

  ~member() {
    if (has_block()) api::free(far_.bytes);
  }

  operator std::string_view() const noexcept {
    return has_block() ? std::string_view(far_.bytes, far_.size)
                       : std::string_view(near_.bytes, near_.size);
  }

  /// The memory that it holds outside itself.
  std::size_t block_size() const noexcept { return has_block() ? api::block_size(far_.bytes) : 0; }

 private:
  static constexpr std::uint8_t is_far = 0xFF;

  struct near_form {
    std::uint8_t size;
    char bytes[15];
  };
  struct far_form {
    std::uint8_t mark;
    std::uint32_t size;
    char* bytes;
  };

  // Both forms begin alike, so this byte may be read through either.
  bool has_block() const noexcept { return near_.size == is_far; }

  union {
    near_form near_{};
    far_form far_;
  };
};

static_assert(sizeof(member) == 16);

/// Clients choose the members, so the hash has a secret key. The servers' own tables use the same
/// number of rounds or fewer.
struct member_hash {
  using is_transparent = void;

  /// Drawn when the module is loaded. Nothing that is stored or sent depends on it.
  static inline siphash_key secret{};

  std::uint64_t operator()(std::string_view bytes) const noexcept {
    return siphash<1, 3>(secret, bytes);
  }
};

struct member_equal {
  using is_transparent = void;

  bool operator()(std::string_view a, std::string_view b) const noexcept { return a == b; }
};

}  // namespace rankring::valkey
