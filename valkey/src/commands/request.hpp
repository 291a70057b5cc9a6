#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "commands/refusal.hpp"
#include "member.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

using word_span = std::span<api::string* const>;

/// The words of a command, which are read from left to right. Each call takes what it reads, or
/// refuses the command. `what` names the argument in that message.
class request {
 public:
  request(api::context* context, api::string** words, int count) noexcept
      : context_(context), left_(words + 1, words + count) {}

  api::context* context() const noexcept { return context_; }
  bool at_end() const noexcept { return left_.empty(); }

  void expect_end() const {
    if (!at_end()) refuse("syntax error: too many arguments");
  }

  api::string* word(const char* what) {
    if (at_end()) refuse("syntax error: ", what, " is missing");
    return std::exchange(left_, left_.subspan(1)).front();
  }

  api::string* key() { return word("the key"); }
  std::string_view member(const char* what = "the member") { return api::view(word(what)); }

  /// The next `count` words, which are keys.
  word_span keys(std::uint64_t count) {
    if (count > left_.size()) {
      refuse("syntax error: numkeys is ", count, ", but only ", left_.size(), " words follow");
    }
    return std::exchange(left_, left_.subspan(count)).first(count);
  }

  /// One or more members.
  word_span members() {
    if (at_end()) refuse("syntax error: the members are missing");
    return std::exchange(left_, {});
  }

  /// Takes the next word if it is `keyword`.
  bool accept(std::string_view keyword) noexcept {
    if (at_end() || !api::is_keyword(left_.front(), keyword)) return false;
    left_ = left_.subspan(1);
    return true;
  }

  void expect(const char* keyword) {
    if (!accept(keyword)) refuse("syntax error: expected ", keyword);
  }

  /// As `accept`, for a command's last option: if any word is left, it must be this one.
  bool accept_last(const char* keyword) {
    if (at_end()) return false;
    expect(keyword);
    return true;
  }

  std::int64_t integer(const char* what) {
    long long value = 0;
    if (api::to_integer(word(what), &value) != api::ok) {
      refuse(what, " is not an integer or out of range");
    }
    return value;
  }

  /// An integer from 0.
  std::uint64_t amount(const char* what) {
    const std::int64_t value = integer(what);
    if (value < 0) refuse(what, " ", value, " is negative");
    return static_cast<std::uint64_t>(value);
  }

  /// An integer from 1.
  std::uint64_t positive(const char* what) {
    const std::int64_t value = integer(what);
    if (value < 1) refuse(what, " ", value, " is not positive");
    return static_cast<std::uint64_t>(value);
  }

  /// Reads seconds and returns milliseconds. It rounds up, because 0 means for ever.
  long long timeout() {
    double seconds = 0;
    if (api::to_real(word("timeout"), &seconds) != api::ok) {
      refuse("timeout is not a float or out of range");
    }
    if (seconds < 0) refuse("timeout is negative");
    if (seconds > longest_timeout) refuse("timeout is out of range");
    return std::llround(std::ceil(seconds * 1000));
  }

 private:
  static constexpr double longest_timeout = 9e15;  // the server adds the time, in 63 bits

  api::context* context_;
  word_span left_;
};

/// Refuses bytes that are too many to be stored.
inline void check_member_size(std::string_view bytes) {
  if (bytes.size() > member::max_size) {
    refuse("a member of ", bytes.size(), " bytes is too long (the limit is ", member::max_size,
           ")");
  }
}

}  // namespace rankring::valkey
