#include "cli/commands/options.hpp"

#include <charconv>
#include <limits>
#include <system_error>

#include "judge/ranking/tools.hpp"
#include "judge/ring/tools.hpp"

namespace rankring::cli {
namespace {

// CLI11's own conversion reads 010 as 8, and lets a number that does not fit wrap or saturate.
template <class Int>
Int decimal(const std::string& option, const std::string& text, Int low, Int high) {
  Int value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && low <= value && value <= high) return value;
  throw CLI::ValidationError(option, "'" + text + "' is not a whole number from " +
                                         std::to_string(low) + " to " + std::to_string(high));
}

}  // namespace

void add_problem(CLI::App& command, const judge::problem_tools*& chosen) {
  const auto choose = [&chosen](const std::string& name) {
    for (const judge::problem_tools* problem : {&judge::ranking_tools(), &judge::ring_tools()}) {
      if (problem->name() == name) chosen = problem;
    }
    if (chosen == nullptr) {
      throw CLI::ValidationError("PROBLEM", "'" + name + "' is neither ranking nor ring");
    }
  };
  command.add_option_function<std::string>("PROBLEM", choose, "ranking or ring")->required();
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  const auto set = [&seed](const std::string& text) {
    seed = decimal<std::uint64_t>("--seed", text, 0, std::numeric_limits<std::uint64_t>::max());
  };
  command.add_option_function<std::string>("--seed", set, "Another seed gives other cases")
      ->type_name("S")
      ->default_str(std::to_string(seed));
}

std::int64_t size_option(const CLI::Option& option, const judge::bounds& allowed) {
  if (option.empty()) return allowed.high;
  return decimal(option.get_name(), option.results().front(), allowed.low, allowed.high);
}

CLI::Validator not_empty() {
  return {[](const std::string& path) { return path.empty() ? "the path is empty" : ""; }, ""};
}

}  // namespace rankring::cli
