#pragma once

#include "core/session/frame.h"

#include <QLineEdit>

class QStandardItemModel;

namespace yarnscope {

class ViewState;

/// Lists what matches as the user types, and selects what they choose. Enter takes the best match, and a pasted
/// text that names one outright goes straight there.
class FindField : public QLineEdit {
    Q_OBJECT

public:
    explicit FindField(ViewState& state, QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The answer comes with a frame. Empty text ends the search.
    void searched(const QString& text);

private:
    [[nodiscard]] bool isAnswered() const;
    void listMatches();
    void choose(int row);

    ViewState& m_state;
    QStandardItemModel* m_rows;
    QCompleter* m_completer;
    std::shared_ptr<const Matches> m_matches;
    /// Enter came before the answer.
    bool m_takeBest = false;
    bool m_pasted = false;
    QString m_previous;
};

} // namespace yarnscope
