yarnscope_room(common LEVEL widgets USES model wording LINKS Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
