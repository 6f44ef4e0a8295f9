# throng_embed(TARGET SYMBOL FILE...) compiles files into TARGET as `const tg_file SYMBOL[]`, in the
# order given and ended by an entry with a null name. FILEs are relative to the project's root.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(throng_embed target symbol)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${ARGN}" -DSYMBOL=${symbol}
              -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine)
  endfunction()
  return()
endif()

set(arrays "#include \"base/embedded.h\"\n")
set(index 0)
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} hex HEX)
  file(SIZE ${ROOT}/${name} size)
  math(EXPR lack "(8 - ${size} % 8) % 8")
  string(REPEAT 00 ${lack} padding)
  # A string compiles far sooner than a list of numbers, and eight bytes to a match convert sooner
  # than one. The padding completes the last match.
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)"
         "\\\\x\\1\\\\x\\2\\\\x\\3\\\\x\\4\\\\x\\5\\\\x\\6\\\\x\\7\\\\x\\8" bytes "${hex}${padding}")
  string(APPEND arrays "static const _Alignas(16) char file${index}[] = \"${bytes}\";\n")
  string(APPEND table "{\"${name}\", file${index}, ${size}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "${arrays}const tg_file ${SYMBOL}[] = {\n${table}{0, 0, 0}};\n")
