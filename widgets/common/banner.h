#pragma once

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace yarnscope {

class Label;

/// Messages in the page, instead of a box that blocks it. It shows the first, and all on request. A note takes
/// one line until then, and an error as many as it needs.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Note, Error };

    explicit Banner(Kind kind, QWidget* parent = nullptr);

    /// No messages hide it.
    void setMessages(const QStringList& messages);
    [[nodiscard]] const QStringList& messages() const { return m_messages; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setExpanded(bool expanded);

    Kind m_kind;
    QStringList m_messages;
    Label* m_first;
    Label* m_all;
    QScrollArea* m_allArea;
    QPushButton* m_more;
};

} // namespace yarnscope
