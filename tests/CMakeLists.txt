# Tests are found by their names: FOLDER/NAME_test.cpp and FOLDER/test_NAME.py become the test
# FOLDER.NAME. The first is a GoogleTest program, whose target is FOLDER_NAME_test.
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)

# `make test` leaves these to `make ci`, which builds their programs as the target heavy_tests.
set(heavy
  # They need large tools.
  "builds\\..*" "package\\..*" cli.explain_page cli.oj cli.submission_mingw
  # They compile the same templates once more: in other programs, at another fan-out, with other
  # flags, or for other elements than those of the model tests.
  docs.examples headers "library.shipped.*" "library.lanes\\..*" "threads\\..*"
  library.allocators library.jobs library.keys library.memory library.ranges library.spare_memory
  library.weight_limits)
list(JOIN heavy "|" heavy)
add_custom_target(heavy_tests)

# Adds a test that runs the rest of the arguments, and says in `is_heavy` whether it is.
function(rankring_add_test test)
  add_test(NAME ${test} COMMAND ${ARGN})
  string(REGEX MATCH "^(${heavy})$" is_heavy ${test})
  if(is_heavy)
    set_tests_properties(${test} PROPERTIES LABELS heavy)
  endif()
  set(is_heavy ${is_heavy} PARENT_SCOPE)
endfunction()

# Adds a test and its program, whose name it leaves in `target`. Further arguments are compiler
# flags, which replace the build's sanitizers.
function(rankring_add_program test source)
  string(REPLACE . _ target ${test}_test)
  add_executable(${target} ${source})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE rankring::rankring GTest::gmock_main Threads::Threads)
  if(ARGN)
    target_compile_options(${target} PRIVATE -fno-sanitize=all ${ARGN})
    target_link_options(${target} PRIVATE -fno-sanitize=all ${ARGN})
  else()
    target_precompile_headers(${target} REUSE_FROM test_headers)
  endif()
  rankring_add_test(${test} ${launcher} $<TARGET_FILE:${target}> --gtest_brief=1)
  if(is_heavy)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(heavy_tests ${target})
  endif()
  set(target ${target} PARENT_SCOPE)
endfunction()

function(rankring_add_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_test.cpp" "${folder}.\\1" test "${source}")
    rankring_add_program(${test} "${source}" ${ARGN})
    if(folder STREQUAL "judge")
      target_link_libraries(${target} PRIVATE rankring_judge)
    endif()
  endforeach()
endfunction()

# Sanitizers keep loops from being vectorised, so some tests also run as users compile them.
function(rankring_add_optimised name variant)
  rankring_add_program(library.${name}.${variant} library/${name}_test.cpp -O2 -g0 -DNDEBUG ${ARGN})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(test_headers PRIVATE rankring::rankring GTest::gmock_main Threads::Threads)
target_precompile_headers(test_headers PRIVATE <gmock/gmock.h> <random> <ranges>
  <rankring/rankring.hpp>)

rankring_add_folder(library)
rankring_add_folder(judge)

rankring_add_optimised(shipped optimised)
rankring_add_optimised(lanes optimised)
rankring_add_optimised(lanes scalar -DRANKRING_NO_VECTORS)
if(NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx2\"); }" RUNS_AVX2)
endif()
if(RUNS_AVX2)
  rankring_add_optimised(lanes avx2 -mavx2)
endif()

# GCC's ThreadSanitizer cannot start under the address randomisation of some newer kernels. Some
# containers forbid turning it off.
execute_process(COMMAND setarch -R true RESULT_VARIABLE refused ERROR_QUIET)
if(NOT refused)
  set(launcher setarch -R)
endif()
rankring_add_folder(threads -fsanitize=thread)

# Each header compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
rankring_add_test(headers "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only
  "-I${PROJECT_SOURCE_DIR}/include" -w -x c++ ${headers})

include(suites.cmake)
