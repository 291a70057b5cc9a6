#pragma once

#include "solutions/reader.hpp"

namespace rankring::judge {

/// The solutions' reader as an `integer_input`. It takes integers as people save or type them.
class reader : public solution::reader {
 public:
  using solution::reader::reader;

  /// Called where the statement ends a line. Here, the layout is free.
  void end_line() const noexcept {}
};

}  // namespace rankring::judge
