#pragma once

#include <QWidget>

#include <optional>

class QProgressBar;

namespace yarnscope {

class Label;

class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(QWidget* parent = nullptr);

    void setSubject(const QString& names);
    /// From 0 to 1. Without it, the bar only shows that work goes on.
    void setProgress(std::optional<double> fraction);

signals:
    void cancelled();

private:
    Label* m_subject;
    QProgressBar* m_progress;
};

} // namespace yarnscope
