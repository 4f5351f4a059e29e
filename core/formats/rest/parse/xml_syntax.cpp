#include "core/formats/rest/parse/reply_tree.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QXmlStreamReader>

namespace yarnscope::reply {

void buildFromXml(std::string_view text, TreeBuilder& builder)
{
    const std::size_t start = text.find('<');
    const int blankLines = lineBreaksIn(text.substr(0, start));
    // As a string, so that a declared encoding does not apply to text that is UTF-8 by now.
    QXmlStreamReader xml(QString::fromUtf8(QByteArrayView(text.substr(start))));
    xml.setNamespaceProcessing(false);
    const auto line = [&] { return blankLines + static_cast<int>(xml.lineNumber()); };
    QString letters;
    while (!xml.atEnd()) {
        switch (xml.readNext()) {
        case QXmlStreamReader::DTD:
            builder.refuse(line(), phrase("Replies", "The XML declares a document type, which no reply of YARN does."));
        case QXmlStreamReader::StartElement:
            builder.open(xml.qualifiedName().toString().toStdString(), line());
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                builder.open(attribute.qualifiedName().toString().section(u':', -1).toStdString(), line());
                builder.close(attribute.value().toString().toStdString());
            }
            letters.clear();
            break;
        case QXmlStreamReader::Characters:
            letters += xml.text();
            break;
        case QXmlStreamReader::EndElement:
            builder.close(letters.contains(u'\n') ? letters.trimmed().toStdString() : letters.toStdString());
            letters.clear();
            break;
        default:
            break;
        }
    }
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        builder.refuse(line(), phrase("Replies", "The XML ends before its elements close: the reply was cut short."));
    }
    if (xml.hasError()) {
        builder.refuse(line(), phrase("Replies", "This is not valid XML: %1").arg(xml.errorString().toStdString()));
    }
}

} // namespace yarnscope::reply
