cmake_minimum_required(VERSION 3.25)
project(yarnscope VERSION 0.1.0 DESCRIPTION "A desktop console for Hadoop YARN's Capacity Scheduler" LANGUAGES CXX)

include(cmake/Compiler.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Rooms.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
