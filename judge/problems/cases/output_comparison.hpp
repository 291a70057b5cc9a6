// Holds someone's output against the answers, as judges do: white space separates tokens, and 01 is
// not 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "problems/cases/test_case.hpp"
#include "problems/io/reader.hpp"

namespace rankring::judge {

inline constexpr std::string_view white_space = " \t\n\v\f\r";

struct difference {
  std::size_t index;                     // of the token, from 0
  std::optional<std::int64_t> expected;  // none if the output should have ended
  std::string found;                     // in printable ASCII; empty if the output has ended
  std::string remark;                    // to follow `found`, as in " (cut short)"
};

/// Takes the answers as they come, and reads the output no further than the first difference.
class output_comparison {
 public:
  /// A person's editor or browser may have added a byte-order mark and no-break spaces, which are
  /// passed over. A program gets no such favour from a judge.
  enum class author { program, person };

  output_comparison(reader::source read, author by) : bytes_(std::move(read)), by_(by) {}

  /// Takes the next answer, or none after the last.
  void expect(std::optional<std::int64_t> answer);

  std::size_t answers_matched() const noexcept { return matched_; }
  const std::optional<difference>& first_difference() const noexcept { return difference_; }

 private:
  std::string next_token();
  std::string remark_on(std::string_view token) const;

  reader bytes_;
  author by_;
  std::size_t matched_ = 0;
  std::optional<difference> difference_;
};

/// The same for the whole output of a program.
std::optional<difference> first_difference(std::span<const expected_answer> answers,
                                           std::string_view output);

}  // namespace rankring::judge
