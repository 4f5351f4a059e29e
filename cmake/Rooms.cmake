# Adds the sources in and below folders to a target. LEVEL picks the precompiled header: plain, core or widgets.
function(yarnscope_sources target folders level)
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(NOT level STREQUAL "plain")
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    if(YARNSCOPE_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM precompiled_${level})
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    endif()
    yarnscope_sanitize(${target})
endfunction()

# A room is one folder built as one static library, named like the folder. USES lists rooms, LINKS other libraries.
function(yarnscope_room name)
    cmake_parse_arguments(PARSE_ARGV 1 room "" "LEVEL" "USES;LINKS")
    add_library(${name} STATIC)
    yarnscope_sources(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${room_LEVEL})
    target_link_libraries(${name} PUBLIC ${room_USES} ${room_LINKS})
    yarnscope_check_includes(${name} ${name})
endfunction()

# Small rooms share one library, so that Qt's headers are compiled once for all of them. Each is still checked alone.
function(yarnscope_rooms name)
    cmake_parse_arguments(PARSE_ARGV 1 rooms "" "LEVEL" "FOLDERS;USES")
    add_library(${name} STATIC)
    list(TRANSFORM rooms_FOLDERS PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE folders)
    yarnscope_sources(${name} "${folders}" ${rooms_LEVEL})
    target_link_libraries(${name} PUBLIC ${rooms_USES})
    foreach(folder IN LISTS rooms_FOLDERS)
        yarnscope_check_includes(${name} ${folder})
    endforeach()
endfunction()

# The build of a room fails if it includes what the table in CheckIncludes.cmake does not allow it.
function(yarnscope_check_includes target name)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    file(RELATIVE_PATH room ${PROJECT_SOURCE_DIR} ${folder})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "\\.checked$")
    add_custom_command(OUTPUT ${name}.checked
        COMMAND ${CMAKE_COMMAND} -DROOM=${room} -DFOLDER=${folder} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
        DEPENDS ${sources} ${script}
        COMMENT "Checking what ${room} includes"
        VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
endfunction()

function(yarnscope_precompile level)
    cmake_parse_arguments(PARSE_ARGV 1 precompiled "" "" "HEADERS;LINKS")
    add_library(precompiled_${level} OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/cmake/precompiled.cpp)
    target_precompile_headers(precompiled_${level} PRIVATE
        <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <optional> <set> <span> <string>
        <unordered_map> <variant> <vector> <tl/expected.hpp> ${precompiled_HEADERS})
    target_link_libraries(precompiled_${level} PRIVATE ${precompiled_LINKS})
endfunction()

if(YARNSCOPE_PRECOMPILE)
    yarnscope_precompile(plain)
    yarnscope_precompile(core HEADERS <QtCore> LINKS Qt6::Core)
    yarnscope_precompile(widgets HEADERS <QtWidgets> <qcustomplot.h> LINKS Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
endif()
