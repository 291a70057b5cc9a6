// The ring problem (Factorio: Roboport Network). C++14. From rankring, under the MIT License.
//
// Cut the ring open, and it is a list with a position. A jump is then one remainder. The list is
// kept in short blocks, and a tree of their sizes finds the block of a position.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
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

class block_list {
 public:
  explicit block_list(int64_t n) {
    for (int64_t done = 0; done < n || blocks_.empty(); done += half) {
      blocks_.emplace_back(n - done < half ? n - done : half);
      std::iota(blocks_.back().begin(), blocks_.back().end(), done + 1);
    }
    recount();
  }

  int64_t size() const { return sums_[1]; }

  int64_t at(int64_t position) const {
    const std::size_t block = find(position, 0);
    return blocks_[block].begin()[position];
  }

  void erase(int64_t position) {
    const std::size_t block = find(position, 0);
    blocks_[block].erase(blocks_[block].begin() + position);
    add(block, -1);
  }

  void insert(int64_t position, int64_t number) {
    const std::size_t block = find(position, 1);
    std::vector<int64_t>& numbers = blocks_[block];
    numbers.insert(numbers.begin() + position, number);
    add(block, 1);
    if (numbers.size() < 2 * half) return;
    std::vector<int64_t> upper(numbers.begin() + half, numbers.end());
    numbers.resize(half);
    blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(block) + 1, upper);
    recount();
  }

 private:
  static constexpr int64_t half = 512;

  // Returns the block, and leaves the place within it in `position`. With a `slack` of 1, that
  // place may be the block's end.
  std::size_t find(int64_t& position, int slack) const {
    std::size_t node = 1;
    while (node < leaves_) {
      node *= 2;
      if (position >= sums_[node] + slack) position -= sums_[node++];
    }
    return node - leaves_;
  }

  void add(std::size_t block, int change) {
    for (std::size_t node = leaves_ + block; node > 0; node /= 2) sums_[node] += change;
  }

  void recount() {
    while (leaves_ < blocks_.size()) leaves_ *= 2;
    sums_.assign(2 * leaves_, 0);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      sums_[leaves_ + i] = static_cast<int64_t>(blocks_[i].size());
    }
    for (std::size_t i = leaves_ - 1; i > 0; --i) sums_[i] = sums_[2 * i] + sums_[2 * i + 1];
  }

  std::vector<std::vector<int64_t>> blocks_;
  std::vector<int64_t> sums_;  // node i has the children 2i and 2i + 1; the leaves are the blocks
  std::size_t leaves_ = 1;
};

void solve() {
  skip("\xEF\xBB\xBF");  // a byte-order mark
  int64_t newest = read();
  check_range("n = ", newest, 0, 100000000);
  const int64_t m = read();
  check_range("m = ", m, 0, quintillion);

  block_list ports(newest);
  int64_t current = 0;
  for (int64_t done = 0; done < m; ++done) {
    const int64_t code = read();
    check_range("operation ", code, 0, 4);
    const int64_t size = ports.size();
    if (code == 2 || code == 3) {
      const int64_t x = read();
      if (size > 0) current = (current + size + (code == 2 ? x % size : -(x % size))) % size;
    } else if (code == 1) {
      ports.insert(size == 0 ? 0 : current + 1, ++newest);
    } else if (code == 4) {
      print(size == 0 ? -1 : ports.at(current));
    } else if (size > 0) {
      ports.erase(current);
      if (current == size - 1) current = 0;
    }
  }
  if (read(newest)) fail("more operations than m announces");
  flush();
}

}  // namespace

int main() try { solve(); } catch (const std::bad_alloc&) {
  fail("out of memory");
}
