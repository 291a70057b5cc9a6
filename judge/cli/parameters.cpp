#include "cli/parameters.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include "problems/cases/recipes.hpp"
#include "problems/problems.hpp"

namespace rankring::cli {
namespace {

using form = parameter::form;

std::optional<std::uint64_t> decimal(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return value;
}

// It shifts digits, where a double would round the counts above 2^53.
std::optional<std::uint64_t> scientific(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos) return decimal(text);
  std::string digits(text.substr(0, mark));
  std::size_t decimals = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    decimals = digits.erase(point, 1).size() - point;
  }
  for (; decimals > 0 && digits.size() > 1 && digits.ends_with('0'); --decimals) digits.pop_back();
  const auto exponent = decimal(text.substr(mark + 1));
  if (!decimal(digits) || !exponent || *exponent < decimals || *exponent > 20) return std::nullopt;
  return decimal(digits.append(*exponent - decimals, '0'));
}

std::uint64_t whole_number(const std::string& word, std::uint64_t low, std::uint64_t high) {
  const std::optional<std::uint64_t> value = scientific(word);
  if (value && low <= *value && *value <= high) return *value;
  throw usage_error("'" + word + "' is not a whole number from " + std::to_string(low) + " to " +
                    std::to_string(high));
}

}  // namespace

parameter flag(std::string name, std::string summary, bool& given) {
  return {form::flag, std::move(name), "", std::move(summary),
          [&given](const std::string&) { given = true; }};
}

parameter option(std::string name, std::string value_name, std::string summary, taker take,
                 std::vector<std::string> excludes) {
  return {form::option,       std::move(name), std::move(value_name),
          std::move(summary), std::move(take), std::move(excludes)};
}

parameter choice(std::string name, std::vector<std::string> choices, taker take) {
  std::string list = choices.front();
  for (std::size_t index = 1; index < choices.size(); ++index) {
    list.append(index + 1 < choices.size() ? ", " : " or ").append(choices[index]);
  }
  return {form::required_word, std::move(name), "", list, [=](const std::string& word) {
            if (std::ranges::count(choices, word) == 0) {
              throw usage_error("'" + word + "' is not " + list);
            }
            take(word);
          }};
}

parameter problem_word(const judge::problem_tools*& chosen) {
  std::vector<std::string> names;
  for (const judge::problem_tools* problem : judge::problems()) names.emplace_back(problem->name());
  return choice("PROBLEM", std::move(names), [&chosen](const std::string& name) {
    chosen = *std::ranges::find(judge::problems(), name, &judge::problem_tools::name);
  });
}

parameter case_file(std::string& path) {
  return {form::optional_word, "FILE", "", "The case; standard input by default or with -",
          [&path](const std::string& word) { path = word; }};
}

parameter seed_option(std::uint64_t& seed) {
  return option("--seed", "S",
                "Another seed gives other cases; " + std::to_string(seed) + " by default",
                [&seed](const std::string& word) { seed = whole_number(word, 0, UINT64_MAX); });
}

parameter plain_flag(std::string summary, bool& given, const judge::problem_tools* const& problem) {
  return {form::flag, "--plain", "", std::move(summary), [&given, &problem](const std::string&) {
            if (!problem->has_mask()) {
              throw usage_error("the " + std::string(problem->name()) + " problem has no mask");
            }
            given = true;
          }};
}

taker family_into(std::string& name, const judge::problem_tools* const& problem) {
  return [&name, &problem](const std::string& word) {
    try {
      name = judge::family_named(*problem, word).name;
    } catch (const std::invalid_argument& error) {
      throw usage_error(error.what());
    }
  };
}

taker path_into(std::string& path) {
  return [&path](const std::string& word) {
    if (word.empty()) throw usage_error("the path is empty");
    path = word;
  };
}

taker seconds_into(std::optional<std::chrono::duration<double>>& time) {
  return [&time](const std::string& word) {
    char* end = nullptr;
    const double count = std::strtod(word.c_str(), &end);
    const bool is_decimal = *end == 0 && word.find_first_not_of("0123456789.eE+-") == word.npos;
    if (!is_decimal || count <= 0 || count > 86'400) {
      throw usage_error("'" + word + "' is not a number of seconds above 0, up to 86400");
    }
    time = std::chrono::duration<double>(count);
  };
}

taker count_into(std::optional<std::int64_t>& count, judge::bounds allowed) {
  return [&count, allowed](const std::string& word) {
    count = static_cast<std::int64_t>(whole_number(word, static_cast<std::uint64_t>(allowed.low),
                                                   static_cast<std::uint64_t>(allowed.high)));
  };
}

taker size_into(std::optional<std::int64_t>& size, const judge::problem_tools* const& problem,
                judge::bounds judge::limits::* which) {
  return [&size, &problem, which](const std::string& word) {
    count_into(size, problem->statement().*which)(word);
  };
}

}  // namespace rankring::cli
