// An allocator that uses the liberties which the standard gives.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <random>
#include <stdexcept>
#include <type_traits>

#include "rankring/rankring.hpp"

namespace rankring::testing {
namespace {

using ::testing::ElementsAre;

/// A pointer that is a class, and converts neither to nor from a plain one.
template <class T>
class handle {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = std::remove_cv_t<T>;
  using difference_type = std::ptrdiff_t;
  using pointer = handle;
  using reference = std::add_lvalue_reference_t<T>;

  handle(std::nullptr_t /*null*/ = nullptr) noexcept {}
  template <class U>
  explicit(!std::is_convertible_v<U*, T*>) handle(handle<U> other) noexcept
      : to_(static_cast<T*>(other.operator->())) {}
  static handle pointer_to(auto& target) noexcept { return at(std::addressof(target)); }
  static handle at(T* target) noexcept {
    handle made;
    made.to_ = target;
    return made;
  }

  T* operator->() const noexcept { return to_; }
  reference operator*() const noexcept { return *to_; }
  reference operator[](difference_type i) const noexcept { return to_[i]; }
  explicit operator bool() const noexcept { return to_ != nullptr; }
  handle& operator+=(difference_type n) noexcept { return *this = at(to_ + n); }
  handle& operator-=(difference_type n) noexcept { return *this += -n; }
  handle& operator++() noexcept { return *this += 1; }
  handle& operator--() noexcept { return *this -= 1; }
  handle operator++(int) noexcept { return at(to_++); }
  handle operator--(int) noexcept { return at(to_--); }
  friend handle operator+(handle a, std::integral auto n) noexcept { return at(a.to_ + n); }
  friend handle operator+(std::integral auto n, handle a) noexcept { return at(a.to_ + n); }
  friend handle operator-(handle a, std::integral auto n) noexcept { return at(a.to_ - n); }
  friend difference_type operator-(handle a, handle b) noexcept { return a.to_ - b.to_; }
  friend auto operator<=>(const handle&, const handle&) = default;

 private:
  T* to_ = nullptr;
};

/// It has no default, converts only explicitly, rebinds itself, and counts in 16 bits.
template <int Tag, class T>
struct odd_allocator {
  using value_type = T;
  using pointer = handle<T>;
  using size_type = std::uint16_t;
  using propagate_on_container_move_assignment = std::true_type;
  template <class U>
  struct rebind {
    using other = odd_allocator<Tag, U>;
  };

  explicit odd_allocator(int& its_blocks) noexcept : blocks(&its_blocks) {}
  template <class U>
  explicit odd_allocator(const odd_allocator<Tag, U>& other) noexcept : blocks(other.blocks) {}

  pointer allocate(std::size_t n) {
    return ++*blocks, pointer::at(std::allocator<T>().allocate(n));
  }
  void deallocate(pointer block, std::size_t n) noexcept {
    --*blocks, std::allocator<T>().deallocate(std::to_address(block), n);
  }
  static size_type max_size() noexcept { return UINT16_MAX; }
  bool operator==(const odd_allocator&) const = default;

  int* blocks;
};

using odd = odd_allocator<0, int>;

TEST(OddAllocator, ServesARanking) {
  int blocks = 0;
  {
    ranking<int, hash<int>, std::equal_to<>, odd> keys{odd(blocks)};
    for (int key = 0; key < 500; ++key) keys.push_front(key);
    keys.shuffle(std::mt19937_64(1));
    keys.sort();
    keys.move_keys({498, 499}, 0);
    erase_if(keys, [](int key) { return key > 0 && key < 498; });
    while (keys.shrink_step()) {
    }
    EXPECT_THAT(keys, ElementsAre(498, 499, 0));
    EXPECT_THROW(keys.reserve(70'000), std::length_error);  // one table of more than 2^16 words
    keys = {2, 1};
    EXPECT_THAT(keys, ElementsAre(2, 1));
    EXPECT_GT(blocks, 0);
  }
  EXPECT_EQ(blocks, 0);
}

TEST(OddAllocator, StaysWithARingAndItsContainer) {
  int blocks = 0;
  {
    ring<int, sequence<int, odd>> values(sequence<int, odd>(5000, 7, odd(blocks)), 10);
    values = {1, 2};
    ring<int, interval_ranking<int, odd>> ids{odd(blocks)};
    ids = {3, 4};
    EXPECT_EQ(values.current() + ids.current(), 4);
    EXPECT_TRUE(values.get_allocator() == odd(blocks) && ids.get_allocator() == odd(blocks));
  }
  EXPECT_EQ(blocks, 0);
}

}  // namespace
}  // namespace rankring::testing
