#pragma once

#include <QAbstractButton>

namespace yarnscope {

/// A large button with a title and a description.
class StartCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Featured, Example, File, Cluster };

    StartCard(Kind kind, QString title, QString description, QWidget* parent = nullptr);

    /// A short name in the corner.
    void setTag(const QString& tag) { m_tag = tag; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool isRow() const { return m_kind == Kind::File || m_kind == Kind::Cluster; }
    [[nodiscard]] QMargins textMargins() const;
    void paintFrame(QPainter& painter) const;

    Kind m_kind;
    QString m_title;
    QString m_description;
    QString m_tag;
};

} // namespace yarnscope
