add_library(test_support OBJECT)
yarnscope_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support core)
target_link_libraries(test_support PUBLIC Qt6::Test model)
target_compile_definitions(test_support PUBLIC YARNSCOPE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# A ResourceManager on loopback that misbehaves on request.
add_library(test_mock OBJECT)
yarnscope_sources(test_mock ${CMAKE_CURRENT_SOURCE_DIR}/mock core)
target_link_libraries(test_mock PUBLIC Qt6::Network model)
target_compile_options(test_mock PRIVATE -O0)

# One program for each folder. It runs every class that registers itself with YARNSCOPE_TEST.
function(yarnscope_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "LEVEL" "LINKS")
    add_executable(test_${name})
    yarnscope_sources(test_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${tests_LEVEL})
    target_sources(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
    target_link_libraries(test_${name} PRIVATE test_support ${tests_LINKS})
    # Tests spend their time in the product's code, so optimising them only slows the build.
    target_compile_options(test_${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endfunction()

yarnscope_tests(model LEVEL core LINKS model)

yarnscope_tests(engine LEVEL core LINKS engine)

yarnscope_tests(analysis LEVEL core LINKS analysis)

yarnscope_tests(configuration LEVEL core LINKS formats)
yarnscope_tests(logs LEVEL core LINKS formats)

yarnscope_tests(replies LEVEL core LINKS formats engine observation recording)

yarnscope_tests(replay LEVEL core LINKS session)

add_executable(script_times EXCLUDE_FROM_ALL)
yarnscope_sources(script_times ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/script_times plain)
target_link_libraries(script_times PRIVATE formats engine)

yarnscope_tests(plots LEVEL widgets LINKS charts timeline)
yarnscope_tests(simulation LEVEL core LINKS formats simulation analysis)
yarnscope_tests(window LEVEL widgets LINKS window test_mock translations)
add_dependencies(test_window yarnscope)

# A benchmark, not a test: it is built only on request.
add_executable(window_times EXCLUDE_FROM_ALL)
yarnscope_sources(window_times ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/window_times widgets)
target_link_libraries(window_times PRIVATE window)

yarnscope_tests(recording LEVEL core LINKS recording)

add_executable(reader_times EXCLUDE_FROM_ALL)
yarnscope_sources(reader_times ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/reader_times core)
target_link_libraries(reader_times PRIVATE session)

yarnscope_tests(session LEVEL core LINKS session)

yarnscope_tests(observation LEVEL core LINKS session)

yarnscope_tests(answers LEVEL core LINKS session)
target_sources(test_answers PRIVATE simulation/loading.cpp simulation/random_scenario.cpp)

add_executable(answer_times EXCLUDE_FROM_ALL)
yarnscope_sources(answer_times ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/answer_times core)
target_link_libraries(answer_times PRIVATE session)

add_executable(rewind_times EXCLUDE_FROM_ALL)
yarnscope_sources(rewind_times ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/rewind_times core)
target_link_libraries(rewind_times PRIVATE session)

yarnscope_tests(rounds LEVEL core LINKS session)
target_sources(test_rounds PRIVATE simulation/loading.cpp simulation/random_scenario.cpp)

yarnscope_tests(teaching LEVEL core LINKS session)

# These run the built program.
yarnscope_tests(commands LEVEL core LINKS recording test_mock)
add_dependencies(test_commands yarnscope)

yarnscope_tests(cluster LEVEL core LINKS session test_mock ZLIB::ZLIB)
target_sources(test_cluster PRIVATE commands/program.cpp)
if(NOT YARNSCOPE_SANITIZER STREQUAL "thread")
    add_dependencies(test_cluster yarnscope)
endif()

# Works the window at random. A short run is a test.
add_executable(monkey)
yarnscope_sources(monkey ${CMAKE_CURRENT_SOURCE_DIR}/monkey widgets)
target_link_libraries(monkey PRIVATE window translations test_mock Qt6::Test)
target_compile_options(monkey PRIVATE -O0)
add_test(NAME monkey COMMAND monkey --moves 300)
set_tests_properties(monkey PROPERTIES TIMEOUT 900)

if(YARNSCOPE_FUZZ)
    add_subdirectory(fuzz)
else()
    # Never built: it only shows the fuzzers' sources to clang-tidy.
    file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
    add_library(fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzers})
    set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(fuzzers PRIVATE session test_support)
endif()

add_test(NAME rooms COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/rooms -P ${CMAKE_CURRENT_SOURCE_DIR}/rooms.cmake)
add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages/installed ${PROJECT_BINARY_DIR})

include(sanitizers/Sanitizers.cmake)
