// The standard streams
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>

#include "solutions/reader.hpp"
#include "solutions/writer.hpp"

namespace solution {

constexpr int64_t quintillion = 1000000000000000000;

[[noreturn, gnu::noinline]] inline void refuse_number(const char* name, int64_t number) {
  throw bad_input(name + std::to_string(number) + " is out of range");
}

// The next number, which must lie between `low` and `high`. A message calls it by `name`.
inline int64_t read_between(reader& in, int64_t low, int64_t high, const char* name) {
  int64_t number = 0;
  const bool found = low < 0 ? in.read_signed(number) : in.read(number);
  if (!found) throw bad_input("the input ends too soon");
  if (number < low || number > high) refuse_number(name, number);
  return number;
}

inline int64_t read_code(reader& in, int64_t low, int64_t high) {
  int64_t code = 0;
  if (!in.read_code(code)) throw bad_input("the input ends too soon");
  if (code < low || code > high) refuse_number("operation ", code);
  return code;
}

inline size_t read_stdin(char* into, size_t capacity) {
  const size_t size = fread(into, 1, capacity, stdin);
  if (ferror(stdin)) throw bad_input("cannot read the input");
  return size;
}

inline void write_stdout(const char* text, size_t size) {
  if (fwrite(text, 1, size, stdout) == size && fflush(stdout) == 0) return;
  fputs("cannot write the answers\n", stderr);
  exit(1);
}

// Returns the exit status. The answers before a fault are still printed.
inline int run(void (*solve)(reader&, writer&)) {
  reader in(read_stdin);
  writer out(write_stdout);
  const auto fail = [&](const char* fault) {
    out.flush();
    fprintf(stderr, "line %s: %s\n", std::to_string(in.line()).c_str(), fault);
    return 1;
  };
  try {
    solve(in, out);
    int64_t extra = 0;
    if (in.read(extra)) return fail("there are more than m operations");
  } catch (const bad_input& fault) {
    return fail(fault.what());
  } catch (const std::bad_alloc&) {
    return fail("out of memory");
  }
  out.flush();
  return 0;
}

}  // namespace solution
