// The ranking problem (SCOI 2014; Luogu P3285). C++14. From rankring, under the MIT License.
// This is the fast solution. For the textbook one, see `rankring submission ranking --simple`.
//
// Users move only to the ends. So give each a slot on a line: user i starts in slot i, and a move
// vacates its slot for a fresh one past an end. Nobody else shifts, and no slot is used twice.
//
//   slot  -1  0  1  2  3  4  5  6     n = 5, after 4 and then 2 went to the top,
//   id     2  4  1  .  .  .  5  3     and 3 to the bottom
//
// A rank is then the slot's place on the line, minus the vacated slots below it. Only what differs
// from the start is stored: O(m log m) time and O(m) memory, whatever n is.
//
// The parts, in order:
//   vacancies      the vacated slots, which it counts and skips
//   table          a hash table, for the users who have moved or been renamed
//   leaderboard    the four operations, on those two
//   output, input  numbers as text, faster than printf and scanf
//   solve, main    the mask, and the messages for bad input
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

namespace solution {

// Slots have 32 bits, which is faster, if the line is short enough for that, and otherwise 64.
// The line has n + 2m slots, since all m moves may go to either end.
inline bool is_short(int64_t n, int64_t m) { return n + 2 * m < 2000000000; }

// No slot. It is above every slot, even after the number of moves is subtracted from it.
template <class Slot>
constexpr Slot none = std::numeric_limits<Slot>::max();

// ---- The vacated slots

// How many of the 16 indices from `start` on pass a test. In a sorted array, such a count is a
// search with no jump for the processor to mispredict. The compiler turns the four rounds into the
// four lanes of a vector, so no loop remains.
template <class Int, class Test>
inline Int count_of_16(Int start, Test passes) {
  Int count = 0;
  for (Int i = start; i < start + 4; ++i) {
    count += passes(i) + passes(i + 4) + passes(i + 8) + passes(i + 12);
  }
  return count;
}

// The same for the indices 0 to 63, of which those that pass must come first. Three tests then show
// which quarters pass as a whole, and only the next quarter is counted.
template <class Int, class Test>
inline Int count_of_64(Test passes) {
  const Int start = 16 * (passes(15) + passes(31) + passes(47));
  return start + count_of_16(start, passes);
}

// Makes room at `index` by dropping the last element, which must be unused.
template <class Int, size_t Size>
void insert_at(Int (&array)[Size], Int index, Int value) {
  std::copy_backward(array + index, array + Size - 1, array + Size);
  array[index] = value;
}

// A sorted set of slots that only grows: a B+tree whose branches count the slots under them.
template <class Slot>
class vacancies {
 public:
  explicit vacancies(size_t expected) { leaves_.reserve(expected / leaf_half + 1); }

  // How many vacated slots lie below `slot`.
  Slot count_below(Slot slot) const {
    Slot passed = 0;
    size_t node = root_;
    for (size_t level = 0; level < path_.size(); ++level) {
      const branch& at = branches_[node];
      const Slot turn = at.child_for(slot);
      passed += at.before[turn];
      node = size_t(at.child[turn]);
    }
    return passed + leaves_[node].count_below(slot);
  }

  // Adds `slot`, and returns `count_below(slot)`: the same descent does both.
  Slot vacate(Slot slot) {
    Slot passed = 0;
    size_t node = root_;
    for (size_t& visited : path_) {
      visited = node;
      branch& at = branches_[node];
      const Slot turn = at.child_for(slot);
      passed += at.before[turn];
      node = size_t(at.child[turn]);
      at.count_in(slot);
    }
    leaf& target = leaves_[node];
    const bool fills_up = target.has_room_for_only_one();
    const Slot index = target.count_below(slot);
    insert_at(target.slots, index, slot);
    if (fills_up) split(node);
    return passed + index;
  }

  // Call s - count_below(s) the *packed place* of slot s: where it would be if the line closed its
  // gaps. This returns the held slot with a given packed place. Packed places never fall along the
  // line, so the vacated slots below the answer are those whose own is at most `place`.
  Slot unpack(Slot place) const {
    Slot goal = place;  // plus the vacated slots that the descent has passed
    size_t node = root_;
    for (size_t level = 0; level < path_.size(); ++level) {
      const branch& at = branches_[node];
      const auto starts_below_answer = [&](Slot i) { return at.first[i] - at.before[i] <= goal; };
      const Slot turn = count_of_16<Slot>(0, starts_below_answer) - 1;
      goal += at.before[turn];
      node = size_t(at.child[turn]);
    }
    const leaf& last = leaves_[node];
    const auto is_below_answer = [&](Slot i) { return last.slots[i] - i <= goal; };
    return goal + count_of_64<Slot>(is_below_answer);
  }

 private:
  enum { leaf_width = 64, leaf_half = 32, branch_width = 16, branch_half = 8 };

  // A node keeps no size. Its unused cells hold `none`, which fails the test of every search.
  struct leaf {
    Slot slots[leaf_width];

    leaf() { std::fill_n(slots, leaf_width, none<Slot>); }
    bool has_room_for_only_one() const { return slots[leaf_width - 2] != none<Slot>; }

    Slot count_below(Slot slot) const {
      return count_of_64<Slot>([&](Slot i) { return slots[i] < slot; });
    }
  };

  struct branch {
    Slot first[branch_width];        // the lowest slot under each child
    Slot before[branch_width] = {};  // how many slots are under the children left of it
    Slot child[branch_width] = {};   // its index among the leaves, or among the branches

    branch() { std::fill_n(first, branch_width, none<Slot>); }
    bool is_full() const { return first[branch_width - 1] != none<Slot>; }

    // The last child that does not start above `slot`.
    Slot child_for(Slot slot) const {
      const Slot above = count_of_16<Slot>(0, [&](Slot i) { return first[i] > slot; });
      return branch_width - 1 - above;
    }

    // A new slot lies before every child that starts above it. The rounds are as in count_of_16.
    void count_in(Slot slot) {
      for (int i = 0; i < 4; ++i) {
        before[i] += first[i] > slot;
        before[i + 4] += first[i + 4] > slot;
        before[i + 8] += first[i + 8] > slot;
        before[i + 12] += first[i + 12] > slot;
      }
    }
  };

  // The upper half of a node that was just halved, for its parent to adopt.
  struct sibling {
    Slot node;
    Slot first;        // its lowest slot
    Slot left_behind;  // how many slots stayed under the lower half
  };

  // Halves a full leaf at the end of `path_`, and then each branch that the new half fills.
  void split(size_t full_leaf) {
    sibling orphan = halve_leaf(full_leaf);
    for (size_t level = path_.size(); level > 0; --level) {
      const size_t parent = path_[level - 1];
      adopt(branches_[parent], orphan);
      if (!branches_[parent].is_full()) return;
      orphan = halve_branch(parent);
    }
    add_root();
    adopt(branches_[root_], orphan);
  }

  sibling halve_leaf(size_t node) {
    leaf upper;
    Slot* const middle = leaves_[node].slots + leaf_half;
    std::swap_ranges(middle, middle + leaf_half, upper.slots);  // the lower half gets the `none`s
    leaves_.push_back(upper);
    return {Slot(leaves_.size() - 1), upper.slots[0], leaf_half};
  }

  sibling halve_branch(size_t node) {
    branch& lower = branches_[node];
    branch upper;
    const Slot left_behind = lower.before[branch_half];
    for (int i = 0; i < branch_half; ++i) {
      upper.first[i] = lower.first[branch_half + i];
      upper.before[i] = lower.before[branch_half + i] - left_behind;
      upper.child[i] = lower.child[branch_half + i];
      lower.first[branch_half + i] = none<Slot>;
    }
    branches_.push_back(upper);
    return {Slot(branches_.size() - 1), upper.first[0], left_behind};
  }

  static void adopt(branch& parent, sibling orphan) {
    const Slot lower_half = parent.child_for(orphan.first);
    insert_at(parent.first, lower_half + 1, orphan.first);
    insert_at(parent.before, lower_half + 1, parent.before[lower_half] + orphan.left_behind);
    insert_at(parent.child, lower_half + 1, orphan.node);
  }

  void add_root() {
    branch root;
    root.first[0] = -none<Slot>;  // below every slot, so that each search finds a child
    root.child[0] = Slot(root_);
    root_ = branches_.size();
    branches_.push_back(root);
    path_.push_back(0);  // a descent now passes one more branch
  }

  std::vector<leaf> leaves_ = std::vector<leaf>(1);
  std::vector<branch> branches_;
  std::vector<size_t> path_;  // the branches that the last `vacate` passed, one for each level
  size_t root_ = 0;           // a leaf, for as long as there is no branch
};

// ---- Who is where

// The entries of a `table` are numbered from 1, so that this number can stand for a missing one.
constexpr int no_entry = 0;

// A hash table that only grows. Its entries lie in the order in which they came, and those of one
// bucket form a chain. Most keys that are asked for are absent, so a bucket also has a Bloom filter
// of 32 bits, in which each of its keys sets three. If one of a key's bits is unset, it is absent.
template <class Key, class Int>
class table {
 public:
  explicit table(size_t expected) : buckets_(expected / keys_per_bucket + 1) {
    entries_.reserve(expected + 1);
  }

  Key key(Int number) const { return entries_[size_t(number)].key; }
  Int& value(Int number) { return entries_[size_t(number)].value; }

  // The number of the key's entry, or `no_entry`.
  Int find(Key wanted) const {
    if (size_ == 0) return no_entry;
    const uint64_t hash = hash_of(wanted);
    const bucket& home = buckets_[bucket_of(hash)];
    const uint32_t missing_bits = filter_bits(hash) & ~home.filter;
    if (missing_bits != 0) return no_entry;
    Int number = home.newest;
    while (number != no_entry && key(number) != wanted) number = entries_[size_t(number)].next;
    return number;
  }

  // Gives an absent key an entry, and returns its number.
  Int add(Key new_key) {
    if (size_t(size_) == keys_per_bucket * buckets_.size()) double_the_buckets();
    entries_.emplace_back();
    entries_.back().key = new_key;
    ++size_;
    link(size_);
    return size_;
  }

 private:
  enum { keys_per_bucket = 4 };  // on average, at most

  struct entry {
    Key key;
    Int value;
    Int next;  // in the chain
  };

  struct bucket {
    Int newest;  // the start of the chain
    uint32_t filter;
  };

  // Fibonacci hashing: the factor is 2^64 / golden ratio. Every bit of `x` affects the high bits.
  static uint64_t mix(uint64_t x) { return (x ^ (x >> 32)) * 0x9E3779B97F4A7C15; }

  // Each run hashes in its own way, so no input can be made to collide. An odd factor loses no bit.
  static uint64_t random_odd_factor() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return mix(uint64_t(now.count())) | 1;
  }

  uint64_t hash_of(Key any_key) const { return mix(uint64_t(any_key) * factor_); }

  // Reads the high half of the hash as a fraction of 2^32, which spares a division.
  size_t bucket_of(uint64_t hash) const { return size_t(((hash >> 32) * buckets_.size()) >> 32); }

  // The next three groups of five bits each choose one bit of the filter.
  static uint32_t filter_bits(uint64_t hash) {
    const auto bit = [hash](int shift) { return 1U << ((hash >> shift) % 32); };
    return bit(27) | bit(22) | bit(17);
  }

  // Puts an entry at the start of its bucket's chain.
  void link(Int number) {
    const uint64_t hash = hash_of(key(number));
    bucket& home = buckets_[bucket_of(hash)];
    entries_[size_t(number)].next = home.newest;
    home.newest = number;
    home.filter |= filter_bits(hash);
  }

  void double_the_buckets() {
    buckets_.assign(2 * buckets_.size(), bucket{no_entry, 0});
    for (Int number = 1; number <= size_; ++number) link(number);
  }

  std::vector<entry> entries_ = std::vector<entry>(1);  // the first is unused
  std::vector<bucket> buckets_;
  Int size_ = 0;
  uint64_t factor_ = random_odd_factor();
};

// The users in rank order. Ranks count from 1. A call with an absent `id`, or a taken `new_id`,
// returns 0 and changes nothing.
//
// Inside, `user` and `heir` are numbers of entries in `users_`. A slot's *holder* is that number
// for the user who is in it.
template <class Slot>
class leaderboard {
 public:
  // Makes room for `expected` operations at once. More are allowed.
  leaderboard(int64_t n, size_t expected)
      : n_(Slot(n)), users_(expected), renamed_(expected), vacated_(expected) {
    for (auto& holders : ends_) holders.reserve(expected);
  }

  int64_t id_at(int64_t rank) {
    const Slot packed_place = Slot(rank) - moves_to(top);  // rank_of_slot, backward
    const Slot slot = vacated_.unpack(packed_place);
    if (!is_original(slot)) return users_.key(holder_at_an_end(slot));
    const Slot renaming = renamed_.find(slot);
    return renaming == no_entry ? slot : users_.key(renamed_.value(renaming));
  }

  int64_t rank_of(int64_t id) {
    const Slot slot = slot_of(id, users_.find(id));
    return slot == none<Slot> ? 0 : rank_of_slot(slot);
  }

  // Returns the rank that the user had.
  int64_t move(int64_t id, bool to_top) {
    Slot user = users_.find(id);
    const Slot slot = slot_of(id, user);
    if (slot == none<Slot>) return 0;
    if (user == no_entry) user = users_.add(id);

    // The end is an index, because the processor cannot predict an `if (to_top)`.
    const Slot moves_to_top = moves_to(top);
    const Slot fresh_slot[] = {n_ + 1 + moves_to(bottom), -moves_to_top};
    const int end = to_top ? top : bottom;
    users_.value(user) = fresh_slot[end];
    ends_[end].push_back(user);

    const Slot vacated_below = vacated_.vacate(slot);
    return slot + moves_to_top - vacated_below;  // as in rank_of_slot, but before the move
  }

  // Returns the user's rank.
  int64_t rename(int64_t id, int64_t new_id) {
    const Slot user = users_.find(id);
    Slot heir = users_.find(new_id);
    const Slot slot = slot_of(id, user);
    if (slot == none<Slot> || slot_of(new_id, heir) != none<Slot>) return 0;
    if (heir == no_entry) heir = users_.add(new_id);
    users_.value(heir) = slot;

    if (user == no_entry) {
      // The slot's first user is renamed. Its entry in `renamed_` also marks the old id as free.
      const Slot renaming = renamed_.add(slot);
      renamed_.value(renaming) = heir;
    } else {
      users_.value(user) = none<Slot>;
      holder(slot) = heir;
    }
    return rank_of_slot(slot);
  }

 private:
  enum { bottom, top };

  Slot moves_to(int end) const { return Slot(ends_[end].size()); }
  bool is_original(int64_t slot) const { return 1 <= slot && slot <= n_; }

  // After t moves to the top, the line starts at slot 1 - t.
  Slot rank_of_slot(Slot slot) const { return slot + moves_to(top) - vacated_.count_below(slot); }

  // The slot of an id whose entry is `user`, or `none` if nobody has the id. An id with no entry is
  // in the slot of the same number, unless it was given up there.
  Slot slot_of(int64_t id, Slot user) {
    if (user != no_entry) return users_.value(user);
    const bool untouched = is_original(id) && renamed_.find(Slot(id)) == no_entry;
    return untouched ? Slot(id) : none<Slot>;
  }

  Slot& holder_at_an_end(Slot slot) {
    return slot < 1 ? ends_[top][size_t(-slot)] : ends_[bottom][size_t(slot - n_ - 1)];
  }

  // For a slot that a move or a rename has filled.
  Slot& holder(Slot slot) {
    return is_original(slot) ? renamed_.value(renamed_.find(slot)) : holder_at_an_end(slot);
  }

  Slot n_;
  table<int64_t, Slot> users_;  // id -> slot or `none`, once the id has moved or been taken
  table<Slot, Slot> renamed_;   // slot from 1 to n -> holder, after a rename there
  std::vector<Slot> ends_[2];   // the holders of n + 1, n + 2, ... and of 0, -1, ...
  vacancies<Slot> vacated_;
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

// How many bytes at the start of a word are 0. The built-in counts the zero bits at the low end,
// and the word must not be 0.
inline int leading_zero_bytes(uint64_t word) { return __builtin_ctzll(word) / 8; }

namespace output {

char buffer[chunk_size + margin];
char* end = buffer;
uint32_t digits_of[1000];  // the three digits of a number, one to a byte, from the hundreds on

void prepare() {
  for (uint32_t number = 0; number < 1000; ++number) {
    const uint32_t hundreds = number / 100, tens = number / 10 % 10, ones = number % 10;
    digits_of[number] = hundreds | (tens << 8) | (ones << 16);
  }
}

void flush() {
  fwrite(buffer, 1, size_t(end - buffer), stdout);
  end = buffer;
  if (fflush(stdout) == 0 && !ferror(stdout)) return;
  fputs("cannot write the answers\n", stderr);
  exit(1);
}

// Writes a number from 1 to 999,999,999, and returns its end. No jump depends on its length.
inline char* write_short(char* text, uint32_t number) {
  const uint64_t millions = digits_of[number / 1000000];
  const uint64_t thousands = digits_of[number / 1000 % 1000];
  const uint64_t units = digits_of[number % 1000];

  // The first of nine digits is always written. If it is 0, the others overwrite it.
  const uint64_t first_digit = millions & 0xFF;
  const bool has_nine_digits = first_digit != 0;
  *text = char('0' + first_digit);
  text += has_nine_digits;

  // Zeros after that digit must stay, so it sets a bit that ends their count at once.
  const uint64_t digits = (millions >> 8) | (thousands << 16) | (units << 40);
  const int zeros = leading_zero_bytes(digits | has_nine_digits);
  const uint64_t characters = (digits + in_each_byte('0')) >> (8 * zeros);
  memcpy(text, &characters, 8);
  return text + 8 - zeros;
}

// Prints a positive number on a line of its own.
inline void print(int64_t number) {
  char* text = end;
  if (little_endian && number < 1000000000) {
    text = write_short(text, uint32_t(number));
  } else {
    text += to_string(number).copy(text, margin);
  }
  *text = '\n';
  end = text + 1;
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

  // Numbers stay below 5 * 10^18. That is enough for any id plus its mask, and cannot overflow.
  constexpr int64_t tenth_of_limit = 500000000000000000;
  int64_t magnitude = 0;
  for (; is_digit(peek()); ++next) {
    if (magnitude >= tenth_of_limit) fail("a number is too large");
    magnitude = 10 * magnitude + (*next - '0');
  }
  if (is_next(no_break_space)) {
    skip(no_break_space);
  } else if (!is_space(peek()) && peek() != EOF) {
    fail_on_stray(peek());
  }
  return first == '-' ? -magnitude : magnitude;
}

int64_t read_between(int64_t low, int64_t high, const char* name) {
  const int64_t number = read_any();
  if (number < low || number > high) fail(name + to_string(number) + " is out of range");
  return number;
}

// The usual start of a line is LF or CRLF, one digit and a space.
inline int64_t read_code() {
  char* const text = *next == '\r' ? next + 1 : next;
  const bool usual = text[0] == '\n' && text[1] >= '1' && text[1] <= '4' && text[2] == ' ';
  if (!usual) return read_between(1, 4, "operation ");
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

// The usual operand is one space and up to nine digits.
inline int64_t read_operand() {
  const uint64_t word = load_digits(next + 1);
  const int count = count_digits(word);
  char* const rest = next + 1 + count;
  const int has_ninth = is_digit(*rest);
  const bool usual = little_endian && *next == ' ' && count > 0 && is_space(rest[has_ninth]);
  if (!usual) return read_any();
  next = rest + has_ninth;

  // Eight and nine digits are about equally common, so a factor of 0 or 1 stands in for an `if`.
  const int64_t without_ninth = join_digits(word, count);
  const int64_t with_ninth = 10 * without_ninth + (*rest - '0');
  return without_ninth + has_ninth * (with_ninth - without_ninth);
}

}  // namespace input

// ---- The operations

constexpr int64_t largest = 1000000000000000000;  // of n, m and an id

// Shows an operand both as it is meant and as it is written.
[[noreturn]] void refuse(const char* fault, int64_t operand, int64_t mask) {
  const std::string meant = fault + to_string(operand);
  if (mask == 0) input::fail(meant);
  const std::string written = to_string(operand + mask);
  input::fail(meant + " (" + written + " minus the previous answer " + to_string(mask) + ")");
}

template <class Slot>
void solve(int64_t n, int64_t m) {
  // A mistyped m must not use up the memory before the input shows that it is wrong.
  const int64_t expected = std::min<int64_t>(m, 1000000);
  solution::leaderboard<Slot> users(n, size_t(expected));

  int64_t answer = 0;
  for (int64_t step = 0; step < m; ++step) {
    const int64_t mask = answer;
    const int64_t code = input::read_code();
    const int64_t x = input::read_operand() - mask;
    if (code == 4) {
      if (x < 1 || x > n) refuse("no user has rank ", x, mask);
      answer = users.id_at(x);
    } else if (code == 1) {
      const int64_t y = input::read_operand() - mask;
      const bool is_an_id = 1 <= y && y <= largest;
      answer = is_an_id ? users.rename(x, y) : 0;
      if (answer == 0 && users.rank_of(x) != 0) refuse("cannot take the id ", y, mask);
    } else {
      answer = users.move(x, code == 2);
    }
    if (answer == 0) refuse("no user has id ", x, mask);
    output::print(answer);
  }
}

// The `catch` at the end covers the whole function.
int main() try {
  output::prepare();
  if (input::is_next(input::byte_order_mark)) input::skip(input::byte_order_mark);
  const int64_t n = input::read_between(1, largest, "n = ");
  const int64_t m = input::read_between(0, largest, "m = ");
  if (solution::is_short(n, m)) {
    solve<int32_t>(n, m);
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
