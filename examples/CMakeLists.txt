foreach(name josephus lru_curve playlist round_robin tour waitlist)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE rankring::rankring)
endforeach()
