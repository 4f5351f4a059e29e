// A checksum keeps changed bytes of a file from the decoders behind it. So this input is a list of changes to one
// unpacked value of a good recording, which is then packed again.

#include "core/recording/storage/compression.h"
#include "tests/fuzz/fuzz.h"
#include "tests/recording/read_everything.h"

#include <fstream>

namespace yarnscope::fuzz {
namespace {

std::string copyOfGoodRecording()
{
    std::ifstream file(YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope", std::ios::binary);
    return fileOf(std::string(std::istreambuf_iterator(file), {}));
}

/// Each change has four bytes: two for its place, how many bytes it removes there, and the one it puts in.
std::string changed(std::string plain, std::string_view changes)
{
    for (; changes.size() >= 4; changes.remove_prefix(4)) {
        const auto byte = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(changes[index]); };
        plain.replace((byte(0) + 256 * byte(1)) % (plain.size() + 1), byte(2) % 3, 1, changes[3]);
    }
    return plain;
}

} // namespace

void read(std::string_view bytes)
{
    static const std::string path = copyOfGoodRecording();
    static Database database(path, Database::Access::Write);
    static const std::vector<testing::PackedValue> values = [] {
        database.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
        std::vector<testing::PackedValue> all;
        for (const char* place : testing::packedColumns) {
            std::ranges::move(testing::packedValuesIn(database, place), std::back_inserter(all));
        }
        return all;
    }();
    if (bytes.empty()) {
        return;
    }
    const testing::PackedValue& value = values[static_cast<unsigned char>(bytes.front()) % values.size()];
    const std::string plain = changed(decompressed(value.packed), bytes.substr(1));
    Statement update = database.prepare(value.update);
    update.run(Blob{compressed(std::array{std::string_view(plain)})});
    std::ignore = guarded(path, [] { testing::readEverything(path); });
    update.run(Blob{value.packed});
}

} // namespace yarnscope::fuzz
