// What a user of Redis 7.0 could run if the module's commands had ACL categories.
//
// A selector that is described as `+@all …` loses those of our commands whose categories it bars.
// Any other has our commands only by name (`ACLDescribeSelectorCommandRules` in acl.c).
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "owned.hpp"
#include "safeguards/barred_categories.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

class strict_user {
 public:
  /// Takes the place of the server's call that Redis 7.0 lacks.
  static void set_categories(std::string_view command, std::string_view categories) {
    module_commands.emplace_back(command, categories);
  }

  /// `description` is as in ACL LIST: the first selector, and then the others in brackets.
  explicit strict_user(std::string_view description) : description_(description) {
    bool is_first = true;
    for (std::string_view selector : split(description, " (")) {
      if (!std::exchange(is_first, false)) selector.remove_suffix(1);
      add_selector(split(selector, " "));
    }
    if (!bars_any_) selectors_.clear();
  }

  std::string_view description() const noexcept { return description_; }

  /// For a command that the server lets the user run.
  bool may_run(api::string** words, int count) const noexcept {
    return !bars_any_ || std::ranges::any_of(selectors_, [&](const owned<api::user>& selector) {
      return api::check_rights(selector.get(), words, count) == api::ok;
    });
  }

 private:
  using texts = std::vector<std::string_view>;

  static texts split(std::string_view text, std::string_view separator) {
    texts pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
      pieces.push_back(text.substr(0, end));
      text.remove_prefix(end + separator.size());
    }
    pieces.push_back(text);
    return pieces;
  }

  static void apply(api::user* user, std::string_view rule) {
    // The server refuses only a key rule that comes after `~*`, and so would add nothing.
    static_cast<void>(api::apply_rule(user, std::string(rule).c_str()));
  }

  void add_selector(const texts& rules) {
    api::user* const user = selectors_.emplace_back(api::create_user("rankring")).get();
    for (const std::string_view rule : rules) {
      if (rule.starts_with('+') || rule.starts_with('-')) apply(user, rule);
    }
    if (std::ranges::count(rules, "+@all") > 0) bar_by_category(user);
    for (const std::string_view rule : rules) {
      if (rule.starts_with('~') || rule.starts_with('%')) apply(user, rule);
    }
  }

  void bar_by_category(api::user* user) {
    apply(user, "allkeys");
    for (const std::string_view barred : barred_categories::of(user)) {
      bars_any_ = true;
      for (const auto& [name, categories] : module_commands) {
        if (categories.starts_with(barred)) apply(user, "-" + std::string(name));
      }
    }
    apply(user, "resetkeys");
  }

  static inline std::vector<std::pair<std::string_view, std::string_view>> module_commands;

  std::string description_;
  std::vector<owned<api::user>> selectors_;  // each as a user of its own, which no client can be
  bool bars_any_ = false;
};

}  // namespace rankring::valkey
