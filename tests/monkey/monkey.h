#pragma once

#include <QPointer>
#include <QWidget>

#include <random>

class QFileDialog;
class QMenu;

namespace yarnscope {

class MainWindow;
class Sandbox;

/// Works the window at random, as a user could. It names no file outside its sandbox, and closes the dialog that would
/// connect to a cluster. It never closes the main window, since a new one would hide what the old one had kept.
class Monkey : public QObject {
public:
    Monkey(MainWindow& window, const Sandbox& sandbox, unsigned seed, bool tellsMoves);

    /// It may not return until a later move has closed what this one opened.
    void move();
    /// Closes one menu, dialog or further window. False if only the main window is left.
    bool closeSomething();
    /// From now on it often connects to this one.
    void setCluster(const std::string& url) { m_cluster = url; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int below(qsizetype limit) { return static_cast<int>(m_random() % static_cast<std::size_t>(limit)); }
    bool chance(int percent) { return below(100) < percent; }

    template <class Choices>
    auto oneOf(const Choices& choices)
    {
        return choices[below(std::ssize(choices))];
    }

    [[nodiscard]] QWidgetList furtherWindows() const;
    QWidget& chooseSurface();
    QPoint choosePoint(QWidget& surface);
    void tell(const char* move, const QString& detail) const;

    void answer(QFileDialog& dialog);
    void click(QWidget& surface);
    void drag(QWidget& surface);
    void hover(QWidget& surface);
    void turnWheel(QWidget& surface);
    void pressKey(QWidget& surface);
    void type(QWidget& surface);
    void chooseFrom(QMenu& menu);
    void seek();
    void askWhatIf();
    void replaceRun();

    MainWindow& m_window;
    const Sandbox& m_sandbox;
    std::string m_cluster;
    std::mt19937 m_random;
    bool m_tellsMoves;
    /// For a spell it leaves dialogs and further windows open, so that it gets deep into them.
    bool m_lingers = false;
};

} // namespace yarnscope
