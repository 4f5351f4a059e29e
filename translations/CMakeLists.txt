# yarnscope_en.ts lists the source texts and gives their English plurals. `./dev translations` brings it, and every
# other language's file, up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_executable(lesson_texts EXCLUDE_FROM_ALL lesson_texts.cpp)
target_link_libraries(lesson_texts PRIVATE formats)
set(lessons ${CMAKE_CURRENT_BINARY_DIR}/lessons.cpp)
set(collect $<TARGET_FILE:Qt6::lupdate> -tr-function-alias QT_TRANSLATE_NOOP+=phrase -locations none -no-obsolete
    -source-language en -I . app core widgets ${lessons} -ts)
add_custom_target(update_translations
    COMMAND lesson_texts ${lessons}
    COMMAND ${collect} ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

set(wanted ${CMAKE_CURRENT_BINARY_DIR}/wanted_en.ts)
add_custom_target(check_translations
    COMMAND lesson_texts ${lessons}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${wanted}
    COMMAND ${collect} ${wanted} -silent
    COMMAND .ci/check-translations ${wanted} ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

get_target_property(qmake Qt6::qmake IMPORTED_LOCATION)
execute_process(COMMAND ${qmake} -query QT_INSTALL_TRANSLATIONS OUTPUT_VARIABLE qt_translations
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled}
        DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
    # Qt's own dialogs, embedded so that the program needs no file beside it.
    string(REPLACE yarnscope qtbase qt_name ${name})
    if(NOT name STREQUAL "yarnscope_en")
        configure_file(${qt_translations}/${qt_name}.qm ${qt_name}.qm COPYONLY)
        list(APPEND compiled_catalogues ${CMAKE_CURRENT_BINARY_DIR}/${qt_name}.qm)
    endif()
endforeach()

add_library(translations OBJECT)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})
target_link_libraries(translations PRIVATE Qt6::Core)
target_link_libraries(yarnscope PRIVATE translations)
