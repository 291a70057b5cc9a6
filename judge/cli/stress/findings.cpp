#include "cli/stress/findings.hpp"

#include <filesystem>
#include <iomanip>
#include <sstream>
#include <system_error>

#include "cli/io/files.hpp"
#include "cli/io/scratch_file.hpp"
#include "cli/io/write_file.hpp"

namespace rankring::cli {
namespace {

const char* standing_in_words(finding::standing known) {
  switch (known) {
    case finding::standing::seen_once:
      return "The test was stopped early, before this case could be run again.";
    case finding::standing::flaky:
      return "The failure is flaky: the same case passed when it was run again. Look for an\n"
             "uninitialised value, an index out of bounds, or a seed taken from the clock.";
    case finding::standing::unsteady:
      return "The solution is flaky: it failed twice on this case, but only once on a smaller one.";
    case finding::standing::borderline:
      return "Shrunk to the edge of the limit: a smaller case was over it in only one of two runs.";
    case finding::standing::minimal:
      return "Shrunk to a minimal case.";
    case finding::standing::repeated:
      break;
  }
  return "Shrinking was stopped early; this is the smallest case so far.";
}

std::string beside(double used, int decimals, double allowed, const char* unit, const char* what) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << used << ' ' << unit << what
       << std::defaultfloat << std::setprecision(6)
       << (used > allowed ? ", over the " : ", within the ") << allowed << ' ' << unit
       << " that the problem allows";
  return text.str();
}

}  // namespace

std::string save_case(const finding& found, const judge::problem_tools& problem,
                      const std::string& path) {
  const std::string& input = found.smallest.given.input;
  std::string name;
  const auto attempt = [&](auto write) {
    try {
      if (name.empty()) name = write();
    } catch (const std::system_error& error) {
      report(error.what());
    }
  };
  if (!path.empty()) {
    attempt([&] {
      write_file(path, input);
      return path;
    });
  }
  if (!is_short(found.smallest)) {
    const std::string stem = "failed-" + std::string(problem.name());
    attempt([&] { return write_new_file(stem, ".in", input); });
    attempt([&] {
      return write_new_file(std::filesystem::path(scratch_folder()) / stem, ".in", input);
    });
  }
  return name;
}

std::string in_full(const finding& found, const std::string& saved_as) {
  std::string text = found.first_verdict + "\n\n" + standing_in_words(found.known) + "\n\n" +
                     evidence(found.smallest, !saved_as.empty()) + verdict(found.smallest) + '\n';
  return saved_as.empty() ? text : text + "Saved the input as " + escaped(saved_as) + '\n';
}

std::string advice_on_limit(const finding& found, const run_limits& limits,
                            const judge::resources& allowed) {
  const excess over = found.smallest.run.over;
  std::ostringstream text;
  if (over == excess::memory) {
    text << "The problem allows " << allowed.megabytes
         << " MB, stack included; --memory-limit raises the limit for a build with sanitizers.\n";
  } else if (over == excess::cpu && limits.cpu.count() < allowed.cpu_seconds) {
    text << "The problem allows " << allowed.cpu_seconds << " s; --time-limit sets the limit.\n";
  }
  return text.str();
}

std::string records(const stress_test& test, const judge::resources& allowed) {
  const double megabytes = static_cast<double>(test.largest().used.memory) / megabyte;
  return "Slowest case: " +
         beside(test.slowest().used.cpu.count(), 3, allowed.cpu_seconds, "s", " of CPU time") +
         "\n  " + test.slowest().origin + "\nPeak memory: " +
         beside(megabytes, 1, static_cast<double>(allowed.megabytes), "MB", "") + "\n  " +
         test.largest().origin + '\n';
}

}  // namespace rankring::cli
