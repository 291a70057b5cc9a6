// One step of a run, as `narrate` tells it for either problem.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "problems/cases/case_format.hpp"
#include "problems/cases/excerpt.hpp"

namespace rankring::judge {

/// What a step did, in words, and the state after it.
struct description {
  std::string operation;  // unmasked
  std::string masked;     // as the input has it; empty if that is the same
  std::string words;
  excerpt state;
};

/// Step 0 is the first line of a case, and each operation is one more.
struct step {
  std::int64_t number = 0;
  std::uint64_t line = 0;
  std::optional<std::int64_t> answer;
};

/// Hears of every step, and asks for the descriptions that it needs: one costs far more than the
/// step itself.
using listener = std::function<void(const step&, const std::function<description()>& describe)>;

/// "1 user", "2 users".
std::string counted(std::integral auto count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Step 0 of a case whose `ids` are those of so many `noun`s.
description describe_start(const header& head, const std::string& noun, const auto& ids,
                           std::optional<std::uint64_t> mark) {
  return {std::to_string(head.n) + " " + std::to_string(head.m), "",
          "The case has " + counted(head.n, noun) + " and " + counted(head.m, "operation") + ".",
          excerpt(ids, mark, 0)};
}

}  // namespace rankring::judge
