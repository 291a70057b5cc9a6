#pragma once

#include <cassert>
#include <compare>
#include <concepts>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

namespace rankring {

/// A rank or an offset, or else that the key is absent. It is used as a `std::optional` is, and
/// converts to one. But absent comes after every number: a stranger is not in the top ten, and a
/// sort by rank puts strangers last.
template <std::unsigned_integral Int = std::size_t>
class optional_rank {
 public:
  using value_type = Int;

  constexpr optional_rank() noexcept = default;
  constexpr optional_rank(std::nullopt_t /*absent*/) noexcept {}

  /// `rank` must be less than the highest `Int`, as every rank and offset is.
  constexpr optional_rank(Int rank) noexcept : rank_(rank) {}

  template <std::convertible_to<Int> T>
  constexpr optional_rank& operator=(const std::optional<T>& other) {
    rank_ = other ? static_cast<Int>(*other) : absent;
    return *this;
  }

  template <class T>
    requires std::convertible_to<Int, T>
  constexpr operator std::optional<T>() const {
    return has_value() ? std::optional<T>(static_cast<T>(rank_)) : std::nullopt;
  }

  constexpr bool has_value() const noexcept { return rank_ != absent; }
  constexpr explicit operator bool() const noexcept { return has_value(); }
  constexpr void reset() noexcept { rank_ = absent; }

  /// The number, which must be there.
  constexpr Int& operator*() noexcept {
    assert(has_value());
    return rank_;
  }
  constexpr const Int& operator*() const noexcept {
    assert(has_value());
    return rank_;
  }

  /// The number. Throws std::bad_optional_access if there is none.
  constexpr Int value() const {
    return std::optional<Int>(*this).value();  // NOLINT(bugprone-unchecked-optional-access)
  }

  template <std::convertible_to<Int> Other = Int>
  constexpr Int value_or(const Other& otherwise) const {
    return has_value() ? rank_ : static_cast<Int>(otherwise);
  }

  friend constexpr bool operator==(optional_rank, optional_rank) = default;
  friend constexpr auto operator<=>(optional_rank, optional_rank) = default;

  /// Compares the values as they are, whatever the sign of the number's type.
  template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  friend constexpr auto operator<=>(optional_rank rank, Number number) noexcept {
    if constexpr (std::floating_point<Number>) {
      return rank ? static_cast<Number>(*rank) <=> number : std::partial_ordering::greater;
    } else {
      if (!rank || std::cmp_less(+number, *rank)) return std::strong_ordering::greater;
      return std::cmp_equal(+number, *rank) ? std::strong_ordering::equal
                                            : std::strong_ordering::less;
    }
  }

  template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  friend constexpr bool operator==(optional_rank rank, Number number) noexcept {
    return std::is_eq(rank <=> number);
  }

  // An empty `std::optional` counts as absent. Its own operators would take an absent rank for a
  // value, and GCC prefers them to any that it has to rewrite. So each is spelled out.
#define RANKRING_COMPARE_WITH_OPTIONAL(op)                                                    \
  template <class Number>                                                                     \
  friend constexpr auto operator op(const optional_rank& a, const std::optional<Number>& b) { \
    return b ? a op * b : a op optional_rank();                                               \
  }                                                                                           \
  template <class Number>                                                                     \
  friend constexpr auto operator op(const std::optional<Number>& a, const optional_rank& b) { \
    return a ? *a op b : optional_rank() op b;                                                \
  }
  RANKRING_COMPARE_WITH_OPTIONAL(==)
  RANKRING_COMPARE_WITH_OPTIONAL(!=)
  RANKRING_COMPARE_WITH_OPTIONAL(<)
  RANKRING_COMPARE_WITH_OPTIONAL(<=)
  RANKRING_COMPARE_WITH_OPTIONAL(>)
  RANKRING_COMPARE_WITH_OPTIONAL(>=)
  RANKRING_COMPARE_WITH_OPTIONAL(<=>)
#undef RANKRING_COMPARE_WITH_OPTIONAL

 private:
  static constexpr Int absent = (std::numeric_limits<Int>::max)();

  Int rank_ = absent;
};

}  // namespace rankring

template <class Int>
struct std::hash<rankring::optional_rank<Int>> : std::hash<std::optional<Int>> {};
