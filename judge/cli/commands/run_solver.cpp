#include "cli/commands/run_solver.hpp"

#include <unistd.h>

#include <cstdint>

#include "cli/io/files.hpp"
#include "cli/io/progress.hpp"
#include "cli/io/read_case.hpp"
#include "problems/io/errors.hpp"

namespace rankring::cli {

void run_solver(const std::string& path,
                const std::function<void(judge::reader&, ::solution::writer&)>& solve) {
  input_file file(path);
  const std::uint64_t total = file.size().value_or(0);
  const bool shares_terminal = ::isatty(STDOUT_FILENO) != 0;
  std::uint64_t done = 0;
  progress meter;

  ::solution::writer out([&](const char* text, std::size_t size) {
    if (shares_terminal) meter.erase();
    write_output({text, size});
  });
  judge::reader in([&](char* into, std::size_t capacity) {
    out.flush();  // a program on a pipe needs the last answer to mask its next operation
    if (done < total && meter.due()) meter.show(std::to_string(100 * done / total) + "% read");
    const std::size_t size = file.read(into, capacity);
    done += size;
    return size;
  });

  try {
    solve(in, out);
  } catch (const judge::input_error& error) {
    out.flush();
    throw faulty_case(file, error);
  } catch (...) {
    out.flush();
    throw;
  }
  out.flush();
}

}  // namespace rankring::cli
