// Any bytes give answers or a message, and the same ones however the bytes arrive, and
// whichever engine takes the case.
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/require.hpp"
#include "support/solve_text.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rankring::testing;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const problem which : {problem::ranking, problem::plain_ranking, problem::ring}) {
    const std::string whole = solve_text(which, text);
    require(whole == solve_text(which, text, 1 + size % 5), "the cuts change the result");
    require(whole == solve_text(which, text, SIZE_MAX, 0), "the engines disagree");
  }
  return 0;
}
