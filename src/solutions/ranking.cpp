// The ranking problem (SCOI 2014; Luogu P3285). C++14. From rankring, under the MIT License.
//
// Every user holds a slot on a line: at first user i has slot i, and a move gives it a fresh slot
// past one end. A rank is the slot's distance from the lowest, minus the vacated slots before it.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace {

// ---- Input and output

using std::int64_t;
using std::uint64_t;

constexpr int64_t quintillion = 1000000000000000000;

char output[1 << 15];
std::size_t output_size = 0;
int64_t line_number = 1;

void flush() {
  const bool written = std::fwrite(output, 1, output_size, stdout) == output_size;
  output_size = 0;
  if (written && std::fflush(stdout) == 0) return;
  std::fputs("cannot write the answers\n", stderr);
  std::exit(1);
}

void print(int64_t answer) {
  if (output_size > sizeof output - 32) flush();
  const std::string text = std::to_string(answer) + '\n';
  output_size += text.copy(output + output_size, text.size());
}

[[noreturn]] void fail(const std::string& fault) {
  flush();
  std::fprintf(stderr, "line %s: %s\n", std::to_string(line_number).c_str(), fault.c_str());
  std::exit(1);
}

void check_range(const char* name, int64_t value, int64_t low, int64_t high) {
  if (low <= value && value <= high) return;
  fail(name + std::to_string(value) + " is out of range (" + std::to_string(low) + " to " +
       std::to_string(high) + ")");
}

char input[1 << 15];
const char* next = input;
const char* input_end = input;

int peek() {
  if (next == input_end) {
    next = input;
    input_end = input + std::fread(input, 1, sizeof input, stdin);
    if (std::ferror(stdin)) fail("cannot read the input");
  }
  return next == input_end ? EOF : static_cast<unsigned char>(*next);
}

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

[[noreturn]] void stray() { fail("stray byte: the input must be ASCII or UTF-8 integers"); }

// Steps over a UTF-8 character if it is next.
bool skip(const char* bytes) {
  if (peek() != static_cast<unsigned char>(*bytes)) return false;
  for (; *bytes != 0; ++bytes, ++next) {
    if (peek() != static_cast<unsigned char>(*bytes)) stray();
  }
  return true;
}

// Returns false at the end of the input.
bool read(int64_t& value) {
  int64_t line = line_number;
  for (int previous = 0, byte = peek();; previous = byte, byte = peek()) {
    if (byte == EOF) return false;
    line += byte == '\r' || (byte == '\n' && previous != '\r');
    if (is_space(byte)) {
      ++next;
    } else if (byte != 0xC2 || (++next, peek()) != 0xA0) {
      line_number = line;
      if (byte == 0xC2) stray();
      break;
    } else {
      ++next;  // a no-break space
    }
  }
  const bool negative = peek() == '-';
  next += negative || peek() == '+';
  if (!is_digit(peek())) stray();
  uint64_t magnitude = 0;
  while (is_digit(peek())) {
    const uint64_t digit = static_cast<uint64_t>(*next++ - '0');
    if (magnitude > (uint64_t{INT64_MAX} + negative - digit) / 10) fail("a number is too large");
    magnitude = magnitude * 10 + digit;
  }
  if (!is_space(peek()) && peek() != EOF && !skip("\xC2\xA0")) stray();
  value = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  return true;
}

int64_t read() {
  int64_t value = 0;
  if (!read(value)) fail("the input ends too soon");
  return value;
}

// ---- The method

// A binary trie that counts the vacated slots in each half of each range.
class vacancies {
 public:
  void add(int64_t slot) {
    std::size_t at = 1;
    for (int bit = 61; bit >= 0; --bit) {
      const int64_t side = slot >> bit & 1;
      if (nodes_[at].child[side] == 0) {
        nodes_[at].child[side] = nodes_.size();
        nodes_.emplace_back();
      }
      at = nodes_[at].child[side];
      ++nodes_[at].count;
    }
  }

  int64_t held_before(int64_t slot) const {
    int64_t held = slot;
    std::size_t at = 1;
    for (int bit = 61; bit >= 0; --bit) {
      const int64_t side = slot >> bit & 1;
      held -= side * nodes_[nodes_[at].child[0]].count;
      at = nodes_[at].child[side];
    }
    return held;
  }

  // The slot that is not vacated and has `held` such slots before it.
  int64_t select(int64_t held) const {
    int64_t slot = 0;
    std::size_t at = 1;
    for (int bit = 61; bit >= 0; --bit) {
      const int64_t left = (int64_t{1} << bit) - nodes_[nodes_[at].child[0]].count;
      const int64_t side = held >= left;
      held -= side * left;
      slot += side << bit;
      at = nodes_[at].child[side];
    }
    return slot;
  }

 private:
  struct node {
    std::size_t child[2];
    int64_t count;
  };
  std::vector<node> nodes_ = std::vector<node>(2);  // 0 is an untouched range, and 1 the root
};

void solve() {
  skip("\xEF\xBB\xBF");  // a byte-order mark
  const int64_t n = read();
  check_range("n = ", n, 1, quintillion);
  const int64_t m = read();
  check_range("m = ", m, 0, quintillion);

  // User i starts in slot m + i, which leaves room for m moves to the top. Slot 0 means nobody.
  vacancies vacated;
  std::map<int64_t, int64_t> slots;
  std::map<int64_t, int64_t> ids;
  const auto slot_of = [&](int64_t id) {
    const auto found = slots.find(id);
    return found != slots.end() ? found->second : 1 <= id && id <= n ? m + id : 0;
  };
  int64_t top = m + 1;
  int64_t bottom = m + n;
  int64_t answer = 0;
  const auto operand = [&] {
    return static_cast<int64_t>(static_cast<uint64_t>(read()) - static_cast<uint64_t>(answer));
  };
  for (int64_t done = 0; done < m; ++done) {
    const int64_t code = read();
    check_range("operation ", code, 1, 4);
    const int64_t x = operand();
    if (code == 4) {
      check_range("rank ", x, 1, n);
      const int64_t slot = vacated.select(top + x - 1);
      answer = ids.count(slot) > 0 ? ids[slot] : slot - m;
    } else {
      const int64_t id = code == 1 ? operand() : x;
      int64_t slot = slot_of(x);
      if (slot == 0) fail("no user has id " + std::to_string(x));
      answer = vacated.held_before(slot) - top + 1;
      if (code == 1) {
        check_range("the new id ", id, 1, quintillion);
        if (slot_of(id) != 0) fail("id " + std::to_string(id) + " is taken");
        slots[x] = 0;
      } else {
        vacated.add(slot);
        slot = code == 2 ? --top : ++bottom;
      }
      slots[id] = slot;
      ids[slot] = id;
    }
    print(answer);
  }
  if (read(answer)) fail("more operations than m announces");
  flush();
}

}  // namespace

int main() try { solve(); } catch (const std::bad_alloc&) {
  fail("out of memory");
}
