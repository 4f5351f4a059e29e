#pragma once

#include "widgets/whatif/shown_variant.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace yarnscope {

class Label;

/// Who loses and who gains, then the whole cluster's figures, and how far they can be trusted.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(QWidget* parent = nullptr);

    void present(const ShownVariant& shown);

private:
    Label* m_doubt;
    Label* m_headline;
    QVBoxLayout* m_lines;
    QHBoxLayout* m_tiles;
    Label* m_trust;
};

} // namespace yarnscope
