yarnscope_room(model LEVEL plain LINKS tl::expected)

yarnscope_room(config LEVEL plain USES model)

yarnscope_room(scheduler LEVEL plain USES model config)

yarnscope_room(preemption LEVEL plain USES model scheduler)

yarnscope_room(engine LEVEL plain USES model scheduler preemption)

yarnscope_room(simulation LEVEL plain USES model config engine)

# A run spends its time in these. Without the first option GCC inlines nothing that another file could call, and at -O3
# it sees uninitialised strings where there are none. The last is for clang-tidy, which reads these options too.
foreach(room IN ITEMS scheduler preemption engine simulation)
    target_compile_options(${room} PRIVATE
        "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fno-semantic-interposition;-O3;-Wno-maybe-uninitialized;-Wno-unknown-warning-option>")
endforeach()

yarnscope_room(observation LEVEL plain USES model engine)

yarnscope_room(analysis LEVEL plain USES model config simulation recording)

yarnscope_room(formats LEVEL core USES model config
    LINKS Qt6::Core LibArchive::LibArchive fmt::fmt simdjson::simdjson yaml-cpp)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.yaml
    ${PROJECT_SOURCE_DIR}/resources/lessons/*.yaml)
qt_add_resources(formats examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})

yarnscope_room(cluster LEVEL core USES model formats observation LINKS Qt6::Network)
target_link_libraries(cluster PRIVATE PkgConfig::GSSAPI)

yarnscope_room(wording LEVEL core USES model simulation analysis LINKS Qt6::Core)

yarnscope_room(recording LEVEL plain USES model LINKS SQLite::SQLite3 Threads::Threads PkgConfig::ZSTD)

yarnscope_room(session LEVEL core USES model config engine simulation observation recording analysis formats cluster wording LINKS Qt6::Core)
