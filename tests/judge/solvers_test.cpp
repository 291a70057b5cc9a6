#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "support/choices.hpp"
#include "support/solve_text.hpp"

namespace rankring::testing {
namespace {

using std::to_string;
using enum problem;

// Whole, which takes the reader's fast paths; byte by byte, which cannot; and on the other engine.
void expect(problem which, std::string_view text, const std::string& output) {
  EXPECT_EQ(solve_text(which, text), output) << text;
  EXPECT_EQ(solve_text(which, text, SIZE_MAX, 0), output) << text;
  EXPECT_EQ(solve_text(which, text, 1), output) << text;
}

TEST(Reader, TakesInputAsPeopleSaveIt) {
  for (const char* text :
       {"9 2\n2 7\n4 9\n", "9 2\r\n2 7\r\n4 9\r\n", "9 2\r2 7\r4 9", "\n\n 9\t2\v2\f7  4 9 \n\n",
        "\xEF\xBB\xBF"
        "9 2\n2 7\n4 9\n",
        "9\xC2\xA0"
        "2\n2 \xC2\xA0 7\n4 9\xC2\xA0",
        "+9 02\n+2 +007\n04 000000000000000000000000000009\n"}) {
    expect(ranking, text, "7\n1\n");
  }
}

TEST(Reader, ReadsEveryLength) {
  for (std::int64_t id = 9; id < judge::quintillion; id = id * 10 + id % 7) {
    expect(plain_ranking, "1000000000000000000 1\n4 " + to_string(id) + "\n", to_string(id) + "\n");
    expect(ring, "11 2\n3 -" + to_string(id) + "\n4\n", to_string(id % 11 + 1) + "\n");
    if (id > judge::quintillion / 10) break;
  }
}

TEST(Writer, PrintsEveryLengthAcrossItsBatches) {
  std::vector<std::int64_t> numbers(3000, INT64_MIN);  // the longest line
  for (std::int64_t power = 1; power < judge::quintillion; power *= 10) {
    numbers.insert(numbers.end(), {power - 1, power, power + 7, -power});
  }
  std::string expected;
  std::string printed;
  solution::writer out([&](const char* text, std::size_t size) { printed.append(text, size); });
  for (const std::int64_t number : numbers) {
    out.print(number);
    expected += to_string(number) + '\n';
  }
  out.flush();
  EXPECT_EQ(printed, expected);
}

TEST(Reader, NamesStrayBytesAndTheirLine) {
  const std::string hint = "': UTF-16 is not read";
  const std::string printable = "': the input must be integers with white space between them";
  expect(ring,
         "\xFF\xFE"
         "3",
         "1: stray byte '\\xFF" + hint);
  expect(ring, std::string_view("3\0 \0", 4), "1: stray byte '\\x00" + hint);
  expect(ring, "3 2\n4\n2 1.5\n", "1\n3: stray byte '." + printable);
  expect(ring, "3 1\r\n\r\n2 1,000\r\n", "3: stray byte '," + printable);
  expect(ring, "3 1\r\r2 - 1\r", "3: stray byte '-" + printable);
  expect(ring, "3 2\r\n2 1\r\n2 1234567890x\r\n", "3: stray byte 'x" + printable);
  expect(ring, "3 1\n2 1-1\n", "2: stray byte '-" + printable);
  expect(ring, "3 1\n2 1:\n", "2: stray byte ':" + printable);
}

TEST(Reader, BlamesUtf16OnlyForItsOwnBytes) {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string result = solve_text(ring, std::string("3 1\n2 1") + static_cast<char>(byte));
    const bool is_utf16 = byte == 0 || byte >= 0xFE;
    EXPECT_EQ(result.find("UTF-16") != std::string::npos, is_utf16) << result;
    EXPECT_EQ(result.find("not ASCII") != std::string::npos, byte >= 0x80 && !is_utf16) << result;
  }
}

TEST(Reader, NamesAPastedCharacter) {
  const std::string pasted = "': not ASCII, as in a pasted minus sign or a full-width comma";
  expect(ring, "3 1\n2 \u22124\n", "2: stray byte '\\xE2" + pasted);  // a minus sign
  expect(ring, "3\uFF0C1\n", "1: stray byte '\\xEF" + pasted);        // a full-width comma
  expect(ring, "3 1\n2 -\uFF14\n", "2: stray byte '\\xEF" + pasted);  // a full-width digit
  expect(ring, "3 1\n2 \u00A1\n",
         "2: stray byte '\\xC2" + pasted);                          // it starts as a no-break space
  expect(ring, "3 1\n\uFEFF4\n", "2: stray byte '\\xEF" + pasted);  // a late byte-order mark
}

TEST(Reader, RefusesNumbersBeyond64Bits) {
  const std::string message = "2: a number is too large for 64 bits";
  expect(ring, "3 1\n2 9223372036854775808\n", message);
  expect(ring, "3 1\n2 -9223372036854775809\n", message);
}

TEST(Cases, MustHaveTheirHeaderAndExactlyMOperations) {
  expect(ring, " \n", "1: the input is empty: it must start with n and m");
  expect(ring, "3\n", "1: the input ends after n: m is missing");
  expect(ring, "100000001 1\n", "1: n = 100000001 is out of range (0 to 100000000)");
  expect(ranking, "0 1\n", "1: n = 0 is out of range (1 to 1000000000000000000)");
  expect(ranking, "1 -1\n", "1: m = -1 is out of range (0 to 1000000000000000000)");
  expect(ranking, "1 0", "");
  expect(ring, "3 1000000000000000000\n4\n",
         "1\n2: the input ends after 1 of its 1000000000000000000 operations");
  expect(ring, "3 1\n2\n", "2: the input ends inside an operation: a number is missing");
  expect(ring, "3 1\n4\n\n4\n", "1\n4: more operations than m = 1 announces");
  expect(ring, "3 1\n5\n", "2: unknown operation 5 (the operations are 0 to 4)");
  expect(ranking, "3 1\n0 1\n", "2: unknown operation 0 (the operations are 1 to 4)");
}

TEST(RankingProblem, NamesTheBrokenRule) {
  expect(ranking, "7 2\n4 5\n2 13\n", "5\n3: no user has id 8 (13 minus the previous answer 5)");
  expect(ranking, "7 2\n4 5\n3 -9223372036854775808\n",
         "5\n3: no user has id -9223372036854775813 (-9223372036854775808 minus the previous "
         "answer 5)");
  expect(ranking, "7 1\n2 4294967297\n", "2: no user has id 4294967297");
  expect(ranking, "7 1\n1 8 8\n", "2: no user has id 8");
  expect(ranking, "7 1\n1 2 3\n", "2: cannot rename 2 to 3: id 3 already has rank 3");
  expect(ranking, "7 1\n1 2 2\n", "2: cannot rename 2 to 2: id 2 already has rank 2");
  expect(ranking, "7 1\n1 2 0\n", "2: the new id 0 is out of range (1 to 1000000000000000000)");
  expect(ranking, "7 2\n4 5\n4 5\n",
         "5\n3: rank 0 (5 minus the previous answer 5) is out of range (1 to 7)");
}

TEST(RankingProblem, AgreesWithAVector) {
  for (const std::size_t n : {1U, 2U, 3U, 40U, 900U}) {
    choices pick(n);
    std::vector<std::uint64_t> users(n);
    std::iota(users.begin(), users.end(), 1);
    std::string text = to_string(n) + " 3000\n";
    std::string answers;
    std::uint64_t answer = 0;
    for (int step = 0; step < 3000; ++step) {
      const std::size_t code = 1 + pick.below(4);
      const std::size_t at = pick.position(n);
      const auto user = users.begin() + static_cast<std::ptrdiff_t>(at);
      text += to_string(code) + " " + to_string((code == 4 ? at + 1 : *user) + answer);
      if (code == 1) {  // ids are reused, and late in the run some need 64 bits
        std::uint64_t id = step > 2000 && pick.one_in(4) ? 1ULL << 40 : 1 + pick.below(2 * n);
        while (std::ranges::count(users, id) > 0) ++id;
        text += " " + to_string((*user = id) + answer);
      }
      answer = code == 4 ? *user : at + 1;
      if (code == 2) std::rotate(users.begin(), user, user + 1);
      if (code == 3) std::rotate(user, user + 1, users.end());
      text += "\n";
      answers += to_string(answer) + "\n";
    }
    EXPECT_EQ(solve_text(ranking, text), answers) << "n = " << n;
    EXPECT_EQ(solve_text(ranking, text, SIZE_MAX, 0), answers) << "n = " << n;
  }
}

TEST(RankingProblem, ReadsAlikeOnBothSidesOfTheSwitch) {
  using judge::long_stream;
  for (const std::int64_t m : {long_stream - 1, long_stream}) {
    const std::string start = "9 " + to_string(m) + "\n2 4\n1 8 34\n";
    EXPECT_EQ(solve_text(ranking, start + "1 2 31\n"),
              "4\n1\n4: cannot rename 1 (2 minus the previous answer 1) to 30 (31 minus the "
              "previous answer 1): id 30 already has rank 1");
    EXPECT_EQ(solve_text(ranking, start),
              "4\n1\n3: the input ends after 2 of its " + to_string(m) + " operations");
  }
}

TEST(RingProblem, AgreesWithAVector) {
  for (const std::int64_t n :
       {0, 1, 2, 3, 1792, 3000, 1'000'001}) {  // the last is kept as intervals
    choices pick(static_cast<std::uint64_t>(n));
    std::vector<std::int64_t> ports(static_cast<std::size_t>(n));
    std::iota(ports.begin(), ports.end(), 1);
    std::string text = to_string(n) + " 1500\n";
    std::string answers;
    for (std::int64_t step = 0, at = 0, newest = n; step < 1500; ++step) {
      const std::size_t code = pick.below(5);
      const std::int64_t size = std::ssize(ports);
      text += to_string(code);
      if (code == 0 && size > 0) {
        ports.erase(ports.begin() + at);
        if (at == size - 1) at = 0;
      } else if (code == 1) {
        ports.insert(ports.begin() + (size == 0 ? 0 : at + 1), ++newest);
      } else if (code == 2 || code == 3) {
        const auto x = pick.one_in(9) ? INT64_MIN : static_cast<std::int64_t>(pick.below(SIZE_MAX));
        text += " " + to_string(x);
        if (size > 0) at = (at + size + (code == 2 ? x % size : -(x % size))) % size;
      } else if (code == 4) {
        answers += to_string(size == 0 ? -1 : *(ports.begin() + at)) + "\n";
      }
      text += "\n";
    }
    EXPECT_EQ(solve_text(ring, text), answers) << "n = " << n;
    EXPECT_EQ(solve_text(ring, text, SIZE_MAX, 0), answers) << "n = " << n;
  }
}

}  // namespace
}  // namespace rankring::testing
