#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/read_case.hpp"
#include "cli/parameters.hpp"
#include "problems/cases/problem_tools.hpp"
#include "problems/io/strict_reader.hpp"

namespace rankring::cli {
namespace {

constexpr const char* details =
    R"(Enforces the layout (single spaces, LF after every line, no + or leading zeros),
every limit and every guarantee. If all cases are legal, it prints nothing and exits
with 0. Otherwise it names the first broken rule of each bad one, and exits with 1.

Examples:
  $ rankring check ring test/
  $ printf '5 1\n2 6\n' | rankring check ranking
  rankring: <stdin>:2: no user has id 6)";

constexpr int kattis_legal = 42;
constexpr int kattis_illegal = 43;

struct options {
  const judge::problem_tools* problem = nullptr;
  std::vector<std::string> paths;
  bool kattis = false;
};

// In order of gravity.
enum class outcome { legal, illegal, unreadable };

// A folder stands for its *.in, in the order of their names. As in a shell, that leaves out hidden
// files, such as the ._NAME.in of an archive from macOS.
std::vector<std::string> cases_at(const std::string& path) {
  std::error_code error;
  if (path == "-" || !std::filesystem::is_directory(path, error)) return {path};
  const std::filesystem::directory_iterator folder(path, error);
  if (error) throw std::system_error(error, path + ": cannot open");
  std::vector<std::string> cases;
  for (const std::filesystem::path& file : folder) {
    const std::string name = file.filename().string();
    if (!name.ends_with(".in") || name.starts_with('.')) continue;
    if (!std::filesystem::is_directory(file, error)) cases.push_back(file.string());
  }
  if (cases.empty()) throw std::runtime_error(path + ": the folder has no *.in files");
  std::ranges::sort(cases);
  return cases;
}

int check(const options& given) {
  outcome worst = outcome::legal;
  progress meter;
  const auto reporting_faults = [&](const auto& work) {
    try {
      work();
    } catch (const std::runtime_error& error) {
      meter.erase();
      report(error.what());
      const bool was_read = dynamic_cast<const faulty_case*>(&error) != nullptr;
      worst = std::max(worst, was_read ? outcome::illegal : outcome::unreadable);
    }
  };

  for (const std::string& path :
       given.paths.empty() ? std::vector<std::string>{"-"} : given.paths) {
    std::vector<std::string> cases;
    reporting_faults([&] { cases = cases_at(path); });
    for (const std::string& file : cases) {
      if (meter.due()) meter.show("checking " + escaped(file));
      reporting_faults([&] {
        read_case<judge::strict_reader>(file, [&](auto& in) { given.problem->check(in); });
      });
    }
  }
  if (worst == outcome::legal) return given.kattis ? kattis_legal : succeeded;
  return worst == outcome::illegal && given.kattis ? kattis_illegal : failed;
}

}  // namespace

subcommand check_command() {
  const auto given = std::make_shared<options>();
  return {"check",
          "Check that cases follow the statement",
          details,
          {
              problem_word(given->problem),
              {parameter::form::any_words, "FILE", "",
               "Cases, or folders of *.in; standard input by default or with -",
               [given](const std::string& path) { given->paths.push_back(path); }},
              flag("--kattis", "Exit with 42 if all are legal and 43 if not", given->kattis),
          },
          [given] { return check(*given); }};
}

}  // namespace rankring::cli
