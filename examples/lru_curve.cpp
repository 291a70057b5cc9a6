// The hit rate of an LRU cache at every capacity, from one pass over a trace with one key a line.
//
//   lru_curve TRACE [CAPACITY...]
//
// Kept in order of last use, a key's rank is the number of other keys used since. The request
// therefore hits every cache that is larger than that rank.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <rankring/ranking.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A line without the blanks around it, or the byte-order mark that Windows puts first in a file.
std::string_view trimmed(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

// Why `text` is not one key, or null. A whole row of a table, taken as a key, would never recur.
const char* flaw_of(std::string_view text) {
  if (text.find_first_of(" \t,;|") != text.npos) return "it has several fields; keep one column";
  if (std::ranges::any_of(text, [](unsigned char c) { return std::iscntrl(c); })) {
    return "it has a control character; save the trace as UTF-8, with LF or CRLF line ends";
  }
  return nullptr;
}

int main(int argc, char** argv) {
  std::ifstream trace(argc > 1 ? argv[1] : "");
  rankring::ranking<std::string> recent;
  std::vector<double> hits{0};  // hits[c] counts the requests that need a capacity of exactly c
  double requests = 0;
  std::string line;
  for (std::size_t number = 1; std::getline(trace, line); ++number) {
    const std::string_view key = trimmed(line);
    const bool is_header = number == 1 && key == "key";
    if (key.empty() || is_header) continue;
    if (const char* flaw = flaw_of(key)) {
      std::cerr << "lru_curve: " << argv[1] << ':' << number << ": not one key: " << flaw << '\n';
      return 2;
    }
    ++requests;
    if (const auto rank = recent.touch(key)) {
      ++hits[*rank + 1];
    } else {
      hits.push_back(0);
    }
  }
  if (requests == 0) {
    std::cerr
        << "usage: lru_curve TRACE [CAPACITY...], where TRACE is a file with one key a line\n";
    return 2;
  }

  std::vector<std::size_t> capacities;
  for (const char* text : std::span(argv + 2, argv + argc)) {
    const char* const end = text + std::strlen(text);
    const auto [rest, error] = std::from_chars(text, end, capacities.emplace_back());
    if (error != std::errc() || rest != end) {
      std::cerr << "lru_curve: " << text << " is not a capacity\n";
      return 2;
    }
  }
  for (std::size_t size = 1; argc == 2 && size < 2 * recent.size(); size *= 2) {
    capacities.push_back(size);
  }

  std::partial_sum(hits.begin(), hits.end(), hits.begin());
  std::cout << std::fixed << std::setprecision(2);
  for (const std::size_t size : capacities) {
    std::cout << size << ' ' << 100 * hits[std::min(size, recent.size())] / requests << "%\n";
  }
}
