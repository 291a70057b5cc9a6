#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "judge/cases/recipes.hpp"
#include "judge/ranking/tools.hpp"
#include "judge/ring/tools.hpp"

namespace rankring::cli {
namespace {

struct options {
  const judge::problem_tools* problem = nullptr;
  CLI::Option* n = nullptr;
  CLI::Option* m = nullptr;
  std::uint64_t seed = 1;
  std::string family = "random";
  std::string folder;
};

std::string details() {
  std::ostringstream text;
  for (const judge::problem_tools* problem : {&judge::ranking_tools(), &judge::ring_tools()}) {
    text << "Families of " << problem->name() << " (n up to " << problem->statement().n.high
         << ", m up to " << problem->statement().m.high << "):\n";
    for (const judge::family& kind : problem->families()) {
      text << "  " << std::left << std::setw(12) << kind.name << kind.summary << '\n';
    }
    text << '\n';
  }
  text << "The same options give the same bytes on every platform.\n\n"
          "Examples:\n"
          "  $ rankring generate ranking --n 5 --m 8 --family reuse --seed 7\n"
          "  $ rankring generate ring --suite test && oj test -c ./a.out";
  return text.str();
}

void print_case(const options& given) {
  const judge::limits& allowed = given.problem->statement();
  const judge::recipe wanted{given.family, size_option(*given.n, allowed.n),
                             size_option(*given.m, allowed.m), given.seed};
  try {
    write_output(judge::generate(*given.problem, wanted).input);
  } catch (const std::invalid_argument& error) {
    throw CLI::ValidationError("--family", error.what());
  }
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
    name << std::setfill('0') << std::setw(2) << ++number << '-' << wanted.family << "-n"
         << wanted.n << "-m" << wanted.m;
    if (meter.due()) meter.show("writing " + name.str());
    const judge::solved_case solved = judge::generate(*given.problem, wanted);
    const std::string stem = (std::filesystem::path(given.folder) / name.str()).string();
    write_file(stem + ".in", solved.input);
    write_file(stem + ".out", solved.output());
  }
  meter.erase();
  write_output("Wrote " + std::to_string(number) + " cases to " + given.folder + ".\n");
}

}  // namespace

void add_generate(CLI::App& app) {
  const auto given = std::make_shared<options>();
  CLI::App* command = app.add_subcommand("generate", "Print a legal case, or write a test suite");
  add_problem(*command, given->problem);
  given->n = command->add_option("--n", "The size; the highest allowed by default")->type_name("N");
  given->m = command->add_option("--m", "The number of operations; likewise")->type_name("M");
  add_seed(*command, given->seed);
  CLI::Option* family = command->add_option("--family", given->family, "The kind of case")
                            ->type_name("F")
                            ->capture_default_str();
  command->add_option("--suite", given->folder, "Write a whole set of NAME.in and NAME.out")
      ->type_name("DIR")
      ->check(not_empty())
      ->excludes(given->n, given->m, family);
  command->footer(details);
  command->callback([given] { given->folder.empty() ? print_case(*given) : write_suite(*given); });
}

}  // namespace rankring::cli
