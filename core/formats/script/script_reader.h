#pragma once

#include "core/formats/text_file.h"
#include "core/model/command.h"
#include "core/model/name_table.h"
#include "core/model/resource_types.h"

#include <memory>

namespace yarnscope {

struct ScriptNote {};
struct ScriptReport {};
struct ScriptEnd {};

using ScriptLine = std::variant<Command, ScriptNote, ScriptReport, ScriptEnd>;

/// Reads a scheduler script, as tests/hadoop/script-format.md defines it, a line at a time.
class ScriptReader {
public:
    explicit ScriptReader(LineReader lines);
    ~ScriptReader();

    /// `types` are those of the configuration in force. Until there is one, a command can do nothing, so any resource
    /// name passes.
    Result<ScriptLine> next(const std::optional<ResourceTypes>& types);

    [[nodiscard]] const LineReader& lines() const { return m_lines; }
    [[nodiscard]] const Places& places() const;

    /// Hands over what has been noticed since the last call: each field name that no op has, once.
    std::vector<Notice> takeNotices();

private:
    class Parser;

    Result<ScriptLine> skipFinalBlankLines();

    LineReader m_lines;
    std::unique_ptr<Parser> m_parser;
};

} // namespace yarnscope
