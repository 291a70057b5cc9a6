# rankring_embed(TARGET NAME FILE) compiles the text of FILE into TARGET, as the string view
# rankring::embedded::NAME. The build runs this same file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${input}" text)
  file(WRITE "${output}"
    "#include <string_view>\n"
    "namespace rankring::embedded {\n"
    "using namespace std::string_view_literals;\n"
    "extern constexpr std::string_view ${name} = R\"embedded(${text})embedded\"sv;\n"
    "}\n")
  return()
endif()

function(rankring_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dinput=${file}" "-Doutput=${output}" -P "${script}"
    DEPENDS "${file}" "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
