#include "cli/explain/their_output.hpp"

#include <cstddef>

namespace rankring::cli {

their_output::their_output(const std::string& path)
    : file_(path),
      comparison_([this](char* into, std::size_t capacity) { return file_.read(into, capacity); },
                  judge::output_comparison::author::person) {}

void their_output::check(const judge::step& done) {
  if (!done.answer || wrong_step_) return;
  comparison_.expect(done.answer);
  if (comparison_.first_difference()) wrong_step_ = done.number;
}

void their_output::finish() {
  comparison_.expect(std::nullopt);
  finished_ = true;
}

std::string their_output::verdict() const {
  const std::string answers = judge::counted(comparison_.answers_matched(), "answer");
  const std::optional<judge::difference>& wrong = comparison_.first_difference();
  if (!wrong) return finished_ ? "The output agrees: " + answers + ", no difference." : "";
  const std::string found = '"' + wrong->found + '"' + wrong->remark + '.';
  if (!wrong->expected || !wrong_step_) {
    return "The output should end after " + answers + ", but goes on with " + found;
  }
  return "Answer " + std::to_string(wrong->index + 1) + " differs, at step " +
         std::to_string(*wrong_step_) + ": expected " + std::to_string(*wrong->expected) +
         ", but the output has " + (wrong->found.empty() ? "ended." : found);
}

}  // namespace rankring::cli
