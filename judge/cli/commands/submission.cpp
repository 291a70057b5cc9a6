#include <memory>
#include <string>
#include <string_view>

#include "cli/commands/commands.hpp"
#include "cli/embedded.hpp"
#include "cli/io/files.hpp"
#include "cli/parameters.hpp"

namespace rankring::cli {
namespace {

constexpr const char* details =
    R"(A solution is one commented C++14 file of at most 32,000 bytes. The simple one is for
learning the method: it has at most 120 lines, and trusts its input.
The library is one header, with its comments.

Example:
  $ rankring submission ring --simple > ring.cpp
  $ g++ -O2 ring.cpp -o ring)";

struct options {
  std::string what;
  bool simple = false;
};

std::string_view text_of(const options& given) {
  using namespace embedded;
  if (given.what == "ranking") return given.simple ? ranking_simple_solution : ranking_solution;
  if (given.what == "ring") return given.simple ? ring_simple_solution : ring_solution;
  if (given.simple) throw usage_error("--simple: only ranking and ring have a simple form");
  return library_header;
}

}  // namespace

subcommand submission_command() {
  const auto given = std::make_shared<options>();
  const auto run = [given] {
    write_output(text_of(*given));
    return succeeded;
  };
  return {"submission",
          "Print a solution, or the library, as a single file",
          details,
          {
              choice("WHAT", {"ranking", "ring", "library"},
                     [given](const std::string& name) { given->what = name; }),
              flag("--simple", "Print the textbook solution, not the fast one", given->simple),
          },
          run};
}

}  // namespace rankring::cli
