#pragma once

#include "widgets/whatif/shown_variant.h"

#include <QScrollArea>

class QGridLayout;
class QPlainTextEdit;
class QPushButton;
class QVBoxLayout;

namespace yarnscope {

class Label;

/// What the fork had to assume, beside the baseline's error against the recording.
class AssumptionsPage : public QScrollArea {
    Q_OBJECT

public:
    explicit AssumptionsPage(QWidget* parent = nullptr);

    void present(const ShownVariant& shown);

private:
    QVBoxLayout* m_notes;
    Label* m_errorSentence;
    QGridLayout* m_errors;
};

/// The changed settings as XML, to copy or to save.
class ChangePage : public QWidget {
    Q_OBJECT

public:
    explicit ChangePage(QWidget* parent = nullptr);

    void present(const ShownVariant& shown);
    void showSaved(const QString& path);

signals:
    void saveRequested(const QString& path);

private:
    void askToSave();

    Label* m_rollout;
    Label* m_saved;
    QPlainTextEdit* m_xml;
};

} // namespace yarnscope
