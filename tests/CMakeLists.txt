find_package(GTest REQUIRED)
include(GoogleTest)

# One GoogleTest program from the given sources.
function(rankring_add_tests name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE rankring_judge GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60)
endfunction()

# The command is tested from outside, with pytest. Tests of its memory use need a build without
# sanitizers.
set(RANKRING_PYTHON "${PROJECT_SOURCE_DIR}/build/venv/bin/python"
  CACHE FILEPATH "A Python that has the packages of requirements-dev.txt")
set(RANKRING_RELEASE "${PROJECT_SOURCE_DIR}/build/release/rankring"
  CACHE FILEPATH "The optimised command")
file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file IN LISTS command_tests)
  cmake_path(GET file STEM stem)
  add_test(NAME command.${stem} COMMAND "${RANKRING_PYTHON}" -m pytest -q -p no:cacheprovider "${file}")
  set_tests_properties(command.${stem} PROPERTIES
    ENVIRONMENT "RANKRING=$<TARGET_FILE:rankring_cli>;RANKRING_RELEASE=${RANKRING_RELEASE}")
endforeach()
