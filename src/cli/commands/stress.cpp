#include <csignal>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "cli/parameters.hpp"
#include "cli/stress/child_process.hpp"
#include "cli/stress/stress_test.hpp"
#include "judge/cases/recipes.hpp"

namespace rankring::cli {
namespace {

constexpr const char* details =
    R"(After the options come -- and the COMMAND that runs the solution; no shell reads it.
It gets about 200 generated cases, small ones first. The first wrong answer, crash or
time-out is shrunk to a minimal legal case, which is printed with both outputs.
The exit status is 0 if all cases agree, 1 after a failure, and 2 if nothing could run.

Examples:
  $ rankring stress ranking --save small.in -- ./a.out
  $ rankring stress ring --max-n 1000 --max-m 1000 -- python3 ring.py)";

struct options {
  const judge::problem_tools* problem = nullptr;
  std::span<char* const> command;
  std::string input;
  std::optional<std::int64_t> max_n;
  std::optional<std::int64_t> max_m;
  std::uint64_t seed = 1;
  seconds time_limit{2};
  seconds shrink_limit{30};
  std::string save;
};

class unusable_input : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Ends as the signal would have ended this process, so that a calling shell stops too.
int die_of(int signal) {
  std::raise(signal);
  return failed;
}

judge::solved_case read_input(const options& given) {
  try {
    return read_case<judge::reader>(given.input, [&](auto& in) { return given.problem->read(in); });
  } catch (const std::runtime_error& error) {
    throw unusable_input(error.what());
  }
}

std::string command_for(const judge::problem_tools& problem, const judge::recipe& wanted) {
  return "rankring generate " + std::string(problem.name()) + " --family " +
         std::string(wanted.family) + " --n " + std::to_string(wanted.n) + " --m " +
         std::to_string(wanted.m) + " --seed " + std::to_string(wanted.seed);
}

struct outcome {
  std::string summary;  // that all went well, or which case failed
  std::optional<finding> found = std::nullopt;
};

outcome test_given_case(const options& given) {
  const judge::solved_case whole = read_input(given);
  const std::string name = given.input == "-" ? "<stdin>" : escaped(given.input);
  stress_test test(*given.problem, given.command, given.time_limit);
  const std::optional<failure> first = test.run(whole, name);
  if (!first) return {"The answers to " + name + " agree."};
  return {"Failed on: " + name, test.shrink(*first, given.shrink_limit)};
}

outcome test_generated_cases(const options& given) {
  const judge::problem_tools& problem = *given.problem;
  const judge::header most{given.max_n.value_or(problem.statement().n.high),
                           given.max_m.value_or(problem.statement().m.high)};
  const std::vector<judge::recipe> plan = judge::stress_plan(problem, most, given.seed);
  const std::string total = std::to_string(plan.size());
  stress_test test(problem, given.command, given.time_limit);
  std::size_t number = 0;
  for (const judge::recipe& wanted : plan) {
    const std::string label = "case " + std::to_string(++number) + " of " + total;
    if (const auto first = test.run(judge::generate(problem, wanted), label)) {
      return {"Failed on " + label + ": " + command_for(problem, wanted),
              test.shrink(*first, given.shrink_limit)};
    }
  }
  return {"All " + total + " cases agree."};
}

// A case that cannot be saved is still printed.
bool try_to_save(const std::string& path, const judge::solved_case& smallest) {
  try {
    write_file(path, smallest.input);
    return true;
  } catch (const std::system_error& error) {
    report(error.what());
    return false;
  }
}

void present(const std::string& summary, const finding& found, const std::string& save) {
  const bool saved = !save.empty() && try_to_save(save, found.smallest.given);
  std::string text = summary + '\n' + found.first_verdict + "\n\n";
  text += found.minimal ? "Shrunk to a minimal case.\n\n"
                        : "Shrinking was stopped early; this is the smallest case so far.\n\n";
  text += evidence(found.smallest, saved) + verdict(found.smallest) + '\n';
  if (saved) text += "Saved the input as " + escaped(save) + '\n';
  write_output(text);
}

int stress(const options& given) {
  if (given.command.empty()) throw usage_error("A COMMAND after -- is required");
  try {
    const outcome result =
        given.input.empty() ? test_generated_cases(given) : test_given_case(given);
    if (!result.found) {
      write_output(result.summary + '\n');
      return succeeded;
    }
    present(result.summary, *result.found, given.save);
    return result.found->signal != 0 ? die_of(result.found->signal) : failed;
  } catch (const interrupted& request) {
    return die_of(request.signal);
  } catch (const cannot_start& error) {
    report(error.what());
  } catch (const unusable_input& error) {
    report(error.what());
  }
  return wrong_usage;
}

}  // namespace

subcommand stress_command() {
  const auto given = std::make_shared<options>();
  return {"stress",
          "Find a small case on which a solution fails",
          details,
          {
              problem_word(given->problem),
              option("--max-n", "N", "The highest n; the statement's by default",
                     size_into(given->max_n, given->problem, &judge::limits::n)),
              option("--max-m", "M", "The highest m; likewise",
                     size_into(given->max_m, given->problem, &judge::limits::m)),
              seed_option(given->seed),
              option("--input", "FILE", "Run this case instead; - is standard input",
                     path_into(given->input), {"--max-n", "--max-m"}),
              option("--time-limit", "SECONDS", "The wall time of one run; 2 by default",
                     seconds_into(given->time_limit)),
              option("--shrink-limit", "SECONDS", "When to stop shrinking; 30 by default",
                     seconds_into(given->shrink_limit)),
              option("--save", "FILE", "Write the shrunk case here", path_into(given->save)),
          },
          [given] { return stress(*given); },
          &given->command};
}

}  // namespace rankring::cli
