yarnscope_room(model LEVEL plain LINKS tl::expected)

yarnscope_room(config LEVEL plain USES model)

yarnscope_room(engine LEVEL plain USES model config)

yarnscope_room(wording LEVEL core USES model LINKS Qt6::Core)
