#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "interpreter/interpreter.hpp"

namespace rankring::python {

/// A string literal as a template argument.
template <std::size_t Size>
struct literal {
  consteval literal(const char (&given)[Size]) { std::copy_n(given, Size, text); }
  char text[Size];
};

/// A method's name and parameters, read from a text such as "pop(key, default=...)".
class signature {
 public:
  using arguments = std::array<handle, 3>;

  consteval explicit signature(std::string_view text)
      : name_(before(text, "(")),
        list_(text.substr(name_.size() + 1, text.size() - name_.size() - 2)) {
    bool only_by_name = false;
    for (std::string_view rest = list_; !rest.empty();) {
      const std::string_view parameter = before(rest, ",");
      rest.remove_prefix(std::min(parameter.size() + 2, rest.size()));
      if (parameter == "*") {
        only_by_name = true;
        continue;
      }
      parameters_[count_] = before(parameter, "=");
      if (parameters_[count_++] == parameter) ++required_;
      if (!only_by_name) ++most_positional_;
    }
  }

  std::string name() const { return std::string(name_); }

  /// The start of a docstring, in the form that `inspect.signature` reads.
  std::string heading() const {
    return name() + (count_ > 0 ? "($self, /, " : "($self, /") + std::string(list_) + ")\n--\n\n";
  }

  std::string heading_of_class(const std::string& name) const {
    return name + "(" + std::string(list_) + ")\n--\n\n";
  }

  /// Puts the arguments of a vector call in the order of the parameters.
  [[gnu::always_inline]] arguments match(const handle* given, std::size_t positional,
                                         handle keywords) const {
    if (keywords || positional < required_ || positional > most_positional_) [[unlikely]] {
      return match_by_name(given, positional, keywords);
    }
    arguments matched{};
    for (std::size_t i = 0; i < count_; ++i) matched[i] = i < positional ? given[i] : nullptr;
    return matched;
  }

 private:
  // With UBSan, GCC takes `string_view::find` for no constant expression.
  static constexpr std::string_view before(std::string_view text, std::string_view stops) {
    return {text.begin(), std::ranges::find_first_of(text, stops)};
  }

  [[gnu::noinline]] arguments match_by_name(const handle* given, std::size_t positional,
                                            handle keywords) const {
    if (positional > most_positional_) {
      fail(PyExc_TypeError, "%s() takes at most %zu argument%s (%zu given)", name().c_str(),
           most_positional_, most_positional_ == 1 ? "" : "s", positional);
    }
    arguments matched{};
    for (std::size_t i = 0; i < positional; ++i) matched[i] = *given++;
    for (Py_ssize_t i = 0; keywords && i < PyTuple_GET_SIZE(keywords); ++i) {
      const handle keyword = PyTuple_GET_ITEM(keywords, i);
      handle& argument = matched[place_of(keyword)];
      if (argument) {
        fail(PyExc_TypeError, "%s() got multiple values for argument %R", name().c_str(), keyword);
      }
      argument = *given++;
    }
    for (std::size_t i = 0; i < required_; ++i) {
      if (matched[i]) continue;
      fail(PyExc_TypeError, "%s() missing required argument '%s'", name().c_str(),
           std::string(parameters_[i]).c_str());
    }
    return matched;
  }

  std::size_t place_of(handle keyword) const {
    Py_ssize_t length = 0;
    const char* text = run(PyUnicode_AsUTF8AndSize, keyword, &length);
    if (!text) throw python_error();
    for (std::size_t i = 0; i < count_; ++i) {
      if (parameters_[i] == std::string_view(text, static_cast<std::size_t>(length))) return i;
    }
    fail(PyExc_TypeError, "%s() got an unexpected keyword argument %R", name().c_str(), keyword);
  }

  std::string_view name_;
  std::string_view list_;  // what stands between the brackets
  std::array<std::string_view, arguments().size()> parameters_;
  std::size_t count_ = 0;
  std::size_t required_ = 0;
  std::size_t most_positional_ = 0;
};

}  // namespace rankring::python
