#pragma once

#include "core/analysis/whatif/comparison.h"

#include <QStringList>

/// Tables for the terminal. The first row of each is its heading.
namespace yarnscope::whatif {

using TextTable = std::vector<QStringList>;

/// A figure a row: baseline, variant and their difference.
TextTable figureTable(const Comparison& comparison, const Variant& variant, const Subject& subject,
                      const QString& title);

/// Indexes of the applications: those added, those that lose most, those that gain most, and then the rest.
std::vector<std::size_t> applicationOrder(const Variant& variant);
TextTable applicationTable(const Comparison& comparison, const Variant& variant, std::span<const std::size_t> indexes);

/// The baseline and then a variant a row.
TextTable sweepTable(const Comparison& comparison);

TextTable errorTable(const std::vector<BaselineError>& errors);

/// Those that mean something for one application.
inline constexpr std::array applicationFigures{Figure::DurationMedian, Figure::LastFinish, Figure::WaitMedian,
                                               Figure::WaitP95,        Figure::Kills,      Figure::WorkLost,
                                               Figure::Locality};
QString nameForApplication(Figure figure);

} // namespace yarnscope::whatif
