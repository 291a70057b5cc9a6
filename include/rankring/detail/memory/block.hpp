#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

namespace rankring::detail {

template <class Allocator, class T>
using rebound = typename std::allocator_traits<Allocator>::template rebind_alloc<T>;

/// Whether an allocator passes itself on to the elements, as polymorphic and scoped ones do.
template <class Allocator>
concept reaches_elements = requires(Allocator allocator, int* at) { allocator.construct(at); };

template <class T, class Allocator, class... Args>
T make_element([[maybe_unused]] const Allocator& allocator, Args&&... args) {
  if constexpr (reaches_elements<Allocator>) {
    return std::make_obj_using_allocator<T>(allocator, std::forward<Args>(args)...);
  } else {
    T element(std::forward<Args>(args)...);
    return element;
  }
}

/// Move assignment for types that cannot have one, because their allocator may not be assignable.
template <class T>
void replace(T& target, std::type_identity_t<T>&& source) noexcept {
  std::destroy_at(std::addressof(target));
  std::construct_at(std::addressof(target), std::move(source));
}

/// Owns a fixed array that starts on a cache line. It aligns the array itself, because many
/// allocators ignore an alignment above that of `max_align_t`.
template <class T, class Allocator>
class block {
  using byte_allocator = rebound<Allocator, std::byte>;
  using traits = std::allocator_traits<byte_allocator>;
  static constexpr std::size_t alignment = std::max<std::size_t>(64, alignof(T));

 public:
  explicit block(const Allocator& allocator) noexcept : allocator_(allocator) {}

  block(std::size_t size, const Allocator& allocator) : allocator_(allocator), size_(size) {
    std::size_t room = bytes();
    storage_ = traits::allocate(allocator_, room);
    void* start = std::to_address(storage_);
    data_ = static_cast<T*>(std::align(alignment, size * sizeof(T), start, room));
    std::uninitialized_default_construct_n(data_, size);
  }

  block(block&& other) noexcept
      : allocator_(other.allocator_),
        storage_(std::exchange(other.storage_, nullptr)),
        data_(std::exchange(other.data_, nullptr)),
        size_(std::exchange(other.size_, 0)) {}

  ~block() {
    if (!storage_) return;
    std::destroy_n(data_, size_);
    traits::deallocate(allocator_, storage_, bytes());
  }

  Allocator get_allocator() const noexcept { return Allocator(allocator_); }
  std::size_t size() const noexcept { return size_; }
  T& operator[](std::size_t i) const noexcept { return data_[i]; }

 private:
  std::size_t bytes() const noexcept { return size_ * sizeof(T) + alignment - 1; }

  [[no_unique_address]] byte_allocator allocator_;
  typename traits::pointer storage_ = nullptr;
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace rankring::detail
