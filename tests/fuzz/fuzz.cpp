#include "tests/fuzz/fuzz.h"

#include "core/model/ensure.h"

#include <QFile>
#include <QTemporaryDir>

namespace yarnscope::fuzz {

std::string fileOf(std::string_view bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("input")));
    ENSURE(folder.isValid() && file.open(QIODevice::WriteOnly));
    ENSURE(file.write(QByteArrayView(bytes).toByteArray()) == std::ssize(bytes));
    return file.fileName().toStdString();
}

} // namespace yarnscope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    yarnscope::fuzz::read({bytes, size});
    return 0;
}
