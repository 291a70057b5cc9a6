# Programs are tested from outside, with pytest. Tests of memory use and of packaging need a build
# without sanitizers. The suites in python/ need the wheel and those in valkey/ a server, so
# python.mk and valkey.mk run those.
set(RANKRING_PYTHON "${PROJECT_SOURCE_DIR}/build/venv/bin/python"
  CACHE FILEPATH "A Python that has the packages of requirements-dev.txt")
set(RANKRING_RELEASE "${PROJECT_SOURCE_DIR}/build/release/rankring"
  CACHE FILEPATH "The optimised command")
set(programs
  "RANKRING=$<TARGET_FILE:rankring_cli>"
  "RANKRING_RELEASE=${RANKRING_RELEASE}"
  "RANKRING_EXAMPLES=${PROJECT_BINARY_DIR}/examples")

# Ubuntu's Chromium is a snap: it does not run in a container, and cannot read /tmp.
function(rankring_needs_browser test)
  set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT
    "PYTEST_ADDOPTS=--basetemp='${CMAKE_CURRENT_BINARY_DIR}/${test}'")
  execute_process(COMMAND chromedriver --version RESULT_VARIABLE broken OUTPUT_QUIET ERROR_QUIET)
  if(broken AND NOT DEFINED ENV{CI})  # CTest lists it as disabled
    set_tests_properties(${test} PROPERTIES DISABLED ON)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.py)
list(FILTER suites EXCLUDE REGEX "^(python|valkey)/")
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "(.*)/test_(.*).py" "\\1.\\2" test ${suite})
  rankring_add_test(${test} "${RANKRING_PYTHON}" -m pytest -q -p no:cacheprovider
    "${CMAKE_CURRENT_SOURCE_DIR}/${suite}")
  # The cost starts a suite before the C++ tests, which are short and so fill the end of a run.
  set_tests_properties(${test} PROPERTIES ENVIRONMENT "${programs}" COST 1)
  file(STRINGS ${suite} selenium REGEX "^(from|import) selenium")
  if(selenium)
    rankring_needs_browser(${test})
  endif()
endforeach()
