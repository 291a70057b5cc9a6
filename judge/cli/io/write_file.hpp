// Writing whole files. A failure throws a `std::system_error` that names the file and the cause.
#pragma once

#include <string>
#include <string_view>

namespace rankring::cli {

/// Gives a file the content `text`, and leaves its mode, owner and links as they are. Where a new
/// file can take its place unnoticed, a failed write leaves the old one whole.
void write_file(const std::string& path, std::string_view text);

/// Writes STEM.EXT or, if that is taken, STEM-2.EXT and so on. Returns the name.
std::string write_new_file(const std::string& stem, const std::string& extension,
                           std::string_view text);

/// Whether writing to `path` would change the regular file `input`, by whatever name. An `input`
/// of "-" is standard input.
bool would_overwrite(const std::string& path, const std::string& input);

}  // namespace rankring::cli
