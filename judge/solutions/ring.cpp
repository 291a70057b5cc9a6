// The ring problem (Factorio: Roboport Network). C++14. From rankring, under the MIT License.
// This is the fast solution. For the textbook one, see `rankring submission ring --simple`.
//
// Cut the ring open before roboport 1, and it is a list with a current position. A jump of any
// length is then one remainder, and touches no roboport. What is left is a list that can insert,
// erase and read at a position, and that is kept in short blocks:
//
//   sizes          8            position 5 is not among the left 3, so it is
//                3   5          index 5 - 3 of the right block, and holds 6
//   blocks   1 8 2   3 4 6 9 7
//
// A tree of their sizes finds any position in O(log n). Most operations stay in the block of the
// one before, though, so the tree is asked, and corrected, only when that block is left.
//
// The parts, in order:
//   block          up to 2,048 numbers, with a gap where they were last edited
//   block_list     the blocks, and the tree of their sizes
//   roboports      the five operations, on that list
//   output, input  numbers as text, faster than printf and scanf
//   solve, main    the loop over the operations
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace solution {

// ---- The list

// A short list of numbers, kept as a *gap buffer*. Its free cells form one gap, which stays where
// the last edit was, so that further edits there shift nothing:
//
//   cells   1 8 2 . . . . 3 4     the gap is at index 3
//
// Until its first edit, a block has no cells at all: it is just first, first + 1, and so on.
template <class Number>
class block {
 public:
  enum { capacity = 2048, starting_size = capacity / 8 * 7 };

  // The numbers from `first` on. `size` is at most `starting_size`.
  block(Number first, Number size) : first_(first), size_(size), gap_(size) {}

  Number size() const { return size_; }

  int64_t at(int64_t index) const {
    if (!cells_) return first_ + index;
    const bool is_past_gap = index >= gap_;
    return cells_.get()[index + is_past_gap * gap_size()];  // an `if` would often be mispredicted
  }

  // The number takes the last cell of the gap, so the gap stays at `index` for the next insert.
  void insert(int64_t index, Number number) {
    move_gap(index);
    ++size_;
    cells_.get()[index + gap_size()] = number;
  }

  void erase(int64_t index) {
    move_gap(index);
    --size_;  // the gap swallows the number after it
  }

  // A full block has no gap, so its upper half is the upper half of its cells.
  block take_upper_half() {
    constexpr Number half = capacity / 2;
    block upper(0, half);
    upper.cells_.reset(new Number[capacity]);
    std::copy_n(cells_.get() + half, half, upper.cells_.get());
    size_ = half;
    gap_ = half;
    return upper;
  }

 private:
  Number gap_size() const { return capacity - size_; }

  // The count is a constant, which lets the compiler use vectors. Any surplus lands in the gap.
  void make_cells() {
    cells_.reset(new Number[capacity]);
    Number* const cells = cells_.get();
    const Number first = first_;  // a copy: for all the compiler knows, a cell could be `first_`
    for (Number i = 0; i < starting_size; ++i) cells[i] = first + i;
  }

  // Carries the numbers between the gap and `index` across the gap.
  void move_gap(int64_t index) {
    if (!cells_) make_cells();
    Number* const before = cells_.get();        // number i is before[i] if it is before the gap,
    Number* const after = before + gap_size();  // and after[i] otherwise
    if (index < gap_) std::copy_backward(before + index, before + gap_, after + gap_);
    if (index > gap_) std::copy(after + gap_, after + index, before + gap_);
    gap_ = Number(index);
  }

  Number first_;
  Number size_;
  Number gap_;  // how many numbers are before the gap
  std::unique_ptr<Number[]> cells_;
};

// A list of numbers. Positions count from 0.
template <class Number>
class block_list {
 public:
  // The numbers 1 to n.
  explicit block_list(int64_t n) : size_(n) {
    constexpr int64_t step = block<Number>::starting_size;
    for (int64_t first = 1; first <= n; first += step) {
      const int64_t size = std::min(step, n + 1 - first);
      blocks_.emplace_back(Number(first), Number(size));
    }
    if (n == 0) blocks_.emplace_back(1, 0);  // for the first insert
    build_tree();
  }

  int64_t size() const { return size_; }

  int64_t at(int64_t position) {
    const int64_t index = seek(position);
    return here_->at(index);
  }

  void erase(int64_t position) {
    const int64_t index = seek(position);
    here_->erase(index);
    --size_;
  }

  // An empty list ignores `position`.
  void insert_after(int64_t position, Number number) {
    const int64_t index = size_ == 0 ? 0 : seek(position) + 1;
    here_->insert(index, number);
    ++size_;
    if (here_->size() == block<Number>::capacity) split();
  }

 private:
  // Makes `here_` the block of a position, and returns the index in that block.
  int64_t seek(int64_t position) {
    // One comparison tests both ends: as an unsigned number, a negative index is huge.
    const bool is_here = uint64_t(position - start_) < uint64_t(here_->size());
    if (!is_here) {
      correct_tree();
      descend_to(position);
    }
    return position - start_;
  }

  // Tells the tree of all edits since `here_` was entered.
  void correct_tree() {
    const size_t leaf = first_leaf_ + size_t(here_ - blocks_.data());
    const Number growth = here_->size() - sizes_[leaf];
    for (size_t node = leaf; node > 0; node /= 2) sizes_[node] += growth;
  }

  // Each turn is computed, because an `if` would often be mispredicted.
  void descend_to(int64_t position) {
    int64_t index = position;  // among the numbers under `node`
    size_t node = 1;
    while (node < first_leaf_) {
      const int64_t left_size = sizes_[2 * node];
      const bool goes_right = index >= left_size;
      const int64_t all_bits_if_right = -int64_t{goes_right};
      index -= left_size & all_bits_if_right;
      node = 2 * node + goes_right;
    }
    here_ = &blocks_[node - first_leaf_];
    start_ = position - index;
  }

  // Halves `here_`, which is full, and drops the empty blocks.
  void split() {
    const auto after_here = blocks_.begin() + (here_ - blocks_.data()) + 1;
    blocks_.insert(after_here, here_->take_upper_half());
    const auto is_empty = [](const block<Number>& each) { return each.size() == 0; };
    blocks_.erase(std::remove_if(blocks_.begin(), blocks_.end(), is_empty), blocks_.end());
    build_tree();
  }

  // It visits every block. Splits are rare, so that costs an insert only a few steps on average.
  void build_tree() {
    first_leaf_ = 1;
    while (first_leaf_ < blocks_.size()) first_leaf_ *= 2;
    sizes_.assign(2 * first_leaf_, 0);
    for (size_t i = 0; i < blocks_.size(); ++i) sizes_[first_leaf_ + i] = blocks_[i].size();
    for (size_t node = first_leaf_ - 1; node > 0; --node) {
      sizes_[node] = sizes_[2 * node] + sizes_[2 * node + 1];
    }
    here_ = blocks_.data();
    start_ = 0;
  }

  std::vector<block<Number>> blocks_;
  std::vector<Number> sizes_;  // the tree: node 1 is the root, and i has the children 2i and 2i + 1
  size_t first_leaf_ = 1;      // the node of block 0; those of the other blocks follow it
  int64_t size_;
  block<Number>* here_ = nullptr;  // the only block whose size the tree may have wrong
  int64_t start_ = 0;              // the position of its first number
};

// ---- The ring

// -1 if `negative`, and otherwise 1. Directions come at random, so an `if` would be mispredicted.
inline int64_t sign(bool negative) { return 1 - 2 * negative; }

template <class Number>
class roboports {
 public:
  explicit roboports(int64_t n) : list_(n), newest_(Number(n)) {}

  int64_t current() { return list_.size() == 0 ? -1 : list_.at(position_); }

  void insert() {
    ++newest_;
    list_.insert_after(position_, newest_);
  }

  // The next one slides into the position, except at the end of the list.
  void remove() {
    if (list_.size() == 0) return;
    list_.erase(position_);
    if (position_ == list_.size()) position_ = 0;
  }

  void jump(int64_t steps, bool backward) {
    const int64_t lap = list_.size();
    if (lap == 0) return;
    position_ += sign(backward) * (steps % lap);  // whole laps go first, so nothing overflows

    // The position is now less than a lap outside the list.
    const int laps_behind = position_ < 0;
    const int laps_ahead = position_ >= lap;
    position_ += (laps_behind - laps_ahead) * lap;
  }

 private:
  block_list<Number> list_;
  Number newest_;  // the highest number given out so far
  int64_t position_ = 0;
};

}  // namespace solution

#ifndef RANKRING_ENGINE_ONLY  // the rankring command includes the part above

// ---- Input and output. With scanf and printf, they would take most of the time.

using std::to_string;

constexpr int chunk_size = 1 << 15;  // the bytes of one read or write
constexpr int margin = 32;           // a number may reach this far past a chunk

// Eight characters are handled at once, as the bytes of a 64-bit *word*. The trick is called SWAR,
// for "SIMD within a register". It needs a machine that keeps the first character in the lowest
// byte; any other takes the plain way.
constexpr bool little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
constexpr uint64_t in_each_byte(uint64_t byte) { return byte * 0x0101010101010101; }

namespace output {

char buffer[chunk_size + margin];
char* end = buffer;

void flush() {
  fwrite(buffer, 1, size_t(end - buffer), stdout);
  end = buffer;
  if (fflush(stdout) == 0 && !ferror(stdout)) return;
  fputs("cannot write the answers\n", stderr);
  exit(1);
}

// Prints a number other than 0 on a line of its own.
inline void print(int64_t number) {
  char text[margin];
  char* const text_end = text + margin;
  char* first = text_end - 1;  // the text grows from the back, as the last digit is found first
  *first = '\n';
  for (int64_t rest = std::abs(number); rest > 0; rest /= 10) {
    --first;
    *first = char('0' + rest % 10);
  }
  if (number < 0) {
    --first;
    *first = '-';
  }
  end = std::copy(first, text_end, end);
  if (end > buffer + chunk_size) flush();
}

}  // namespace output

// `read_code` and `read_operand` first try the layout of a judge's file. They leave all else to
// `read_any`: other white space, long numbers, faults, and the end of the chunk.
namespace input {

char buffer[chunk_size + margin];
char* next = buffer;
char* end = buffer;  // it points at a 0, which fits no layout
int64_t line = 1;

// Prints the answers so far and a message, and exits.
[[noreturn]] void fail(const std::string& fault) {
  output::flush();
  fprintf(stderr, "line %s: %s\n", to_string(line).c_str(), fault.c_str());
  exit(1);
}

[[noreturn]] void fail_on_stray(int byte) {
  const bool printable = byte > ' ' && byte < 0x7F;
  char shown[32];
  snprintf(shown, sizeof shown, printable ? "stray byte '%c'" : "stray byte '\\x%02X'", byte);
  const std::string fault = shown;
  if (byte == 0 || byte >= 0xFE) fail(fault + ": UTF-16 is not read");
  if (byte >= 0x80) fail(fault + ": not ASCII, as in a pasted minus sign or a full-width comma");
  fail(fault);
}

// The next byte, or EOF.
int peek() {
  if (next == end) {
    next = buffer;
    end = buffer + fread(buffer, 1, chunk_size, stdin);
    *end = 0;
    if (ferror(stdin)) fail("cannot read the input");
  }
  return next == end ? EOF : uint8_t(*next);
}

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

constexpr const char* byte_order_mark = "\xEF\xBB\xBF";  // some editors start a file with it
constexpr const char* no_break_space = "\xC2\xA0";       // in text that is copied from a web page

// Whether the first byte of a UTF-8 character is next.
bool is_next(const char* character) { return peek() == uint8_t(character[0]); }

// Steps over that character. Its other bytes must follow.
void skip(const char* character) {
  const int first = peek();
  for (const char* byte = character; *byte != 0; ++byte) {
    if (peek() != uint8_t(*byte)) fail_on_stray(first);
    ++next;
  }
}

// Steps over white space. LF, CRLF and CR each end a line.
void skip_space() {
  const int64_t last_line = line;
  int previous = 0;
  for (int byte = peek(); byte != EOF; byte = peek()) {
    if (is_space(byte)) {
      if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line;
      ++next;
    } else if (is_next(no_break_space)) {
      skip(no_break_space);
    } else {
      return;
    }
    previous = byte;
  }
  line = last_line;  // an early end is blamed on the last line that has a number
}

// Reads the next number, however it is laid out.
int64_t read_any() {
  skip_space();
  const int first = peek();
  if (first == EOF) fail("the input ends too soon");
  if (first == '-' || first == '+') ++next;
  if (peek() >= 0x80) fail_on_stray(peek());  // a full-width digit is not its sign's fault
  if (!is_digit(peek())) fail_on_stray(first);

  const bool negative = first == '-';
  const uint64_t limit = uint64_t{INT64_MAX} + negative;  // there is one more negative number
  uint64_t magnitude = 0;
  for (; is_digit(peek()); ++next) {
    const auto digit = uint64_t(*next - '0');
    if (magnitude > (limit - digit) / 10) fail("a number is too large");
    magnitude = 10 * magnitude + digit;
  }
  if (is_next(no_break_space)) {
    skip(no_break_space);
  } else if (!is_space(peek()) && peek() != EOF) {
    fail_on_stray(peek());
  }
  return int64_t(negative ? 0 - magnitude : magnitude);  // unsigned, so -2^63 cannot overflow
}

int64_t read_between(int64_t low, int64_t high, const char* name) {
  const int64_t number = read_any();
  if (number < low || number > high) fail(name + to_string(number) + " is out of range");
  return number;
}

// The usual start of a line is LF or CRLF, and one digit.
inline int64_t read_code() {
  char* const text = *next == '\r' ? next + 1 : next;
  const bool usual = text[0] == '\n' && text[1] >= '0' && text[1] <= '4' && is_space(text[2]);
  if (!usual) return read_between(0, 4, "operation ");
  ++line;
  next = text + 2;
  return text[1] - '0';
}

// The eight characters at `text`, changed so that '0' to '9' become the bytes 0 to 9.
inline uint64_t load_digits(const char* text) {
  uint64_t word = 0;
  memcpy(&word, text, 8);
  return word ^ in_each_byte('0');
}

// How many bytes at the start of such a word are digits.
inline int count_digits(uint64_t word) {
  // A byte is above 9 if it has one of its four high bits, or gets one when 6 is added.
  const uint64_t high_bits = (word | (word + in_each_byte(6))) & in_each_byte(0xF0);

  // Eight digits leave no bit to find, so bit 63 is set as a sentinel, and the real marks move down
  // out of its way. With the + 1, only the sentinel gives 8.
  const uint64_t marks = (high_bits >> 4) | (uint64_t{1} << 63);
  const int lowest_mark = __builtin_ctzll(marks);  // counts the zero bits at the low end
  return (lowest_mark + 1) / 8;
}

// The number that the first `count` bytes spell. Each step joins all neighbours at once:
//
//   1 2 3 4 5 6 7 8  ->  12 34 56 78  ->  1234 5678  ->  12345678
inline int64_t join_digits(uint64_t word, int count) {
  const uint64_t digits = word << (64 - 8 * count);  // drops the rest, and pads with leading zeros
  const uint64_t pairs = (10 * digits + (digits >> 8)) & 0x00FF00FF00FF00FF;
  const uint64_t fours = (100 * pairs + (pairs >> 16)) & 0x0000FFFF0000FFFF;
  return uint32_t(10000 * fours + (fours >> 32));
}

// The usual operand is one space, perhaps a minus, and up to nine digits.
inline int64_t read_operand() {
  const bool negative = next[1] == '-';
  char* const text = next + 1 + negative;
  const uint64_t word = load_digits(text);
  const int count = count_digits(word);
  char* const rest = text + count;
  const int has_ninth = is_digit(*rest);
  const bool usual = little_endian && *next == ' ' && count > 0 && is_space(rest[has_ninth]);
  if (!usual) return read_any();
  next = rest + has_ninth;

  // Lengths come at random too, so a factor of 0 or 1 stands in for an `if`.
  const int64_t without_ninth = join_digits(word, count);
  const int64_t with_ninth = 10 * without_ninth + (*rest - '0');
  const int64_t magnitude = without_ninth + has_ninth * (with_ninth - without_ninth);
  return solution::sign(negative) * magnitude;
}

}  // namespace input

// ---- The operations

template <class Number>
void solve(int64_t n, int64_t m) {
  solution::roboports<Number> ports(n);
  for (int64_t step = 0; step < m; ++step) {
    const int64_t code = input::read_code();
    if (code == 2 || code == 3) {
      ports.jump(input::read_operand(), code == 3);
    } else if (code == 1) {
      ports.insert();
    } else if (code == 4) {
      output::print(ports.current());
    } else {
      ports.remove();
    }
  }
}

// The `catch` at the end covers the whole function.
int main() try {
  if (input::is_next(input::byte_order_mark)) input::skip(input::byte_order_mark);
  const int64_t n = input::read_between(0, 100000000, "n = ");
  const int64_t m = input::read_between(0, 1000000000000000000, "m = ");
  if (n + m <= INT32_MAX) {
    solve<int32_t>(n, m);  // 32 bits are faster
  } else {
    solve<int64_t>(n, m);
  }
  input::skip_space();
  if (input::peek() != EOF) {
    input::fail(to_string(input::read_any()) + " follows the last of m operations");
  }
  output::flush();
} catch (const std::bad_alloc&) {
  input::fail("out of memory");
}
#endif
