#include "cli/stress/failure.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/io/files.hpp"
#include "problems/cases/output_comparison.hpp"

namespace rankring::cli {
namespace {

constexpr std::size_t lines_shown = 20;
constexpr std::size_t short_input = 40;  // lines

std::string clipped(std::string_view line) {
  constexpr std::size_t longest = 200;
  return escaped(line.substr(0, longest)) + (line.size() > longest ? "..." : "");
}

std::size_t count_lines(std::string_view text) {
  const auto ends = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  return text.empty() || text.ends_with('\n') ? ends : ends + 1;
}

// Shows at most `most` lines of `text`, around the one with the index `focus`.
std::string section(const std::string& title, std::string_view text, std::size_t focus,
                    std::size_t most = lines_shown) {
  const std::size_t total = count_lines(text);
  const std::size_t count = std::min(total, most);
  const std::size_t first = std::min(focus - std::min(focus, count / 2), total - count);
  std::string shown = title;
  if (count < total) {
    shown += " (lines " + std::to_string(first + 1) + " to " + std::to_string(first + count) +
             " of " + std::to_string(total) + ")";
  }
  shown += total == 0 ? ":\n(nothing)\n" : ":\n";
  for (std::size_t index = 0; index < first + count; ++index) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (index >= first) shown += clipped(line) + '\n';
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return shown + '\n';
}

std::string at_operation(const judge::test_case& plain, std::size_t index) {
  return " at operation " + std::to_string(index + 1) + " (line " + std::to_string(index + 2) +
         ", \"" + to_text(plain.lines[index]) + "\")";
}

// A program that was cut short is not to blame for half a token, or for those that are missing.
std::optional<judge::difference> wrong_answer(const failure& found) {
  std::string_view output = found.run.output;
  if (found.run.trouble.empty()) return judge::first_difference(found.given.answers, output);
  output = output.substr(0, output.find_last_of(judge::white_space) + 1);
  const auto wrong = judge::first_difference(found.given.answers, output);
  return wrong && !wrong->found.empty() ? wrong : std::nullopt;
}

}  // namespace

std::string verdict(const failure& found) {
  const auto& [given, run, needs_last] = found;
  const auto wrong = wrong_answer(found);
  if (!wrong) {
    return run.trouble +
           (needs_last ? at_operation(given.plain, given.plain.lines.size() - 1) : "");
  }

  std::string text = "Wrong answer";
  if (wrong->index < given.answers.size()) {
    const auto [value, operation] = given.answers[wrong->index];
    text += at_operation(given.plain, operation) + ": expected " + std::to_string(value);
  } else {
    text += ": expected the end of the output";
  }
  text += ", got " + (wrong->found.empty() ? "nothing" : wrong->found + wrong->remark);
  return run.trouble.empty() ? text : text + ". Then: " + run.trouble;
}

bool is_only_over_a_limit(const failure& found) {
  return found.run.over != excess::none && found.run.over != excess::output && !wrong_answer(found);
}

bool is_short(const failure& found) { return found.given.plain.lines.size() < short_input; }

std::string evidence(const failure& found, bool saved) {
  const auto& [given, run, needs_last] = found;
  const auto wrong = judge::first_difference(given.answers, run.output);
  const std::size_t answer = wrong ? wrong->index : given.answers.size();
  const std::size_t last_line = given.plain.lines.size();

  std::string text =
      section("Input", given.input, last_line, saved && !is_short(found) ? lines_shown : SIZE_MAX);
  if (const std::string plain = to_text(given.plain); plain != given.input) {
    text += section("Input without the mask", plain, last_line,
                    is_short(found) ? short_input : lines_shown);
  }
  text += section("Expected output", given.output(), answer);
  text += section("Actual output", run.output, answer);
  if (!run.errors.empty()) text += section("Standard error", run.errors, SIZE_MAX);
  return text;
}

}  // namespace rankring::cli
