#include <string>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/read_case.hpp"
#include "problems/io/reader.hpp"
#include "problems/ranking/tools.hpp"

namespace rankring::cli {

void mask(const std::string& path) { write_output(read_case<judge::reader>(path, judge::mask)); }

void unmask(const std::string& path) {
  write_output(read_case<judge::reader>(path, judge::unmask));
}

}  // namespace rankring::cli
