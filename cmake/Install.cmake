# Examples, lessons, icons and translations are inside the program. No headers or libraries are installed.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(manual_page ${PROJECT_BINARY_DIR}/yarnscope.1)

install(TARGETS yarnscope)
install(FILES ${desktop}/yarnscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/yarnscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/completion.sh DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME yarnscope)
install(FILES resources/icons/yarnscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE TYPE DOC)
install(FILES cmake/packaging/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES tests/hadoop/script-format.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/tests/hadoop)
install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:yarnscope>\" \"-DOUTPUT=${manual_page}\"
    -P \"${PROJECT_SOURCE_DIR}/cmake/packaging/ManualPage.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${manual_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The yarnscope project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Its own engine decides as Hadoop does, so it can say why an application waits,
step through a preemption round, and show what another setting would have done.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libssl3, tzdata, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, krb5-user, sqlite3")
include(CPack)
