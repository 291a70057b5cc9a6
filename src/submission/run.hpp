#pragma once

#include <cstddef>
#include <cstdio>
#include <exception>
#include <string>
#include <string_view>

#include "judge/io/reader.hpp"
#include "judge/io/writer.hpp"

namespace rankring::submission {

/// Runs `solve(reader, writer)` on the standard streams, and returns the exit status. It keeps to
/// standard C, which every judge has.
int run(auto solve) {
  judge::reader in([](char* into, std::size_t room) { return std::fread(into, 1, room, stdin); });
  judge::writer out(
      [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); });
  std::string fault;
  try {
    solve(in, out);
  } catch (const std::exception& error) {
    fault = "line " + std::to_string(in.line()) + ": " + error.what();
  }
  out.flush();
  std::fflush(stdout);
  if (std::ferror(stdin) != 0) fault = "cannot read the input";
  if (std::ferror(stdout) != 0) fault = "cannot write the answers";
  if (fault.empty()) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  return 1;
}

}  // namespace rankring::submission
