#pragma once

#include "widgets/inspector/sheet.h"

#include <QListView>

namespace yarnscope {

class SheetModel;

/// A sheet's lines as a list, so that they update in place and work by keyboard and with screen readers.
class SheetView : public QListView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    void setLines(std::vector<SheetLine> lines);

signals:
    void followed(const yarnscope::SheetLine& line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow(const QModelIndex& index);

    SheetModel* m_model;
};

} // namespace yarnscope
