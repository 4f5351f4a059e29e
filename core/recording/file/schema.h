#pragma once

#include "core/recording/storage/database.h"

namespace yarnscope {

/// The `user_version` of the files that this program writes.
inline constexpr int recordingVersion = 1;

/// Whether the file is an SQLite database, and so meant as a recording. It reads only the first bytes.
bool looksLikeRecording(const std::string& path);

/// Throws the reason unless the file is a recording that this program can read. It opens no connection, which
/// could leave files beside a foreign database.
void requireReadableRecording(const std::string& path);

/// Throws unless every table is as this program makes it. A view in its place could compute for ever.
void requireOwnTables(const Database& database);

/// Throws if a recording written to `path` would replace anything but an empty file or a recording that it can read.
void requireNoOtherFileAt(const std::string& path);

void createSchema(Database& database);

/// For a file that is written at its own path: not even a power cut damages it.
void makeDurable(Database& database);

/// Makes the database one file again, and waits until it is on the disk. It cannot while another connection is open.
bool makeSelfContained(Database& database);

} // namespace yarnscope
