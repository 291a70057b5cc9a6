#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace rankring::judge {

/// An operation that breaks a rule of its problem. Whoever read it knows the line.
class rule_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A fault in the input, on a line that is counted from 1.
class input_error : public std::runtime_error {
 public:
  input_error(std::uint64_t line, const std::string& problem)
      : std::runtime_error(problem), line_(line) {}

  std::uint64_t line() const noexcept { return line_; }

 private:
  std::uint64_t line_;
};

}  // namespace rankring::judge
