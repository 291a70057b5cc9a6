# The extension module of the Python package. pip builds it through ../pyproject.toml.
cmake_minimum_required(VERSION 3.21)
project(rankring_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
add_subdirectory(.. rankring)

# NOMINSIZE: nanobind would otherwise optimise the containers for size.
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN rankring src/module.cpp)
target_link_libraries(_core PRIVATE rankring::rankring)
target_compile_definitions(_core PRIVATE RANKRING_VERSION="${SKBUILD_PROJECT_VERSION_FULL}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(_core PRIVATE -Wall -Wextra -Wconversion -Wshadow)
endif()

install(TARGETS _core LIBRARY DESTINATION rankring)
