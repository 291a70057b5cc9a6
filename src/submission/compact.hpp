// Takes the comments and the needless spaces out of C++, a line at a time.
#pragma once

#include <cctype>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rankring::submission {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter_or_digit(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}
inline bool is_one_of(char c, std::string_view set) { return set.find(c) != set.npos; }

/// The comment, literal, number, name or single other character that `text` starts with.
inline std::string_view first_token(std::string_view text) {
  if (text.starts_with("//")) return text;
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    if (end == text.npos) throw std::runtime_error("a /* comment must end on its line");
    return text.substr(0, end + 2);
  }
  const char first = text.front();
  std::size_t size = 1;
  if (is_one_of(first, "\"'")) {
    while (size < text.size() && text[size] != first) size += text[size] == '\\' ? 2U : 1U;
    if (size >= text.size()) throw std::runtime_error("a literal must end on its line");
    return text.substr(0, size + 1);
  }
  if (is_letter_or_digit(first)) {
    const std::string_view inner = is_digit(first) ? "'." : "";
    while (size < text.size() && (is_letter_or_digit(text[size]) || is_one_of(text[size], inner))) {
      ++size;
    }
    if (text.substr(size - 1).starts_with("R\"")) {
      throw std::runtime_error("raw strings are not supported");
    }
  }
  return text.substr(0, size);
}

/// Whether two tokens might be read differently without a space between them.
inline bool need_space(std::string_view left, std::string_view right) {
  const auto is_word = [](char c) { return is_letter_or_digit(c) || is_one_of(c, "\"'."); };
  const auto is_operator = [](char c) { return is_one_of(c, "+-*/%&|^~!=<>:?.[#"); };
  const char a = left.back();
  const char b = right.front();
  const bool exponent = is_digit(left.front()) && is_one_of(a, "eEpP") && is_one_of(b, "+-");
  return (is_word(a) && is_word(b)) || (is_operator(a) && is_operator(b)) || exponent;
}

/// The same tokens as `line`. A directive keeps its inner spaces, which can matter there.
/// Throws std::runtime_error for what cannot be understood from one line alone.
inline std::string compact(std::string_view line) {
  if (line.ends_with('\\')) throw std::runtime_error("continued lines are not supported");
  std::string result;
  std::string_view previous;
  bool apart = false;
  while (!line.empty()) {
    const std::string_view token = first_token(line);
    line.remove_prefix(token.size());
    if (is_one_of(token.front(), " \t") || token.starts_with("//") || token.starts_with("/*")) {
      apart = !previous.empty();
      continue;
    }
    if (apart && (result.starts_with('#') || need_space(previous, token))) result += ' ';
    result += token;
    previous = token;
    apart = false;
  }
  return result;
}

}  // namespace rankring::submission
