cmake_minimum_required(VERSION 3.21)

set(version_header "${CMAKE_CURRENT_SOURCE_DIR}/include/rankring/version.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${version_header}")
file(STRINGS "${version_header}" version REGEX "^#define RANKRING_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)

project(rankring
  VERSION ${version}
  DESCRIPTION "Lists in an order set by hand, with rank, select and move in O(log n)"
  LANGUAGES CXX)

include(GNUInstallDirs)

add_library(rankring INTERFACE)
add_library(rankring::rankring ALIAS rankring)
target_compile_features(rankring INTERFACE cxx_std_20)
target_include_directories(rankring INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

option(RANKRING_INSTALL "Install the headers, for CMake and pkg-config" ${PROJECT_IS_TOP_LEVEL})
if(RANKRING_INSTALL)
  include(cmake/install.cmake)
endif()

# A project that includes this one gets the library and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(RANKRING_BUILD_VALKEY "Build the module for Valkey and Redis" OFF)
# The module needs no other package, so asking for it does not ask for the command's.
set(cli_by_default ON)
if(RANKRING_BUILD_VALKEY)
  find_package(CLI11 2.1 QUIET)
  set(cli_by_default ${CLI11_FOUND})
endif()
option(RANKRING_BUILD_CLI "Build the rankring command (needs CLI11)" ${cli_by_default})
option(RANKRING_BUILD_TESTS "Build the tests and the examples (needs GoogleTest)" OFF)
option(RANKRING_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(RANKRING_BUILD_BENCH "Build the benchmarks (needs Google Benchmark and Boost)" OFF)
option(RANKRING_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/flags.cmake)

if(RANKRING_BUILD_CLI)
  add_subdirectory(judge)
endif()
if(RANKRING_BUILD_VALKEY)
  add_subdirectory(valkey)
endif()
if(RANKRING_BUILD_TESTS OR RANKRING_BUILD_FUZZERS)
  enable_testing()
endif()
if(RANKRING_BUILD_TESTS)
  add_subdirectory(tests)
  add_subdirectory(examples EXCLUDE_FROM_ALL)
endif()
if(RANKRING_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(RANKRING_BUILD_BENCH)
  add_subdirectory(bench)
endif()
