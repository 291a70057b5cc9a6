#include <string>

#include "cli/commands/commands.hpp"
#include "cli/embedded.hpp"
#include "cli/io/files.hpp"

namespace rankring::cli {

void submission(const std::string& what, bool simple) {
  using namespace embedded;
  if (what == "ranking") {
    write_output(simple ? ranking_simple_solution : ranking_solution);
  } else if (what == "ring") {
    write_output(simple ? ring_simple_solution : ring_solution);
  } else if (simple) {
    throw usage_error("--simple: only ranking and ring have a simple form");
  } else {
    write_output(library_header);
  }
}

}  // namespace rankring::cli
