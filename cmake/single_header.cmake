# Joins the library into the one header that `rankring submission library` prints:
#
#   cmake -Dfolder=include -Dversion=X.Y.Z -Doutput=FILE -P single_header.cmake
#
# An include must stand unindented at the top of its file, with only comments and other includes
# above it. Any other stops the build, since moving it might change its meaning.
cmake_minimum_required(VERSION 3.21)

# Appends a header to the property `body`, after those that it includes, unless it is there already.
function(join name)
  get_property(seen GLOBAL PROPERTY seen)
  if(name IN_LIST seen)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen "${name}")
  file(READ "${folder}/${name}" text)

  string(REGEX MATCH "^\n((//[^\n]*|#pragma once|#include [^\n]*)?\n)*" top "\n${text}")
  string(LENGTH "${top}" length)
  string(SUBSTRING "\n${text}" ${length} -1 rest)
  if("\n${rest}" MATCHES "\n[ \t]*#[ \t]*include")
    message(FATAL_ERROR "${name}: an include must be unconditional and at the top")
  endif()

  string(REGEX MATCHALL "\n#include [^ \n]*" includes "${top}")
  foreach(include IN LISTS includes)
    if(include MATCHES "<[a-z_]+>$")
      set_property(GLOBAL APPEND PROPERTY standard "${include}")
      continue()
    endif()
    string(REGEX REPLACE ".*\"(.*)\"$" "\\1" path "${include}")
    if(NOT EXISTS "${folder}/${path}")
      string(STRIP "${include}" include)
      message(FATAL_ERROR "${name}: cannot resolve ${include}")
    endif()
    join("${path}")
  endforeach()

  string(REGEX REPLACE "\n#[^\n]*" "" top "${top}")
  string(REGEX REPLACE "\n\n\n+" "\n\n" top "\n${top}")
  set_property(GLOBAL APPEND_STRING PROPERTY body "\n// ---- ${name}${top}${rest}")
endfunction()

get_filename_component(folder "${folder}" ABSOLUTE)
join(rankring/rankring.hpp)

get_property(body GLOBAL PROPERTY body)
get_property(standard GLOBAL PROPERTY standard)
list(REMOVE_DUPLICATES standard)
list(SORT standard)
list(JOIN standard "" standard)
file(WRITE "${output}"
  "// Generated from rankring ${version} (MIT License, copyright The rankring authors). "
  "Needs C++20.\n#ifndef RANKRING_HPP\n#define RANKRING_HPP\n${standard}\n${body}\n#endif\n")
