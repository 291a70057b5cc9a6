#pragma once

#include <string>
#include <string_view>

#include "cli/io/descriptor.hpp"

namespace rankring::cli {

/// A temporary file with no name. A forked process shares it.
class scratch_file {
 public:
  scratch_file();

  void assign(std::string_view text);

  /// Goes on from the last `assign` or `append`.
  void append(std::string_view text);
  std::string content();

  /// The descriptor, at the start of the file.
  int rewound();

 private:
  descriptor file_;
};

}  // namespace rankring::cli
