#include <csignal>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <new>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "cli/io/write_file.hpp"
#include "cli/stress/findings.hpp"
#include "cli/stress/stress_test.hpp"
#include "problems/cases/recipes.hpp"

namespace rankring::cli {
namespace {

// The status of a test that could not be carried out. `failed` always blames the solution.
constexpr int no_verdict = wrong_usage;

run_limits limits_of(const problem_tools& problem, const stress_options& given) {
  const judge::resources allowed = problem.allowance();
  return {.cpu = seconds(given.time_limit.value_or(allowed.cpu_seconds)),
          .megabytes = given.memory_limit.value_or(allowed.megabytes),
          .stack_megabytes = allowed.megabytes};
}

struct planned_case {
  std::string_view family;
  std::string origin;  // the command that generates it, or the name of its file
  std::function<judge::solved_case()> make;  // called once
};

planned_case given_case(const problem_tools& problem, const stress_options& given) {
  judge::solved_case whole =
      read_case<judge::reader>(given.input, [&](auto& in) { return problem.read(in); });
  const std::string name = given.input == "-" ? "<stdin>" : escaped(given.input);
  if (whole.plain.n < given.min_n) {
    throw std::runtime_error(name + ": n = " + std::to_string(whole.plain.n) + " is below --min-n");
  }
  return {"", name, [whole = std::move(whole)]() mutable { return std::move(whole); }};
}

std::vector<planned_case> generated_cases(const problem_tools& problem,
                                          const stress_options& given) {
  const judge::bounds n{given.min_n, given.max_n.value_or(problem.statement().n.high)};
  const std::int64_t max_m = given.max_m.value_or(problem.statement().m.high);
  std::vector<planned_case> plan;
  for (const judge::recipe& wanted : judge::stress_plan(problem, n, max_m, given.seed)) {
    if (!given.family.empty() && wanted.family != given.family) continue;
    plan.push_back({wanted.family,
                    "rankring generate " + std::string(problem.name()) + " --family " +
                        std::string(wanted.family) + " --n " + std::to_string(wanted.n) + " --m " +
                        std::to_string(wanted.m) + " --seed " + std::to_string(wanted.seed),
                    [&problem, wanted] { return judge::generate(problem, wanted); }});
  }
  return plan;
}

// A run that is over a limit only once has met a busy machine, or is close to the limit.
bool is_excused(const finding& found) {
  return found.known == finding::standing::flaky && is_only_over_a_limit(found.smallest);
}

/// Goes through the cases of a plan, and prints what it finds.
class session {
 public:
  session(const problem_tools& problem, const stress_options& given, solution& program)
      : problem_(problem), given_(given), test_(problem, program) {}

  /// Returns the exit status. Throws `std::runtime_error` or `interrupted`.
  int run(const std::vector<planned_case>& plan) {
    const std::string total = std::to_string(plan.size());
    std::size_t number = 0;
    for (const planned_case& next : plan) {
      const std::string label = "case " + std::to_string(++number) + " of " + total;
      if (failed_families_.contains(next.family)) continue;
      std::optional<finding> found = test_.test(next.make(), label, next.origin);
      if (!found) continue;
      if (is_excused(*found)) {
        test_.print("Not counted, as it is flaky: " + found->first_verdict + " on " + next.origin +
                    '\n');
        continue;
      }
      given_.keep_going ? present_briefly(*found, next) : present(*found, next, label);
      if (found->signal != 0) throw interrupted{found->signal};
      if (!found->error.empty()) report(found->error);
      if (!given_.keep_going || !found->error.empty()) return failed;
    }
    if (!failed_families_.empty()) {
      const std::size_t tried = given_.family.empty() ? problem_.families().size() : 1;
      test_.print(std::to_string(failed_families_.size()) + " of " + std::to_string(tried) +
                  (tried == 1 ? " family" : " families") + " failed.\n" + advice_);
      return failed;
    }
    test_.print(
        (given_.input.empty() ? "All " + total + " cases" : "The answers to " + plan[0].origin) +
        " agree.\n" + records(test_, problem_.allowance()));
    return succeeded;
  }

 private:
  void present(finding& found, const planned_case& source, const std::string& label) {
    const std::string saved_as = shrink_and_save(found);
    test_.print("Failed on" + (given_.input.empty() ? " " + label : "") + ": " + source.origin +
                '\n' + in_full(found, saved_as) + advice_on(found));
  }

  void present_briefly(finding& found, const planned_case& source) {
    const bool flaky = found.known == finding::standing::flaky;
    test_.print(std::string(source.family) + (flaky ? " (flaky): " : ": ") + found.first_verdict +
                ". From: " + source.origin + '\n');
    if (failed_families_.empty() && !given_.save.empty()) {
      const std::string saved_as = shrink_and_save(found);
      if (!saved_as.empty()) test_.print("  Saved a failing input as " + escaped(saved_as) + '\n');
    }
    failed_families_.insert(source.family);
    if (advice_.empty()) advice_ = advice_on(found);
  }

  std::string advice_on(const finding& found) const {
    return advice_on_limit(found, limits_of(problem_, given_), problem_.allowance());
  }

  std::string shrink_and_save(finding& found) {
    test_.shrink(found, given_.min_n, seconds(given_.shrink_limit));
    test_.print("");  // clears the progress line for any complaint
    return save_case(found, problem_, given_.save);
  }

  const problem_tools& problem_;
  const stress_options& given_;
  stress_test test_;
  std::set<std::string_view> failed_families_;
  std::string advice_;  // to follow the lines of --keep-going
};

void refuse_conflicts(const stress_options& given) {
  if (given.command.empty()) throw usage_error("A COMMAND after -- is required");
  if (given.max_n && given.min_n > *given.max_n) {
    throw usage_error("--min-n: must not be greater than --max-n");
  }
  if (would_overwrite(given.save, given.input)) {
    throw usage_error("--save: " + given.save + " is the input, and would be overwritten");
  }
  for (const char* word : given.command) {
    if (!would_overwrite(given.save, word)) continue;
    throw usage_error("--save: " + given.save +
                      " is part of the solution, and would be overwritten");
  }
}

}  // namespace

int stress(const problem_tools& problem, const stress_options& given) {
  refuse_conflicts(given);
  try {
    solution program(given.command, limits_of(problem, given));
    const std::vector<planned_case> plan = given.input.empty()
                                               ? generated_cases(problem, given)
                                               : std::vector{given_case(problem, given)};
    return session(problem, given, program).run(plan);
  } catch (const interrupted& request) {
    std::raise(request.signal);  // ends as the signal would have, so that a calling shell stops too
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return no_verdict;
}

}  // namespace rankring::cli
