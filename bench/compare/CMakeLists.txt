# One program with the subjects twice: on today's headers, and on those of another commit.
set(RANKRING_COMPARE_WITH HEAD CACHE STRING "The commit that compare_bench races against")

# Each commit has its own folder, so that another one is compiled anew, however old its files are.
execute_process(COMMAND git rev-parse --verify "${RANKRING_COMPARE_WITH}^{commit}"
  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
set(other "${CMAKE_CURRENT_BINARY_DIR}/${commit}")
execute_process(COMMAND git archive --output "${other}.tar" ${commit} include
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(ARCHIVE_EXTRACT INPUT "${other}.tar" DESTINATION "${other}")

set(subjects keyed.cpp sequences.cpp)
add_library(other_subjects OBJECT ${subjects})
set_target_properties(other_subjects PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(other_subjects SYSTEM PRIVATE "${other}/include")
target_compile_definitions(other_subjects PRIVATE rankring=other_rankring COMPARE_SIDE=other)

add_executable(compare_bench main.cpp ${subjects})
target_compile_definitions(compare_bench PRIVATE COMPARE_SIDE=today)
target_link_libraries(compare_bench PRIVATE rankring::rankring other_subjects)
