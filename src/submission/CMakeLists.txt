# What `rankring submission` prints, bundled from the real sources.
add_executable(rankring_bundle bundle.cpp)
target_link_libraries(rankring_bundle PRIVATE rankring_judge)
target_compile_definitions(rankring_bundle PRIVATE RANKRING_VERSION="${PROJECT_VERSION}")

add_library(rankring_submissions STATIC)

set(library "${PROJECT_SOURCE_DIR}/include")
set(sources "${PROJECT_SOURCE_DIR}/src")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${library}/*.hpp" "${sources}/judge/*.hpp" "*.hpp")

# Further arguments are folders to search before the usual two.
function(rankring_bundle name form root)
  cmake_path(ABSOLUTE_PATH root)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.txt")
  add_custom_command(OUTPUT "${output}"
    COMMAND rankring_bundle ${form} "${root}" "${output}" ${ARGN} "${library}" "${sources}"
    DEPENDS rankring_bundle "${root}" ${headers}
    VERBATIM)
  rankring_embed(rankring_submissions ${name} "${output}")
endfunction()

rankring_bundle(library_header header "${library}/rankring/rankring.hpp")
# The headers in narrow/ only declare what no solution uses, so that each fits a judge's limit.
rankring_bundle(ranking_solution program ranking_main.cpp "${CMAKE_CURRENT_SOURCE_DIR}/narrow")
rankring_bundle(ring_solution program ring_main.cpp "${CMAKE_CURRENT_SOURCE_DIR}/narrow")

# Never built: it tells editors and clang-tidy how to compile the two programs.
add_library(rankring_solutions OBJECT EXCLUDE_FROM_ALL ranking_main.cpp ring_main.cpp)
target_link_libraries(rankring_solutions PRIVATE rankring_judge)
