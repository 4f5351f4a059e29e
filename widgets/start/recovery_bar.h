#pragma once

#include <QWidget>

class QDateTime;

namespace yarnscope {

class Label;

/// Offers a recording that a crash has left unsaved. It is hidden until there is one.
class RecoveryBar : public QWidget {
    Q_OBJECT

public:
    explicit RecoveryBar(QWidget* parent = nullptr);

    void offer(const QString& title, const QDateTime& lastWritten);

signals:
    void openChosen();
    void discardChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_sentence;
};

} // namespace yarnscope
