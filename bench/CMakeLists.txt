find_package(benchmark REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(tsl-ordered-map REQUIRED)

add_executable(container_bench main.cpp book_bench.cpp bulk_bench.cpp corner_bench.cpp
  everyday_bench.cpp leaderboard_bench.cpp map_bench.cpp ranking_bench.cpp sequence_bench.cpp
  trace_bench.cpp)
target_link_libraries(container_bench PRIVATE
  rankring::rankring benchmark::benchmark Boost::headers tsl::ordered_map)

add_custom_target(judge_programs)
add_dependencies(judge_programs rankring_cli
  ranking_solution ranking_simple_solution ring_solution ring_simple_solution)
foreach(name io_floor ranking_baseline ranking_intervals ring_baseline)
  add_executable(${name} judge/${name}.cpp)
  add_dependencies(judge_programs ${name})
endforeach()
target_link_libraries(io_floor PRIVATE rankring_judge)
# It is linked as the command is, so that it starts as quickly.
target_link_options(io_floor PRIVATE "$<TARGET_PROPERTY:rankring_cli,LINK_OPTIONS>")
target_link_libraries(ranking_intervals PRIVATE rankring_judge)

add_subdirectory(compare)
