#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/io/files.hpp"
#include "problems/cases/output_comparison.hpp"
#include "problems/cases/step.hpp"

namespace rankring::cli {

/// The file of `explain --output`, held against the steps of a run as they come.
class their_output {
 public:
  explicit their_output(const std::string& path);

  void check(const judge::step& done);

  /// Called when the run has no more steps.
  void finish();

  /// The step of the first answer that is wrong or missing.
  std::optional<std::int64_t> wrong_step() const noexcept { return wrong_step_; }
  bool agrees() const noexcept { return finished_ && !comparison_.first_difference(); }

  /// A sentence in printable ASCII, or nothing while the outcome is open.
  std::string verdict() const;

 private:
  input_file file_;
  judge::output_comparison comparison_;
  std::optional<std::int64_t> wrong_step_;
  bool finished_ = false;
};

}  // namespace rankring::cli
