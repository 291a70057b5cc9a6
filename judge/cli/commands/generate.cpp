#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/help.hpp"
#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/write_file.hpp"
#include "cli/parameters.hpp"
#include "problems/cases/recipes.hpp"
#include "problems/problems.hpp"

namespace rankring::cli {
namespace {

struct options {
  const judge::problem_tools* problem = nullptr;
  std::optional<std::int64_t> n;
  std::optional<std::int64_t> m;
  std::uint64_t seed = 1;
  std::string family = "random";
  bool plain = false;
  std::string folder;
  bool short_names = false;
};

std::string details() {
  std::ostringstream text;
  for (const judge::problem_tools* problem : judge::problems()) {
    text << "Families of " << problem->name() << " (n up to " << problem->statement().n.high
         << ", m up to " << problem->statement().m.high << "):\n";
    for (const judge::family& kind : problem->families()) text << help_row(kind.name, kind.summary);
    text << '\n';
  }
  text << "The same options give the same bytes on every platform.\n\n"
          "Examples:\n"
          "  $ rankring generate ranking --n 5 --m 8 --family reuse --seed 7\n"
          "  $ rankring generate ring --suite test && oj test -c ./a.out";
  return text.str();
}

std::string input_of(const judge::solved_case& solved, const options& given) {
  return given.plain ? to_text(solved.plain) : solved.input;
}

void print_case(const options& given) {
  if (given.short_names) throw usage_error("--short-names needs --suite");
  const std::int64_t m = given.m.value_or(given.problem->statement().m.high);
  const std::int64_t n = given.n.value_or(judge::default_n(*given.problem, given.family, m));
  write_output(input_of(judge::generate(*given.problem, {given.family, n, m, given.seed}), given));
}

void write_suite(const options& given) {
  std::error_code error;
  std::filesystem::create_directories(given.folder, error);
  if (error) throw std::system_error(error, given.folder + ": cannot create the folder");

  const std::vector<judge::recipe> recipes = judge::suite(*given.problem, given.seed);
  progress meter;
  std::size_t number = 0;
  for (const judge::recipe& wanted : recipes) {
    std::ostringstream name;
    name << std::setfill('0') << std::setw(2) << ++number << '-' << wanted.family;
    if (!given.short_names) name << "-n" << wanted.n << "-m" << wanted.m;
    if (meter.due()) meter.show("writing " + name.str());
    const judge::solved_case solved = judge::generate(*given.problem, wanted);
    const std::string stem = (std::filesystem::path(given.folder) / name.str()).string();
    write_file(stem + ".in", input_of(solved, given));
    write_file(stem + ".out", solved.output());
  }
  meter.erase();
  write_output("Wrote " + std::to_string(number) + " cases to " + escaped(given.folder) + ".\n");
}

}  // namespace

subcommand generate_command() {
  const auto given = std::make_shared<options>();
  const auto run = [given] {
    given->folder.empty() ? print_case(*given) : write_suite(*given);
    return succeeded;
  };
  return {
      "generate",
      "Print a legal case, or write a test suite",
      details(),
      {
          problem_word(given->problem),
          option("--n", "N", "The size, such as 1000 or 1e5; by default the highest that suits F",
                 size_into(given->n, given->problem, &judge::limits::n)),
          option("--m", "M", "The number of operations; the highest by default",
                 size_into(given->m, given->problem, &judge::limits::m)),
          seed_option(given->seed),
          option("--family", "F", "The kind of case; random by default",
                 family_into(given->family, given->problem)),
          plain_flag("Leave the operands unmasked", given->plain, given->problem),
          option("--suite", "DIR", "Write a whole set of NAME.in and NAME.out",
                 path_into(given->folder), {"--n", "--m", "--family"}),
          flag("--short-names", "Name them 01-random, not 01-random-n1-m1, as Luogu needs",
               given->short_names),
      },
      run};
}

}  // namespace rankring::cli
