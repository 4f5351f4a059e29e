add_library(fuzz_main OBJECT fuzz.cpp)
target_link_libraries(fuzz_main PUBLIC formats)

# One libFuzzer program for each parser. `run` lists them with their seeds.
function(yarnscope_fuzzer name)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_main ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

yarnscope_fuzzer(clusters cluster)
yarnscope_fuzzer(configuration)
yarnscope_fuzzer(log observation)
yarnscope_fuzzer(option session)
yarnscope_fuzzer(packed recording)
target_compile_definitions(fuzz_packed PRIVATE YARNSCOPE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
yarnscope_fuzzer(recording recording)
yarnscope_fuzzer(reply observation)
yarnscope_fuzzer(scenario)
yarnscope_fuzzer(script)
yarnscope_fuzzer(text)
yarnscope_fuzzer(trace)

# Only a few short parsers of these rooms run, and optimising them would double the build.
foreach(room IN ITEMS simulation analysis wording session)
    target_compile_options(${room} PRIVATE -O0)
endforeach()
