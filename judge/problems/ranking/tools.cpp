#include "problems/ranking/tools.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "problems/cases/case_input.hpp"
#include "problems/ranking/families.hpp"
#include "problems/ranking/lines.hpp"
#include "problems/ranking/narration.hpp"
#include "problems/ranking/problem.hpp"

namespace rankring::judge {
namespace {

using namespace ranking_problem;

solved_case record(integer_input auto& in, const limits& allowed, operands form) {
  solved_case result;
  test_case masked;
  replay(
      in, allowed, form,
      [&](const header& head, const state&) { result.plain.n = masked.n = head.n; },
      [&](const operation& op, std::int64_t answer, const state&) {
        masked.lines.push_back(
            to_line(op, result.answers.empty() ? 0 : result.answers.back().value));
        result.answers.push_back({answer, result.plain.lines.size()});
        result.plain.lines.push_back(to_line(op));
      });
  result.input = to_text(masked);
  return result;
}

// A map under which every id stands for itself until it is given another meaning.
class aliases {
 public:
  std::int64_t& operator[](std::int64_t id) { return known_.try_emplace(id, id).first->second; }

 private:
  std::map<std::int64_t, std::int64_t> known_;
};

class tools final : public problem_tools {
 public:
  std::string_view name() const override { return "ranking"; }
  const limits& statement() const override { return statement_limits; }
  resources allowance() const override { return {6, 256}; }
  bool has_mask() const override { return true; }
  bool is_circular() const override { return false; }

  void narrate(reader& in, bool plain, const listener& listen) const override {
    ranking_problem::narrate(in, plain ? operands::plain : operands::masked, listen);
  }

  void check(strict_reader& in) const override { record(in, statement_limits, operands::masked); }

  solved_case read(reader& in) const override {
    return record(in, statement_limits, operands::masked);
  }

  solved_case solve(const test_case& plain) const override {
    case_input in(plain);
    return record(in, statement_limits, operands::plain);
  }

  // In a loose line, x is the id that the user started with, also where a rank is asked for.
  test_case loosen(const solved_case& whole) const override {
    test_case loose = whole.plain;
    aliases first_id;
    for (const auto [answer, index] : whole.answers) {
      const operation op = to_operation(loose.lines[index]);
      const std::int64_t user = first_id[op.what == action::who_is ? answer : op.x()];
      if (op.what == action::rename) first_id[op.y()] = user;
      loose.lines[index].x = user;
    }
    return loose;
  }

  test_case tighten(test_case loose) const override {
    state users(loose.n);
    aliases current_id;
    std::int64_t spare_id = statement_limits.operand.high;
    for (case_line& line : loose.lines) {
      const operation aim = to_operation(line);
      std::int64_t& id = current_id[std::clamp<std::int64_t>(aim.x(), 1, loose.n)];
      line.x = aim.what == action::who_is ? rank_of(users, id) : id;
      if (aim.what == action::rename) {
        id = aim.y();
        while (!statement_limits.operand.contains(id) || rank_of(users, id)) id = spare_id--;
        line.y = id;
      }
      users.apply(to_operation(line));
    }
    return loose;
  }

  std::span<const family> families() const override { return ranking_families(); }
  std::span<const recipe> special_cases() const override { return special_ranking_cases(); }
};

}  // namespace

const problem_tools& ranking_tools() {
  static constexpr tools instance;
  return instance;
}

std::string mask(reader& plain) { return record(plain, solver_limits, operands::plain).input; }

std::string unmask(reader& masked) {
  return to_text(record(masked, solver_limits, operands::masked).plain);
}

}  // namespace rankring::judge
