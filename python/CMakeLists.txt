# The extension module of the Python package. pip builds it through ../pyproject.toml.
cmake_minimum_required(VERSION 3.21)
project(rankring_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
add_subdirectory(.. rankring)

Python_add_library(_core MODULE WITH_SOABI src/module.cpp)
set_target_properties(_core PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(_core PRIVATE src)
target_link_libraries(_core PRIVATE rankring::rankring)
target_compile_definitions(_core PRIVATE RANKRING_VERSION="${SKBUILD_PROJECT_VERSION_FULL}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(_core PRIVATE -Wall -Wextra -Wconversion -Wshadow $<$<CONFIG:Release>:-O2>)
endif()

install(TARGETS _core LIBRARY DESTINATION rankring)
