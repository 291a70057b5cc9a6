// What both problems' inputs have in common: `n m`, then exactly m operations.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "problems/io/errors.hpp"

namespace rankring::judge {

/// A source of integers, such as `reader`.
template <class Input>
concept integer_input = requires(Input& in, std::int64_t& value) {
  { in.read(value) } -> std::same_as<bool>;
  { in.read_signed(value) } -> std::same_as<bool>;  // as `read`, but tuned to negative numbers
  { in.read_code(value) } -> std::same_as<bool>;    // likewise to the digit that starts a line
  { in.line() } -> std::same_as<std::uint64_t>;
  in.end_line();
};

/// The values from `low` to `high`, both included.
struct bounds {
  std::int64_t low;
  std::int64_t high;

  constexpr bool contains(std::int64_t value) const noexcept {
    return low <= value && value <= high;
  }

  /// `what` names a value that is not contained, as in "n = 0".
  [[noreturn]] void refuse(const std::string& what) const {
    throw bad_input(what + " is out of range (" + std::to_string(low) + " to " +
                    std::to_string(high) + ")");
  }
};

inline constexpr std::int64_t quintillion = 1'000'000'000'000'000'000;

/// The solutions' engines are the fastest, but their memory can grow with every operation. So a
/// case with this many operations or more runs on the library, whose memory follows the state.
inline constexpr std::int64_t long_stream = 1'000'001;

/// What a case may hold. `operand` bounds a new id of the ranking, and a jump of the ring.
struct limits {
  bounds n;
  bounds m;
  bounds operand;
};

struct header {
  std::int64_t n = 0;
  std::int64_t m = 0;
};

header read_header(integer_input auto& in, const limits& allowed) {
  header head;
  if (!in.read(head.n)) throw bad_input("the input is empty: it must start with n and m");
  if (!allowed.n.contains(head.n)) allowed.n.refuse("n = " + std::to_string(head.n));
  if (!in.read(head.m)) throw bad_input("the input ends after n: m is missing");
  if (!allowed.m.contains(head.m)) allowed.m.refuse("m = " + std::to_string(head.m));
  in.end_line();
  return head;
}

/// `often_negative` changes only the speed.
std::int64_t read_operand(integer_input auto& in, bool often_negative = false) {
  std::int64_t value = 0;
  const bool found = often_negative ? in.read_signed(value) : in.read(value);
  if (!found) throw bad_input("the input ends inside an operation: a number is missing");
  return value;
}

/// Calls `step(code)` for each of `m` operations, and makes sure that nothing follows them.
void for_each_code(integer_input auto& in, std::int64_t m, const bounds& codes, auto step) {
  std::int64_t code = 0;
  for (std::int64_t done = 0; done < m; ++done) {
    if (!in.read_code(code)) {
      throw bad_input("the input ends after " + std::to_string(done) + " of its " +
                      std::to_string(m) + " operations");
    }
    if (!codes.contains(code)) {
      throw bad_input("unknown operation " + std::to_string(code) + " (the operations are " +
                      std::to_string(codes.low) + " to " + std::to_string(codes.high) + ")");
    }
    step(code);
    in.end_line();
  }
  if (in.read(code)) {
    throw bad_input("more operations than m = " + std::to_string(m) + " announces");
  }
}

/// Runs `body`, and turns a `bad_input` into an `input_error` on the line that `in` has reached.
void with_line_numbers(integer_input auto& in, auto body) {
  try {
    body();
  } catch (const solution::stray_byte& error) {
    std::string_view remark = describe_stray(error.byte);
    if (remark.empty()) remark = "the input must be integers with white space between them";
    throw input_error(in.line(), std::string(error.what()).append(": ").append(remark));
  } catch (const bad_input& error) {
    throw input_error(in.line(), error.what());
  }
}

}  // namespace rankring::judge
