yarnscope_room(common LEVEL widgets USES model wording session LINKS Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

yarnscope_room(charts LEVEL widgets USES common wording)
yarnscope_room(timeline LEVEL widgets USES common wording)

yarnscope_rooms(views LEVEL widgets USES common session wording
    FOLDERS connect findings forecast inspector interventions nodes queues report rounds shortcuts start tables teach transport)

yarnscope_room(whatif LEVEL widgets USES charts timeline views)
