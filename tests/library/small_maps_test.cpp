// Model tests of both maps at small fan-outs.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "support/map_model.hpp"
#include "support/run_model.hpp"

namespace rankring::testing {
namespace {

TEST(SmallMap, MoveOnlyValues) {
  run_model<map_model<test_map<std::string, token, 4>>>({100, true}, 3, 2);
}

TEST(SmallWeightedMap, DenseWeightsAndLongRunsOfZerosWithUnevenSplits) {
  for (const std::size_t sparseness : {1U, 100U, 2U}) {
    test_weigh::sparseness = sparseness;
    run_model<map_model<test_flat_weighted_map<std::int64_t, plain, 16>>>({400}, 1, 2);
  }
}

TEST(SmallWeightedMap, EveryKindOfFault) {
  run_model<map_model<test_weighted_map<fragile, fragile, 4, token_hash>>>({50, true}, 3, 2);
  for (const fault kind : {fault::copy, fault::hash, fault::comparison, fault::weighing}) {
    EXPECT_GT(faults::count(kind), 0U);
  }
}

}  // namespace
}  // namespace rankring::testing
