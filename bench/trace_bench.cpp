// Stack distances: each request moves its key to the front, or adds it there.
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "phases.hpp"
#include "ranking_peers.hpp"
#include "rankring/ranking.hpp"

namespace rankring::bench {
namespace {

using trace = std::vector<std::uint64_t>;
using distances = std::vector<std::optional<std::size_t>>;

void one_by_one(auto recent, const trace& requests, distances& out) {
  for (std::size_t i = 0; i < requests.size(); ++i) {
    out[i] = recent.move_to_front(requests[i]);
    if (!out[i]) recent.push_front(requests[i]);
  }
}

void add_trace(const std::string& name, auto prepare) {
  const auto add_one = [&](const char* contender, auto replay) {
    add("trace_" + name + "/0", contender, 9, prepare, [replay](phases& run, const trace& input) {
      const std::size_t passes = 1 + 1'000'000 / input.size();
      distances out(input.size());
      run.time("request", passes * input.size(), [&] {
        for (std::size_t pass = 0; pass < passes; ++pass) replay(input, out);
        std::uint64_t checksum = 0;
        for (const auto distance : out) checksum = 3 * checksum + distance.value_or(SIZE_MAX);
        return checksum;
      });
    });
  };
  add_one("touch_all", [](const trace& input, distances& out) {
    ranking<std::uint64_t>().touch_all(input, out.begin());
  });
  add_one("rankring", [](const trace& input, distances& out) {
    one_by_one(ranking<std::uint64_t>(), input, out);
  });
  add_one("fenwick", [](const trace& input, distances& out) {
    one_by_one(fenwick_ranking<std::uint64_t>(input.size()), input, out);
  });
}

}  // namespace

void add_trace_benchmarks(const std::vector<std::string>& paths) {
  add_trace("random", [] {
    const auto keys = random_below(1'000'000, 5'000'000, 1);
    return trace(keys.begin(), keys.end());
  });
  for (const std::string& path : paths) {
    std::ifstream file(path);
    const trace requests(std::istream_iterator<std::uint64_t>(file), {});
    if (requests.empty() || !file.eof())
      throw std::runtime_error(path + " is not a file of integers");
    add_trace(std::filesystem::path(path).stem().string(), [requests] { return trace(requests); });
  }
}

}  // namespace rankring::bench
