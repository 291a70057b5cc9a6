#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "judge/cases/test_case.hpp"

namespace rankring::judge {

inline constexpr std::string_view white_space = " \t\n\v\f\r";

struct difference {
  std::size_t index;       // of the first wrong token; past the answers if it is one too many
  std::string_view token;  // a part of the output; empty if that ends too soon
};

/// Compares token by token, as judges do: any white space separates tokens, and 01 is not 1.
std::optional<difference> first_difference(std::span<const expected_answer> answers,
                                           std::string_view output);

}  // namespace rankring::judge
