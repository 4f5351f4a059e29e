#pragma once

#include "core/model/observed.h"
#include "core/recording/storage/database.h"

/// Values that several tables store alike.
namespace yarnscope {

/// The types after memory and vcores, as a JSON array.
std::optional<std::string> furtherTypes(const Resource& resource);
/// From three columns: memory, vcores and those.
void readResource(Statement& row, Resource& resource);

/// Empty for none, which is stored as NULL.
std::string packCitations(const std::vector<Citation>& sources);
std::optional<Blob> blobIfAny(std::string_view bytes);
std::vector<Citation> takeCitations(Statement& row);

/// The statement that inserts or replaces so many whole rows.
std::string insertInto(const std::string& table, int columns, std::size_t rows = 1);

} // namespace yarnscope
