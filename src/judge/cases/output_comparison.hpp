#pragma once

#include <array>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "judge/cases/step.hpp"
#include "judge/io/reader.hpp"

namespace rankring::judge {

/// Compares someone's output with the answers as they come, token by token, up to the first
/// difference.
class output_comparison {
 public:
  explicit output_comparison(reader::source read) : read_(std::move(read)) {}

  /// Takes the next step of the run.
  void check(const step& done) {
    if (!done.answer || wrong_step_) return;
    const std::string expected = std::to_string(*done.answer);
    const std::string token = next_token();
    ++answers_;
    if (token == expected) return;
    wrong_step_ = done.number;
    verdict_ = "Answer " + std::to_string(answers_) + " differs, at step " +
               std::to_string(done.number) + ": expected " + expected + ", but the output " +
               (token.empty() ? "has ended." : "has " + shown(token) + ".");
  }

  /// Called when the run has no more steps.
  void finish() {
    if (wrong_step_) return;
    const std::string token = next_token();
    agrees_ = token.empty();
    verdict_ = agrees_ ? "The output agrees: " + counted(answers_, "answer") + ", no difference."
                       : "The output should end after " + counted(answers_, "answer") +
                             ", but goes on with " + shown(token) + ".";
  }

  /// The step of the first answer that is wrong or missing.
  std::optional<std::int64_t> wrong_step() const noexcept { return wrong_step_; }
  bool agrees() const noexcept { return agrees_; }

  /// A sentence in printable ASCII, or nothing while the outcome is open.
  const std::string& verdict() const noexcept { return verdict_; }

 private:
  static constexpr std::size_t longest_token = 40;  // twice the longest answer

  // Empty at the end. A token that is too long to be right is not read to its end.
  std::string next_token() {
    std::string token;
    while (token.size() <= longest_token) {
      if (at_ == end_) {
        at_ = 0;
        end_ = read_(buffer_.data(), buffer_.size());
        if (end_ == 0) break;
      }
      const char byte = buffer_[at_++];
      if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
        token += byte;
      } else if (!token.empty()) {
        break;
      }
    }
    return token;
  }

  static std::string shown(std::string_view token) {
    std::string text = "\"";
    for (const char character : token.substr(0, longest_token)) {
      const auto byte = static_cast<unsigned char>(character);
      char escaped[5];
      std::snprintf(escaped, sizeof escaped, std::isprint(byte) != 0 ? "%c" : "\\x%02X", byte);
      text += escaped;
    }
    return text + (token.size() > longest_token ? "\" (cut short)" : "\"");
  }

  reader::source read_;
  std::array<char, 4096> buffer_{};
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  std::int64_t answers_ = 0;
  std::optional<std::int64_t> wrong_step_;
  bool agrees_ = false;
  std::string verdict_;
};

}  // namespace rankring::judge
