// Joins a source file and the headers that it includes into one file:
//
//   rankring_bundle header|program ROOT OUTPUT FOLDER...
//
// A header keeps its comments and gets an include guard. A program is compacted, and has neither
// assertions nor pragmas. Whatever might change its meaning on the way stops the build.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "submission/compact.hpp"

namespace rankring::submission {
namespace {

using std::filesystem::path;

enum class form { header, program };

class bundle {
 public:
  bundle(form wanted, std::vector<path> folders) : form_(wanted), folders_(std::move(folders)) {}

  /// Appends a file after those that it includes, unless it is there already.
  void add(const path& file) {
    if (!seen_.insert(canonical(file)).second) return;
    std::ifstream in(file);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    std::string text = "\n// ---- " + file.filename().string() + "\n\n";
    bool at_top = true;
    int number = 1;
    try {
      for (std::string line; std::getline(in, line); ++number) {
        if (line.ends_with('\r')) line.pop_back();
        const std::string code = compact(line);
        if (code.starts_with("# ")) throw std::runtime_error("no space may follow a #");
        if (code == "#pragma once") continue;
        if (code.starts_with("#include")) {
          if (!at_top) throw std::runtime_error("an include must be unconditional and at the top");
          include(code);
          continue;
        }
        at_top = at_top && code.empty();
        if (form_ == form::program) {
          append_code(line, code);
        } else if (!line.empty() || !text.ends_with("\n\n")) {
          text += line + '\n';
        }
      }
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(file.string() + ":" + std::to_string(number) + ": " + error.what());
    }
    if (form_ == form::header) body_ += text;
  }

  std::string text() const {
    std::string code;
    for (const std::string& line : standard_includes_) code += line + '\n';
    code += body_;
    const std::string title = "// Generated from rankring " RANKRING_VERSION
                              " (MIT License, copyright The rankring authors). Needs C++20.\n";
    return form_ == form::program
               ? title + "#undef NDEBUG\n#define NDEBUG\n" + code
               : title + "#ifndef RANKRING_HPP\n#define RANKRING_HPP\n\n" + code + "\n#endif\n";
  }

 private:
  void include(const std::string& directive) {
    // The names of the standard headers have neither a folder nor an extension.
    if (directive.starts_with("#include <") && directive.find_first_of("./") == directive.npos) {
      standard_includes_.insert(directive);
      return;
    }
    if (constexpr std::string_view start = "#include \""; directive.starts_with(start)) {
      const path name = directive.substr(start.size(), directive.size() - start.size() - 1);
      for (const path& folder : folders_) {
        if (is_regular_file(folder / name)) return add(folder / name);
      }
    }
    throw std::runtime_error("cannot resolve " + directive);
  }

  // Room is scarce, so closing braces go to the end of the line before, and a namespace that the
  // next file opens again stays open.
  void append_code(const std::string& line, const std::string& code) {
    if (code.starts_with("#pragma") || code.find("_Pragma") != code.npos) {
      throw std::runtime_error("some judges refuse pragmas");
    }
    if (code.empty()) return;
    if (line.starts_with("namespace ") && previous_ == "}  // " + line.substr(0, line.size() - 2)) {
      body_.erase(body_.size() - 2, 1);
      if (body_.ends_with("\n\n")) body_.pop_back();
    } else {
      const bool closes = code.starts_with('}') && !body_.empty();
      if (closes && !compact(previous_).starts_with('#')) body_.pop_back();
      body_ += code + '\n';
    }
    previous_ = line;
  }

  form form_;
  std::vector<path> folders_;
  std::set<path> seen_;
  std::set<std::string> standard_includes_;
  std::string body_;
  std::string previous_;  // the last line of code in a program, as its file has it
};

void run(const std::vector<std::string>& args) {
  if (args.size() < 3 || (args[0] != "header" && args[0] != "program")) {
    throw std::runtime_error("usage: rankring_bundle header|program ROOT OUTPUT FOLDER...");
  }
  bundle all(args[0] == "header" ? form::header : form::program, {args.begin() + 3, args.end()});
  all.add(args[1]);
  std::ofstream out(args[2], std::ios::binary);
  if (!(out << all.text() << std::flush)) throw std::runtime_error("cannot write " + args[2]);
}

}  // namespace
}  // namespace rankring::submission

int main(int argc, char** argv) {
  try {
    rankring::submission::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
