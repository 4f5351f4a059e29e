#pragma once

#include "core/model/result.h"

#include <QDialog>
#include <QHash>
#include <QPointer>

class QGridLayout;
class QLineEdit;

namespace yarnscope {

class Label;

/// A few labelled fields and one button. It stays open while a field is wrong, and says why below that field.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;
    /// Makes its type this many times as large.
    void magnify(double factor);

protected:
    FormDialog(const QString& title, const QString& sentence, const QString& verb, QWidget* parent);

    /// Reads the fields, and calls refuse() for each that is wrong.
    virtual void read() = 0;

    /// Called when read() has refused nothing. It closes the form.
    virtual void conclude() { QDialog::accept(); }

    void addField(const QString& label, QWidget* field);
    /// Below its label, and as wide as the form.
    void addWideField(const QString& label, QWidget* field);
    QLineEdit* addText(const QString& label, const QString& text);
    [[nodiscard]] QWidget* firstField() const { return m_first; }

    /// Without the spaces at its ends.
    [[nodiscard]] static std::string typedIn(const QLineEdit* field);
    /// The same, and it refuses an empty field.
    std::string readName(QLineEdit* field);

    /// `field` may also lie inside one that was added. The first cause is the one that shows.
    void refuse(QWidget* field, const QString& cause);
    void refuse(QWidget* field, const Error& error);
    [[nodiscard]] bool isRefused() const { return !m_refused.isEmpty(); }

    /// The value, or else a stand-in after refusing the field.
    template <class Value>
    Value take(QWidget* field, const Result<Value>& result)
    {
        if (!result) {
            refuse(field, result.error());
        }
        return result.value_or(Value{});
    }

private:
    Label* adopt(const QString& label, QWidget* field);

    QGridLayout* m_fields;
    QHash<QWidget*, Label*> m_errors;
    QWidget* m_first = nullptr;
    QList<QPointer<QWidget>> m_refused;
};

} // namespace yarnscope
