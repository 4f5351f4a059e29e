# Writes the manual page from the program's own help, so that it cannot go stale.
#   cmake -DPROGRAM=<path> -DOUTPUT=yarnscope.1 -P ManualPage.cmake
cmake_minimum_required(VERSION 3.25)

function(ask_program result)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=LANGUAGE LC_ALL=C.UTF-8 ${PROGRAM} ${ARGN}
        OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A help has paragraphs: its usage, its summary, and a table whose columns are two spaces apart.
function(help_to_roff help usage summary table)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "\"" "\\(dq" help "${help}")
    string(REPLACE "“" "\\(lq" help "${help}")
    string(REPLACE "”" "\\(rq" help "${help}")
    if(NOT help MATCHES "^Usage: ([^\n]+)\n\n([^\n]+)\n((\n  [^\n]+)+)")
        message(FATAL_ERROR "This help has no usage, summary and table:\n${help}")
    endif()
    set(${usage} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(${summary} "${CMAKE_MATCH_2}" PARENT_SCOPE)
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n\\\\&" rows "${CMAKE_MATCH_3}")
    string(STRIP "${rows}" rows)
    set(${table} "${rows}" PARENT_SCOPE)
endfunction()

string(TIMESTAMP DATE "%Y-%m-%d" UTC)
ask_program(VERSION --version)
ask_program(main_help --help)
help_to_roff("${main_help}" usage summary OPTIONS)

string(REGEX MATCHALL "\n  [a-z][a-z-]*" names "${main_help}")
list(TRANSFORM names STRIP)
foreach(name IN LISTS names)
    ask_program(help ${name} --help)
    help_to_roff("${help}" usage summary table)
    string(APPEND SUBCOMMANDS ".SS ${usage}\n${summary}\n${table}\n")
endforeach()
string(STRIP "${SUBCOMMANDS}" SUBCOMMANDS)

configure_file(${CMAKE_CURRENT_LIST_DIR}/yarnscope.1.in ${OUTPUT} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${OUTPUT} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
