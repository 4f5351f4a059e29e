#include "core/config/sibling_checks.h"

#include "core/config/share_reader.h"

namespace yarnscope {
namespace {

constexpr float sumTolerance = 0.0005F;

class SiblingChecks {
public:
    SiblingChecks(PropertyReader& reader, const Settings& settings, const QueueSettings& parent)
        : m_reader(reader), m_settings(settings), m_parent(parent)
    {
        for (const std::string& path : parent.children) {
            m_children.push_back(settings.queues.at(path).get());
        }
    }

    void run(const Resource& clusterTotal)
    {
        const std::array<const QueueSettings*, 1> alone{&m_parent};
        const auto kind = commonShareKind(m_parent, m_children, m_settings.behaviours);
        const auto parentKind = commonShareKind(m_parent, alone, m_settings.behaviours);
        if (!kind && m_parent.path == "root" && m_settings.behaviours.rootMayMixKinds) {
            return;
        }
        if (!kind || !parentKind) {
            refuse(phrase("Settings", "%1: these queues mix percentages, weights and absolute resources."));
            return;
        }
        const bool anyAbsolute = kind == ShareKind::Absolute || parentKind == ShareKind::Absolute;
        if (anyAbsolute && kind != parentKind && m_parent.path != "root") {
            refuse(
                phrase("Settings", "%1: below root, a parent and its children must all be absolute, or none of them."));
        }
        for (const auto& [label, share] : m_parent.shares) {
            if (anyAbsolute) {
                checkAbsoluteSum(label, share, clusterTotal);
            }
            if (kind == ShareKind::Percent) {
                checkPercentSum(label, share, parentKind == ShareKind::Percent && !m_parent.allowsZeroSum);
            }
        }
    }

private:
    void refuse(Phrase cause) { m_reader.refuse(capacityKey(m_parent.path, "queues"), std::move(cause)); }

    void checkAbsoluteSum(const std::string& label, const Share& parentShare, const Resource& clusterTotal)
    {
        Resource sum;
        for (const QueueSettings* child : m_children) {
            sum += child->shareIn(label).absoluteMinimum;
        }
        const Scale scale = m_settings.start.calculator.scale(clusterTotal);
        if (!parentShare.absoluteMinimum.isZero() && scale.less(parentShare.absoluteMinimum, sum)) {
            m_reader.refuse(
                shareKey(m_parent.path, label, "capacity"),
                phrase("Settings", "%1 is less than its children's capacities, which add up to %L2 MiB and %L3 vcores.")
                    .arg(sum.memoryMiB())
                    .arg(sum.vcores()));
        }
    }

    void checkPercentSum(const std::string& label, const Share& parentShare, bool mustMatchParent)
    {
        float sum = 0;
        for (const QueueSettings* child : m_children) {
            sum += child->shareIn(label).capacity;
        }
        const bool whole = std::abs(1 - sum) <= sumTolerance;
        const bool nothing = std::abs(sum) <= sumTolerance;
        if (whole && mustMatchParent && parentShare.capacity <= 0) {
            m_reader.refuse(shareKey(m_parent.path, label, "capacity"),
                            phrase("Settings", "%1 is 0 or not set, but the queue's children have capacities."));
        } else if (!whole && (!nothing || (mustMatchParent && parentShare.capacity > sumTolerance))) {
            refuse(label.empty()
                       ? phrase("Settings", "%1: the capacities of these queues add up to %2, not 100.").arg(sum * 100)
                       : phrase("Settings",
                                "%1: the capacities of these queues in partition \"%3\" add up to %2, not 100.")
                             .arg(sum * 100)
                             .arg(label));
        }
    }

    PropertyReader& m_reader;
    const Settings& m_settings;
    const QueueSettings& m_parent;
    std::vector<const QueueSettings*> m_children;
};

} // namespace

std::optional<ShareKind> commonShareKind(const QueueSettings& parent, std::span<const QueueSettings* const> queues,
                                         const Behaviours& behaviours)
{
    bool percent = false;
    bool weight = false;
    bool absolute = false;
    for (const QueueSettings* queue : queues) {
        for (const auto& entry : parent.shares) {
            const Share share = queue->shareIn(entry.first);
            percent |= share.capacity > 0;
            weight |= share.weight.has_value();
            if (behaviours.absoluteByBrackets ? share.bracketed : !share.absoluteMinimum.isZero()) {
                absolute = true;
                percent = false; // The loophole of C28.
            }
        }
    }
    if (static_cast<int>(percent) + static_cast<int>(weight) + static_cast<int>(absolute) > 1) {
        return std::nullopt;
    }
    if (weight || queues.empty()) {
        return ShareKind::Weight;
    }
    return absolute ? ShareKind::Absolute : ShareKind::Percent;
}

void checkSiblings(PropertyReader& reader, const Settings& settings, const QueueSettings& parent,
                   const Resource& clusterTotal)
{
    if (settings.legacyQueueMode && !parent.children.empty()) {
        SiblingChecks(reader, settings, parent).run(clusterTotal);
    }
}

} // namespace yarnscope
