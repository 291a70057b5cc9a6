find_package(benchmark REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)

add_executable(container_bench main.cpp ranking_bench.cpp sequence_bench.cpp)
target_link_libraries(container_bench PRIVATE rankring::rankring benchmark::benchmark Boost::headers)

foreach(name io_floor ranking_baseline ring_baseline)
  add_executable(${name} judge/${name}.cpp)
endforeach()
