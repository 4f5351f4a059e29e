#pragma once

#include <QListView>

#include <functional>

namespace yarnscope {

class SideModel;

/// What the lists beside the stepper share: a gutter, a title over a summary, and something at the right. Texts are
/// made only for the rows in view.
class SideList : public QListView {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Caption, OneLine, TwoLines };
    enum class Dot : std::uint8_t { None, Off, On };

    struct Row {
        Shape shape = Shape::TwoLines;
        /// The owner's.
        std::size_t key = 0;
        std::size_t span = 0;
        bool indented = false;

        friend bool operator==(const Row&, const Row&) = default;
    };

    struct Content {
        QString title;
        QString summary;
        QString trailing;
        QString toolTip;
        bool current = false;
        /// It is yet to come, or of little weight.
        bool quiet = false;
        /// What trails can be changed, or has been.
        bool editable = false;
        bool changed = false;
        Dot dot = Dot::None;
        /// Whether it is unfolded, if it can be.
        std::optional<bool> unfolded;
    };

    /// `gutter` is the room left of the titles.
    SideList(const QString& name, int gutter, QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<Row>& rows() const;
    [[nodiscard]] virtual Content contentOf(const Row& row) const = 0;

protected:
    /// Also repaints them.
    void setRows(std::vector<Row> rows);
    /// It stays there while the list grows or shrinks, until the user scrolls.
    void bringIntoView(std::size_t row);
    [[nodiscard]] bool holdsRowInView() const { return m_holdsRow; }
    /// By a click, Enter or Space.
    virtual void choose(const Row& row) = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    SideModel* m_model;
    bool m_holdsRow = false;
};

} // namespace yarnscope
