# Tests are found by their names: FOLDER/NAME_test.cpp and FOLDER/test_NAME.py become the test
# FOLDER.NAME. The first is a GoogleTest program, whose target is FOLDER_NAME_test.
find_package(GTest REQUIRED)

function(rankring_add_program test source)
  string(REPLACE . _ target ${test}_test)
  add_executable(${target} ${source})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE rankring::rankring GTest::gmock_main)
  add_test(NAME ${test} COMMAND ${target} --gtest_brief=1)
  set(target ${target} PARENT_SCOPE)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  library/*_test.cpp judge/*_test.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "(.*)/(.*)_test.cpp" "\\1.\\2" test ${source})
  rankring_add_program(${test} ${source})
  if(source MATCHES "^judge/")
    target_link_libraries(${target} PRIVATE rankring_judge)
  endif()
endforeach()

# Sanitizers keep loops from being vectorised, so some tests also run as users compile them.
function(rankring_add_optimised name variant)
  rankring_add_program(library.${name}.${variant} library/${name}_test.cpp)
  target_compile_options(${target} PRIVATE -O2 -DNDEBUG -fno-sanitize=all ${ARGN})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

rankring_add_optimised(shipped optimised)
if(NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx2\"); }" RUNS_AVX2)
endif()
set(vectors shipped)
if(library/lanes_test.cpp IN_LIST sources)
  set(vectors lanes)
  rankring_add_optimised(lanes optimised)
endif()
rankring_add_optimised(${vectors} scalar -DRANKRING_NO_VECTORS)
if(RUNS_AVX2)
  rankring_add_optimised(${vectors} avx2 -mavx2)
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
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.py)
list(FILTER suites EXCLUDE REGEX "^python/")
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "(.*)/test_(.*).py" "\\1.\\2" test ${suite})
  add_test(NAME ${test} COMMAND "${RANKRING_PYTHON}" -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/${suite}")
  set_tests_properties(${test} PROPERTIES ENVIRONMENT "${programs}")
endforeach()
