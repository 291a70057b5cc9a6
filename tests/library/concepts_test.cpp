// What holds at compile time. If this file builds, it has passed.
#include <any>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <memory>
#include <memory_resource>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "rankring/rankring.hpp"

namespace rankring {
namespace {

template <class C>
concept full_range =
    std::ranges::random_access_range<C> && std::ranges::random_access_range<const C> &&
    std::ranges::sized_range<C> && std::ranges::common_range<C> &&
    std::convertible_to<typename C::iterator, typename C::const_iterator> &&
    std::same_as<typename std::iterator_traits<typename C::iterator>::iterator_category,
                 std::random_access_iterator_tag>;

template <class C>
concept value = std::regular<C> && std::is_nothrow_move_constructible_v<C> &&
                std::is_nothrow_move_assignable_v<C> && std::is_nothrow_swappable_v<C>;

template <class... C>
constexpr bool containers = ((full_range<C> && value<C>) && ...);

static_assert(containers<sequence<int>, sequence<bool>, sequence<std::string>, ranking<int>,
                         ranking<std::string>, interval_ranking<int>, interval_ranking<unsigned>,
                         interval_ranking<long long>, interval_ranking<std::uint64_t>, ring<int>,
                         keyed_ring<std::string>, ring<int, interval_ranking<int>>>);

static_assert(
    containers<weighted_sequence<int>, ranked_map<std::string, int>, weighted_map<int, int>,
               flat_ranked_map<std::string, int>, flat_weighted_map<int, int>>);
static_assert(!std::indirectly_writable<weighted_sequence<int>::iterator, int>);
static_assert(std::same_as<decltype(weighted_map<int, int>().get(0)), const int*>);
static_assert(std::same_as<ranked_map<int, char>::reference, std::pair<const int, char>&>);

template <class C>
concept subscripted = requires(C container) { container[0]; };
static_assert(subscripted<ranked_map<int, int>> && !subscripted<weighted_map<int, int>>);

static_assert(std::totally_ordered<sequence<int>> && !std::totally_ordered<sequence<std::any>>);
static_assert(std::same_as<pmr::weighted_map<int, char>::allocator_type,
                           std::pmr::polymorphic_allocator<std::pair<const int, char>>>);

using owner = std::unique_ptr<int>;
static_assert(std::movable<sequence<owner>> && !std::copy_constructible<sequence<owner>>);
static_assert(std::movable<ranking<owner>> && !std::copy_constructible<ranking<owner>>);
static_assert(std::movable<ranked_map<int, owner>> &&
              !std::copy_constructible<ranked_map<int, owner>>);
static_assert(std::movable<ring<owner>> && !std::copy_constructible<ring<owner>>);
static_assert(!std::is_copy_assignable_v<sequence<owner>> &&
              !std::is_copy_assignable_v<ring<owner>>);
static_assert(
    !std::is_nothrow_move_assignable_v<sequence<int, std::pmr::polymorphic_allocator<int>>>);

static_assert(std::sortable<sequence<int>::iterator> && std::sortable<ring<int>::iterator>);
static_assert(!std::convertible_to<sequence<int>::const_iterator, sequence<int>::iterator>);
static_assert(!std::indirectly_writable<ranking<int>::iterator, int>);
static_assert(std::same_as<std::ranges::range_reference_t<interval_ranking<int>>, int>);
static_assert(std::same_as<interval_ranking<int>::size_type, std::uint64_t>);

using intervals = decltype(interval_ranking<int>().intervals());
static_assert(std::ranges::view<intervals> && std::ranges::forward_range<intervals>);

template <class Sequence>
using segments_of = decltype(std::declval<Sequence&>().segments());
static_assert(std::ranges::view<segments_of<sequence<int>>> &&
              std::ranges::forward_range<segments_of<sequence<int>>>);
static_assert(std::same_as<std::ranges::range_value_t<segments_of<sequence<int>>>, std::span<int>>);
static_assert(std::same_as<std::ranges::range_value_t<segments_of<const sequence<int>>>,
                           std::span<const int>>);

static_assert(interval_ranking<std::int64_t>::max_size() == INT64_MAX);
static_assert(interval_ranking<std::uint32_t>::max_size() == INT32_MAX);

using source = std::vector<long>::iterator;
static_assert(std::same_as<decltype(sequence(source(), source())), sequence<long>>);
static_assert(std::same_as<decltype(sequence{1, 2}), sequence<int>>);
static_assert(std::same_as<decltype(sequence(3, 'x')), sequence<char>>);
static_assert(std::same_as<decltype(weighted_sequence{1U, 2U}), weighted_sequence<unsigned>>);
static_assert(std::same_as<decltype(ranking{1, 2}), ranking<int>>);
static_assert(std::same_as<decltype(ring(ranking<int>(), 0)), keyed_ring<int>>);

}  // namespace
}  // namespace rankring
