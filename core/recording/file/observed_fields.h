#pragma once

#include "core/recording/storage/bytes.h"

/// The stored fields of what journals, keyframes and rows all hold.
namespace yarnscope {

template <class Kind>
struct Fields<Untold<Kind>> {
    static void of(auto& value, auto& archive) { archive(value.bits); }
};

template <>
struct Fields<Sight> {
    static void of(auto& value, auto& archive) { archive(value.untold, value.demandInferred, value.gap); }
};

template <>
struct Fields<UsageSample> {
    static void of(auto& value, auto& archive) { archive(value.used, value.reserved, value.pending); }
};

template <>
struct Fields<Warning> {
    static void of(auto& value, auto& archive) { archive(value.warned, value.spared); }
};

template <>
struct Fields<Citation> {
    static void of(auto& value, auto& archive)
    {
        archive(value.milestone, value.file, value.line, value.column, value.slack);
    }
};

template <>
struct Fields<ApplicationReport> {
    static void of(auto& value, auto& archive) { archive(value.type, value.diagnostics, value.used, value.reserved); }
};

template <>
struct Fields<ContainerReport> {
    static void of(auto& value, auto& archive)
    {
        archive(value.created, value.localizationStarted, value.localizationFinished, value.finished, value.localized,
                value.usedMemoryMiB, value.usedCpuPercent, value.nodeState, value.managerState, value.diagnostics);
    }
};

template <>
struct Fields<NamedCount> {
    static void of(auto& value, auto& archive) { archive(value.name, value.count); }
};

template <>
struct Fields<OutstandingRequest> {
    static void of(auto& value, auto& archive)
    {
        archive(value.size, value.count, value.priority, value.requestId, value.partition, value.hosts, value.racks,
                value.anyNode, value.anyNodeOfRack, value.master);
    }
};

} // namespace yarnscope
