#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>

#include "support/choices.hpp"
#include "support/faults.hpp"
#include "support/model.hpp"

namespace rankring::testing {

/// Runs a model with several seeds. The tree must reach `height`, and nothing may leak.
template <class Model>
void run_model(plan settings, std::uint64_t seeds, std::size_t height) {
  faults::fired = {};
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE(::testing::Message() << "seed " << seed);
    {
      choices source(seed);
      Model test(source, settings);
      ASSERT_NO_THROW(test.run());
      EXPECT_GE(test.tallest(), height);
    }
    EXPECT_EQ(faults::live_bytes, 0U);
  }
  EXPECT_EQ(faults::count(fault::allocation) > 0, settings.with_faults);
}

}  // namespace rankring::testing
