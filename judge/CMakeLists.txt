add_library(rankring_judge INTERFACE)
target_include_directories(rankring_judge INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rankring_judge INTERFACE rankring::rankring)

find_package(CLI11 2.1 REQUIRED)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")

# Writes FOLDER/ROOT and all that it includes into the one file OUTPUT.
function(rankring_join folder root output)
  set(script "${PROJECT_SOURCE_DIR}/cmake/single_header.cmake")
  cmake_path(GET root PARENT_PATH parts)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${folder}/${parts}/*.hpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-Dfolder=${folder}" "-Droot=${root}"
      "-Dversion=${PROJECT_VERSION}" "-Doutput=${output}" -P "${script}"
    DEPENDS "${script}" "${folder}/${root}" ${headers}
    VERBATIM)
endfunction()

# What `rankring submission` prints.
add_library(rankring_submissions STATIC)
set(joined "${CMAKE_CURRENT_BINARY_DIR}/joined")
rankring_join("${PROJECT_SOURCE_DIR}/include" rankring/rankring.hpp "${joined}/library.txt")
rankring_embed(rankring_submissions library_header "${joined}/library.txt")
foreach(problem ranking ring)
  rankring_join("${CMAKE_CURRENT_SOURCE_DIR}" solutions/${problem}.cpp "${joined}/${problem}.txt")
  rankring_embed(rankring_submissions ${problem}_solution "${joined}/${problem}.txt")
  rankring_embed(rankring_submissions ${problem}_simple_solution solutions/${problem}_simple.cpp)
endforeach()

foreach(name ranking ranking_simple ring ring_simple)
  add_executable(${name}_solution solutions/${name}.cpp)
  target_include_directories(${name}_solution PRIVATE .)
  set_target_properties(${name}_solution PROPERTIES CXX_STANDARD 14)
endforeach()

add_executable(rankring_cli cli/main.cpp)

# The files of a group use the same templates, and are compiled as one, which saves a quarter of
# the time. So their private names must differ. clang-tidy needs each file by itself, and its preset
# is the one without precompiled headers.
function(rankring_add_group group)
  target_sources(rankring_cli PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  set_target_properties(rankring_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

foreach(problem ranking ring)
  rankring_add_group(${problem}
    cli/commands/${problem}.cpp
    problems/${problem}/families.cpp
    problems/${problem}/tools.cpp)
endforeach()
rankring_add_group(common
  cli/commands/check.cpp
  cli/commands/explain.cpp
  cli/commands/generate.cpp
  cli/commands/mask.cpp
  cli/commands/run_solver.cpp
  cli/commands/stress.cpp
  cli/commands/submission.cpp
  cli/explain/page.cpp
  cli/explain/their_output.cpp
  cli/io/files.cpp
  cli/io/progress.cpp
  cli/io/scratch_file.cpp
  cli/io/write_file.cpp
  cli/stress/child_process.cpp
  cli/stress/failure.cpp
  cli/stress/findings.cpp
  cli/stress/process_tree.cpp
  cli/stress/signal_trap.cpp
  cli/stress/solution.cpp
  cli/stress/stress_test.cpp
  cli/stress/watched_run.cpp
  problems/cases/output_comparison.cpp
  problems/cases/recipes.cpp
  problems/cases/shrinker.cpp
  problems/cases/test_case.cpp
  problems/io/strict_reader.cpp)
foreach(kind html css js)
  rankring_embed(rankring_cli page_${kind} cli/explain/page.${kind})
endforeach()
set_target_properties(rankring_cli PROPERTIES
  OUTPUT_NAME rankring
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_precompile_headers(rankring_cli PRIVATE
  <algorithm> <filesystem> <functional> <memory> <optional> <span> <string> <vector>)
target_compile_definitions(rankring_cli PRIVATE RANKRING_VERSION="${PROJECT_VERSION}")
target_link_libraries(rankring_cli PRIVATE rankring_judge rankring_submissions CLI11::CLI11)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT RANKRING_SANITIZE)
  # Loading the shared C++ library takes a good part of a short run.
  target_link_options(rankring_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
install(TARGETS rankring_cli)
