add_executable(yarnscope)
yarnscope_sources(yarnscope ${CMAKE_CURRENT_SOURCE_DIR} widgets)
set_target_properties(yarnscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(yarnscope PRIVATE Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6 engine)
