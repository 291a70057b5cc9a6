#include "problems/cases/output_comparison.hpp"

#include <cstdio>

namespace rankring::judge {
namespace {

constexpr std::size_t longest_token = 40;  // twice the longest answer
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

std::string printable(std::string_view token) {
  std::string text;
  for (const char character : token) {
    const auto byte = static_cast<unsigned char>(character);
    char shown[5];
    std::snprintf(shown, sizeof shown, byte >= ' ' && byte < 0x7F ? "%c" : "\\x%02X", byte);
    text += shown;
  }
  return text;
}

// UTF-16 starts with its byte-order mark, or with a character that is padded with one 0x00. Other
// zeros come from a program that writes the unused part of a buffer.
bool starts_as_utf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  const bool has_two_zeros_in_a_row = text.find("\0\0", 0, 2) != std::string_view::npos;
  return text.size() >= 2 && text.find('\0') < 2 && !has_two_zeros_in_a_row;
}

std::string_view remark_on(std::string_view token, bool is_first) {
  if (is_first && starts_as_utf16(token)) return " (UTF-16 is not read)";
  return token.size() > longest_token ? " (cut short)" : "";
}

}  // namespace

void output_comparison::expect(std::optional<std::int64_t> answer) {
  if (difference_) return;
  const std::string token = next_token();
  if (token != (answer ? std::to_string(*answer) : "")) {
    difference_ = {matched_, answer, printable(token.substr(0, longest_token)),
                   remark_on(token, matched_ == 0)};
  } else if (answer) {
    ++matched_;
  }
}

// Empty at the end. A token that is too long to be right is not read to its end.
std::string output_comparison::next_token() {
  std::string token;
  while (token.size() <= longest_token) {
    if (at_ == end_) {
      at_ = 0;
      end_ = ended_ ? 0 : read_(buffer_.data(), buffer_.size());
      ended_ = end_ == 0;
      if (ended_) break;
    }
    const char byte = buffer_[at_++];
    bool is_space = white_space.find(byte) != std::string_view::npos;
    if (!is_space) token += byte;
    if (by_ == author::person && token.ends_with(no_break_space)) {
      token.resize(token.size() - no_break_space.size());
      is_space = true;
    }
    if (by_ == author::person && matched_ == 0 && token == byte_order_mark) token.clear();
    if (is_space && !token.empty()) break;
  }
  return token;
}

std::optional<difference> first_difference(std::span<const expected_answer> answers,
                                           std::string_view output) {
  const auto read = [&output](char* into, std::size_t room) {
    const std::size_t size = output.copy(into, room);
    output.remove_prefix(size);
    return size;
  };
  output_comparison comparison(read, output_comparison::author::program);
  for (const expected_answer& answer : answers) comparison.expect(answer.value);
  comparison.expect(std::nullopt);
  return comparison.first_difference();
}

}  // namespace rankring::judge
