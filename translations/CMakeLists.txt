# yarnscope_en.ts lists the source texts and gives their English plurals. `./dev translations` brings it, and every
# other language's file, up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_executable(lesson_texts EXCLUDE_FROM_ALL lesson_texts.cpp)
target_link_libraries(lesson_texts PRIVATE formats)
set(lessons ${CMAKE_CURRENT_BINARY_DIR}/lessons.cpp)
add_custom_target(update_translations
    COMMAND lesson_texts ${lessons}
    COMMAND Qt6::lupdate -tr-function-alias QT_TRANSLATE_NOOP+=phrase -locations none -no-obsolete -source-language en
        -I . app core widgets ${lessons} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled}
        DEPENDS ${catalogue} VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
endforeach()

add_library(translations OBJECT)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})
target_link_libraries(translations PRIVATE Qt6::Core)
target_link_libraries(yarnscope PRIVATE translations)
