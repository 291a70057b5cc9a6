// The sequences.
#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rankring/rankring.hpp"
#include "subject.hpp"

namespace compare {
namespace {

using number = std::uint32_t;

template <class List>
auto element(std::size_t i) {
  if constexpr (std::same_as<typename List::value_type, std::string>) {
    return std::string(i % 8, 'x');
  } else {
    return static_cast<typename List::value_type>(i % 91);
  }
}

std::size_t digest(std::uint64_t element) { return element; }
std::size_t digest(const std::string& element) { return element.size(); }

template <class List>
std::vector<phase> ends(List* all) {
  return {each_step("queue",
                    [all](const round&, std::size_t i) {
                      all->push_back(element<List>(i));
                      const std::size_t first = digest(all->front());
                      all->pop_front();
                      return first;
                    }),
          each_step("backward queue",
                    [all](const round&, std::size_t i) {
                      all->push_front(element<List>(i));
                      const std::size_t last = digest(all->back());
                      all->pop_back();
                      return last;
                    }),
          each_step("stack",
                    [all](const round&, std::size_t i) {
                      all->push_back(element<List>(i));
                      const std::size_t last = digest(all->back());
                      all->pop_back();
                      return last;
                    }),
          each_step("push_front, erase_at", [all](const round& r, std::size_t i) {
            all->push_front(element<List>(i));
            return digest(all->erase_at(r.numbers[0][i]));
          })};
}

template <class List>
std::vector<phase> middle(List* all) {
  // The place drifts over several leaves, since an edit costs less toward the end of one.
  const std::size_t drift = std::min<std::size_t>(all->size() - 15, 1000);
  const auto near = [drift, start = (all->size() - 15 - drift) / 2](const round& r, std::size_t i,
                                                                    std::size_t which) {
    return start + i * drift / steps + r.numbers[which][i] % 16;
  };
  return {each_step("far",
                    [all](const round& r, std::size_t i) {
                      all->insert_at(r.numbers[0][i], element<List>(i));
                      return digest(all->erase_at(r.numbers[1][i]));
                    }),
          each_step("near",
                    [all, near](const round& r, std::size_t i) {
                      all->insert_at(near(r, i, 0), element<List>(i));
                      return digest(all->erase_at(near(r, i, 1)));
                    }),
          each_step(
              "insert_range, erase_range of 4",
              [all, near, four = std::vector(4, element<List>(7))](const round& r, std::size_t i) {
                all->insert_range(near(r, i, 0), four.begin(), four.end());
                all->erase_range(near(r, i, 1), 4);
                return all->size();
              }),
          each_step("move_range", [all](const round& r, std::size_t i) {
            const std::size_t count = i % 16 == 0 ? all->size() / 4 : 1;
            all->move_range(r.numbers[0][i] / 2, count, r.numbers[1][i] / 2);
            return all->size();
          })};
}

template <class List>
std::vector<phase> list(std::size_t size) {
  const auto owner = std::make_shared<List>();
  List* all = owner.get();
  for (std::size_t i = 0; i < size; ++i) all->push_back(element<List>(i));
  std::vector<phase> phases = {
      each_step("at", [owner, all](const round& r,
                                   std::size_t i) { return digest(all->at(r.numbers[0][i])); }),
      {"iterate",
       [all](const round&) {
         const std::size_t run = std::min(all->size(), steps);
         const auto end = all->begin() + static_cast<std::ptrdiff_t>(run);
         std::uint64_t sum = 0;
         for (std::size_t done = 0; done < steps; done += run) {
           for (auto it = all->begin(); it != end; ++it) sum += digest(*it);
         }
         return sum;
       }},
      each_step("build", [size, other = std::make_shared<List>()](const round&, std::size_t i) {
        if (other->size() == size) other->clear();
        other->push_back(element<List>(i));
        return other->size();
      })};
  if constexpr (requires { all->total_weight(); }) {
    phases.push_back(each_step("locate", [all](const round& r, std::size_t i) {
      return all->locate(r.numbers[0][i] * 45 % all->total_weight()).position;
    }));
  }
  if constexpr (requires { all->segments(); }) {
    const auto out = std::make_shared<std::vector<typename List::value_type>>(size);
    phases.push_back(each_element("segments", size, [all, out] {
      auto next = out->begin();
      for (const auto segment : all->segments()) next = std::ranges::copy(segment, next).out;
      return digest(out->back());
    }));
  }
  for (phase& each : ends(all)) phases.push_back(std::move(each));
  for (phase& each : middle(all)) phases.push_back(std::move(each));
  return phases;
}

const std::map<std::string, subject> all = {
    {"sequence<u32>", list<rankring::sequence<number>>},
    {"sequence<u64>", list<rankring::sequence<std::uint64_t>>},
    {"sequence<string>", list<rankring::sequence<std::string>>},
    {"weighted_sequence", list<rankring::weighted_sequence<number>>},
};
const bool enrolled = enrol(side::COMPARE_SIDE, all);

}  // namespace
}  // namespace compare
