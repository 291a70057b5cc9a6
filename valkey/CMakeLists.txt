add_library(rankring_valkey MODULE src/module.cpp)
target_include_directories(rankring_valkey PRIVATE src)
target_link_libraries(rankring_valkey PRIVATE rankring::rankring)
set_target_properties(rankring_valkey PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

# A server may have no C++ runtime, or another module's. So this one has its own, and hides it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT RANKRING_SANITIZE)
  target_link_options(rankring_valkey PRIVATE -static-libstdc++ -static-libgcc
    LINKER:--gc-sections "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

# The servers refuse a module that is not executable, which on Debian a library is not.
install(TARGETS rankring_valkey LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/rankring"
  PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
