// The ring problem (Factorio: Roboport Network). C++14. From rankring, under the MIT License.
//
// Cut the ring open before roboport 1, and it is a list with a current position. A jump of any
// length is then one remainder, and touches no roboport. What is left is a list that can insert,
// erase and read at a position, and that is kept in short blocks:
//
//   sizes          8            position 5 is not among the left 3, so it is
//                3   5          place 5 - 3 of the right block, and holds 6
//   blocks   1 8 2   3 4 6 9 7
//
// A tree of their sizes finds any position in O(log n). Most operations stay in the block of the
// one before, though, so the tree is asked, and corrected, only when that block is left.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace solution {

// A list of numbers. Positions count from 0.
template <class Number>
class block_list {
 public:
  // The numbers 1 to n.
  explicit block_list(int64_t n) : size_(n) {
    for (int64_t done = 0; done == 0 || done < n; done += filled) {
      const auto size = Number(std::min<int64_t>(filled, n - done));
      blocks_.push_back({Number(done + 1), size, size, nullptr});
    }
    recount();
  }

  int64_t size() const { return size_; }

  int64_t at(int64_t position) {
    const int64_t place = seek(position);
    if (!here_->cells) return here_->first + place;
    return here_->cells.get()[place + (place >= here_->gap) * (room - here_->size)];
  }

  void erase(int64_t position) {
    move_gap(seek(position));
    --here_->size;  // the gap swallows the number after it
    --size_;
  }

  // An empty list ignores `position`.
  void insert_after(int64_t position, Number number) {
    move_gap(size_ == 0 ? 0 : seek(position) + 1);
    here_->cells.get()[here_->gap++] = number;
    ++size_;
    if (++here_->size == room) split();
  }

 private:
  enum { room = 2048, filled = room / 8 * 7, half = room / 2 };

  // The first `gap` numbers are at the start of the cells and the others at their end, so that an
  // edit at the gap shifts nothing. Until its first edit, a block has no cells: it is just first,
  // first + 1, and so on.
  struct block {
    Number first, size, gap;
    std::unique_ptr<Number[]> cells;
  };

  void move_gap(int64_t place) {
    if (!here_->cells) {
      here_->cells.reset(new Number[room]);
      for (Number i = 0; i < filled; ++i) here_->cells.get()[i] = here_->first + i;
    }
    Number* const left = here_->cells.get();
    Number* const right = left + (room - here_->size);
    const int64_t gap = here_->gap;
    if (place < gap) std::copy_backward(left + place, left + gap, right + gap);
    if (place > gap) std::copy(right + gap, right + place, left + gap);
    here_->gap = Number(place);
  }

  // Makes `here_` the block of a position, and returns the place in that block.
  int64_t seek(int64_t position) {
    if (uint64_t(position - start_) < uint64_t(here_->size)) return position - start_;
    size_t node = leaves_ + size_t(here_ - blocks_.data());
    const Number growth = here_->size - sizes_[node];
    for (; node > 0; node /= 2) sizes_[node] += growth;

    int64_t place = position;
    for (node = 1; node < leaves_;) {  // computes each turn: an `if` would often be mispredicted
      const int64_t left = sizes_[2 * node];
      const bool right = place >= left;
      place -= left & -int64_t{right};
      node = 2 * node + right;
    }
    here_ = &blocks_[node - leaves_];
    start_ = position - place;
    return place;
  }

  // Halves a full block, and drops the empty ones.
  void split() {
    block upper{0, half, half, std::make_unique<Number[]>(room)};
    std::copy_n(here_->cells.get() + half, half, upper.cells.get());
    here_->size = here_->gap = half;
    blocks_.insert(blocks_.begin() + (here_ - blocks_.data()) + 1, std::move(upper));
    const auto is_empty = [](const block& each) { return each.size == 0; };
    blocks_.erase(std::remove_if(blocks_.begin(), blocks_.end(), is_empty), blocks_.end());
    recount();
  }

  // Builds the tree anew. Splits are rare, so this costs an insert only a few steps.
  void recount() {
    for (leaves_ = 1; leaves_ < blocks_.size();) leaves_ *= 2;
    sizes_.assign(2 * leaves_, 0);
    for (size_t i = 0; i < blocks_.size(); ++i) sizes_[leaves_ + i] = blocks_[i].size;
    for (size_t i = leaves_ - 1; i > 0; --i) sizes_[i] = sizes_[2 * i] + sizes_[2 * i + 1];
    here_ = blocks_.data();
    start_ = 0;
  }

  std::vector<block> blocks_;
  std::vector<Number> sizes_;  // node i has the children 2i and 2i + 1; block i is leaves_ + i
  size_t leaves_ = 1;
  int64_t size_;
  block* here_ = nullptr;  // the only block whose size the tree may have wrong
  int64_t start_ = 0;      // the position of its first number
};

template <class Number>
class roboports {
 public:
  explicit roboports(int64_t n) : list_(n), newest_(Number(n)) {}

  int64_t current() { return list_.size() == 0 ? -1 : list_.at(position_); }
  void insert() { list_.insert_after(position_, ++newest_); }

  // The next one slides into the position, except at the end of the list.
  void remove() {
    if (list_.size() == 0) return;
    list_.erase(position_);
    if (position_ == list_.size()) position_ = 0;
  }

  // Whole laps are dropped first, so that nothing overflows.
  void jump(int64_t steps, bool backward) {
    const int64_t lap = list_.size();
    if (lap == 0) return;
    position_ += steps % lap * (1 - 2 * backward);
    position_ += lap * ((position_ < 0) - (position_ >= lap));
  }

 private:
  block_list<Number> list_;
  Number newest_;
  int64_t position_ = 0;
};

}  // namespace solution

#ifndef RANKRING_ENGINE_ONLY  // the rankring command includes the part above

// Input and output. With scanf and printf, they would take most of the time.
using std::to_string;
constexpr int64_t largest = 1000000000000000000;
constexpr uint64_t ones = 0x0101010101010101;
constexpr bool little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
constexpr int block = 1 << 15;
char output[block + 32], *output_end = output;
char input[block + 32], *input_end = input, *next = input;  // a zero follows the last byte
int64_t line = 1;

void flush() {
  fwrite(output, 1, size_t(output_end - output), stdout);
  output_end = output;
  if (fflush(stdout) == 0 && !ferror(stdout)) return;
  fputs("cannot write the answers\n", stderr);
  exit(1);
}

[[noreturn]] void fail(const std::string& fault) {
  flush();
  fprintf(stderr, "line %s: %s\n", to_string(line).c_str(), fault.c_str());
  exit(1);
}

inline void print(int64_t value) {
  char digits[40] = {};
  char* first = digits + 20;
  *first = '\n';
  for (int64_t rest = std::abs(value); rest > 0; rest /= 10) *--first = char('0' + rest % 10);
  if (value < 0) *--first = '-';
  output_end = std::copy(first, digits + 21, output_end);
  if (output_end > output + block) flush();
}

int peek() {
  if (next == input_end) {
    next = input;
    input_end = input + fread(input, 1, block, stdin);
    *input_end = 0;
    if (ferror(stdin)) fail("cannot read the input");
  }
  return next == input_end ? EOF : *next & 255;
}

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool is_space(int byte) { return (byte == ' ') | (unsigned(byte - '\t') < 5); }

void stray(int byte) {
  const bool shown = byte > ' ' && byte < 127;
  char text[48];
  snprintf(text, 48, shown ? "stray byte '%c'" : "stray byte '\\x%02X': UTF-16 is not read", byte);
  fail(text);
}

// Steps over a UTF-8 character if it is next.
bool skip(const char* bytes) {
  const int lead = peek();
  if (lead != (*bytes & 255)) return false;
  for (; *bytes; ++bytes, ++next) {
    if (peek() != (*bytes & 255)) stray(lead);
  }
  return true;
}

// Steps over white space, also a web page's no-break space, and says whether anything follows.
bool more() {
  const int64_t last_line = line;
  for (int previous = 0, byte; (byte = peek()) != EOF; previous = byte) {
    line += byte == '\r' || (byte == '\n' && previous != '\r');
    next += is_space(byte);
    if (!is_space(byte) && !skip("\xC2\xA0")) return true;
  }
  line = last_line;
  return false;
}

int64_t read_slowly(const char* name = "", int64_t low = INT64_MIN, int64_t high = INT64_MAX) {
  if (!more()) fail("the input ends too soon");
  const int first = peek();
  const bool negative = first == '-';
  next += negative || first == '+';
  if (!is_digit(peek())) stray(first);
  uint64_t magnitude = 0;
  while (is_digit(peek())) {
    const auto digit = uint64_t(*next++ - '0');
    if (magnitude > (uint64_t{INT64_MAX} + negative - digit) / 10) fail("a number is too large");
    magnitude = magnitude * 10 + digit;
  }
  if (!is_space(peek()) && peek() != EOF && !skip("\xC2\xA0")) stray(peek());
  const auto value = int64_t(negative ? 0 - magnitude : magnitude);
  if (value < low || value > high) fail(name + to_string(value) + " is out of range");
  return value;
}

// The usual start of a line: LF or CRLF, and one digit.
inline int64_t read_code() {
  char* text = *next == '\r' ? next + 1 : next;
  if (*text != '\n' || text[1] < '0' || text[1] > '4' || !is_space(text[2]))
    return read_slowly("operation ", 0, 4);
  ++line;
  next = text + 2;
  return text[1] - '0';
}

// The usual operand: one space, perhaps a minus, and up to nine digits, of which eight are joined
// in one word: as four pairs, as two fours, then as one number.
inline int64_t read_operand() {
  const int negative = next[1] == '-';
  char* text = next + 1 + negative;
  uint64_t word = 0;
  memcpy(&word, text, 8);
  word ^= '0' * ones;
  const uint64_t non_digits = (word | (word + 6 * ones)) >> 4 & 15 * ones;
  const int digits = (__builtin_ctzll(non_digits | 1ULL << 63) + 1) / 8;
  text += digits;
  const int ninth = is_digit(*text);
  if (!little_endian || *next != ' ' || digits == 0 || !is_space(text[ninth])) return read_slowly();
  next = text + ninth;
  word <<= 64 - 8 * digits;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  const int64_t value = uint32_t(word * 10000 + (word >> 32));
  return (value + ninth * (9 * value + *text - '0')) * (1 - 2 * negative);
}

template <class Number>
void solve(int64_t n, int64_t m) {
  solution::roboports<Number> ports(n);
  for (; m > 0; --m) {
    const int64_t code = read_code();
    if (code == 2 || code == 3) {
      ports.jump(read_operand(), code == 3);
    } else if (code == 1) {
      ports.insert();
    } else if (code == 4) {
      print(ports.current());
    } else {
      ports.remove();
    }
  }
}

int main() try {
  skip("\xEF\xBB\xBF");  // a byte-order mark
  const int64_t n = read_slowly("n = ", 0, 100000000), m = read_slowly("m = ", 0, largest);
  n + m <= INT32_MAX ? solve<int32_t>(n, m) : solve<int64_t>(n, m);  // 32 bits are faster
  if (more()) fail(to_string(read_slowly()) + " follows the last of m operations");
  flush();
} catch (const std::bad_alloc&) {
  fail("out of memory");
}
#endif
