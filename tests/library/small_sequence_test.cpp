// Model tests at small fan-outs, where a few hundred elements make a deep tree.
#include <gtest/gtest.h>

#include <string>

#include "support/ring_model.hpp"
#include "support/run_model.hpp"
#include "support/sequence_model.hpp"

namespace rankring::testing {
namespace {

TEST(SmallSequence, Integers) { run_model<sequence_model<test_sequence<int, 4>>>({300}, 20, 3); }

// At 16, unlike 4, a split at either end is uneven and leaves a short node.
TEST(SmallSequence, UnevenSplits) {
  run_model<sequence_model<test_sequence<std::string, 16>>>({1000}, 4, 2);
}

TEST(SmallSequence, MoveOnly) {
  run_model<sequence_model<test_sequence<token, 4>>>({100, true}, 5, 2);
}

TEST(SmallSequence, FailingCopies) {
  run_model<sequence_model<test_sequence<fragile, 4>>>({60, true}, 3, 2);
  EXPECT_GT(faults::count(fault::copy), 0U);
}

TEST(SmallRing, OnSequence) {
  run_model<ring_model<ring_on<test_sequence<std::string, 4>>>>({80, true}, 5, 2);
}

TEST(SmallRing, MoveOnly) { run_model<ring_model<ring_on<test_sequence<token, 4>>>>({80}, 3, 2); }

}  // namespace
}  // namespace rankring::testing
