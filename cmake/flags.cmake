# How this project's own programs are compiled. None of it reaches a user of the library.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# Judges and distributions build with -O2, so that is what is tuned and measured.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow)
endif()
if(RANKRING_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
# An unoptimised build then makes no calls of std::move and its like, and is quicker for it.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ffold-simple-inlines FOLDS_INLINES)
if(FOLDS_INLINES)
  add_compile_options($<$<CONFIG:Debug>:-ffold-simple-inlines>)
endif()
