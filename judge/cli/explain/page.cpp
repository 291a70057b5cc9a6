#include "cli/explain/page.hpp"

#include <cstdio>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include "cli/embedded.hpp"
#include "cli/io/files.hpp"
#include "cli/io/write_file.hpp"

namespace rankring::cli {
namespace {

// With "<" escaped, no text can end the script element that holds it.
std::string json(std::string_view text) {
  std::string result = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < ' ' || byte == '"' || byte == '\\' || byte == '<') {
      char escaped[7];
      std::snprintf(escaped, sizeof escaped, "\\u%04X", byte);
      result += escaped;
    } else {
      result += character;
    }
  }
  return result + '"';
}

// Integers travel as strings, because JavaScript rounds numbers above 2^53.
std::string json(std::integral auto value) { return json(std::to_string(value)); }

template <class T>
std::string json(const std::optional<T>& value) {
  return value ? json(*value) : "null";
}

void append_item(std::string& list, const std::string& item) {
  if (!list.empty()) list += ',';
  list += item;
}

std::string object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::string list;
  for (const auto& [name, value] : members) append_item(list, json(name) + ':' + value);
  return '{' + list + '}';
}

void fill(std::string& page, std::string_view slot, std::string_view text) {
  page.replace(page.find(slot), slot.size(), text);
}

}  // namespace

void explain_page::add(const judge::step& step, const judge::description& told) {
  std::string pieces;
  for (const judge::piece& piece : told.state.pieces) {
    append_item(pieces, '[' + json(piece.label()) + ',' + json(piece.count) +
                            (piece.hidden() ? ",true]" : "]"));
  }
  append_item(steps_, '\n' + object({{"number", json(step.number)},
                                     {"line", json(step.line)},
                                     {"answer", json(step.answer)},
                                     {"operation", json(told.operation)},
                                     {"masked", json(told.masked)},
                                     {"words", json(told.words)},
                                     {"mark", json(told.state.mark)},
                                     {"origin", json(told.state.origin)},
                                     {"pieces", '[' + pieces + ']'}}));
}

void explain_page::write(const std::string& path, const summary& run) const {
  const their_output* theirs = run.comparison;
  std::string page(embedded::page_html);
  fill(page, "/* page.css */", embedded::page_css);
  fill(page, "/* page.js */", embedded::page_js);
  constexpr std::string_view steps_slot = "/* the steps */";
  const std::size_t at = page.find(steps_slot);
  std::string tail = page.substr(at + steps_slot.size());
  // Last, so that nothing in the user's text is taken for a slot.
  fill(tail, "/* the run */",
       object({{"problem", json(run.problem.name())},
               {"circular", run.problem.is_circular() ? "true" : "false"},
               {"file", json(run.file)},
               {"total", json(run.steps)},
               {"fault", json(run.fault)},
               {"verdict", json(theirs ? theirs->verdict() : "")},
               {"agrees", theirs && theirs->agrees() ? "true" : "false"},
               {"wrongStep", json(theirs ? theirs->wrong_step() : std::nullopt)}}));
  page.resize(at);
  page.reserve(at + steps_.size() + tail.size());
  page.append(steps_).append(tail);
  path == "-" ? write_output(page) : write_file(path, page);
}

}  // namespace rankring::cli
