# Tells TSan how Qt hands work from one thread to another. Other builds only show it to clang-tidy.
add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL)
yarnscope_sources(qt_handovers ${CMAKE_CURRENT_LIST_DIR} core)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/qt_handovers.cpp wrappers REGEX "__wrap_")
string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrappers "${wrappers}")
list(TRANSFORM wrappers REPLACE "__wrap_" "LINKER:--wrap=")
target_link_options(qt_handovers INTERFACE ${wrappers})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/qt_handovers.cpp)

# Runs one class of a test program under TSan, or only those of its functions that follow.
function(yarnscope_threading_test program class)
    add_test(NAME ${class} COMMAND test_${program} ${class} ${ARGN})
    set_tests_properties(${class} PROPERTIES LABELS threads TIMEOUT 900)
    target_link_libraries(test_${program} PRIVATE qt_handovers)
    add_dependencies(threading_tests test_${program})
endfunction()

if(YARNSCOPE_SANITIZER STREQUAL "thread")
    add_custom_target(threading_tests)
    yarnscope_threading_test(recording TestRecordingFile)
    yarnscope_threading_test(session TestSession)
    yarnscope_threading_test(answers TestReopenedRun)
    yarnscope_threading_test(answers TestRestartFixes)
    yarnscope_threading_test(observation TestImport aFailedImportLeavesEverythingAsItWas setWinsAndPasswordsStayOut)
    yarnscope_threading_test(simulation TestWhatIf severalSeedsGiveARange itCanBeCancelled)
    yarnscope_threading_test(cluster TestLiveRun aFaultIsABannerAndAGapAndPasses followsAFailoverWithItsLog)
endif()

if(YARNSCOPE_SANITIZER)
    # Reports go to files, since a test may expect the program that it starts to fail, and hides what that prints.
    set(reports ${PROJECT_BINARY_DIR}/reports)
    set(options "log_path='${reports}/report':exitcode=99:external_symbolizer_path=/usr/bin/llvm-symbolizer-22")
    set(environment
        "ASAN_OPTIONS=set:${options}:detect_stack_use_after_return=0:malloc_context_size=12:quarantine_size_mb=64"
        "UBSAN_OPTIONS=set:${options}:print_stacktrace=1"
        "LSAN_OPTIONS=set:suppressions='${CMAKE_CURRENT_LIST_DIR}/leaks.txt':print_suppressions=0"
        "TSAN_OPTIONS=set:${options}:suppressions='${CMAKE_CURRENT_LIST_DIR}/races.txt'")
    get_directory_property(all_tests TESTS)
    set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}" FIXTURES_REQUIRED reports)
    add_test(NAME clear_reports COMMAND ${CMAKE_COMMAND} -E rm -rf ${reports})
    add_test(NAME no_reports COMMAND sh -c "! cat \"$0\"/* 2> /dev/null" ${reports})
    set_tests_properties(clear_reports PROPERTIES FIXTURES_SETUP reports)
    set_tests_properties(no_reports PROPERTIES FIXTURES_CLEANUP reports)
endif()
