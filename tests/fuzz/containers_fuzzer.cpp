// The model tests, steered by the fuzzer's bytes.
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "support/map_model.hpp"
#include "support/ranking_model.hpp"
#include "support/ring_model.hpp"
#include "support/sequence_model.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rankring::testing;
  choices source(std::span(data, size));
  const plan settings{12 + source.below(100), source.one_in(4)};
  switch (source.below(6)) {
    case 0:
      sequence_model<test_sequence<std::string, 4>>(source, settings).run();
      break;
    case 1:
      ranking_model<test_ranking<std::uint64_t, 4>>(source, settings).run();
      break;
    case 2:
      ranking_model<test_intervals<std::int32_t, 4>>(source, settings).run();
      break;
    case 3:
      sequence_model<test_weighted_sequence<plain, 4>>(source, settings).run();
      break;
    case 4:
      map_model<test_weighted_map<std::uint64_t, plain, 4>>(source, settings).run();
      break;
    default:
      ring_model<ring_on<test_intervals<std::int32_t, 4>>>(source, settings).run();
  }
  require(faults::live_bytes == 0, "a leak");
  return 0;
}
