#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>

namespace rankring::testing {

/// The numbers that steer a model test: from a seeded engine, or from a fuzzer's bytes.
class choices {
 public:
  explicit choices(std::uint64_t seed) : engine_(seed) {}
  explicit choices(std::span<const std::uint8_t> bytes) : bytes_(bytes), seeded_(false) {}

  bool exhausted() const { return !seeded_ && bytes_.empty(); }

  /// A number below `limit`, or 0 if that is 0.
  std::size_t below(std::size_t limit) {
    if (limit <= 1) return 0;
    if (seeded_) return engine_() % limit;
    std::size_t value = 0;
    for (std::size_t span = 1; span < limit && !bytes_.empty(); span *= 256) {
      value = value * 256 + bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return value % limit;
  }

  bool one_in(std::size_t n) { return below(n) == 0; }

  /// The same, but often the lowest or the highest, where the short cuts are.
  std::size_t position(std::size_t limit) {
    if (limit == 0 || !one_in(4)) return below(limit);
    return one_in(2) ? 0 : limit - 1;
  }

 private:
  std::mt19937_64 engine_{0};
  std::span<const std::uint8_t> bytes_;
  bool seeded_ = true;
};

}  // namespace rankring::testing
