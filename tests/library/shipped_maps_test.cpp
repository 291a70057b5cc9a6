// Model tests of the maps and the weights at the fan-outs that users get.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "support/map_model.hpp"
#include "support/run_model.hpp"
#include "support/sequence_model.hpp"

namespace rankring::testing {
namespace {

TEST(Shipped, Map) { run_model<map_model<test_map<int, std::string>>>({300}, 2, 1); }

TEST(Shipped, FlatMapWithEveryKindOfFault) {
  run_model<map_model<test_flat_map<fragile, fragile, shipped, token_hash>>>({80, true}, 1, 1);
}

TEST(Shipped, WeightedMap) {
  using model = map_model<test_flat_weighted_map<std::uint64_t, plain>>;
  run_model<model>({2200}, 1, 2);
  run_model<model>({100, true}, 1, 1);
}

TEST(Shipped, WeightedSequence) {
  run_model<sequence_model<test_weighted_sequence<plain>>>({2000}, 2, 2);
}

}  // namespace
}  // namespace rankring::testing
