#include "problems/cases/shrinker.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>

#include "problems/io/errors.hpp"

namespace rankring::judge {
namespace {

// Calls `look` with n and with each operand.
void for_each_number(auto& whole, auto look) {
  look(whole.n);
  for (auto& line : whole.lines) {
    if (line.x) look(*line.x);
    if (line.y) look(*line.y);
  }
}

std::array<std::int64_t, 3> size_of(const test_case& whole) {
  std::int64_t sum = 0;
  for_each_number(whole, [&](std::int64_t number) { sum += std::abs(number); });
  return {whole.m(), whole.n, sum};
}

std::int64_t with_sign_of(std::int64_t number, std::int64_t magnitude) {
  return number < 0 ? -magnitude : magnitude;
}

}  // namespace

shrinker::shrinker(const problem_tools& problem, solved_case failing, std::int64_t min_n,
                   std::function<bool(const solved_case&)> fails, std::function<void()> checkpoint)
    : problem_(problem),
      min_n_(min_n),
      fails_(std::move(fails)),
      checkpoint_(std::move(checkpoint)),
      best_(std::move(failing)) {}

void shrinker::cut_tail() {
  edit_as(form::plain);
  test_case shorter = draft_;
  shorter.lines.pop_back();
  if (!attempt(std::move(shorter))) return;
  lower(1, draft_.m(), [](test_case& edited, std::int64_t kept) {
    edited.lines.erase(edited.lines.begin() + kept, edited.lines.end());
  });
}

// Edits of the loose form keep the other operations on their targets, and so make the long
// strides. Edits of the plain form are those that a reader of the result would try.
void shrinker::minimize() {
  for (std::string before; before != best_.input;) {
    before = best_.input;
    cut_tail();
    for (const form next : {form::loose, form::plain}) {
      edit_as(next);
      cut_head();
      lower_n();
      remove_blocks();
      close_gaps();
      for (std::size_t index = 0; index < draft_.lines.size(); ++index) {
        lower_operand(index, &case_line::y);
        lower_operand(index, &case_line::x);
      }
    }
  }
}

void shrinker::edit_as(form next) {
  form_ = next;
  draft_ = form_ == form::loose ? problem_.loosen(best_) : best_.plain;
}

void shrinker::cut_head() {
  lower(1, draft_.m(), [](test_case& edited, std::int64_t kept) {
    edited.lines.erase(edited.lines.begin(), edited.lines.end() - kept);
  });
}

void shrinker::remove_blocks() {
  for (std::int64_t length = draft_.m() / 2; length > 0; length /= 2) {
    for (std::int64_t first = 0; first + length <= draft_.m();) {
      test_case edited = draft_;
      edited.lines.erase(edited.lines.begin() + first, edited.lines.begin() + first + length);
      if (!attempt(std::move(edited))) first += length;
    }
  }
}

// Lowers all numbers above a gap together. Equal ids stay equal, and neighbours stay neighbours.
void shrinker::close_gaps() {
  std::set<std::int64_t> magnitudes{0};
  for_each_number(draft_, [&](std::int64_t number) { magnitudes.insert(std::abs(number)); });
  while (magnitudes.size() > 1) {
    const std::int64_t above = magnitudes.extract(std::prev(magnitudes.end())).value();
    lower(*magnitudes.rbegin() + 1, above, [&](test_case& edited, std::int64_t lowered) {
      for_each_number(edited, [&](std::int64_t& number) {
        if (std::abs(number) >= above) number -= with_sign_of(number, above - lowered);
      });
    });
  }
}

void shrinker::lower_n() {
  lower(min_n_, draft_.n, [](test_case& edited, std::int64_t n) { edited.n = n; });
}

void shrinker::lower_operand(std::size_t index, std::optional<std::int64_t> case_line::* operand) {
  const std::int64_t number = (draft_.lines[index].*operand).value_or(0);
  lower(0, std::abs(number), [&](test_case& edited, std::int64_t magnitude) {
    edited.lines[index].*operand = with_sign_of(number, magnitude);
  });
}

// Searches for the lowest value from `low` on that fails once it is `set`, given that `high` does.
// It gallops up before it bisects, because a small case that passes costs next to nothing, while a
// large one that fails may cost the whole time limit.
void shrinker::lower(std::int64_t low, std::int64_t high,
                     const std::function<void(test_case&, std::int64_t)>& set) {
  if (low >= high) return;
  const test_case start = draft_;
  for (const std::int64_t origin = low; low < high;) {
    const std::int64_t value = low + std::min(low - origin, high - low) / 2;
    test_case edited = start;
    set(edited, value);
    if (attempt(std::move(edited))) {
      high = value;
    } else {
      low = value + 1;
    }
  }
}

// Makes `edited` the draft if it is legal, smaller and still fails.
bool shrinker::attempt(test_case edited) {
  checkpoint_();
  if (edited.n < min_n_) return false;
  solved_case candidate;
  try {
    candidate = problem_.solve(form_ == form::loose ? problem_.tighten(edited) : edited);
  } catch (const input_error&) {
    return false;
  }
  if (size_of(candidate.plain) >= size_of(best_.plain)) return false;
  const bool is_new = tried_.insert(std::hash<std::string>()(candidate.input)).second;
  if (!is_new || !fails_(candidate)) return false;
  best_ = std::move(candidate);
  draft_ = std::move(edited);
  return true;
}

}  // namespace rankring::judge
