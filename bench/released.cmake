# The headers of an earlier commit, as <released/...> in namespace `released`, so that one program
# can race both.
set(RANKRING_RELEASED 94777f6 CACHE STRING "The commit that the benchmarks race against")

set(released "${CMAKE_CURRENT_BINARY_DIR}/released")
file(REMOVE_RECURSE "${released}")
execute_process(COMMAND git archive --output "${released}.tar" ${RANKRING_RELEASED} include
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(ARCHIVE_EXTRACT INPUT "${released}.tar" DESTINATION "${released}")
file(GLOB_RECURSE headers RELATIVE "${released}/include" "${released}/include/*")
foreach(header IN LISTS headers)
  file(READ "${released}/include/${header}" text)
  string(REPLACE rankring released text "${text}")
  string(REPLACE RANKRING RELEASED text "${text}")
  string(REPLACE rankring released header "${header}")
  file(WRITE "${released}/${header}" "${text}")
endforeach()

add_library(released INTERFACE)
target_include_directories(released SYSTEM INTERFACE "${released}")
