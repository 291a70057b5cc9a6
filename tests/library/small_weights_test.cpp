// Model tests of the weighted sequence at small fan-outs.
#include <gtest/gtest.h>

#include "support/run_model.hpp"
#include "support/sequence_model.hpp"

namespace rankring::testing {
namespace {

TEST(SmallWeightedSequence, DenseWeightsAndLongRunsOfZeros) {
  for (const std::size_t sparseness : {1U, 100U, 2U}) {
    test_weigh::sparseness = sparseness;
    run_model<sequence_model<test_weighted_sequence<plain, 4>>>({250}, 3, 3);
  }
}

TEST(SmallWeightedSequence, MoveOnlyWithUnevenSplits) {
  run_model<sequence_model<test_weighted_sequence<token, 16>>>({500}, 2, 2);
}

TEST(SmallWeightedSequence, FailingCopiesAndWeighings) {
  run_model<sequence_model<test_weighted_sequence<fragile, 4>>>({60, true}, 3, 2);
  EXPECT_GT(faults::count(fault::copy), 0U);
  EXPECT_GT(faults::count(fault::weighing), 0U);
}

}  // namespace
}  // namespace rankring::testing
