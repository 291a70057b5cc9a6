#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "cli/io/files.hpp"
#include "problems/io/errors.hpp"

namespace rankring::cli {

/// A fault in an input, as "FILE:LINE: what is wrong".
class faulty_case : public std::runtime_error {
 public:
  faulty_case(const input_file& file, const judge::input_error& error)
      : std::runtime_error(file.name() + ":" + std::to_string(error.line()) + ": " + error.what()) {
  }
};

/// Returns what `use` makes of a `Reader` on a file, or "-". Throws `faulty_case`.
template <class Reader>
auto read_case(const std::string& path, auto use) {
  input_file file(path);
  Reader in([&](char* into, std::size_t capacity) { return file.read(into, capacity); });
  try {
    return use(in);
  } catch (const judge::input_error& error) {
    throw faulty_case(file, error);
  }
}

}  // namespace rankring::cli
