// Model tests at small fan-outs, with ids at both extremes of each type and across its middle.
#include <gtest/gtest.h>

#include <cstdint>

#include "support/ranking_model.hpp"
#include "support/ring_model.hpp"
#include "support/run_model.hpp"

namespace rankring::testing {
namespace {

TEST(SmallIntervals, Signed32) {
  run_model<ranking_model<test_intervals<std::int32_t, 4>>>({250}, 6, 3);
}

TEST(SmallIntervals, Unsigned32) {
  run_model<ranking_model<test_intervals<std::uint32_t, 16>>>({600}, 2, 2);
}

TEST(SmallIntervals, Signed64WithFaults) {
  run_model<ranking_model<test_intervals<std::int64_t, 4>>>({80, true}, 4, 2);
}

TEST(SmallIntervals, Unsigned64AndDense) {
  run_model<ranking_model<test_intervals<std::uint64_t, 4>>>({12}, 40, 1);
}

TEST(SmallRing, OnIntervals) {
  run_model<ring_model<ring_on<test_intervals<std::int64_t, 4>>>>({60, true}, 4, 2);
}

}  // namespace
}  // namespace rankring::testing
