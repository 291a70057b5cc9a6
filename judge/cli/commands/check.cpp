#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/read_case.hpp"
#include "problems/cases/problem_tools.hpp"
#include "problems/io/strict_reader.hpp"

namespace rankring::cli {
namespace {

constexpr int kattis_legal = 42;
constexpr int kattis_illegal = 43;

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

}  // namespace

int check(const problem_tools& problem, const check_options& given) {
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

  for (const std::string& path : given.paths) {
    std::vector<std::string> cases;
    reporting_faults([&] { cases = cases_at(path); });
    for (const std::string& file : cases) {
      if (meter.due()) meter.show("checking " + escaped(file));
      reporting_faults(
          [&] { read_case<judge::strict_reader>(file, [&](auto& in) { problem.check(in); }); });
    }
  }
  if (worst == outcome::legal) return given.kattis ? kattis_legal : succeeded;
  return worst == outcome::illegal && given.kattis ? kattis_illegal : failed;
}

}  // namespace rankring::cli
