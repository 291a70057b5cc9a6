// All that is asked of the user's allocator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace rankring::detail {

template <class Allocator, class T>
using rebound = typename std::allocator_traits<Allocator>::template rebind_alloc<T>;

/// A vector that takes the container's allocator, whose conversions may be explicit.
template <class T, class Allocator>
struct buffer : std::vector<T, rebound<Allocator, T>> {
  explicit buffer(const Allocator& allocator) noexcept
      : std::vector<T, rebound<Allocator, T>>(rebound<Allocator, T>(allocator)) {}
};

/// Whether an allocator passes itself on to the elements, as polymorphic and scoped ones do.
template <class Allocator>
concept reaches_elements = requires(Allocator allocator, int* at) { allocator.construct(at); };

template <class T, class Allocator>
concept takes_allocator = reaches_elements<Allocator> && std::uses_allocator_v<T, Allocator>;

template <class T, class Allocator, class... Args>
T make_element([[maybe_unused]] const Allocator& allocator, Args&&... args) {
  if constexpr (reaches_elements<Allocator>) {
    return std::make_obj_using_allocator<T>(allocator, std::forward<Args>(args)...);
  } else {
    T element(std::forward<Args>(args)...);
    return element;
  }
}

template <class T, class Allocator, class... Args>
void make_element_at(T* raw, [[maybe_unused]] const Allocator& allocator, Args&&... args) {
  if constexpr (reaches_elements<Allocator>) {
    std::uninitialized_construct_using_allocator(raw, allocator, std::forward<Args>(args)...);
  } else {
    std::construct_at(raw, std::forward<Args>(args)...);
  }
}

constexpr std::size_t round_up(std::size_t bytes, std::size_t unit) noexcept {
  return (bytes + unit - 1) / unit * unit;
}

/// Raw memory. Many allocators ignore a large alignment, so this asks for words, and aligns them
/// itself. The word before an aligned block then says how many words were skipped.
template <std::size_t Alignment, class Allocator>
class raw_memory {
  using word = std::size_t;
  using word_allocator = rebound<Allocator, word>;
  using traits = std::allocator_traits<word_allocator>;
  using size_type = typename traits::size_type;
  static constexpr std::size_t padding = Alignment > alignof(word) ? Alignment / sizeof(word) : 0;

 public:
  static void* allocate(const auto& source, std::size_t bytes) {
    word_allocator allocator(source);
    // A vector refuses a size that the allocator cannot give, or that its `size_type` cannot hold.
    if (words(bytes) > traits::max_size(allocator))
      buffer<word, word_allocator>(allocator).reserve(SIZE_MAX);
    word* start =
        std::to_address(traits::allocate(allocator, static_cast<size_type>(words(bytes))));
    if constexpr (padding > 0) {
      const word skipped =
          padding - reinterpret_cast<std::uintptr_t>(start) % Alignment / sizeof(word);
      start += skipped;
      start[-1] = skipped;
    }
    return start;
  }

  static void deallocate(const auto& source, void* block, std::size_t bytes) noexcept {
    word_allocator allocator(source);
    word* start = static_cast<word*>(block);
    if constexpr (padding > 0) start -= start[-1];
    using pointer = typename traits::pointer;
    traits::deallocate(allocator, std::pointer_traits<pointer>::pointer_to(*start),
                       static_cast<size_type>(words(bytes)));
  }

 private:
  static std::size_t words(std::size_t bytes) noexcept {
    return round_up(bytes, sizeof(word)) / sizeof(word) + padding;
  }
};

}  // namespace rankring::detail
