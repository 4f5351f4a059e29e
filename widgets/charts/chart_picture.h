#pragma once

#include "widgets/common/view_picture.h"

namespace yarnscope {

/// A view of one chart or several, with their headers, in pixels and in shapes.
ViewPicture pictureOfCharts(QWidget& view);

} // namespace yarnscope
