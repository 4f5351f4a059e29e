#pragma once

#include "widgets/common/theme.h"

#include <QRect>

class QPainter;
class QStyleOption;

namespace yarnscope {

/// A rounded box, with a one-pixel outline if that colour is valid.
void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline = {}, double radius = 5);

/// The dashed outline of a container at risk. It is dashed because it is our forecast, and not Hadoop's warning.
void paintRiskOutline(QPainter& painter, const QRect& container);

/// One line, centred vertically and elided to fit. Returns its width.
int paintText(QPainter& painter, const QRect& area, const QString& text, TextStyle style, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);

/// A ring around what has the focus, once the user has moved it by keyboard.
void paintFocus(QPainter& painter, const QStyleOption& option);

/// What an empty pane shows: an icon above a sentence.
void paintEmptyState(QPainter& painter, const QRect& area, const char* icon, const QString& sentence);

} // namespace yarnscope
