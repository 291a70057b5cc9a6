// Edits of elements of a few bytes, in which optimisers like to see overflows that cannot happen.
#include <cstddef>
#include <rankring/rankring.hpp>

template <std::size_t Bytes>
struct tiny {
  unsigned char bytes[Bytes];
};

struct first_byte {
  unsigned operator()(const auto& element) const { return element.bytes[0]; }
};

// What the compiler can prove differs from call to call, so each has a function of its own.
template <class List>
struct list_calls {
  using T = typename List::value_type;

  static void push(List& all, T value) { all.push_back(value), all.push_front(value); }
  static void pop(List& all) { all.pop_back(), all.pop_front(); }
  static void insert(List& all, std::size_t at, T value) { all.insert_at(at, value); }
  static void insert_three(List& all, T value) { all.insert(all.nth(1), 3, value); }
  static void swap(List& all, std::size_t at) { all.swap_at(0, at); }
  static void move(List& all, std::size_t at) { all.move_range(at, 20, 0); }
  static List make(T value) { return {value, value}; }
};

template <class Map>
struct map_calls {
  using T = typename Map::mapped_type;

  static void assign(Map& all, T value) { all.insert_or_assign(1, value); }
  static void rename(Map& all) { all.rename(1, 2); }
  static void swap(Map& all, std::size_t at) { all.swap_at(0, at); }
  static void move(Map& all, std::size_t at) { all.move_to(1, at), all.move_after(2, 3); }
  static void erase(Map& all) { all.erase(1); }
};

template <class Weighted, class T>
struct weight_calls {
  static void replace(Weighted& all, std::size_t at, T value) { all.replace_at(at, value); }
  static void modify(Weighted& all, std::size_t at) {
    all.modify_at(at, [](T& value) { value = T(); });
  }
};

using pairs = rankring::weighted_map<unsigned, tiny<2>, first_byte>;
using triples = rankring::weighted_sequence<tiny<3>, first_byte>;

template struct list_calls<rankring::sequence<tiny<1>>>;
template struct list_calls<triples>;
template struct map_calls<rankring::ranked_map<unsigned char, tiny<1>>>;
template struct map_calls<pairs>;
template struct weight_calls<pairs, tiny<2>>;
template struct weight_calls<triples, tiny<3>>;

struct cell {
  char mark;
  bool visible;
};

struct if_visible {
  bool operator()(cell each) const { return each.visible; }
};

// Here the compiler sees the whole life of a map.
std::size_t hide(std::size_t at) {
  rankring::weighted_map<unsigned, cell, if_visible> all;
  for (unsigned key = 0; key < 70; ++key) all.push_back(key, cell{'x', true});
  cell changed = all.nth(at)->second;
  changed.visible = false;
  all.replace_at(at, changed);
  return all.total_weight();
}
