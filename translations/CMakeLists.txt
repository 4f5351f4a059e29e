# yarnscope_en.ts lists the source texts. `./dev translations` brings it, and every other language's file, up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_custom_target(update_translations
    COMMAND Qt6::lupdate -tr-function-alias QT_TRANSLATE_NOOP+=phrase -locations none -no-obsolete -source-language en
        -I . app core widgets -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
