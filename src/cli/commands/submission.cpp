#include <memory>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/embedded.hpp"
#include "cli/io/files.hpp"

namespace rankring::cli {
namespace {

constexpr const char* example =
    R"(A solution is one C++20 file within the judges' limit of 65,536 bytes.
The library is one header, with its comments.

Example:
  $ rankring submission ring > ring.cpp
  $ g++ -std=c++20 -O2 ring.cpp -o ring)";

}  // namespace

void add_submission(CLI::App& app) {
  const auto what = std::make_shared<std::string>();
  CLI::App* command =
      app.add_subcommand("submission", "Print a solution, or the library, as a single file");
  command->add_option("WHAT", *what, "A problem, or the library")
      ->required()
      ->check(CLI::IsMember({"ranking", "ring", "library"}));
  command->footer(example);
  command->callback([what] {
    write_output(*what == "ranking" ? embedded::ranking_solution
                 : *what == "ring"  ? embedded::ring_solution
                                    : embedded::library_header);
  });
}

}  // namespace rankring::cli
