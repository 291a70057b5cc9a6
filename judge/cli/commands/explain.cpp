#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/explain/page.hpp"
#include "cli/explain/their_output.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "cli/io/write_file.hpp"
#include "problems/cases/problem_tools.hpp"
#include "problems/io/reader.hpp"

namespace rankring::cli {
namespace {

constexpr std::int64_t page_steps = 2000;

// How many steps are shown before the first wrong answer.
constexpr std::size_t text_lead = 3;
constexpr std::size_t page_lead = page_steps / 2;

std::string as_text(const judge::step& step, const judge::description& told) {
  std::string text = step.number == 0 ? "Start" : "Step " + std::to_string(step.number);
  text += " (line " + std::to_string(step.line) + "): " + told.operation;
  if (!told.masked.empty()) text += ", masked as " + told.masked;
  text += "\n  " + told.words;
  if (step.answer) text += "\n  answer  " + std::to_string(*step.answer);
  text += told.state.pieces.empty() ? "\n  state   empty" : "\n  state  ";
  std::uint64_t position = 0;
  for (const judge::piece& piece : told.state.pieces) {
    text += position == told.state.mark ? " [" + piece.label() + "]" : " " + piece.label();
    position += piece.count;
  }
  return text + "\n\n";
}

/// Picks the steps that the options ask for, and shows them as text or in a page.
class explanation {
 public:
  explanation(const problem_tools& problem, const explain_options& given)
      : problem_(problem),
        given_(given),
        paged_(!given.html.empty()),
        seeking_(!given.theirs.empty() && !given.from && !given.to) {
    const std::int64_t from = given.from.value_or(1);
    first_ = from == 1 ? 0 : from;
    last_ = given.to.value_or(paged_ ? from + page_steps - 1 : INT64_MAX);
    if (!given.theirs.empty()) comparison_.emplace(given.theirs);
  }

  void hear(const judge::step& step, const std::function<judge::description()>& describe) {
    steps_ = step.number;
    if (comparison_) comparison_->check(step);
    if (!seeking_) {
      if (first_ <= step.number && step.number <= last_) show(step, describe());
      return;
    }
    if (held_.size() > (paged_ ? page_lead : text_lead)) held_.pop_front();
    held_.emplace_back(step, describe());
    if (comparison_ && comparison_->wrong_step()) {
      last_ = paged_ ? held_.front().first.number + page_steps - 1 : step.number;
      stop_seeking();
    }
  }

  /// `fault` is the message for a bad input, or empty.
  void finish(const std::string& file, const std::string& fault) {
    stop_seeking();
    if (first_ > steps_ && fault.empty()) {
      throw usage_error("--from: the case has only " + judge::counted(steps_, "step"));
    }
    if (comparison_ && fault.empty()) comparison_->finish();
    if (paged_ && shown_) {
      const their_output* theirs = comparison_ ? &*comparison_ : nullptr;
      page_.write(given_.html, {problem_, file, steps_, theirs, fault});
      if (!given_.to && last_ < steps_) {
        report("the page ends at step " + std::to_string(last_) + " of " + std::to_string(steps_) +
               "; --from and --to pick other steps");
      }
    }
    if (comparison_ && !comparison_->verdict().empty() && given_.html != "-") {
      write_output(comparison_->verdict() + "\n");
    }
  }

 private:
  void show(const judge::step& step, const judge::description& told) {
    shown_ = true;
    if (paged_) {
      page_.add(step, told);
    } else {
      write_output(as_text(step, told));
    }
  }

  void stop_seeking() {
    seeking_ = false;
    for (const auto& [step, told] : std::exchange(held_, {})) show(step, told);
  }

  const problem_tools& problem_;
  const explain_options& given_;
  bool paged_;
  std::int64_t first_;
  std::int64_t last_;
  std::int64_t steps_ = 0;
  bool shown_ = false;
  // The input may be a pipe, so the latest steps are held until the first wrong answer turns up.
  bool seeking_;
  std::deque<std::pair<judge::step, judge::description>> held_;
  std::optional<their_output> comparison_;
  explain_page page_;
};

}  // namespace

void explain(const problem_tools& problem, const explain_options& given) {
  if (given.from && given.to && *given.from > *given.to) {
    throw usage_error("--from: must not be greater than --to");
  }
  if (given.path == "-" && given.theirs == "-") {
    throw usage_error("--output: standard input already holds the case");
  }
  if (given.html != "-" &&
      (would_overwrite(given.html, given.path) || would_overwrite(given.html, given.theirs))) {
    throw usage_error("--html: " + given.html + " is an input, and would be overwritten");
  }

  input_file file(given.path);
  judge::reader in([&](char* into, std::size_t capacity) { return file.read(into, capacity); });
  explanation result(problem, given);
  const judge::listener listen = std::bind_front(&explanation::hear, &result);
  std::string fault;
  try {
    problem.narrate(in, given.plain, listen);
  } catch (const judge::input_error& error) {
    fault = faulty_case(file, error).what();
  }
  result.finish(file.name(), fault);
  if (!fault.empty()) throw std::runtime_error(fault);
}

}  // namespace rankring::cli
