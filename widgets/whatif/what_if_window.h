#pragma once

#include "core/session/whatif/what_if_runner.h"

#include <QDialog>

class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace yarnscope {

class Banner;
class ResultView;
class Session;
class WhatIfForm;

/// Asks and answers what-ifs about the open run, which goes on in the main window meanwhile.
class WhatIfWindow : public QDialog {
    Q_OBJECT

public:
    WhatIfWindow(Session& session, QWidget* parent);

    [[nodiscard]] WhatIfForm& form() const { return *m_form; }
    [[nodiscard]] ResultView& result() const { return *m_result; }
    [[nodiscard]] WhatIfRunner& runner() { return m_runner; }

    void compare();
    /// Esc cancels a comparison that is under way, and otherwise closes the window.
    void reject() override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* createQuestionPane();
    void showBusy();
    void showAnswer(const whatif::ComparisonPtr& comparison);
    void showError(const Notice& error);

    Session& m_session;
    WhatIfRunner m_runner;
    WhatIfForm* m_form;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_compare;
    Banner* m_errors;
    QStackedWidget* m_pages;
    ResultView* m_result;
};

} // namespace yarnscope
