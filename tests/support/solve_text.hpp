#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "problems/io/reader.hpp"
#include "problems/ranking/solve.hpp"
#include "problems/ring/solve.hpp"
#include "solutions/writer.hpp"

namespace rankring::testing {

enum class problem { ranking, plain_ranking, ring };

/// The answers to a case, followed by "LINE: message" if it has a fault. The solver gets the text
/// in pieces of at most `piece` bytes. The library takes the case if m >= `library_from`.
inline std::string solve_text(problem which, std::string_view text, std::size_t piece = SIZE_MAX,
                              std::int64_t library_from = judge::long_stream) {
  using namespace judge;
  std::string output;
  solution::writer out(
      [&](const char* answers, std::size_t size) { output.append(answers, size); });
  reader in([&](char* into, std::size_t capacity) {
    const std::size_t size = text.copy(into, std::min(capacity, piece));
    text.remove_prefix(size);
    return size;
  });
  try {
    using ranking_problem::operands;
    if (which == problem::ring) {
      ring_problem::solve(in, out, library_from);
    } else {
      ranking_problem::solve(
          in, out, which == problem::ranking ? operands::masked : operands::plain, library_from);
    }
    out.flush();
  } catch (const input_error& error) {
    out.flush();
    output += std::to_string(error.line()) + ": " + error.what();
  }
  return output;
}

}  // namespace rankring::testing
