// CMake needs one source file to attach a precompiled header to.
