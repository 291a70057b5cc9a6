add_library(rankring_judge INTERFACE)
target_include_directories(rankring_judge INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rankring_judge INTERFACE rankring::rankring)

find_package(CLI11 2.1 REQUIRED)

add_executable(rankring_cli
  cli/files.cpp
  cli/main.cpp
  cli/progress.cpp
  cli/ranking.cpp
  cli/ring.cpp
  cli/run_solver.cpp)
set_target_properties(rankring_cli PROPERTIES
  OUTPUT_NAME rankring
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(rankring_cli PRIVATE RANKRING_VERSION="${PROJECT_VERSION}")
target_link_libraries(rankring_cli PRIVATE rankring_judge CLI11::CLI11)
install(TARGETS rankring_cli)
