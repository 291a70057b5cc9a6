#include <memory>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "judge/io/strict_reader.hpp"

namespace rankring::cli {
namespace {

constexpr const char* details =
    R"(Enforces the layout (single spaces, LF after every line, no + or leading zeros),
every limit and every guarantee. A legal case prints nothing and exits with 0.
Otherwise the first broken rule is named, and the status is 1.

Example:
  $ printf '5 1\n2 6\n' | rankring check ranking
  rankring: <stdin>:2: no user has id 6)";

constexpr int kattis_legal = 42;
constexpr int kattis_illegal = 43;

struct options {
  const judge::problem_tools* problem = nullptr;
  std::string path = "-";
  bool kattis = false;
};

void check(const options& given) {
  try {
    read_case<judge::strict_reader>(given.path, [&](auto& in) { given.problem->check(in); });
  } catch (const faulty_case& fault) {
    if (!given.kattis) throw;
    report(fault.what());
    throw CLI::RuntimeError(kattis_illegal);
  }
  if (given.kattis) throw CLI::RuntimeError(kattis_legal);
}

}  // namespace

void add_check(CLI::App& app) {
  const auto given = std::make_shared<options>();
  CLI::App* command = app.add_subcommand("check", "Check that a case follows the statement");
  add_problem(*command, given->problem);
  command->add_option("FILE", given->path, "The case; standard input by default or with -");
  command->add_flag("--kattis", given->kattis, "Exit with 42 if it is legal and 43 if not");
  command->footer(details);
  command->callback([given] { check(*given); });
}

}  // namespace rankring::cli
