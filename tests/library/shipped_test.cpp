// Model tests at the fan-outs that users get.
#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "support/ranking_model.hpp"
#include "support/ring_model.hpp"
#include "support/run_model.hpp"
#include "support/sequence_model.hpp"

namespace rankring::testing {
namespace {

TEST(Shipped, Sequence) { run_model<sequence_model<test_sequence<std::int64_t>>>({20'000}, 1, 2); }
TEST(Shipped, Ranking) { run_model<ranking_model<test_ranking<std::uint64_t>>>({2200}, 1, 2); }
TEST(Shipped, Intervals32) { run_model<ranking_model<test_intervals<std::int32_t>>>({1800}, 1, 2); }
TEST(Shipped, Intervals64) { run_model<ranking_model<test_intervals<std::uint64_t>>>({400}, 2, 1); }
TEST(Shipped, Ring) { run_model<ring_model<ring_on<test_sequence<std::int64_t>>>>({700}, 1, 1); }
TEST(Shipped, KeyedRing) { run_model<ring_model<ring_on<test_ranking<std::string>>>>({300}, 1, 1); }

}  // namespace
}  // namespace rankring::testing
