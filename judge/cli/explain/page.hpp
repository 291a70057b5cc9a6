#pragma once

#include <cstdint>
#include <string>

#include "cli/explain/their_output.hpp"
#include "problems/cases/problem_tools.hpp"
#include "problems/cases/step.hpp"

namespace rankring::cli {

/// The page of `explain --html`: page.html, page.css and page.js in one, with the run as JSON.
class explain_page {
 public:
  /// What the page says about the run as a whole.
  struct summary {
    const judge::problem_tools& problem;
    std::string file;
    std::int64_t steps;
    const their_output* comparison;  // may be null
    std::string fault;               // empty if the input is sound
  };

  /// Steps must be added in order, with none left out between them.
  void add(const judge::step& step, const judge::description& told);

  /// Writes the page to a file, or to standard output if the path is "-".
  void write(const std::string& path, const summary& run) const;

 private:
  std::string steps_;
};

}  // namespace rankring::cli
