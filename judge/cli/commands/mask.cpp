#include <memory>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "cli/parameters.hpp"
#include "problems/io/reader.hpp"
#include "problems/ranking/tools.hpp"

namespace rankring::cli {
namespace {

constexpr const char* example =
    R"(A judge adds the previous answer to every operand of the ranking problem.

Example (the first answer is 4, so the rank 1 is written as 5):
  $ printf '5 2\n2 4\n4 1\n' | rankring mask
  5 2
  2 4
  4 5
  $ printf '5 2\n2 4\n4 5\n' | rankring unmask
  5 2
  2 4
  4 1)";

subcommand conversion(const char* name, const char* summary,
                      std::string (*convert)(judge::reader&)) {
  const auto path = std::make_shared<std::string>("-");
  const auto run = [path, convert] {
    write_output(read_case<judge::reader>(*path, convert));
    return succeeded;
  };
  return {name, summary, example, {case_file(*path)}, run};
}

}  // namespace

subcommand mask_command() {
  return conversion("mask", "Turn a plain ranking case into the judge's form", judge::mask);
}

subcommand unmask_command() {
  return conversion("unmask", "Turn a judge's ranking case into the plain form", judge::unmask);
}

}  // namespace rankring::cli
