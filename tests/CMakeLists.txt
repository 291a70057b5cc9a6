find_package(GTest REQUIRED)

# One GoogleTest program from the given sources.
function(rankring_add_tests name)
  add_executable(${name}_tests ${ARGN})
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE rankring::rankring GTest::gmock_main)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

rankring_add_tests(library
  library/concepts_test.cpp
  library/errors_test.cpp
  library/keys_test.cpp
  library/memory_test.cpp
  library/ranges_test.cpp)
rankring_add_tests(small_model
  library/small_intervals_test.cpp
  library/small_ranking_test.cpp
  library/small_sequence_test.cpp)
rankring_add_tests(shipped_model library/shipped_test.cpp)
rankring_add_tests(judge judge/solvers_test.cpp)
target_link_libraries(judge_tests PRIVATE rankring_judge)

# Sanitizers keep loops from being vectorised, so the model also runs as users compile it.
function(rankring_add_vector_path name)
  rankring_add_tests(${name}_model library/shipped_test.cpp)
  target_compile_options(${name}_model_tests PRIVATE -O2 -DNDEBUG -fno-sanitize=all ${ARGN})
  set_target_properties(${name}_model_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

rankring_add_vector_path(portable)
rankring_add_vector_path(scalar -DRANKRING_NO_VECTORS)
if(NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx2\"); }" RUNS_AVX2)
endif()
if(RUNS_AVX2)
  rankring_add_vector_path(avx2 -mavx2)
endif()

# Each header compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
add_test(NAME headers COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only
  "-I${PROJECT_SOURCE_DIR}/include" -w -x c++ ${headers})

# Programs are tested from outside, with pytest. Tests of memory use and of packaging need a build
# without sanitizers.
set(RANKRING_PYTHON "${PROJECT_SOURCE_DIR}/build/venv/bin/python"
  CACHE FILEPATH "A Python that has the packages of requirements-dev.txt")
set(RANKRING_RELEASE "${PROJECT_SOURCE_DIR}/build/release/rankring"
  CACHE FILEPATH "The optimised command")
set(programs
  "RANKRING=$<TARGET_FILE:rankring_cli>"
  "RANKRING_RELEASE=${RANKRING_RELEASE}"
  "RANKRING_EXAMPLES=${PROJECT_BINARY_DIR}/examples")
file(GLOB suites CONFIGURE_DEPENDS cli/test_*.py docs/test_*.py package/test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME ${name} COMMAND "${RANKRING_PYTHON}" -m pytest -q -p no:cacheprovider "${suite}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${programs}")
endforeach()
