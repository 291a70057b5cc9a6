#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "cli/commands/commands.hpp"
#include "cli/embedded.hpp"
#include "cli/io/files.hpp"
#include "cli/parameters.hpp"

namespace rankring::cli {
namespace {

constexpr const char* example =
    R"(A solution is one commented C++14 file of at most 16,000 bytes.
The library is one header, with its comments.

Example:
  $ rankring submission ring > ring.cpp
  $ g++ -O2 ring.cpp -o ring)";

}  // namespace

subcommand submission_command() {
  const std::map<std::string, std::string_view> files{{"ranking", embedded::ranking_solution},
                                                      {"ring", embedded::ring_solution},
                                                      {"library", embedded::library_header}};
  const auto text = std::make_shared<std::string_view>();
  const auto choose = [text, files](const std::string& name) { *text = files.at(name); };
  const auto run = [text] {
    write_output(*text);
    return succeeded;
  };
  return {"submission",
          "Print a solution, or the library, as a single file",
          example,
          {choice("WHAT", {"ranking", "ring", "library"}, choose)},
          run};
}

}  // namespace rankring::cli
