// Whole cases in memory, in a form that fits both problems.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rankring::judge {

/// One operation: its code and as many operands as it takes.
struct case_line {
  std::int64_t code;
  std::optional<std::int64_t> x = std::nullopt;
  std::optional<std::int64_t> y = std::nullopt;
};

struct test_case {
  std::int64_t n = 0;
  std::vector<case_line> lines;

  std::int64_t m() const noexcept { return std::ssize(lines); }
};

struct expected_answer {
  std::int64_t value;
  std::size_t operation;  // the index of the line that prints it
};

/// A case that breaks no rule, and its answers.
struct solved_case {
  test_case plain;    // with no mask
  std::string input;  // as a judge gives it
  std::vector<expected_answer> answers;

  std::string output() const;
};

/// Without a line end.
std::string to_text(const case_line& line);
std::string to_text(const test_case& whole);

}  // namespace rankring::judge
