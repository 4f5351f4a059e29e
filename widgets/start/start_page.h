#pragma once

#include "core/formats/inputs/examples.h"

#include <QWidget>

class QVBoxLayout;

namespace yarnscope {

class Banner;
class ClusterList;

/// What the window shows while nothing is open: examples, lessons, recent files and the keys to know.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// The first example is the recommended one. `hints` are shown with their shortcuts.
    StartPage(const std::vector<Example>& examples, const std::vector<Example>& lessons, const QList<QAction*>& hints,
              QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);
    [[nodiscard]] Banner& errors() const { return *m_errors; }
    [[nodiscard]] ClusterList& clusters() const { return *m_clusters; }

signals:
    void exampleChosen(const QString& name);
    void fileChosen(const QString& path);
    void browseRequested();
    void newScenarioRequested();

private:
    QLayout* createExamples(const std::vector<Example>& examples, const std::vector<Example>& lessons);
    QLayout* createLessons(const std::vector<Example>& lessons);
    QLayout* createFiles(const QList<QAction*>& hints);

    Banner* m_errors;
    ClusterList* m_clusters;
    QVBoxLayout* m_recent;
};

} // namespace yarnscope
