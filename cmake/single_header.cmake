# Joins a file with all that it includes, for `rankring submission`:
#
#   cmake -Dfolder=include -Droot=rankring/rankring.hpp -Dversion=X.Y.Z -Doutput=FILE -P THIS_FILE
#   cmake -Dfolder=judge -Droot=solutions/ring.cpp -Doutput=FILE -P THIS_FILE
#
# The library becomes a header with a guard, in which each part is named by its path. A solution
# becomes a program that starts with its own comment, and each part is titled by its first line.
#
# An include must stand unindented at the top of its file, with only comments and other includes
# above it. Any other stops the build, since moving it might change its meaning.
cmake_minimum_required(VERSION 3.21)

# Appends a file to the property `body`, after those that it includes, unless it is there already.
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
  string(STRIP "${top}" comment)
  if(NOT is_program)
    set(part "\n// ---- ${name}${top}${rest}")
  elseif(name STREQUAL root)
    set_property(GLOBAL PROPERTY heading "${comment}")
    set(part "\n${rest}")
  else()
    string(SUBSTRING "${comment}" 3 -1 title)
    string(REPLACE "${opening}" "${opening}\n// ---- ${title}\n" part "\n${rest}")
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY body "${part}")
endfunction()

string(REGEX MATCH "\\.cpp$" is_program "${root}")
set(opening "\nnamespace solution {\n")
set(closing "\n}  // namespace solution\n")
get_filename_component(folder "${folder}" ABSOLUTE)
join("${root}")

get_property(body GLOBAL PROPERTY body)
get_property(standard GLOBAL PROPERTY standard)
list(REMOVE_DUPLICATES standard)
list(SORT standard)
list(JOIN standard "" standard)
if(is_program)
  get_property(heading GLOBAL PROPERTY heading)
  string(REPLACE "${closing}${opening}" "" body "${body}")
  file(WRITE "${output}" "${heading}${standard}\n${body}")
else()
  file(WRITE "${output}"
    "// Generated from rankring ${version} (MIT License, copyright The rankring authors). "
    "Needs C++20.\n#ifndef RANKRING_HPP\n#define RANKRING_HPP\n${standard}\n${body}\n#endif\n")
endif()
