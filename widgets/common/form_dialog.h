#pragma once

#include "core/model/result.h"

#include <QDialog>
#include <QHash>

class QGridLayout;

namespace yarnscope {

class Label;

/// A few labelled fields and one button. It stays open while a field is wrong, and says why below that field.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    FormDialog(const QString& title, const QString& sentence, const QString& verb, QWidget* parent);

    /// Reads the fields, and calls refuse() for each that is wrong.
    virtual void read() = 0;

    void addField(const QString& label, QWidget* field);
    void refuse(QWidget* field, const QString& cause);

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
    void refuse(QWidget* field, const Error& error);

    QGridLayout* m_fields;
    QHash<QWidget*, Label*> m_errors;
    bool m_refused = false;
};

} // namespace yarnscope
