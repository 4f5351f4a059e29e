#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/formats/rest/reply.h"

namespace yarnscope::reply {

struct SavedReply {
    Reply reply;
    /// What was asked for, if the file says.
    std::string path;
    /// From its Date header, or from its line in a file of several.
    std::optional<Millis> dated;
    /// When it was served, once that has been worked out. Zero is unknown.
    Millis time{};
};

/// A row of a table of requests, such as the practice cluster writes beside its replies.
struct LoggedRequest {
    std::string file;
    std::string path;
    Millis sent{};
};

struct SavedFile {
    std::vector<SavedReply> replies;
    std::vector<LoggedRequest> requests;
    /// Replies that are sound but hold nothing of use, each with its cause.
    std::vector<Notice> withoutData;
};

bool isRequestTable(std::string_view text);

/// Fails if the file is unreadable or malformed.
Result<SavedFile> readSavedFile(const InputFile& file);

} // namespace yarnscope::reply
