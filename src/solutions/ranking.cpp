// The ranking problem (SCOI 2014; Luogu P3285). C++14. From rankring, under the MIT License.
//
// Users move only to the ends. So give each a slot on a line: user i starts in slot i, and a move
// vacates its slot for a fresh one past an end. Nobody else shifts, and no slot is used twice.
//
//   slot  -1  0  1  2  3  4  5  6     n = 5, after 4 and then 2 went to the top,
//   id     2  4  1  .  .  .  5  3     and 3 to the bottom
//
// A rank is then the slot's place on the line, minus the vacated slots below it. Only what differs
// from the start is stored: O(m log m) time and O(m) memory, whatever n is.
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

// Above every slot. A slot has 32 bits, which is faster, unless the line is too long for that.
template <class Slot>
constexpr Slot none = std::numeric_limits<Slot>::max();
inline bool is_short(int64_t n, int64_t m) { return n + 2 * m < 2000000000; }

// The vacated slots, sorted, in a B+tree that only grows. A node is searched by counting the
// entries that pass a test: that has no jump to mispredict, and compiles to vector code.
template <class Slot>
class vacancies {
 public:
  explicit vacancies(size_t expected) { leaves_.reserve(expected / 32 + 1); }

  // How many vacated slots lie below `slot`. With `Vacate`, it then joins them.
  template <bool Vacate>
  Slot below(Slot slot) {
    Slot passed = 0;
    size_t node = root_;
    for (size_t& step : path_) {
      branch& at = branches_[step = node];
      const Slot i = 15 + count16([&](Slot j) {
                       const Slot above = -(at.first[j] > slot);  // -1 or 0, as vectors compare
                       if (Vacate) at.before[j] -= above;
                       return above;
                     });
      passed += at.before[i];
      node = size_t(at.child[i]);
    }
    auto& slots = leaves_[node].slots;
    const bool full = slots[62] != none<Slot>;
    const Slot i = count64([&](Slot j) { return slots[j] < slot; });
    if (Vacate) insert(slots, i, slot);
    if (Vacate && full) split(node);
    return passed + i;
  }

  // The held slot s with s - below(s) == goal. That difference never falls as s rises, so the
  // vacated slots below s are those whose own difference is at most `goal`.
  Slot select(Slot goal) const {
    size_t node = root_;
    for (size_t level = path_.size(); level > 0; --level) {
      const branch& at = branches_[node];
      const Slot i = count16([&](Slot j) { return at.first[j] - at.before[j] <= goal; }) - 1;
      goal += at.before[i];
      node = size_t(at.child[i]);
    }
    return goal + count64([&](Slot j) { return leaves_[node].slots[j] - j <= goal; });
  }

 private:
  struct leaf {
    leaf() { std::fill_n(slots, 64, none<Slot>); }
    Slot slots[64];
  };
  struct branch {  // for each child: its lowest slot, and how many the earlier children hold
    branch() { std::fill_n(first, 16, none<Slot>); }
    Slot first[16], before[16] = {}, child[16] = {};
  };

  template <class Test>
  static Slot count16(Test test, Slot start = 0) {
    Slot count = start;
    for (Slot j = start; j < start + 4; ++j) {  // four lanes of four, so that no loop remains
      count += test(j) + test(j + 4) + test(j + 8) + test(j + 12);
    }
    return count;
  }

  // A leaf is sorted, so three tests pick the quarter to count in.
  template <class Test>
  static Slot count64(Test test) {
    return count16(test, 16 * (test(15) + test(31) + test(47)));
  }

  template <size_t Size>
  static void insert(Slot (&row)[Size], Slot i, Slot value) {
    std::copy_backward(row + i, row + Size - 1, row + Size);
    row[i] = value;
  }

  // Halves a full leaf, and then each branch that the new half fills.
  void split(size_t node) {
    Slot half = Slot(leaves_.size());
    leaves_.emplace_back();
    Slot* const slots = leaves_.back().slots;
    std::swap_ranges(slots, slots + 32, leaves_[node].slots + 32);
    Slot first = slots[0], kept = 32;
    for (size_t level = path_.size();; --level) {
      if (level == 0) {  // the root was halved, and gets a parent
        path_.insert(path_.begin(), branches_.size());
        branches_.emplace_back();
        branches_.back().first[0] = -none<Slot>;
        branches_.back().child[0] = Slot(root_);
        root_ = path_[level++];
      }
      branch &at = branches_[path_[level - 1]], upper;
      const Slot i = count16([&](Slot j) { return at.first[j] < first; });
      insert(at.first, i, first);
      insert(at.before, i, at.before[i - 1] + kept);
      insert(at.child, i, half);
      if (at.first[15] == none<Slot>) return;
      first = at.first[8];
      kept = at.before[8];
      for (int j = 0; j < 8; ++j) {
        std::swap(upper.first[j], at.first[8 + j]);
        upper.before[j] = at.before[8 + j] - kept;
        upper.child[j] = at.child[8 + j];
      }
      half = Slot(branches_.size());
      branches_.push_back(upper);
    }
  }

  std::vector<leaf> leaves_{1};
  std::vector<branch> branches_;
  std::vector<size_t> path_;  // the branches of the last descent
  size_t root_ = 0;
};

// A chained hash table, whose entries are numbered from 1; 0 means absent. Most keys are absent,
// so each one added sets a few bits in its chain's filter, and a missing bit spares the walk.
template <class Key, class Int>
class table {
 public:
  explicit table(size_t expected) : chains_(expected / 4 + 1) { entries_.reserve(expected + 1); }
  auto& operator[](Int i) { return entries_[size_t(i)]; }

  Int find(Key key) {
    if (size_ == 0) return 0;
    const uint64_t code = mix(uint64_t(key) * seed_);
    if (bits(code) & ~chain_of(code).filter) return 0;
    Int i = chain_of(code).first;
    while (i != 0 && (*this)[i].key != key) i = (*this)[i].next;
    return i;
  }

  Int add(Key key) {
    const uint64_t code = mix(uint64_t(key) * seed_);
    chain& at = chain_of(code);
    entries_.emplace_back();
    entries_.back() = {key, 0, at.first};
    at.filter |= bits(code);
    return at.first = ++size_;
  }

 private:
  struct entry {
    Key key;
    Int value, next;
  };
  struct chain {
    Int first;
    uint32_t filter;
  };

  static uint64_t mix(uint64_t x) { return (x ^ x >> 32) * 0x9E3779B97F4A7C15; }
  static uint32_t bits(uint64_t code) {
    return 1U << (code >> 17 & 31) | 1U << (code >> 22 & 31) | 1U << (code >> 27 & 31);
  }
  chain& chain_of(uint64_t code) { return chains_[(code >> 32) * chains_.size() >> 32]; }

  std::vector<entry> entries_{1};
  std::vector<chain> chains_;
  Int size_ = 0;
  // Each run hashes in its own way, so no input can be made to collide.
  uint64_t seed_ = mix(uint64_t(std::chrono::steady_clock::now().time_since_epoch().count())) | 1;
};

// Ranks count from 1. A call with an absent `id`, or a taken `new_id`, only returns 0.
template <class Slot>
class leaderboard {
 public:
  leaderboard(int64_t n, size_t expected)
      : n_(Slot(n)), users_(expected), renamed_(expected), vacated_(expected) {
    for (auto& end : ends_) end.reserve(expected);
  }

  int64_t id_at(int64_t rank) {
    const Slot slot = vacated_.select(Slot(rank) - tops()), user = holder(slot);
    return user == 0 ? slot : users_[user].key;
  }

  int64_t rank_of(int64_t id) {
    const Slot slot = slot_of(id, users_.find(id));
    return slot == none<Slot> ? 0 : rank<false>(slot);
  }

  int64_t move(int64_t id, bool to_top) {
    Slot user = users_.find(id);
    const Slot slot = slot_of(id, user);
    if (slot == none<Slot>) return 0;
    if (user == 0) user = users_.add(id);
    const Slot fresh[] = {n_ + 1 + Slot(ends_[0].size()), -tops()};
    users_[user].value = fresh[to_top];
    ends_[to_top].push_back(user);
    return rank<true>(slot) - to_top;  // as it was before the move
  }

  int64_t rename(int64_t id, int64_t new_id) {
    Slot user = users_.find(id), heir = users_.find(new_id);
    const Slot slot = slot_of(id, user);
    if (slot == none<Slot> || slot_of(new_id, heir) != none<Slot>) return 0;
    if (heir == 0) heir = users_.add(new_id);
    users_[heir].value = slot;
    users_[user].value = none<Slot>;  // harmless in entry 0
    (user == 0 ? renamed_[renamed_.add(slot)].value : holder(slot)) = heir;
    return rank<false>(slot);
  }

 private:
  Slot tops() const { return Slot(ends_[1].size()); }

  template <bool Vacate>
  Slot rank(Slot slot) {
    return slot + tops() - vacated_.template below<Vacate>(slot);
  }

  // An id with no entry is in its own slot, unless it was given up there.
  Slot slot_of(int64_t id, Slot user) {
    if (user != 0) return users_[user].value;
    return 1 <= id && id <= n_ && !renamed_.find(Slot(id)) ? Slot(id) : none<Slot>;
  }

  // The entry of the user in a slot, or 0 if the slot is as it started.
  Slot& holder(Slot slot) {
    if (slot < 1) return ends_[1][size_t(-slot)];
    return slot > n_ ? ends_[0][size_t(slot - n_ - 1)] : renamed_[renamed_.find(slot)].value;
  }

  Slot n_;
  table<int64_t, Slot> users_;  // id -> slot, once it has moved or been taken
  table<Slot, Slot> renamed_;   // slot in 1..n -> holder, after a rename there
  std::vector<Slot> ends_[2];   // the holders of n + 1, n + 2, ... and of 0, -1, ...
  vacancies<Slot> vacated_;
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
uint32_t triples[1000];  // the three digits of a number, one to a byte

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

inline void print(uint64_t value) {
  char* text = output_end;
  if (little_endian && value < 1000000000) {
    const uint32_t small = uint32_t(value), high = triples[small / 1000000], ninth = high & 255;
    *text = char('0' + ninth);
    text += ninth > 0;
    // One word holds the other eight digits. Its low bytes are the leading zeros.
    uint64_t word = high >> 8 | uint64_t{triples[small / 1000 % 1000]} << 16 |
                    uint64_t{triples[small % 1000]} << 40;
    const int zeros = __builtin_ctzll(word | (ninth > 0)) / 8;
    word = (word + '0' * ones) >> 8 * zeros;
    memcpy(text, &word, 8);
    text += 8 - zeros;
  } else {
    text += to_string(value).copy(text, 20);
  }
  *text = '\n';
  output_end = text + 1;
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
  next += first == '-' || first == '+';
  if (!is_digit(peek())) stray(first);
  int64_t value = 0;
  while (is_digit(peek())) {
    if (value >= largest / 2) fail("a number is too large");
    value = value * 10 + (*next++ - '0');
  }
  if (!is_space(peek()) && peek() != EOF && !skip("\xC2\xA0")) stray(peek());
  if (first == '-') value = -value;
  if (value < low || value > high) fail(name + to_string(value) + " is out of range");
  return value;
}

// The usual start of a line: LF or CRLF, and one digit.
inline int64_t read_code() {
  char* text = *next == '\r' ? next + 1 : next;
  if (*text != '\n' || text[1] < '1' || text[1] > '4' || text[2] != ' ')
    return read_slowly("operation ", 1, 4);
  ++line;
  next = text + 2;
  return text[1] - '0';
}

// The usual operand: one space, and up to nine digits, of which eight are joined in one word.
inline int64_t read_operand() {
  uint64_t word = 0;
  memcpy(&word, next + 1, 8);
  word ^= '0' * ones;
  const uint64_t non_digits = (word | (word + 6 * ones)) >> 4 & 15 * ones;
  const int digits = (__builtin_ctzll(non_digits | 1ULL << 63) + 1) / 8;
  char* text = next + 1 + digits;
  const int ninth = is_digit(*text);
  if (!little_endian || *next != ' ' || digits == 0 || !is_space(text[ninth])) return read_slowly();
  next = text + ninth;
  word <<= 64 - 8 * digits;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  const int64_t value = uint32_t(word * 10000 + (word >> 32));
  return value + ninth * (9 * value + *text - '0');
}

template <class Slot>
void solve(int64_t n, int64_t m) {
  solution::leaderboard<Slot> users(n, size_t(std::min<int64_t>(m, 10000000)));
  for (int64_t answer = 0; m > 0; --m) {
    const int64_t mask = answer, code = read_code(), x = read_operand() - mask;
    const auto refuse = [=](const char* what, int64_t value) {
      const auto how = to_string(value + mask) + " minus the previous answer " + to_string(mask);
      fail(what + to_string(value) + (mask == 0 ? "" : " (" + how + ")"));
    };
    if (code == 4) {
      if (x < 1 || x > n) refuse("no user has rank ", x);
      answer = users.id_at(x);
    } else if (code == 1) {
      const int64_t y = read_operand() - mask;
      answer = 1 <= y && y <= largest ? users.rename(x, y) : 0;
      if (answer == 0 && users.rank_of(x)) refuse("cannot take the id ", y);
    } else {
      answer = users.move(x, code == 2);
    }
    if (answer == 0) refuse("no user has id ", x);
    print(uint64_t(answer));
  }
}

int main() try {
  for (uint32_t i = 0; i < 1000; ++i) triples[i] = i / 100 | i / 10 % 10 << 8 | i % 10 << 16;
  skip("\xEF\xBB\xBF");  // a byte-order mark
  const int64_t n = read_slowly("n = ", 1, largest), m = read_slowly("m = ", 0, largest);
  solution::is_short(n, m) ? solve<int32_t>(n, m) : solve<int64_t>(n, m);
  if (more()) fail(to_string(read_slowly()) + " follows the last of m operations");
  flush();
} catch (const std::bad_alloc&) {
  fail("out of memory");
}
#endif
