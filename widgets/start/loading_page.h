#pragma once

#include <QWidget>

namespace yarnscope {

class Label;

class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(QWidget* parent = nullptr);

    void setSubject(const QString& names);

signals:
    void cancelled();

private:
    Label* m_subject;
};

} // namespace yarnscope
