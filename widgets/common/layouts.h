#pragma once

#include <QPalette>

class QLayout;
class QVBoxLayout;
class QWidget;

namespace yarnscope {

/// Lays the children out from top to bottom, without margins or gaps.
QVBoxLayout* stackIn(QWidget& parent, std::initializer_list<QWidget*> children);

/// Gives the widget a background of its own, which follows the theme.
void fillWith(QWidget& widget, QPalette::ColorRole role);

/// Removes the layout's widgets. They are deleted later, so one of them may be what set this off.
void clearLayout(QLayout& layout);

/// A horizontal line of one pixel.
QWidget* createDivider();

} // namespace yarnscope
