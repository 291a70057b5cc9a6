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
#include "cli/commands/options.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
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
  CLI::Option* max_n = nullptr;
  CLI::Option* max_m = nullptr;
  std::uint64_t seed = 1;
  seconds time_limit{2};
  seconds shrink_limit{30};
  std::string save;
};

[[noreturn]] void give_up(const std::exception& reason) {
  report(reason.what());
  throw CLI::RuntimeError(wrong_usage);
}

// Ends as the signal would have ended this process, so that a calling shell stops too.
[[noreturn]] void die_of(int signal) {
  std::raise(signal);
  throw CLI::RuntimeError(failed);
}

judge::solved_case read_input(const options& given) {
  try {
    return read_case<judge::reader>(given.input, [&](auto& in) { return given.problem->read(in); });
  } catch (const std::runtime_error& error) {
    give_up(error);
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
  const judge::header most{size_option(*given.max_n, problem.statement().n),
                           size_option(*given.max_m, problem.statement().m)};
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

void stress(const options& given) {
  if (given.command.empty()) throw CLI::RequiredError("A COMMAND after --");
  try {
    const outcome result =
        given.input.empty() ? test_generated_cases(given) : test_given_case(given);
    if (!result.found) return write_output(result.summary + '\n');
    present(result.summary, *result.found, given.save);
    if (result.found->signal != 0) die_of(result.found->signal);
    throw CLI::RuntimeError(failed);
  } catch (const cannot_start& error) {
    give_up(error);
  } catch (const interrupted& request) {
    die_of(request.signal);
  }
}

void add_seconds(CLI::App& command, const char* name, seconds& value, const char* summary) {
  const auto set = [name, &value](double count) {
    const bool sensible = count > 0 && count <= 86'400;  // NaN is not
    if (!sensible) throw CLI::ValidationError(name, "the seconds must be above 0, up to 86400");
    value = seconds(count);
  };
  command.add_option_function<double>(name, set, summary)
      ->type_name("SECONDS")
      ->default_str(std::to_string(static_cast<int>(value.count())));
}

}  // namespace

void add_stress(CLI::App& app, std::span<char* const> solution_command) {
  const auto given = std::make_shared<options>();
  given->command = solution_command;
  CLI::App* command = app.add_subcommand("stress", "Find a small case on which a solution fails");
  add_problem(*command, given->problem);
  given->max_n = command->add_option("--max-n", "The highest n; the statement's by default");
  given->max_m = command->add_option("--max-m", "The highest m; likewise");
  command->add_option("--input", given->input, "Run this case instead; - is standard input")
      ->type_name("FILE")
      ->check(not_empty())
      ->excludes(given->max_n->type_name("N"), given->max_m->type_name("M"));
  add_seed(*command, given->seed);
  add_seconds(*command, "--time-limit", given->time_limit, "The wall time allowed for one run");
  add_seconds(*command, "--shrink-limit", given->shrink_limit, "When to stop shrinking");
  command->add_option("--save", given->save, "Write the shrunk case here")
      ->type_name("FILE")
      ->check(not_empty());
  command->footer(details);
  command->callback([given] { stress(*given); });
}

}  // namespace rankring::cli
