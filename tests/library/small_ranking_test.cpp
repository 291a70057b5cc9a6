// Model tests at small fan-outs, where a few hundred elements make a deep tree.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "support/ranking_model.hpp"
#include "support/ring_model.hpp"
#include "support/run_model.hpp"

namespace rankring::testing {
namespace {

TEST(SmallRanking, Integers) {
  run_model<ranking_model<test_ranking<std::int64_t, 4>>>({200}, 8, 3);
}

TEST(SmallRanking, CollidingHash) {
  run_model<ranking_model<test_ranking<std::string, 8, colliding_hash>>>({80}, 3, 1);
}

TEST(SmallRanking, MoveOnly) {
  run_model<ranking_model<test_ranking<token, 4, token_hash>>>({80, true}, 3, 2);
}

TEST(SmallRanking, FailingCopiesHashesAndComparisons) {
  run_model<ranking_model<test_ranking<fragile, 4, token_hash>>>({50, true}, 3, 2);
  EXPECT_GT(faults::count(fault::copy), 0U);
  EXPECT_GT(faults::count(fault::hash), 0U);
  EXPECT_GT(faults::count(fault::comparison), 0U);
}

TEST(SmallRing, OnRanking) {
  run_model<ring_model<ring_on<test_ranking<fragile, 4, token_hash>>>>({50, true}, 3, 2);
  EXPECT_GT(faults::count(fault::hash), 0U);
}

}  // namespace
}  // namespace rankring::testing
