// Texts that the build compiles into the command, with `rankring_embed`.
#pragma once

#include <string_view>

namespace rankring::embedded {

extern const std::string_view library_header;
extern const std::string_view ranking_solution;
extern const std::string_view ranking_simple_solution;
extern const std::string_view ring_solution;
extern const std::string_view ring_simple_solution;

extern const std::string_view page_html;
extern const std::string_view page_css;
extern const std::string_view page_js;

}  // namespace rankring::embedded
