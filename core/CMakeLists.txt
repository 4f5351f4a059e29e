yarnscope_room(model LEVEL plain LINKS tl::expected)

yarnscope_room(config LEVEL plain USES model)

yarnscope_room(engine LEVEL plain USES model config)

yarnscope_room(wording LEVEL core USES model LINKS Qt6::Core)

yarnscope_room(recording LEVEL plain USES model LINKS SQLite::SQLite3 Threads::Threads ZLIB::ZLIB)

yarnscope_room(session LEVEL core USES model recording LINKS Qt6::Core)
