#pragma once

#include "core/cluster/connection/cluster_request.h"

#include <QDialog>

#include <map>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace yarnscope {

class Banner;
class ClusterBook;
class StepList;

/// Edits, tests and saves a cluster. It is accepted once the fields are valid.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(ClusterBook& book, QWidget* parent);

    void setRequest(const ClusterRequest& request);
    [[nodiscard]] ClusterRequest request() const;

    void test();
    void accept() override;
    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createSavedRow();
    QWidget* createMainFields();
    QWidget* createMoreFields();
    QWidget* createPageSwitch();
    QWidget* createButtons();
    /// `option` is the origin of the field's errors.
    QLineEdit* addField(QGridLayout& grid, const char* option, const QString& label, const QString& hint);
    void addFileButton(QGridLayout& grid, const QString& title, bool many,
                       const std::function<void(const QStringList&)>& chosen);

    void showSavedClusters();
    void setProfile(const ClusterProfile& profile);
    void showError(const Notice& error);
    [[nodiscard]] std::string textOf(const char* option) const;

    ClusterBook& m_book;
    std::map<std::string, QLineEdit*> m_fields;
    QComboBox* m_saved;
    QPushButton* m_forget;
    QStackedWidget* m_pages;
    Banner* m_errors;
    StepList* m_steps;
    std::string m_proxyPassword;
};

} // namespace yarnscope
