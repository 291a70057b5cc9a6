# Each target gets a short seeded run as a test. For a long one, run it with -max_total_time.
function(rankring_add_fuzzer name)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_include_directories(${name}_fuzzer PRIVATE .. "${PROJECT_SOURCE_DIR}/judge")
  target_link_libraries(${name}_fuzzer PRIVATE rankring::rankring)
  target_compile_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz.${name} COMMAND ${name}_fuzzer -seed=1 -verbosity=0 ${ARGN})
endfunction()

file(GLOB samples "${PROJECT_SOURCE_DIR}/samples/*.in")
string(REPLACE ";" "," samples "${samples}")
rankring_add_fuzzer(solvers -runs=10000 -max_len=400 "-seed_inputs=${samples}")
# Most inputs throw, and after each throw ASan would sweep the stack that this check needs.
set_tests_properties(fuzz.solvers PROPERTIES
  ENVIRONMENT ASAN_OPTIONS=detect_stack_use_after_return=0)
rankring_add_fuzzer(containers -runs=1500 -max_len=2000 -len_control=0)
rankring_add_fuzzer(rdb -runs=8000 -max_len=2000 -len_control=0)
target_include_directories(rdb_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/valkey/src")
