add_library(rankring_judge INTERFACE)
target_include_directories(rankring_judge INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rankring_judge INTERFACE rankring::rankring)

find_package(CLI11 2.1 REQUIRED)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
add_subdirectory(submission)

add_executable(rankring_cli
  cli/check.cpp
  cli/child_process.cpp
  cli/explain.cpp
  cli/explain_page.cpp
  cli/failure.cpp
  cli/files.cpp
  cli/generate.cpp
  cli/main.cpp
  cli/mask.cpp
  cli/options.cpp
  cli/orphanage.cpp
  cli/progress.cpp
  cli/ranking.cpp
  cli/ring.cpp
  cli/run_solver.cpp
  cli/signal_trap.cpp
  cli/solution.cpp
  cli/stress.cpp
  cli/stress_test.cpp
  cli/submission.cpp
  judge/compare.cpp
  judge/ranking_families.cpp
  judge/ranking_tools.cpp
  judge/recipes.cpp
  judge/ring_families.cpp
  judge/ring_tools.cpp
  judge/shrinker.cpp
  judge/strict_reader.cpp
  judge/test_case.cpp)
foreach(kind html css js)
  rankring_embed(rankring_cli page_${kind} cli/page/page.${kind})
endforeach()
set_target_properties(rankring_cli PROPERTIES
  OUTPUT_NAME rankring
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(rankring_cli PRIVATE RANKRING_VERSION="${PROJECT_VERSION}")
target_link_libraries(rankring_cli PRIVATE rankring_judge rankring_submissions CLI11::CLI11)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT RANKRING_SANITIZE)
  # Loading the shared C++ library takes a good part of a short run.
  target_link_options(rankring_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
install(TARGETS rankring_cli)
