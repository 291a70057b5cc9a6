// The parts from which subcommands make their parameters. Each keeps the references it is given.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/subcommand.hpp"
#include "problems/cases/case_format.hpp"

namespace rankring::judge {
class problem_tools;
}

namespace rankring::cli {

parameter flag(std::string name, std::string summary, bool& given);
parameter option(std::string name, std::string value_name, std::string summary, taker take,
                 std::vector<std::string> excludes = {});

/// A word that must be one of `choices`.
parameter choice(std::string name, std::vector<std::string> choices, taker take);

parameter problem_word(const judge::problem_tools*& chosen);
parameter case_file(std::string& path);
parameter seed_option(std::uint64_t& seed);

/// `--plain`, which only a problem with a mask takes.
parameter plain_flag(std::string summary, bool& given, const judge::problem_tools* const& problem);

/// Refuses a name that is not one of the problem's families, and lists those.
taker family_into(std::string& name, const judge::problem_tools* const& problem);

/// Refuses an empty path, as an unset variable of a script would give.
taker path_into(std::string& path);

taker seconds_into(std::optional<std::chrono::duration<double>>& time);

/// A count is decimal, also with a leading zero, and may be written as 1e8 or 2.5e4.
taker count_into(std::optional<std::int64_t>& count, judge::bounds allowed);

/// The same for n or m, whose bounds are known only once the problem is.
taker size_into(std::optional<std::int64_t>& size, const judge::problem_tools* const& problem,
                judge::bounds judge::limits::* which);

}  // namespace rankring::cli
