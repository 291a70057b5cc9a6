#pragma once

#include <string>
#include <string_view>

#include "cli/io/descriptor.hpp"

namespace rankring::cli {

/// The folder that TMPDIR names, if a file can be made there, and otherwise /tmp.
std::string scratch_folder();

/// A file with no name in the `scratch_folder`. A forked process shares it.
class scratch_file {
 public:
  scratch_file() : scratch_file(scratch_folder()) {}

  void assign(std::string_view text);

  /// Goes on from the last `assign` or `append`.
  void append(std::string_view text);
  std::string content();

  /// The descriptor, at the start of the file.
  int rewound();

 private:
  explicit scratch_file(const std::string& folder);

  std::string name_;  // for messages
  descriptor file_;
};

}  // namespace rankring::cli
