#pragma once

#include "core/formats/inputs/inputs.h"

#include <deque>

namespace yarnscope {

/// Fetches the texts of a run, each once, and keeps them for its recording.
class SourceFiles {
public:
    /// With `embedded`, which must outlive this, no file is opened.
    explicit SourceFiles(const std::vector<SourceText>* embedded) : m_embedded(embedded) {}

    /// The result lasts as long as this object.
    Result<const SourceText*> file(const std::string& path);
    Result<const SourceText*> example(const std::string& name);
    /// The path itself, or what a folder or an archive holds for a simulation. Its other files go into `notes`.
    Result<std::vector<std::string>> filesAt(const std::string& path, std::vector<Notice>& notes);

    std::vector<SourceText> takeAll() &&;

private:
    template <class Read>
    Result<const SourceText*> fetch(const std::string& name, const Read& read);

    const std::vector<SourceText>* m_embedded;
    std::deque<SourceText> m_fetched;
};

Phrase notForSimulation();

/// The path of a file that `namedIn` calls `path`.
std::string resolvedPath(const std::string& path, const std::string& namedIn);

} // namespace yarnscope
