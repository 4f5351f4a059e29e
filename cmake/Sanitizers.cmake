# Options for the presets asan and tsan, which use Clang. They are chosen for the least time to build and test.
if(YARNSCOPE_SANITIZER STREQUAL "address")
    # ASan finds null pointers and overruns too, and x86-64 allows any alignment. These three would guard every access.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize=null,object-size,alignment -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(YARNSCOPE_SANITIZER STREQUAL "thread")
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
elseif(YARNSCOPE_SANITIZER)
    message(FATAL_ERROR "YARNSCOPE_SANITIZER is ${YARNSCOPE_SANITIZER}, but can only be address or thread.")
endif()

# The tests spend most of their time in these rooms, so optimising them saves more than it costs.
set(busy_rooms model scheduler preemption engine simulation recording)

function(yarnscope_sanitize target)
    if(YARNSCOPE_SANITIZER STREQUAL "address" AND target IN_LIST busy_rooms)
        target_compile_options(${target} PRIVATE -O1)
        # Clang takes a precompiled header only at the level that it was made at.
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    elseif(YARNSCOPE_SANITIZER STREQUAL "address")
        target_compile_options(${target} PRIVATE -fsanitize-address-outline-instrumentation)
    endif()
endfunction()
