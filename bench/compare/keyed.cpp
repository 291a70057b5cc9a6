// The rankings and the maps.
#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "rankring/rankring.hpp"
#include "subject.hpp"

namespace compare {
namespace {

using number = std::uint64_t;

template <class Keyed>
constexpr bool is_map = requires { typename Keyed::mapped_type; };

template <class Keyed>
constexpr bool is_hashed = requires { typename Keyed::hasher; };

template <class Keyed>
constexpr bool has_names = std::same_as<typename Keyed::key_type, std::string>;

template <class Keyed>
auto key_for(std::size_t i) {
  if constexpr (has_names<Keyed>) {
    return name_of(i);
  } else {
    return 3 * number{i};  // no two make an interval
  }
}

/// The key that a step has chosen first or second.
template <class Keyed>
decltype(auto) key(const round& choices, std::size_t step, std::size_t which = 0) {
  if constexpr (has_names<Keyed>) {
    return choices.names[which][step];
  } else {
    return key_for<Keyed>(choices.numbers[which][step]);
  }
}

number digest(number element) { return element; }
number digest(const std::string& element) { return element.size(); }
number digest(const auto& element) { return element.second; }

const auto& key_of(const auto& element) {
  if constexpr (requires { element.first; }) {
    return element.first;
  } else {
    return element;
  }
}

/// Calls an insert with what a container takes for a key.
template <class Keyed>
bool with_element(const auto& key, auto insert) {
  if constexpr (is_map<Keyed>) {
    return insert(key, digest(key) % 91 + 10);
  } else {
    return insert(key);
  }
}

template <class Keyed>
void append(Keyed& all, const auto& key) {
  with_element<Keyed>(key, [&](const auto&... element) { return all.push_back(element...); });
}

template <class Keyed>
std::vector<phase> reads(std::shared_ptr<const Keyed> owner) {
  const Keyed* all = owner.get();
  std::vector<phase> phases = {
      each_step("rank_of",
                [owner, all](const round& r, std::size_t i) {
                  return all->rank_of(key<Keyed>(r, i)).value_or(0);
                }),
      each_step("at",
                [all](const round& r, std::size_t i) {
                  if constexpr (is_map<Keyed>) {
                    return digest(*all->nth(r.numbers[0][i]));
                  } else {
                    return digest(all->at(r.numbers[0][i]));
                  }
                }),
      each_step("contains",
                [all](const round& r, std::size_t i) { return all->contains(key<Keyed>(r, i)); }),
      each_step("find",
                [all](const round& r, std::size_t i) {
                  const auto it = all->find(key<Keyed>(r, i));
                  return it == all->end() ? 0 : digest(*it);
                }),
      {"iterate", [all](const round& r) {
         const std::size_t run = std::min(all->size(), steps);
         number sum = 0;
         for (std::size_t done = 0; done < steps; done += run) {
           auto it = all->begin() + std::ptrdiff_t(r.numbers[0][done] % (all->size() - run + 1));
           for (const auto end = it + std::ptrdiff_t(run); it != end; ++it) sum += digest(*it);
         }
         return sum;
       }}};
  if constexpr (is_map<Keyed>) {
    phases.push_back(each_step(
        "get", [all](const round& r, std::size_t i) { return *all->get(key<Keyed>(r, i)); }));
  }
  if constexpr (requires { all->total_weight(); }) {
    phases.push_back(each_step("offset_of", [all](const round& r, std::size_t i) {
      return all->offset_of(key<Keyed>(r, i)).value_or(0);
    }));
    phases.push_back(each_step("locate", [all](const round& r, std::size_t i) {
      return all->locate(r.numbers[0][i] * 50 % all->total_weight()).position;
    }));
  }
  return phases;
}

template <class Keyed>
std::vector<phase> edits(Keyed* all) {
  std::vector<phase> phases = {
      each_step("move_to_front",
                [all](const round& r, std::size_t i) {
                  return all->move_to_front(key<Keyed>(r, i)).value_or(0);
                }),
      each_step("move_to_back",
                [all](const round& r, std::size_t i) {
                  return all->move_to_back(key<Keyed>(r, i)).value_or(0);
                }),
      each_step("move_to",
                [all](const round& r, std::size_t i) {
                  return all->move_to(key<Keyed>(r, i), r.numbers[1][i]).value_or(0);
                }),
      each_step("move_before",
                [all](const round& r, std::size_t i) {
                  return all->move_before(key<Keyed>(r, i), key<Keyed>(r, i, 1)).value_or(0);
                }),
      each_step("move_after",
                [all](const round& r, std::size_t i) {
                  return all->move_after(key<Keyed>(r, i), key<Keyed>(r, i, 1)).value_or(0);
                }),
      each_step("erase, insert_at",
                [all](const round& r, std::size_t i) {
                  all->erase(key<Keyed>(r, i));
                  return with_element<Keyed>(key<Keyed>(r, i), [&](const auto&... element) {
                    return all->insert_at(r.numbers[1][i], element...);
                  });
                }),
      each_step("erase, insert_before",
                [all](const round& r, std::size_t i) {
                  if (r.numbers[0][i] == r.numbers[1][i]) return false;
                  all->erase(key<Keyed>(r, i));
                  return with_element<Keyed>(key<Keyed>(r, i), [&](const auto&... element) {
                    return all->insert_before(key<Keyed>(r, i, 1), element...);
                  });
                }),
      each_step("erase_at, push_back", [all](const round& r, std::size_t i) {
        const auto taken = all->erase_at(r.numbers[0][i]);
        if constexpr (is_map<Keyed>) {
          return all->push_back(taken.first, taken.second);
        } else {
          return all->push_back(taken);
        }
      })};
  if constexpr (is_hashed<Keyed> && !is_map<Keyed>) {
    phases.push_back(each_step("touch", [all](const round& r, std::size_t i) {
      return all->touch(key<Keyed>(r, i)).value_or(0);
    }));
  }
  if constexpr (is_map<Keyed>) {
    phases.push_back(each_step("insert_or_assign", [all](const round& r, std::size_t i) {
      return all->insert_or_assign(key<Keyed>(r, i), 10 + i % 91).second;
    }));
  }
  return phases;
}

/// Fills a container to its size, a round at a time, and starts again.
template <class Keyed>
phase building(std::size_t size) {
  return each_step("build", [size, all = std::make_shared<Keyed>()](const round&, std::size_t) {
    if (all->size() == size) all->clear();
    append(*all, key_for<Keyed>(all->size()));
    return all->size();
  });
}

/// Copies, builds from a range, and searches.
template <class Keyed>
std::vector<phase> as_a_whole(const Keyed* all) {
  const std::vector<typename Keyed::value_type> elements(all->begin(), all->end());
  const auto sorted = std::make_shared<Keyed>(*all);
  sorted->sort([](const auto& a, const auto& b) { return key_of(a) < key_of(b); });
  return {
      each_element("copy", all->size(), [all] { return digest(Keyed(*all).back()); }),
      each_element("from a range", all->size(),
                   [elements] { return digest(Keyed(elements.begin(), elements.end()).back()); }),
      each_step("partition_point", [sorted](const round& r, std::size_t i) {
        const auto& wanted = key<Keyed>(r, i);
        return sorted->partition_point([&](const auto& each) { return key_of(each) < wanted; });
      })};
}

/// An LRU cache in which about four requests in five are hits. It leaves other keys behind.
template <class Keyed>
phase caching(Keyed* all) {
  return each_step("cache", [all](const round& r, std::size_t i) {
    const std::size_t wanted = r.numbers[0][i] * 5 / 4 + r.numbers[1][i] % 2;
    const auto& its_key = key_for<Keyed>(wanted);
    if (!all->move_to_front(its_key)) {
      all->pop_back();
      with_element<Keyed>(its_key,
                          [&](const auto&... element) { return all->push_front(element...); });
    }
    return digest(all->front());
  });
}

template <class Keyed>
std::vector<phase> keyed(std::size_t size) {
  const auto all = std::make_shared<Keyed>();
  for (std::size_t i = 0; i < size; ++i) append(*all, key_for<Keyed>(i));
  std::mt19937_64 random(1);
  for (std::size_t i = 0; i < std::min<std::size_t>(size, 1'000'000); ++i) {  // as in use
    all->move_to(key_for<Keyed>(random() % size), random() % size);
  }
  std::vector<phase> phases = reads<Keyed>(all);
  for (phase& each : edits(all.get())) phases.push_back(std::move(each));
  phases.push_back(building<Keyed>(size));
  if constexpr (is_hashed<Keyed>) {
    for (phase& each : as_a_whole<Keyed>(all.get())) phases.push_back(std::move(each));
    phases.push_back(caching(all.get()));
  }
  return phases;
}

const std::map<std::string, subject> all = {
    {"ranking<u64>", keyed<rankring::ranking<number>>},
    {"ranking<string>", keyed<rankring::ranking<std::string>>},
    {"interval_ranking", keyed<rankring::interval_ranking<number>>},
    {"ranked_map", keyed<rankring::ranked_map<number, number>>},
    {"weighted_map", keyed<rankring::weighted_map<number, number>>},
    {"flat_ranked_map", keyed<rankring::flat_ranked_map<number, number>>},
    {"flat_weighted_map", keyed<rankring::flat_weighted_map<number, number>>},
};
const bool enrolled = enrol(side::COMPARE_SIDE, all);

}  // namespace
}  // namespace compare
