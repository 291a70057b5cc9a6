// The command line.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdint>
#include <exception>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/help.hpp"
#include "cli/io/files.hpp"
#include "cli/validators.hpp"
#include "problems/cases/recipes.hpp"
#include "problems/problems.hpp"

namespace rankring::cli {
namespace {

class command_line {
 public:
  command_line() {
    parser_.set_version_flag("--version", "rankring " RANKRING_VERSION);
    parser_.require_subcommand(0, 1);  // requiring one would hide the name of a mistyped one
    parser_.footer("Each subcommand's --help shows its format and an example.");
    add_solvers();
    add_check();
    add_generate();
    add_stress();
    add_masks();
    add_explain();
    add_submission();
  }

  /// Returns the exit status, and passes on any error but a wrong command line.
  int run(std::span<char* const> words) {
    // What follows "--" in these two must arrive as it is: a solution's command line, or files.
    const auto mark = std::ranges::find(words, std::string_view("--"));
    const std::string_view first = words.size() > 1 ? words[1] : "";
    if (mark != words.end() && (first == "stress" || first == "check")) {
      after_mark_ = {mark + 1, words.end()};
      words = {words.begin(), mark};
    }
    try {
      parser_.parse(static_cast<int>(words.size()), words.data());
      if (&chosen() == &parser_) throw usage_error("A subcommand is required");
    } catch (const CLI::CallForHelp&) {
      // Newer versions of CLI11 would reflow the examples in a footer.
      const std::string footer = chosen().get_footer();
      chosen().footer("");
      write_output(parser_.help() + footer + '\n');
    } catch (const CLI::CallForVersion& version) {
      write_output(std::string(version.what()) + '\n');
    } catch (const CLI::ExtrasError& error) {
      const bool lacks_mark = parser_.got_subcommand("stress") && after_mark_.empty();
      return refuse(std::string(error.what()) + (lacks_mark ? "; put -- before the COMMAND" : ""));
    } catch (const CLI::ParseError& error) {
      return refuse(error.what());
    } catch (const usage_error& error) {
      return refuse(error.what());
    }
    return status_;
  }

 private:
  void add_solvers() {
    CLI::App& ranking = add("ranking", "Solve a case of the ranking problem", help::ranking);
    add_case(ranking, path_);
    ranking.add_flag("--plain", plain_, "The operands are not masked");
    ranking.callback([this] { solve_ranking(path_, plain_); });

    CLI::App& ring = add("ring", "Solve a case of the ring problem", help::ring);
    add_case(ring, path_);
    ring.callback([this] { solve_ring(path_); });
  }

  void add_check() {
    CLI::App& app = add("check", "Check that cases follow the statement", help::check);
    add_problem(app);
    const CLI::Option* const first =
        app.add_option("FILE...", path_, "Cases, or folders of *.in; standard input by default");
    app.add_flag("--kattis", check_.kattis, "Exit with 42 if all are legal and 43 if not");

    // The other files are extras, because an option for a list would split the name "[a,b]".
    app.allow_extras()->callback([this, &app, first] {
      check_.paths = first->results();
      for (const std::string& word : app.remaining()) {
        if (word.starts_with('-') && word != "-") throw CLI::ExtrasError({word});
        check_.paths.push_back(word);
      }
      check_.paths.insert(check_.paths.end(), after_mark_.begin(), after_mark_.end());
      if (check_.paths.empty()) check_.paths = {"-"};
      status_ = check(*problem_, check_);
    });
  }

  void add_generate() {
    CLI::App& app = add("generate", "Print a legal case, or write a test suite", help::generate());
    generate_options& given = generate_;
    add_problem(app);
    CLI::Option* const n =
        app.add_option("--n", given.n,
                       "The size, as 1000 or 1e5; by default the highest that suits")
            ->transform(within_statement(&judge::limits::n));
    CLI::Option* const m = app.add_option("--m", given.m, "The operations; the most by default")
                               ->transform(within_statement(&judge::limits::m));
    CLI::Option* const family = add_family(app, given.family, "The kind; random by default");
    add_seed(app, given.seed);
    add_plain(app, given.plain, "Leave the operands unmasked");
    CLI::Option* const suite =
        add_path(app, "--suite", given.folder, "Write a whole set of NAME.in and NAME.out");
    suite->excludes(n, m, family)->option_text("DIR");
    app.add_flag("--short-names", given.short_names, "Name them like 01-random, as Luogu needs")
        ->needs(suite);
    app.callback([this] { generate(*problem_, generate_); });
  }

  void add_stress() {
    CLI::App& app = add("stress", "Find a small case on which a solution fails", help::stress);
    stress_options& given = stress_;
    add_problem(app);
    app.add_option("--min-n", given.min_n, "The lowest n, also when shrinking; 1 by default")
        ->transform(within_statement(&judge::limits::n));
    CLI::Option* const max_n =
        app.add_option("--max-n", given.max_n, "The highest n; the statement's by default")
            ->transform(within_statement(&judge::limits::n));
    CLI::Option* const max_m = app.add_option("--max-m", given.max_m, "The highest m; likewise")
                                   ->transform(within_statement(&judge::limits::m));
    CLI::Option* const family =
        add_family(app, given.family, "Run only this family's cases; generate --help lists them");
    add_seed(app, given.seed);
    CLI::Option* const keep_going = app.add_flag(
        "--keep-going", given.keep_going, "Try all families, and print a line for each that fails");
    add_path(app, "--input", given.input, "Run this case instead; - is standard input")
        ->excludes(max_n, max_m, family, keep_going);
    app.add_option("--time-limit", given.time_limit,
                   "Seconds of CPU time; the problem's by default")
        ->check(some_seconds());
    app.add_option("--memory-limit", given.memory_limit, "MB of resident memory; likewise")
        ->transform(whole_number(1, 1'000'000));
    app.add_option("--shrink-limit", given.shrink_limit, "Seconds of shrinking; 30 by default")
        ->check(some_seconds());
    add_path(app, "--save", given.save, "Write the shrunk case here");
    app.callback([this] {
      stress_.command = after_mark_;
      status_ = stress(*problem_, stress_);
    });
  }

  void add_masks() {
    CLI::App& to_judge = add("mask", "Turn a plain ranking case into the judge's form", help::mask);
    add_case(to_judge, path_);
    to_judge.callback([this] { mask(path_); });

    CLI::App& back = add("unmask", "Turn a judge's ranking case into the plain form", help::mask);
    add_case(back, path_);
    back.callback([this] { unmask(path_); });
  }

  void add_explain() {
    CLI::App& app = add("explain", "Show a case step by step, in words", help::explain);
    explain_options& given = explain_;
    add_problem(app);
    add_case(app, given.path);
    add_plain(app, given.plain, "The operands are not masked");
    const CLI::Validator step = whole_number(1, judge::quintillion);
    app.add_option("--from", given.from, "The first step to show")->transform(step);
    app.add_option("--to", given.to, "The last step to show")->transform(step);
    add_path(app, "--output", given.theirs, "Go to the first answer that differs in this output");
    add_path(app, "--html", given.html, "Write a page to step through in a browser");
    app.callback([this] { explain(*problem_, explain_); });
  }

  void add_submission() {
    CLI::App& app =
        add("submission", "Print a solution, or the library, as a single file", help::submission);
    add_choice(app, "WHAT", {"ranking", "ring", "library"});
    app.add_flag("--simple", simple_, "Print the textbook solution, not the fast one");
    app.callback([this] { submission(choice_, simple_); });
  }

  // ---- What several subcommands have

  CLI::App& add(const char* name, const char* summary, const std::string& details) {
    return *parser_.add_subcommand(name, summary)->footer(details);
  }

  CLI::Option* add_choice(CLI::App& app, const char* name, std::vector<std::string> choices) {
    return app.add_option(name, choice_)->required()->check(CLI::IsMember(std::move(choices)));
  }

  // It comes first, because CLI11 checks options in the order in which they were added.
  void add_problem(CLI::App& app) {
    std::vector<std::string> names;
    for (const problem_tools* problem : judge::problems()) names.emplace_back(problem->name());
    add_choice(app, "PROBLEM", std::move(names))->each([this](const std::string& name) {
      problem_ = *std::ranges::find(judge::problems(), name, &problem_tools::name);
    });
  }

  static void add_case(CLI::App& app, std::string& path) {
    app.add_option("FILE", path, "The case; standard input by default or with -");
  }

  static CLI::Option* add_path(CLI::App& app, const char* name, std::string& path,
                               const char* summary) {
    return app.add_option(name, path, summary)->check(some_path())->option_text("FILE");
  }

  static void add_seed(CLI::App& app, std::uint64_t& seed) {
    app.add_option("--seed", seed, "Another seed gives other cases; 1 by default")
        ->transform(whole_number(0, UINT64_MAX));
  }

  void add_plain(CLI::App& app, bool& plain, const char* summary) {
    app.add_flag("--plain", plain, summary)->check(validator([this](const std::string&) {
      return problem_->has_mask() ? ""
                                  : "the " + std::string(problem_->name()) + " problem has no mask";
    }));
  }

  CLI::Option* add_family(CLI::App& app, std::string& family, const char* summary) {
    return app.add_option("--family", family, summary)->each([this](const std::string& name) {
      try {
        judge::family_named(*problem_, name);
      } catch (const std::invalid_argument& error) {
        throw CLI::ValidationError(error.what());
      }
    });
  }

  // For n or m, whose bounds are known only once the problem is.
  CLI::Validator within_statement(judge::bounds judge::limits::* size) {
    return validator([this, size](std::string& word) {
      const auto [low, high] = problem_->statement().*size;
      return rewrite_count(word, static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(high));
    });
  }

  CLI::App& chosen() {
    return parser_.get_subcommands().empty() ? parser_ : *parser_.get_subcommands().front();
  }

  int refuse(const std::string& fault) {
    const std::string name = &chosen() == &parser_ ? "" : chosen().get_name() + " ";
    report(fault + " (see rankring " + name + "--help)");
    return wrong_usage;
  }

  CLI::App parser_{"Solves two online-judge problems about lists in an order set by hand.",
                   "rankring"};
  std::span<char* const> after_mark_;
  int status_ = succeeded;
  const problem_tools* problem_ = judge::problems().front();
  std::string choice_;
  std::string path_ = "-";
  bool plain_ = false;
  bool simple_ = false;
  check_options check_;
  generate_options generate_;
  stress_options stress_;
  explain_options explain_;
};

}  // namespace
}  // namespace rankring::cli

int main(int argc, char** argv) {
  using namespace rankring::cli;
  try {
    return command_line().run({argv, argv + argc});
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return failed;
}
