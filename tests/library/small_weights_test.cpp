// Model tests of the weighted sequence at small fan-outs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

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

// The models seldom edit a leaf that is still growing, or swap two long runs within one.
TEST(SmallWeightedSequence, EditsWithinALoneLeafOfEachSize) {
  for (std::size_t size = 1; size <= 32; ++size) {
    std::vector<std::uint64_t> expected(size);
    std::iota(expected.begin(), expected.end(), 1U);
    weighted_sequence<std::uint64_t> actual(expected.begin(), expected.end());
    for (std::size_t at = 0; at < size; ++at) {
      actual.replace_at(at, expected[at] += 100);
      actual.move_range(0, at, size - at);
      std::ranges::rotate(expected, expected.begin() + static_cast<std::ptrdiff_t>(at));
      for (std::size_t i = 0; i < size; ++i) {
        ASSERT_EQ(actual.weight_at(i), expected[i]) << "size " << size << ", step " << at;
      }
    }
  }
}

TEST(SmallWeightedSequence, FailingCopiesAndWeighings) {
  run_model<sequence_model<test_weighted_sequence<fragile, 4>>>({60, true}, 3, 2);
  EXPECT_GT(faults::count(fault::copy), 0U);
  EXPECT_GT(faults::count(fault::weighing), 0U);
}

}  // namespace
}  // namespace rankring::testing
