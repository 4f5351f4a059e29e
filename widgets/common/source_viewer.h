#pragma once

#include "core/session/source_excerpt.h"

#include <QDialog>
#include <QFutureWatcher>

class QPlainTextEdit;

namespace yarnscope {

class Label;

/// Shows the line that a fact came from among its neighbours. It reads the file in the background, and deletes itself
/// when closed.
class SourceViewer : public QDialog {
    Q_OBJECT

public:
    /// `subject` is an id or a name to look for in a very long line.
    SourceViewer(Origin origin, std::string subject, QWidget* parent);
    ~SourceViewer() override;

private:
    void read();
    void locate();
    void showExcerpt(const SourceExcerpt& excerpt);

    Origin m_origin;
    std::string m_subject;
    Label* m_place;
    QPlainTextEdit* m_text;
    QPushButton* m_locate;
    QFutureWatcher<Result<SourceExcerpt>> m_reading;
};

} // namespace yarnscope
