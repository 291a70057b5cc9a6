#pragma once

#include <functional>
#include <string>

#include "problems/io/reader.hpp"
#include "solutions/writer.hpp"

namespace rankring::cli {

/// Runs `solve` from a file, or "-", to standard output. Answers are flushed before each read and
/// before an error leaves. A fault in the input is thrown as "FILE:LINE: what is wrong".
void run_solver(const std::string& path,
                const std::function<void(judge::reader&, ::solution::writer&)>& solve);

}  // namespace rankring::cli
