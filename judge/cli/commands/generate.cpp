#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/write_file.hpp"
#include "problems/cases/recipes.hpp"

namespace rankring::cli {
namespace {

std::string input_of(const judge::solved_case& solved, const generate_options& given) {
  return given.plain ? to_text(solved.plain) : solved.input;
}

void print_case(const problem_tools& problem, const generate_options& given) {
  const std::int64_t m = given.m.value_or(problem.statement().m.high);
  const std::int64_t n = given.n.value_or(judge::default_n(problem, given.family, m));
  write_output(input_of(judge::generate(problem, {given.family, n, m, given.seed}), given));
}

void write_suite(const problem_tools& problem, const generate_options& given) {
  std::error_code error;
  std::filesystem::create_directories(given.folder, error);
  if (error) throw std::system_error(error, given.folder + ": cannot create the folder");

  const std::vector<judge::recipe> recipes = judge::suite(problem, given.seed);
  progress meter;
  std::size_t number = 0;
  for (const judge::recipe& wanted : recipes) {
    std::ostringstream name;
    name << std::setfill('0') << std::setw(2) << ++number << '-' << wanted.family;
    if (!given.short_names) name << "-n" << wanted.n << "-m" << wanted.m;
    if (meter.due()) meter.show("writing " + name.str());
    const judge::solved_case solved = judge::generate(problem, wanted);
    const std::string stem = (std::filesystem::path(given.folder) / name.str()).string();
    write_file(stem + ".in", input_of(solved, given));
    write_file(stem + ".out", solved.output());
  }
  meter.erase();
  write_output("Wrote " + std::to_string(number) + " cases to " + escaped(given.folder) + ".\n");
}

}  // namespace

void generate(const problem_tools& problem, const generate_options& given) {
  given.folder.empty() ? print_case(problem, given) : write_suite(problem, given);
}

}  // namespace rankring::cli
