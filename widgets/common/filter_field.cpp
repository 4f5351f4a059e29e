#include "widgets/common/filter_field.h"

#include "widgets/common/layouts.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include <algorithm>

namespace yarnscope {

FilterField::FilterField(const QString& name, const QString& hint, QWidget* parent) : QLineEdit(parent)
{
    setAccessibleName(name);
    setPlaceholderText(hint);
    setClearButtonEnabled(true);
    setFixedHeight(26);
}

QWidget* FilterField::createBar()
{
    auto* bar = new QWidget;
    stackIn(*bar, {this})->setContentsMargins(16, 2, 16, 4);
    return bar;
}

void FilterField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

TextFilter::TextFilter(const QString& filter) : m_filter(filter.trimmed())
{
    if (std::ranges::all_of(m_filter, [](QChar letter) { return letter.unicode() < 0x80; })) {
        m_ascii = m_filter.toLower().toStdString();
    }
}

bool TextFilter::matches(std::string_view text) const
{
    if (m_ascii.empty()) {
        return isEmpty() || matches(QString::fromUtf8(QByteArrayView(text)));
    }
    const auto lowered = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    };
    return !std::ranges::search(text, m_ascii, {}, lowered).empty();
}

} // namespace yarnscope
